package desk_test

import (
	"fmt"
	"testing"

	"muster/domain/ask"
	"muster/domain/battle"
	"muster/domain/desk"
	"muster/domain/must"
)

// atTheTable begins the battle with every die to be thrown, and a desperate attack ordered.
func atTheTable(t *testing.T) *game {
	g := newGame(t)
	must.Succeed(t, g.SetDiceMode(ask.AllThrown))
	must.Succeed(t, g.BeginBattle(g.ford))
	must.Succeed(t, g.AnswerBattle(g.ford, ask.Replies{"preparation": "1"}))
	must.Succeed(t, g.EditBattleOrders(g.ford, battle.Attacker, func(o *battle.Orders) { o.Order = battle.Desperate }))
	return g
}

func (g *game) wantOpen(keys ...string) {
	g.t.Helper()
	var open []string
	if p := g.battle().Pending; p != nil {
		for _, q := range p.Open {
			open = append(open, q.Key)
		}
	}
	must.Equal(g.t, "open questions", open, keys)
}

func (g *game) annsDie(key string) string { return fmt.Sprintf("hero/%d/%s", g.ann, key) }

func (g *game) wantAP(attacker, defender int) {
	g.t.Helper()
	sides := g.battle().State.Sides
	must.Equal(g.t, "AP", [2]int{sides[0].AP, sides[1].AP}, [2]int{attacker, defender})
}

func TestATurnAsksIndependentDiceTogetherSurvivesRestartsAndIsOneUndoStep(t *testing.T) {
	g := atTheTable(t)
	before := g.snapshot()
	must.Succeed(t, g.PlayTurn(g.ford))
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
		must.Succeed(t, g.AnswerBattle(g.ford, replies))
	}
	g.wantOpen()
	g.wantAP(108-5-2, 80)
	must.Equal(t, "Ann's hit points", g.battle().Hero(g.ann).HP, 36)

	after := g.snapshot()
	must.Equal(t, "the step", g.undoesTo(before), "Play turn 1")
	g.reopen()
	g.redoesTo(after)
}

func TestABadFaceOrAnActOutOfTurnChangesNothing(t *testing.T) {
	g := atTheTable(t)
	g.refuses(desk.ErrNoQuestion, func() error { return g.AnswerBattle(g.ford, nil) })
	must.Succeed(t, g.PlayTurn(g.ford))
	g.refusesSaying("Blues: battle roll: a d100 shows 1 to 100, not 101", func() error {
		return g.AnswerBattle(g.ford, ask.Replies{"attacker/battle": "", "defender/battle": "101"})
	})
	g.refusesSaying("a question is waiting", func() error { return g.PlayTurn(g.ford) })
}

func TestOneOfTwoDiceCanBeAnsweredAndMusterRollsTheRest(t *testing.T) {
	g := atTheTable(t)
	must.Succeed(t, g.PlayTurn(g.ford))
	must.Succeed(t, g.AnswerBattle(g.ford, ask.Replies{"defender/battle": "00"}))
	g.wantOpen("attacker/battle")
	must.Succeed(t, g.AnswerBattleAndRollRest(g.ford, nil))
	g.wantOpen()
	sides := g.snapshot().Logs[0][1].Record.Sides
	must.Equal(t, "thrown", [2]bool{sides[0].Thrown, sides[1].Thrown}, [2]bool{false, true})
	must.Equal(t, "the Blues' total", sides[1].Total.Total(), 100)
}

func TestPlayersThrowOnlyTheirOwnDice(t *testing.T) {
	g := newGame(t)
	must.Succeed(t, g.SetDiceMode(ask.PlayersThrow))
	must.Succeed(t, g.BeginBattle(g.ford))
	must.Succeed(t, g.PlayTurn(g.ford))
	g.wantOpen(g.annsDie("result"))
}

func TestPlayingOutADayFinishesAPartPlayedTurnAsOneStep(t *testing.T) {
	g := atTheTable(t)
	must.Succeed(t, g.PlayTurn(g.ford))
	before := g.snapshot()
	must.Succeed(t, g.PlayDay(g.ford))
	g.wantOpen()
	g.refusesSaying("the day's fighting is over", func() error { return g.PlayDay(g.ford) })
	must.Equal(t, "the step", g.undoesTo(before), "Play out day 1")
}

func TestATurnPlayedAgainWaitsForTheNewDiceItNeeds(t *testing.T) {
	g := atTheTable(t)
	g.throw(g.PlayTurn, g.ford, "battle roll=47 50", "desperate losses=2", "battle result=4")
	must.Succeed(t, g.ChangeBattleDice(g.ford, ask.Replies{"defender/battle": "60"}, "misread"))
	g.wantOpen("attacker/rally")
	must.Succeed(t, g.AnswerBattle(g.ford, ask.Replies{"attacker/rally": "20"}))
	g.wantAP(108-10-2, 95)
	must.Have(g.Undo())
	g.wantAP(106, 100)
}
