package desk_test

import (
	"fmt"
	"testing"

	"muster/domain/ask"
	"muster/domain/battle"
	"muster/domain/must"
)

// atTheTable begins the battle with every die to be thrown, and a desperate attack ordered.
func atTheTable(t *testing.T) *table {
	g := newTable(t)
	g.must(g.SetDiceMode(ask.AllThrown))
	g.must(g.BeginBattle(g.ford))
	g.must(g.Answer(g.ford, ask.Replies{"preparation": "1"}))
	g.must(g.Command(g.ford, battle.Attacker, func(o *battle.Orders) { o.Order = battle.Desperate }))
	return g
}

func (g *table) wantOpen(keys ...string) {
	g.t.Helper()
	var open []string
	if p := g.battle().Pending; p != nil {
		for _, q := range p.Open {
			open = append(open, q.Key)
		}
	}
	must.Equal(g.t, "open questions", open, keys)
}

func (g *table) annsDie(key string) string { return fmt.Sprintf("hero/%d/%s", g.ann, key) }

func (g *table) wantAP(attacker, defender int) {
	g.t.Helper()
	sides := g.battle().State.Sides
	must.Equal(g.t, "AP", [2]int{sides[0].AP, sides[1].AP}, [2]int{attacker, defender})
}

func TestATurnAsksIndependentDiceTogetherSurvivesRestartsAndIsOneUndoStep(t *testing.T) {
	g := atTheTable(t)
	before := g.snapshot()
	g.must(g.PlayTurn(g.ford))
	for _, step := range []struct{ keys, faces []string }{
		{[]string{"attacker/battle", "defender/battle"}, []string{"57", "40"}},
		{[]string{"attacker/rally", "attacker/desperate"}, []string{"9", "2"}},
		{[]string{g.annsDie("result")}, []string{"6"}},
		{[]string{g.annsDie("foes"), g.annsDie("wounds")}, []string{"3", "4"}},
	} {
		g.reopen()
		g.wantOpen(step.keys...)
		g.wantAP(108, 100)
		replies := ask.Replies{}
		for i, key := range step.keys {
			replies[key] = step.faces[i]
		}
		g.must(g.Answer(g.ford, replies))
	}
	g.wantOpen()
	g.wantAP(108-5-2, 80)
	must.Equal(t, "Ann's hit points", g.battle().Hero(g.ann).HP, 36)

	after := g.snapshot()
	must.Equal(t, "the step undone", g.step(g.Undo()), "Play turn 1")
	must.Equal(t, "after undo", g.snapshot(), before)
	g.reopen()
	g.step(g.Redo())
	must.Equal(t, "after redo", g.snapshot(), after)
}

func TestABadFaceOrAnActOutOfTurnChangesNothing(t *testing.T) {
	g := atTheTable(t)
	g.refuses("no question is waiting", func() error { return g.Answer(g.ford, nil) })
	g.must(g.PlayTurn(g.ford))
	g.refuses("Blues: battle roll: a d100 shows 1 to 100, not 101", func() error {
		return g.Answer(g.ford, ask.Replies{"attacker/battle": "", "defender/battle": "101"})
	})
	g.refuses("a question is waiting", func() error { return g.PlayTurn(g.ford) })
}

func TestOneOfTwoDiceCanBeAnsweredAndMusterRollsTheRest(t *testing.T) {
	g := atTheTable(t)
	g.must(g.PlayTurn(g.ford))
	g.must(g.Answer(g.ford, ask.Replies{"defender/battle": "00"}))
	g.wantOpen("attacker/battle")
	g.must(g.RollRest(g.ford, nil))
	g.wantOpen()
	sides := g.snapshot().Logs[0][1].Record.Sides
	must.Equal(t, "thrown", [2]bool{sides[0].Thrown, sides[1].Thrown}, [2]bool{false, true})
	must.Equal(t, "the Blues' total", sides[1].Total.Total(), 100)
}

func TestPlayersThrowOnlyTheirOwnDice(t *testing.T) {
	g := newTable(t)
	g.must(g.SetDiceMode(ask.PlayersThrow))
	g.must(g.BeginBattle(g.ford))
	g.must(g.PlayTurn(g.ford))
	g.wantOpen(g.annsDie("result"))
}

func TestPlayingOutADayFinishesAPartPlayedTurnAsOneStep(t *testing.T) {
	g := atTheTable(t)
	g.must(g.PlayTurn(g.ford))
	before := g.snapshot()
	g.must(g.PlayDay(g.ford))
	g.wantOpen()
	g.refuses("the day's fighting is over", func() error { return g.PlayDay(g.ford) })
	must.Equal(t, "the step undone", g.step(g.Undo()), "Play out day 1")
	must.Equal(t, "after undo", g.snapshot(), before)
}

func TestATurnPlayedAgainWaitsForTheNewDiceItNeeds(t *testing.T) {
	g := atTheTable(t)
	g.throw(g.PlayTurn, "47 50 2 4")
	g.must(g.AmendDice(g.ford, ask.Replies{"defender/battle": "60"}, "misread"))
	g.wantOpen("attacker/rally")
	g.must(g.Answer(g.ford, ask.Replies{"attacker/rally": "20"}))
	g.wantAP(108-10-2, 95)
	g.step(g.Undo())
	g.wantAP(106, 100)
}
