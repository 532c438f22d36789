package report_test

import (
	"fmt"
	"strings"
	"testing"

	"muster/domain/army"
	"muster/domain/ask"
	"muster/domain/ask/asktest"
	"muster/domain/battle"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/report"
	"muster/domain/roster"
	"muster/domain/rules"
)

const ann, warlord = 1, 2

// ford has Ann and 200 Reds (197 AP at those odds) fight 537 Blues and their
// warlord (545 AP) for two days, until the Reds retreat.
func ford(t *testing.T, circumstances string) (*battle.Battle, []*battle.Entry) {
	t.Helper()
	set := must.Have(must.Have(rules.Standard()).WithSwitches(map[string]string{"circumstances": circumstances}))
	m := battle.PlanInputs{Rules: set}
	for i, c := range []roster.Character{roster.New("Ann", roster.PC), roster.New("Warlord", roster.NPC)} {
		c.ID = entity.ID(i + 1)
		c.Level = 4
		c.HP, c.MaxHP = 40, 40
		m.Characters.Put(&c)
	}
	m.Forces = [2]army.Force{
		{Army: &army.Army{Name: "Reds"}, Units: []*army.Unit{new(army.NewUnit("Pikes", 200))}},
		{Army: &army.Army{Name: "Blues"}, Units: []*army.Unit{new(army.NewUnit("Ogres", 537))}, Leader: m.Characters.Get(warlord)},
	}
	b := battle.New("Ford")
	b.Plan.Scale = 1
	generator := dice.Seeded(1)
	b.Notes = "The baron is a traitor."
	b.Plan.Enter(battle.Entrant{Character: ann})
	var log []*battle.Entry
	var replies ask.Replies
	do := func(err error, faces ...string) {
		t.Helper()
		must.Succeed(t, err)
		script := asktest.Script(t, faces...)
		must.Succeed(t, b.Proceed(ask.Source{Dice: &generator, Script: script, Replies: replies}))
		must.Succeed(t, script.Spent())
		replies = nil
		for _, e := range b.TakeEntries() {
			log = append(log, &e)
		}
	}
	do(b.Begin(m, "1 Frost 1"), "preparation=1")
	do(b.NextTurn(), "roll=60 20", "rally=3", "result=7", "foes=3", "encounter=50", "level=1")
	replies = ask.Replies{"defender/battle": "39"}
	do(b.Amend(replies, "a cocked die"))
	do(b.OverruleOutcome(battle.Nightfall, "a secret eclipse"))
	do(b.NextDay(battle.Night{}))
	do(b.EditOrders(battle.Attacker, func(o *battle.Orders) { o.Order = battle.Retreat }))
	do(b.NextTurn(), "roll=50 77", "rally=20", "result=6", "wounds=2 3")
	do(b.Conclude())
	do(b.OverruleXP(warlord, 4321, ""))
	return &b, log
}

// text writes blocks a line each, with a table's cells between bars.
func text(blocks ...report.Block) string {
	var lines []string
	for _, block := range blocks {
		switch b := block.(type) {
		case report.Pair:
			lines = append(lines, text(b.Left...), text(b.Right...))
		case report.Table:
			lines = append(lines, b.Caption)
			for _, row := range b.Rows {
				if len(row.Cells) != len(b.Columns) {
					panic(fmt.Sprintf("%q does not fit %v", row.Cells, b.Columns))
				}
				lines = append(lines, strings.Join(row.Cells, "|"))
			}
		default:
			lines = append(lines, fmt.Sprint(b))
		}
	}
	return strings.Join(lines, "\n")
}

func docText(doc report.Document) string { return doc.Subtitle + "\n" + text(doc.Blocks...) }

func summary(t *testing.T, circumstances string, c report.Copy) string {
	t.Helper()
	b, log := ford(t, circumstances)
	return docText(must.Have(report.Battle(b, log, c)))
}

func TestTheGMsCopyTellsTheWholeBattle(t *testing.T) {
	got := summary(t, "ap", report.Copy{})
	for _, want := range []string{
		"GM's copy · aftermath not yet applied",
		"Blues drove Reds from the field in turn 1 of day 2. Reds lost 39 of 200 men; Blues lost 24 of 537 men.",
		"Pikes|200|27|12|–|161|161/200",
		"Army Points|197|27|12|–|158|",
		"Starting AP: 200 army - 3 odds of 200 to 538 = 197.",
		"Led by Warlord.",
		"[Start 1 Day 2 1] [{Reds [197 186 188 158]} {Blues [545 534 536 521]}]",
		"1|60*|–|11|186|39*|3* held|11|534|Attacker, 21",
		"Day 2|+2 overnight|||188|+2 overnight|||536|",
		"1|50* - 3 retreating = 47|–|30|158|77*|20* failed|15|521|Defender, 30",
		"2 normal|3 common|5 damage\n35/40 hp|–|27 for 3 foes at 9",
		"200 for command\n4,321 by the GM's ruling|4,521",
		"Not yet fought: Ann meets a level-3 foe (day 1, turn 1).",
		"The baron is a traitor.", "A secret eclipse.", "A cocked die.", "Circumstances: added to AP",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in:\n%s", want, got)
		}
	}
	must.Lack(t, got, "Attacker, 40") // That turn was played again.
}

func TestThePlayersCopyLeavesOutEnemyFiguresAndTheGMsNotes(t *testing.T) {
	for _, circumstances := range []string{"ap", "roll"} {
		got := summary(t, circumstances, copyFor(true))
		must.Contain(t, got, "Players' copy", "Pikes|200", "three foes", "Ann|27")
		must.Lack(t, got, "Not yet fought", "not yet applied", "Circumstances", " at 9")
		must.Lack(t, got, "Ogres", "537", "538", "545", "77", "39*", "rall", "4,321", "75 minutes", "odds")
		must.Lack(t, got, "traitor", "eclipse", "cocked", "Set aside")
	}
}

func TestABattleThatHasNotBegunHasNoSummary(t *testing.T) {
	_, err := report.Battle(new(battle.New("Ford")), nil, report.Copy{})
	must.Fail(t, err, report.ErrNothingToPrint)
}

func TestAnArmyListShowsItsWorkingAndOnlyTheGMItsNotes(t *testing.T) {
	set := must.Have(rules.Standard())
	pikes := army.NewUnit("Pikes", 20)
	pikes.Polearm = true
	pikes.Present, pikes.Wounded = 15, 3
	f := army.Force{Army: &army.Army{Name: "Reds", Casters: []int{3}, Notes: "unpaid"}, Units: []*army.Unit{&pikes}}
	for _, players := range []bool{false, true} {
		got := text(report.Army(f, set, "1 Frost 1", copyFor(players)).Blocks...)
		must.Contain(t, got, "Pikes|20|15|3|1|polearms +1|30", "Total|33")
		wantIn(t, got, !players, "unpaid")
	}
}

func TestOnlyTheGMsCopyChartsTheOdds(t *testing.T) {
	// The Reds' retreat gives the Blues the second day.
	must.Contain(t, summary(t, "ap", report.Copy{}),
		"% to win the day, by turn [Start 1 Day 2 1] [{Reds [0 0 0 0]} {Blues [", " 100]}]}")
	must.Lack(t, summary(t, "ap", copyFor(true)), "to win")
}
