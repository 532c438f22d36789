package report_test

import (
	"strings"
	"testing"

	"muster/domain/ask"
	"muster/domain/combat"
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
	set, err := rules.Standard()
	must.Succeed(t, err)
	var candidates [2]duel.Candidate
	for i, c := range []roster.Character{roster.New("Ann", roster.PC), roster.New("Rival", rival)} {
		c.ID, c.HP, c.MaxHP, c.TypedTHAC0 = entity.ID(i+1), 40+i, 40+i, new(17-4*i)
		c.Arms.Weapon, c.Arms.Proficient = "rapier", []string{"rapier"}
		candidates[i].Sheet = &c
	}
	d, generator := duel.New(0, "Affair"), dice.Seeded(1)
	if _, err := report.Duel(d, nil, c); err == nil {
		t.Error("a duel that has not begun has a record")
	}
	var log []*combat.LogEntry
	do := func(err error, faces string) {
		t.Helper()
		must.Succeed(t, err)
		script := &ask.Script{Faces: strings.Fields(faces)}
		must.Succeed(t, d.Proceed(ask.Source{Dice: &generator, Script: script}))
		must.Succeed(t, script.Spent())
		for _, e := range d.TakeEntries() {
			log = append(log, &e)
		}
	}
	d.Setup.NoKnockdowns = true
	do(d.Begin(candidates, set, "1 Frost 1"), "")
	do(d.PlayRound(map[duel.Side]duel.Plot{0: {Position: "Press", Guess: "Duck"}, 1: {Position: "Duck", Guess: "Jump"}}), "20 20 1 9 12 3 1")
	do(d.GiveAdvantage(1, "He bribed the seconds."), "")
	do(d.SetPlot(0, duel.Plot{Position: "Leap Back", Guess: "Backpedal"}), "")
	doc, err := report.Duel(d, log, c)
	must.Succeed(t, err)
	return doc.Subtitle + "\n" + text(doc.Blocks...)
}

func TestEachCopyOfADuelsRecordTellsWhatItsReaderMayKnow(t *testing.T) {
	public := []string{"Duel to yielding · Open ground · 1 Frost 1", "still fighting, in round 2", "THAC0 17", "Ann: Press, no defence", "Rival: Duck", "Ann hits Rival for 3."}
	figures := []string{"THAC0 13", "38/41 hp", "Thrown at the table: 12, 3."}
	for name, c := range map[string]struct {
		rival                 roster.Kind
		players, figures, gms bool
	}{
		"the GM's":                  {roster.NPC, false, true, true},
		"the players'":              {roster.NPC, true, false, false},
		"the players', between PCs": {roster.PC, true, true, false},
	} {
		got := affair(t, c.rival, report.Copy{Players: c.players})
		check := func(want bool, phrases ...string) {
			for _, phrase := range phrases {
				if strings.Contains(got, phrase) != want {
					t.Errorf("%s copy: %q shown is %t in:\n%s", name, phrase, !want, got)
				}
			}
		}
		check(true, public...)
		check(c.figures, figures...)
		check(c.gms, "bribed", "GM's copy")
		check(false, "Leap Back", "Backpedal")
	}
}

func TestTheBlankPlotHasThreeSeparateCrossesAndEveryForm(t *testing.T) {
	set, err := rules.Standard()
	must.Succeed(t, err)
	doc := report.BlankPlot(set.Duel)
	heights := map[[2]int]string{}
	for _, c := range doc.Blocks[1].(report.Diagram).Cells {
		heights[[2]int{c.Across, c.Down}], _, _ = strings.Cut(c.Text, "\n")
	}
	if len(heights) != 15 {
		t.Errorf("the plot has %d squares", len(heights))
	}
	for at, height := range heights {
		for _, next := range [][2]int{{at[0] + 1, at[1]}, {at[0], at[1] + 1}} {
			if other, drawn := heights[next]; drawn && other != height {
				t.Errorf("%s at %v adjoins %s", height, at, other)
			}
		}
	}
	got := text(doc.Blocks...)
	for _, want := range []string{"A right guess is +2 to hit", "Leap Back High\n1 9 12", "6|Parry|", "12|Wild swing|"} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in:\n%s", want, got)
		}
	}
}
