package report_test

import (
	"strings"
	"testing"

	"muster/domain/ask"
	"muster/domain/ask/asktest"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/report"
	"muster/domain/roster"
	"muster/domain/rules"
)

// affair has Ann hit a Rival of some kind for 3 in round 1, and set her plot for round 2.
func affair(t *testing.T, rival roster.Kind, c report.Copy) string {
	t.Helper()
	set := must.Have(rules.Standard())
	var candidates [2]d20.Candidate
	for i, c := range []roster.Character{roster.New("Ann", roster.PC), roster.New("Rival", rival)} {
		c.ID = entity.ID(i + 1)
		c.HP, c.MaxHP = 40+i, 40+i
		c.TypedTHAC0 = new(17 - 4*i)
		c.Arms.Weapon, c.Arms.Proficient = "rapier", []string{"rapier"}
		candidates[i].Sheet = &c
	}
	d := duel.New(0, "Affair")
	generator := dice.Seeded(1)
	_, err := report.Duel(d, nil, c)
	must.Fail(t, err, report.ErrNothingToPrint)
	var log []*combat.LogEntry
	do := func(err error, faces ...string) {
		t.Helper()
		must.Succeed(t, err)
		script := asktest.Script(t, faces...)
		must.Succeed(t, d.Proceed(ask.Source{Dice: &generator, Script: script}))
		must.Succeed(t, script.Spent())
		for _, e := range d.TakeEntries() {
			log = append(log, &e)
		}
	}
	d.Setup.NoKnockdowns = true
	do(d.Begin(candidates, set, "1 Frost 1"))
	do(d.PlayRound(map[duel.Side]duel.Plot{0: {Position: "Press", Guess: "Duck"}, 1: {Position: "Duck", Guess: "Jump"}}),
		"reading=20 20", "initiative=1 9", "Ann: attack=12", "damage=3", "Rival: attack=1")
	do(d.GiveAdvantage(1, "He bribed the seconds."))
	do(d.SetPlot(0, duel.Plot{Position: "Leap Back", Guess: "Backpedal"}))
	return docText(must.Have(report.Duel(d, log, c)))
}

func TestEachCopyOfADuelsRecordTellsWhatItsReaderMayKnow(t *testing.T) {
	for name, c := range map[string]struct {
		rival                 roster.Kind
		players, figures, gms bool
	}{
		"the GM's":                  {roster.NPC, false, true, true},
		"the players'":              {roster.NPC, true, false, false},
		"the players', between PCs": {roster.PC, true, true, false},
	} {
		t.Run(name, func(t *testing.T) {
			got := affair(t, c.rival, copyFor(c.players))
			must.Contain(t, got, "Duel to yielding · Open ground · 1 Frost 1", "still fighting, in round 2", "THAC0 17",
				"Ann: Press, no defence", "Rival: Duck", "Ann hits Rival for 3.")
			wantIn(t, got, c.figures, "THAC0 13", "38/41 hp", "Thrown at the table: 12, 3.")
			wantIn(t, got, c.gms, "bribed", "GM's copy")
			must.Lack(t, got, "Leap Back", "Backpedal")
		})
	}
}

func TestTheBlankPlotHasThreeSeparateCrossesAndEveryForm(t *testing.T) {
	set := must.Have(rules.Standard())
	doc := report.BlankPlot(set.Duel)
	heights := map[[2]int]string{}
	for _, c := range doc.Blocks[1].(report.Diagram).Cells {
		heights[[2]int{c.Across, c.Down}], _, _ = strings.Cut(c.Text, "\n")
	}
	must.Equal(t, "squares", len(heights), 15)
	for at, height := range heights {
		for _, next := range [][2]int{{at[0] + 1, at[1]}, {at[0], at[1] + 1}} {
			if other, drawn := heights[next]; drawn && other != height {
				t.Errorf("%s at %v adjoins %s", height, at, other)
			}
		}
	}
	got := text(doc.Blocks...)
	must.Contain(t, got, "A right guess is +2 to hit", "Leap Back High\n1 9 12", "6|Parry|", "12|Wild swing|")
}
