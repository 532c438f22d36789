package desk_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/school"
)

// Each guesses the other's position.
var (
	annsPlot     = duel.Plot{Position: "Press", Guess: "Crouch Back"}
	generalsPlot = duel.Plot{Position: "Crouch Back", Guess: "Press"}
)

// piste is a table with a duel set up between Ann, who knows Swift Sting, and
// the General. People plot for both and throw every die. Bo looks on.
type piste struct {
	*table
	affair, bo entity.ID
}

func newPiste(t *testing.T) *piste {
	t.Helper()
	g := &piste{table: newTable(t)}
	g.must(g.Initialize(func() error {
		g.bo = g.id(g.AddCharacter(sheet("Bo", roster.PC)))
		for _, id := range []entity.ID{g.ann, g.general, g.bo} {
			g.must(g.EditCharacter(id, "arms", func(c *roster.Character) error {
				c.Arms.Weapon, c.Arms.Proficient = "rapier", []string{"rapier"}
				return nil
			}))
		}
		g.learn(g.ann, school.Grant, sting, "")
		g.affair = g.arrange("Affair")
		return g.SetDiceMode(ask.AllThrown)
	}))
	return g
}

func (g *piste) arrange(name string) entity.ID {
	g.t.Helper()
	id := g.id(g.AddFight(combat.SouthSeas, name))
	g.must(errors.Join(g.ChooseDuelist(id, 0, g.ann), g.ChooseDuelist(id, 1, g.general),
		g.Rearrange(id, func(s *duel.Setup) { s.Sides[1].Temperament = "" })))
	return id
}

func (g *piste) duel() *duel.Duel { return g.Campaign().Duels.Get(g.affair) }

func (g *piste) log() []*combat.LogEntry {
	g.t.Helper()
	log, err := g.FightLog(g.affair)
	g.must(err)
	return log
}

// duelRecords are records with the duel's log.
type duelRecords struct {
	records
	Log []*combat.LogEntry
}

func (g *piste) all() duelRecords { return duelRecords{g.records(), g.log()} }

// reply has Ann read the General, strike first and make her pass for 3, and the General fail at everything.
func reply(q ask.Question) string {
	ann := q.Who == "Ann"
	switch {
	case q.IsChoice():
		return q.Proposal
	case q.What == "reading":
		return map[bool]string{true: "5", false: "20"}[ann]
	case q.What == "initiative":
		return map[bool]string{true: "1", false: "9"}[ann]
	case q.Dice.Sides == 20:
		return map[bool]string{true: "17", false: "1"}[ann]
	}
	return "3"
}

// carryOn takes the next step of a round that is part played.
func (g *piste) carryOn() {
	g.t.Helper()
	switch d := g.duel(); {
	case d.Pending != nil:
		replies := ask.Replies{}
		for _, q := range d.Pending.Open {
			replies[q.Key] = reply(q)
		}
		g.must(g.AnswerFight(g.affair, replies))
	case d.State.Reading.Aspect == "":
		g.must(g.Enquire(g.affair, duel.AskPosition))
	default:
		g.must(g.Adjust(g.affair, annsPlot.Guess, duel.PlainAttack))
	}
}

func (g *piste) plot() {
	g.t.Helper()
	g.must(errors.Join(g.SetPlot(g.affair, 0, annsPlot), g.SetPlot(g.affair, 1, generalsPlot)))
}

// sting begins the duel and plays a round in which Ann makes her pass.
func (g *piste) sting() duel.Use {
	g.t.Helper()
	g.must(g.BeginFight(g.affair))
	for g.plot(); g.duel().MidRound(); {
		g.carryOn()
	}
	use := duel.Use{By: 0, Pass: sting, Weapon: "rapier"}
	must.Equal(g.t, "the passes made", g.duel().State.Used, []duel.Use{use})
	return use
}

// settle has the General yield, and applies the results.
func (g *piste) settle() {
	g.t.Helper()
	g.must(errors.Join(g.QuitFight(g.affair, g.Campaign().Duels.Get(g.affair).Fighter(1).ID, d20.Yielded), g.ApplyFight(g.affair)))
}

func TestARoundResumesAtEveryQuestionAndIsOneUndoStep(t *testing.T) {
	g := newPiste(t)
	g.must(errors.Join(g.BeginFight(g.affair), g.SetPlot(g.affair, 0, annsPlot)))
	before := g.all()
	g.must(g.SetPlot(g.affair, 1, generalsPlot))
	var read, chose bool
	for g.duel().MidRound() {
		was := g.all()
		g.reopen()
		must.Equal(t, "after reopening", g.all(), was)
		d := g.duel()
		read, chose = read || d.Stage == duel.Adjusting, chose || d.Pending != nil && d.Pending.Open[0].IsChoice()
		g.carryOn()
	}
	must.Equal(t, "stopped for the reading and for the pass", [2]bool{read, chose}, [2]bool{true, true})
	must.Equal(t, "the General's hit points", g.duel().Fighter(1).HP, 37)

	after := g.all()
	must.Equal(t, "the step undone", g.step(g.Undo()), "Play round 1")
	must.Equal(t, "after undo", g.all(), before)
	g.reopen()
	g.step(g.Redo())
	must.Equal(t, "after redo", g.all(), after)
}

func TestARoundLeftToMusterPartWayIsStillOneUndoStep(t *testing.T) {
	g := newPiste(t)
	g.must(errors.Join(g.BeginFight(g.affair), g.SetPlot(g.affair, 0, annsPlot)))
	before := g.all()
	g.must(g.SetPlot(g.affair, 1, generalsPlot))
	g.carryOn()
	g.must(errors.Join(g.PlayRound(g.affair, nil), g.AnswerFightAndRollRest(g.affair, nil)))
	must.Equal(t, "the round", g.duel().Standing(), "Round 2")
	g.step(g.Undo())
	must.Equal(t, "after undo", g.all(), before)
}

func TestNothingGivesAPlotAwayBeforeTheReveal(t *testing.T) {
	g := newPiste(t)
	tells := func() bool {
		seen := fmt.Sprint(g.History(), g.duel().Pending, g.duel().Standing(), g.duel().Doing())
		for _, e := range g.log() {
			seen += fmt.Sprint(*e)
		}
		return strings.Contains(seen, "Press") || strings.Contains(seen, "Crouch")
	}
	g.must(errors.Join(g.BeginFight(g.affair), g.SetPlot(g.affair, 0, annsPlot)))
	must.Equal(t, "told by the first plot", tells(), false)
	for g.must(g.SetPlot(g.affair, 1, generalsPlot)); !g.duel().Revealed(); g.carryOn() {
		must.Equal(t, "told while "+string(g.duel().Stage), tells(), false)
	}
	must.Equal(t, "told by the reveal", tells(), true)
}

func TestAnActOutOfTurnLeavesADuelAsItWas(t *testing.T) {
	g := newPiste(t)
	id := g.affair
	g.refuses("has not begun", func() error { return g.SetPlot(id, 0, annsPlot) })
	g.refuses("themselves", func() error { return g.ChooseDuelist(id, 1, g.ann) })
	g.refuses("already called", func() error { _, err := g.AddFight(combat.SouthSeas, "affair"); return err })
	g.must(g.BeginFight(id))
	g.refuses("no question is waiting", func() error { return g.AnswerFight(id, nil) })
	g.refuses("cannot be made from Press", func() error { return g.SetPlot(id, 0, duel.Plot{Position: "Press", Guess: "Duck", Attack: "wild"}) })
	g.plot()
	g.refuses("a d20 shows 1 to 20", func() error { return g.AnswerFight(id, ask.Replies{g.duel().Pending.Open[0].Key: "21"}) })
	g.refuses("still being fought", func() error { return g.ApplyFight(id) })
	g.must(g.RemoveFight(id))
	g.refuses("no longer exists", func() error { return g.PlayOutFight(id) })
}

func TestADuelsResultsReachRosterAndChronicleOnce(t *testing.T) {
	g := newPiste(t)
	g.sting()
	earlier := len(g.annals(0))
	must.Equal(t, "hit points on the sheet meanwhile", g.Campaign().Characters.Get(g.general).HP, 40)
	g.must(g.EditCharacter(g.general, "hit points", func(c *roster.Character) error { c.HP = 30; return nil }))
	g.settle()
	g.refuses("have been applied", func() error { return g.ApplyFight(g.affair) })
	g.step(g.Undo())
	g.must(errors.Join(g.ApplyFight(g.affair), g.RemoveFight(g.affair)))
	g.reopen()
	must.Equal(t, "hit points on the sheet", g.Campaign().Characters.Get(g.general).HP, 27)
	var told []string
	for _, e := range g.annals(0)[earlier:] {
		told = append(told, e.Who+"|"+e.Text)
	}
	must.Equal(t, "the chronicle", told, []string{"Ann|Ann beats General (Affair).", "General|General loses to Ann (Affair)."})
}

func TestALastingWoundFollowsIntoTheNextDuelUntilHealed(t *testing.T) {
	g := newPiste(t)
	g.sting()
	g.settle()
	g.reopen()
	woundsIn := func(name string) []roster.Wound {
		g.affair = g.arrange(name)
		g.must(g.BeginFight(g.affair))
		defer g.settle()
		return g.duel().Fighter(1).Wounds(g.Rules().Duel.Melee)
	}
	must.Equal(t, "wounds in the next duel", woundsIn("Return"), []roster.Wound{{Condition: "sword-arm-cut", Stacks: 1}})
	g.must(g.HealWound(g.general, "sword-arm-cut"))
	must.Equal(t, "wounds once healed", woundsIn("Decider"), nil)
}

func TestDeletingADuelist(t *testing.T) {
	g := newPiste(t)
	planned := g.arrange("Return")
	use := g.sting()
	remove := func() error { return g.RemoveCharacter(g.ann) }
	g.refuses("running duel Affair", remove)
	g.must(g.QuitFight(g.affair, g.Campaign().Duels.Get(g.affair).Fighter(1).ID, d20.Yielded))
	g.refuses("running duel Affair", remove)
	g.must(g.ApplyFight(g.affair))
	before := g.all()
	g.must(remove())
	g.reopen()
	must.Equal(t, "the past duel", g.duel().Verdict(), "Ann made General yield in round 2.")
	must.Equal(t, "Ann as a duelist", g.Duelist(g.ann).Name, "")
	g.refuses("choose both duelists", func() error { return g.BeginFight(planned) })
	g.scripted("1", func() error { return g.Steal(g.affair, use, g.bo) })
	must.Equal(t, "whom the pass was stolen from", g.Pupil(g.bo).Study(sting).Teacher, "Ann")
	g.step(g.Undo())
	g.step(g.Undo())
	must.Equal(t, "after undo", g.all(), before)
}

func TestEveryActInADuelIsStoredUndoneAndRedone(t *testing.T) {
	g := newPiste(t)
	id := g.affair
	states := []duelRecords{g.all()}
	for i, act := range []func() error{
		func() error { return g.RenameFight(id, "Quarrel") },
		func() error {
			return g.Rearrange(id, func(s *duel.Setup) { s.Sides[1].Temperament, s.HeatHours = "bold", 2 })
		},
		func() error { return g.BeginFight(id) },
		func() error { return g.Declare(id, 0, func(d *duel.Declaration) { d.Called = "legs" }) },
		func() error { return g.SetPlot(id, 0, annsPlot) },
		func() error { return g.GiveAdvantage(id, 1, "higher ground") },
		func() error {
			return g.OverruleFighter(id, g.Campaign().Duels.Get(id).Fighter(1).ID, d20.Ruling{HP: 6, Add: "sword-arm-cut"}, "an old wound")
		},
		func() error { return g.PartFight(id, "the watch") },
		func() error {
			return g.OverruleFighter(id, g.Campaign().Duels.Get(id).Fighter(0).ID, d20.Ruling{HP: 39, Rise: true}, "they meet again")
		},
		func() error { return g.PlayOutFight(id) },
		func() error { return g.ApplyFight(id) },
		func() error { return g.HealWound(g.general, "sword-arm-cut") },
		func() error { return g.RemoveFight(id) },
	} {
		if err := act(); err != nil {
			t.Fatalf("act %d: %v", i, err)
		}
		states = append(states, g.all())
	}
	for i, want := range slices.Backward(states[:len(states)-1]) {
		g.step(g.Undo())
		must.Equal(t, fmt.Sprint("with act ", i, " undone"), g.all(), want)
	}
	g.reopen()
	for i, want := range states[1:] {
		g.step(g.Redo())
		must.Equal(t, fmt.Sprint("with act ", i, " redone"), g.all(), want)
	}
}
