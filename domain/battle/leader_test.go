package battle_test

import (
	"testing"

	"muster/domain/ask"
	"muster/domain/battle"
	"muster/domain/must"
	"muster/domain/roster"
)

func TestALeaderRollsResultsOnlyWhenEnteredAsAFighter(t *testing.T) {
	f := newField(t)
	general := f.leader(reds, roster.PC)
	f.muster.Forces[blues].Leader = f.supporter("Ann", blues)
	f.begin().turn("roll=60 50", "rally=1 1")
	must.Equal(t, "results", len(f.lastTurn().HeroResults), 0)
	must.Fail(t, f.TakeStance(general.ID, battle.Heroic), battle.ErrForbidden)
}

func TestAFallenLeaderIsSucceededByTheHighestLevelStillFighting(t *testing.T) {
	play := func(replies ask.Replies) *field {
		f := newField(t)
		general := f.enter(f.leader(reds, roster.PC), reds)
		f.fighter("Ann", reds)
		f.fighter("Bo", reds).Level = 5
		f.supporter("Cy", reds).Level = 9
		f.begin()
		f.replies = replies
		f.rule(general, func(r *battle.HeroRuling) { r.Condition = battle.Killed })
		return f
	}
	f := play(nil)
	must.Equal(t, "leader", f.Leader(reds).Name, "Bo")
	f.wantAP(108, 100)

	f = play(ask.Replies{"attacker/successor": "0"})
	f.turn("roll=40 50", "result=4 4")
	must.Equal(t, "rally", f.lastTurn().Sides[reds].Rally, nil)
}

func TestALeaderKilledInATurnIsSucceededAtItsEnd(t *testing.T) {
	f := newField(t)
	f.enter(f.leader(reds, roster.PC), reds).HP = 2
	f.fighter("Ann", reds).Cha = 16
	f.begin().turn("roll=50 50", "result=1", "wounds=1 1", "result=4")
	f.turn("roll=60 50", "rally=15", "result=4")
	must.Equal(t, "rally", f.lastTurn().Sides[reds].Rally.Succeeded(), true)
	must.Equal(t, "column", f.lastTurn().HeroResults[0].Column, "Leader")
}
