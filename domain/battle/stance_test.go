package battle_test

import (
	"fmt"
	"testing"

	"muster/domain/battle"
	"muster/domain/must"
	"muster/domain/roster"
)

// quietTurn is a deadlock in which nothing befalls a lone character in the stance.
func (f *field) quietTurn(c *roster.Character, s battle.Stance) {
	f.t.Helper()
	f.stance(c, s)
	f.State.Deadlocks = 0
	switch s {
	case battle.Heroic:
		f.turn("roll=50 50", "result=2", "honours=100")
	case battle.Normal:
		f.turn("roll=50 50", "result=4")
	default:
		f.turn("roll=50 50", "result=6")
	}
}

func TestAStanceShiftsOneStepATurn(t *testing.T) {
	for _, from := range battle.Stances() {
		for _, to := range battle.Stances() {
			f, ann := inColumn(t, "Deadlocked")
			f.quietTurn(ann, from)
			must.Equal(t, "the stance kept", f.Hero(ann.ID).Stance, from)
			f.stance(ann, battle.Normal) // a change of mind between turns is no step
			adjacent := from == to || from == battle.Normal || to == battle.Normal || from != battle.Heroic && to != battle.Heroic
			must.Equal(t, fmt.Sprint(from, " to ", to), f.TakeStance(ann.ID, to) == nil, adjacent)
		}
	}
}

func TestThreeCautiousTurnsRunningOfferRetirement(t *testing.T) {
	f, ann := inColumn(t, "Deadlocked")
	for _, s := range []battle.Stance{battle.Cowardly, battle.Cautious, battle.Cautious} {
		f.quietTurn(ann, s)
	}
	must.Tell(t, f.Leave(ann.ID), "only after 3 cautious or 3 cowardly turns")
	f.quietTurn(ann, battle.Cautious)
	must.Equal(t, "exit", f.WayOut(f.Hero(ann.ID)), "Retire")
	must.Equal(t, "role until asked", f.Hero(ann.ID).Role, battle.Fighter)
	f.do(f.Leave(ann.ID))
	must.Equal(t, "role", f.Hero(ann.ID).Role, battle.Support)
	f.turn("roll=51 50")
}

func TestADeserterHasNoShareInVictory(t *testing.T) {
	f, ann := inColumn(t, "Deadlocked")
	for range 3 {
		f.quietTurn(ann, battle.Cowardly)
	}
	f.do(f.Leave(ann.ID))
	f.end(battle.AttackerWins)
	must.Equal(t, "loose ends", f.LooseEnds(reds), []string{"Ann has desertion to answer for."})
}
