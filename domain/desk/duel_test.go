package desk_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/desk"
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

// duelGame is a game with a duel set up between Ann, who knows Swift Sting, and
// the General. People plot for both and throw every die. Bo looks on.
type duelGame struct {
	*game
	affair, bo entity.ID
}

func newDuelGame(t *testing.T) *duelGame {
	t.Helper()
	g := &duelGame{game: newGame(t)}
	must.Succeed(t, g.Initialise(func() error {
		g.bo = g.add("Bo", roster.PC)
		for _, id := range []entity.ID{g.ann, g.general, g.bo} {
			g.edit(id, func(c *roster.Character) {
				c.Arms.Weapon = "rapier"
				c.Arms.Proficient = []string{"rapier"}
			})
		}
		g.learn(g.ann, school.RecordKnown, sting)
		g.affair = g.arrange("Affair")
		return g.SetDiceMode(ask.AllThrown)
	}))
	return g
}

func (g *duelGame) arrange(name string) entity.ID {
	g.t.Helper()
	id := must.Have(g.AddFight(combat.SouthSeas, name))
	must.Succeed(g.t, g.ChooseDuelist(id, 0, g.ann))
	must.Succeed(g.t, g.ChooseDuelist(id, 1, g.general))
	must.Succeed(g.t, g.EditDuelSetup(id, func(s *duel.Setup) { s.Sides[1].Temperament = "" }))
	return id
}

func (g *duelGame) duel() *duel.Duel { return g.Campaign().Duels.Get(g.affair) }

// reply has Ann read the General, strike first and make her pass for 3, and the General fail at everything.
func reply(q ask.Question) string {
	ann, general := "3", "3"
	switch {
	case q.IsChoice():
		return q.Proposal
	case q.What == "reading":
		ann, general = "5", "20"
	case q.What == "initiative":
		ann, general = "1", "9"
	case q.Dice.Sides == 20:
		ann, general = "17", "1"
	}
	if q.Who == "Ann" {
		return ann
	}
	return general
}

// carryOn takes the next step of a round that is part played.
func (g *duelGame) carryOn() {
	g.t.Helper()
	switch d := g.duel(); {
	case d.Pending != nil:
		replies := ask.Replies{}
		for _, q := range d.Pending.Open {
			replies[q.Key] = reply(q)
		}
		must.Succeed(g.t, g.AnswerFight(g.affair, replies))
	case d.State.Reading.Aspect == "":
		must.Succeed(g.t, g.AskAboutPlot(g.affair, duel.AskPosition))
	default:
		must.Succeed(g.t, g.AdjustPlot(g.affair, annsPlot.Guess, duel.PlainAttack))
	}
}

func (g *duelGame) plot() {
	g.t.Helper()
	must.Succeed(g.t, g.SetPlot(g.affair, 0, annsPlot))
	must.Succeed(g.t, g.SetPlot(g.affair, 1, generalsPlot))
}

// sting begins the duel and plays a round in which Ann makes her pass.
func (g *duelGame) sting() d20.PassUse {
	g.t.Helper()
	must.Succeed(g.t, g.BeginFight(g.affair))
	g.plot()
	for g.duel().MidRound() {
		g.carryOn()
	}
	use := d20.PassUse{By: g.ann, Pass: sting, Weapon: "rapier"}
	must.Equal(g.t, "the passes made", g.duel().State.Used, []d20.PassUse{use})
	return use
}

// settle has the General yield, and applies the results.
func (g *duelGame) settle() {
	g.t.Helper()
	must.Succeed(g.t, g.QuitFight(g.affair, g.general, d20.Yielded))
	must.Succeed(g.t, g.ApplyFight(g.affair))
}

func TestARoundResumesAtEveryQuestionAndIsOneUndoStep(t *testing.T) {
	g := newDuelGame(t)
	must.Succeed(t, g.BeginFight(g.affair))
	must.Succeed(t, g.SetPlot(g.affair, 0, annsPlot))
	before := g.snapshot()
	must.Succeed(t, g.SetPlot(g.affair, 1, generalsPlot))
	var read, chose bool
	for g.duel().MidRound() {
		was := g.snapshot()
		g.reopen()
		must.Equal(t, "after reopening", g.snapshot(), was)
		d := g.duel()
		read = read || d.Stage == duel.Adjusting
		chose = chose || d.Pending != nil && d.Pending.Open[0].IsChoice()
		g.carryOn()
	}
	must.Hold(t, "it stopped for the reading and for the pass", read && chose)
	must.Equal(t, "the General's hit points", g.duel().Fighter(1).HP, 37)

	after := g.snapshot()
	must.Equal(t, "the step", g.undoesTo(before), "Play round 1")
	g.reopen()
	g.redoesTo(after)
}

func TestARoundLeftToMusterPartWayIsStillOneUndoStep(t *testing.T) {
	g := newDuelGame(t)
	must.Succeed(t, g.BeginFight(g.affair))
	must.Succeed(t, g.SetPlot(g.affair, 0, annsPlot))
	before := g.snapshot()
	must.Succeed(t, g.SetPlot(g.affair, 1, generalsPlot))
	g.carryOn()
	must.Succeed(t, g.PlayDuelRound(g.affair, nil))
	must.Succeed(t, g.AnswerFightAndRollRest(g.affair, nil))
	must.Equal(t, "the round", g.duel().StatusText(), "Round 2")
	g.undoesTo(before)
}

func TestNothingGivesAPlotAwayBeforeTheReveal(t *testing.T) {
	g := newDuelGame(t)
	tells := func() bool {
		seen := fmt.Sprint(g.History(), g.duel().Pending, g.duel().StatusText(), g.duel().Doing())
		for _, e := range must.Have(g.FightLog(g.affair)) {
			seen += fmt.Sprint(*e)
		}
		return strings.Contains(seen, "Press") || strings.Contains(seen, "Crouch")
	}
	must.Succeed(t, g.BeginFight(g.affair))
	must.Succeed(t, g.SetPlot(g.affair, 0, annsPlot))
	must.Equal(t, "told by the first plot", tells(), false)
	must.Succeed(t, g.SetPlot(g.affair, 1, generalsPlot))
	for ; !g.duel().Revealed(); g.carryOn() {
		must.Equal(t, "told while "+string(g.duel().Stage), tells(), false)
	}
	must.Equal(t, "told by the reveal", tells(), true)
}

func TestAnActOutOfTurnLeavesADuelAsItWas(t *testing.T) {
	g := newDuelGame(t)
	id := g.affair
	g.refusesSaying("has not begun", func() error { return g.SetPlot(id, 0, annsPlot) })
	g.refusesSaying("themselves", func() error { return g.ChooseDuelist(id, 1, g.ann) })
	g.refuses(entity.ErrNameTaken, func() error { return errorOf(g.AddFight(combat.SouthSeas, "affair")) })
	must.Succeed(t, g.BeginFight(id))
	g.refuses(desk.ErrNoQuestion, func() error { return g.AnswerFight(id, nil) })
	wild := duel.Plot{Position: "Press", Guess: "Duck", Attack: "wild"}
	g.refusesSaying("cannot be made from Press", func() error { return g.SetPlot(id, 0, wild) })
	g.plot()
	tooHigh := ask.Replies{g.duel().Pending.Open[0].Key: "21"}
	g.refusesSaying("a d20 shows 1 to 20", func() error { return g.AnswerFight(id, tooHigh) })
	g.refusesSaying("still being fought", func() error { return g.ApplyFight(id) })
	must.Succeed(t, g.RemoveFight(id))
	g.refuses(combat.ErrGone, func() error { return g.PlayOutFight(id) })
}

func TestADuelsResultsReachRosterAndChronicleOnce(t *testing.T) {
	g := newDuelGame(t)
	g.sting()
	earlier := len(g.entries(0))
	must.Equal(t, "hit points on the sheet meanwhile", g.character(g.general).HP, 40)
	g.edit(g.general, func(c *roster.Character) { c.HP -= 10 })
	g.settle()
	g.refusesSaying("have been applied", func() error { return g.ApplyFight(g.affair) })
	must.Have(g.Undo())
	must.Succeed(t, g.ApplyFight(g.affair))
	must.Succeed(t, g.RemoveFight(g.affair))
	g.reopen()
	must.Equal(t, "hit points on the sheet", g.character(g.general).HP, 27)
	var told []string
	for _, e := range g.entries(0)[earlier:] {
		told = append(told, e.Who+"|"+e.Text)
	}
	must.Equal(t, "the chronicle", told, []string{"Ann|Ann beats General (Affair).", "General|General loses to Ann (Affair)."})
}

func TestALastingWoundFollowsIntoTheNextDuelUntilHealed(t *testing.T) {
	g := newDuelGame(t)
	g.sting()
	g.settle()
	g.reopen()
	woundsIn := func(name string) []roster.Wound {
		g.affair = g.arrange(name)
		must.Succeed(t, g.BeginFight(g.affair))
		defer g.settle()
		return g.duel().Fighter(1).Wounds(g.Rules().Duel.D20)
	}
	must.Equal(t, "wounds in the next duel", woundsIn("Return"), []roster.Wound{{Condition: "sword-arm-cut", Stacks: 1}})
	must.Succeed(t, g.HealWound(g.general, "sword-arm-cut"))
	must.Equal(t, "wounds once healed", woundsIn("Decider"), nil)
}

func TestDeletingADuelist(t *testing.T) {
	g := newDuelGame(t)
	planned := g.arrange("Return")
	use := g.sting()
	remove := func() error { return g.RemoveCharacter(g.ann) }
	g.refuses(desk.ErrStillFighting, remove)
	must.Succeed(t, g.QuitFight(g.affair, g.general, d20.Yielded))
	g.refuses(desk.ErrStillFighting, remove)
	must.Succeed(t, g.ApplyFight(g.affair))
	before := g.snapshot()
	must.Succeed(t, remove())
	g.reopen()
	must.Equal(t, "the past duel", g.duel().Verdict(), "Ann made General yield in round 2.")
	must.Equal(t, "Ann as a duelist", g.Duelist(g.ann).Name, "")
	g.refusesSaying("choose both duelists", func() error { return g.BeginFight(planned) })
	g.scripted(func() error { return g.StealPass(g.affair, use, g.bo) }, "understanding=1")
	must.Equal(t, "whom the pass was stolen from", g.Pupil(g.bo).Study(sting).Teacher, "Ann")
	must.Have(g.Undo())
	g.undoesTo(before)
}

func TestEveryActInADuelIsStoredUndoneAndRedone(t *testing.T) {
	g := newDuelGame(t)
	id := g.affair
	states := []snapshot{g.snapshot()}
	for i, act := range []func() error{
		func() error { return g.RenameFight(id, "Quarrel") },
		func() error {
			return g.EditDuelSetup(id, func(s *duel.Setup) {
				s.Sides[1].Temperament = "bold"
				s.HeatHours = 2
			})
		},
		func() error { return g.BeginFight(id) },
		func() error { return g.Declare(id, 0, func(d *duel.Declaration) { d.Called = "legs" }) },
		func() error { return g.SetPlot(id, 0, annsPlot) },
		func() error { return g.GiveAdvantage(id, 1, "higher ground") },
		func() error {
			return g.OverruleFighter(id, g.general, d20.Ruling{HP: 16, Add: "sword-arm-cut"}, "an old wound")
		},
		func() error { return g.PartFight(id, "the watch") },
		func() error { return g.OverruleFighter(id, g.ann, d20.Ruling{HP: 39, Rise: true}, "they meet again") },
		func() error { return g.PlayOutFight(id) },
		func() error { return g.ApplyFight(id) },
		func() error { return g.HealWound(g.general, "sword-arm-cut") },
		func() error { return g.RemoveFight(id) },
	} {
		if err := act(); err != nil {
			t.Fatalf("act %d: %v", i, err)
		}
		states = append(states, g.snapshot())
	}
	for _, want := range slices.Backward(states[:len(states)-1]) {
		g.undoesTo(want)
	}
	g.reopen()
	for _, want := range states[1:] {
		g.redoesTo(want)
	}
}
