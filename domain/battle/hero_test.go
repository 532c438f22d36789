package battle_test

import (
	"fmt"
	"testing"

	"muster/domain/ask"
	"muster/domain/battle"
	"muster/domain/must"
	"muster/domain/roster"
)

// quietTurn is a deadlock in which nothing befalls a lone character in the stance.
func (f *field) quietTurn(c *roster.Character, s battle.Stance) {
	f.t.Helper()
	f.stance(c, s)
	f.State.Deadlocks = 0
	f.turn(append([]int{50, 50}, map[battle.Stance][]int{battle.Heroic: {2, 100}, battle.Normal: {4}, battle.Cautious: {6}, battle.Cowardly: {6}}[s]...)...)
}

func TestAStanceShiftsOneStepATurn(t *testing.T) {
	for _, from := range battle.Stances() {
		for _, to := range battle.Stances() {
			f, ann, _ := inColumn(t, "Deadlocked")
			f.quietTurn(ann, from)
			must.Equal(t, "the stance kept", f.Hero(ann.ID).Stance, from)
			f.stance(ann, battle.Normal) // a change of mind between turns is no step
			touch := from == to || from == battle.Normal || to == battle.Normal || from != battle.Heroic && to != battle.Heroic
			must.Equal(t, fmt.Sprint(from, " to ", to), f.TakeStance(ann.ID, to) == nil, touch)
		}
	}
}

func TestThreeCautiousTurnsRunningOfferRetirement(t *testing.T) {
	f, ann, _ := inColumn(t, "Deadlocked")
	for _, s := range []battle.Stance{battle.Cowardly, battle.Cautious, battle.Cautious} {
		f.quietTurn(ann, s)
	}
	refused(t, f.Leave(ann.ID), "only after 3 cautious or 3 cowardly turns")
	f.quietTurn(ann, battle.Cautious)
	must.Equal(t, "exit", f.Exit(f.Hero(ann.ID)), "Retire")
	must.Equal(t, "role until asked", f.Hero(ann.ID).Role, battle.Fighter)
	f.do(f.Leave(ann.ID))
	must.Equal(t, "role", f.Hero(ann.ID).Role, battle.Support)
	f.turn(51, 50)
}

func TestADeserterHasNoShareInVictory(t *testing.T) {
	f, ann, _ := inColumn(t, "Deadlocked")
	for range 3 {
		f.quietTurn(ann, battle.Cowardly)
	}
	f.do(f.Leave(ann.ID))
	f.end(battle.AttackerWins)
	must.Equal(t, "loose ends", f.LooseEnds(reds), []string{"Ann has desertion to answer for."})
}

func TestALeaderRollsResultsOnlyWhenEnteredAsAFighter(t *testing.T) {
	f := newField(t)
	general := f.leader(reds, roster.PC)
	f.muster.Forces[blues].Leader = f.supporter("Ann", blues)
	f.begin().turn(60, 50, 1, 1)
	must.Equal(t, "deeds", len(f.lastTurn().Deeds), 0)
	refused(t, f.TakeStance(general.ID, battle.Heroic), "was not entered")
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
	f.turn(40, 50, 4, 4)
	must.Equal(t, "rally", f.lastTurn().Sides[reds].Rally, nil)
}

func TestALeaderKilledInATurnIsSucceededAtItsEnd(t *testing.T) {
	f := newField(t)
	f.enter(f.leader(reds, roster.PC), reds).HP = 2
	f.fighter("Ann", reds).Cha = 16
	f.begin().turn(50, 50, 1, 1, 1, 4)
	f.turn(60, 50, 15, 4)
	must.Equal(t, "rally", f.lastTurn().Sides[reds].Rally.Held(), true)
	must.Equal(t, "column", f.lastTurn().Deeds[0].Column, "Leader")
}
