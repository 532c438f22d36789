package battle_test

import (
	"fmt"
	"testing"

	"muster/domain/ask"
	"muster/domain/battle"
	"muster/domain/must"
	"muster/domain/roster"
)

// outnumbered has 20 Blues, their leader among them, against some Reds.
func outnumbered(t *testing.T, attackers int, leader roster.Kind) *field {
	f := newField(t)
	f.units(reds, fmt.Sprint(attackers))
	f.units(blues, "19 foot")
	f.leader(blues, leader)
	return f.begin()
}

func TestAnNPCLeaderAtFiveToOneRetreatsOn75OrLess(t *testing.T) {
	f := outnumbered(t, 100, roster.NPC)
	f.turn("hopeless=75", "roll=50 53")
	must.Equal(t, "order", f.lastTurn().Sides[blues].Order, battle.Retreat)
	must.Equal(t, "choices left to Muster", len(f.proposed), 1)
	f.wantOutcome(battle.AttackerWins)

	f = outnumbered(t, 100, roster.NPC)
	f.turn("hopeless=76", "roll=53 50", "desperate=4")
	must.Equal(t, "order", f.lastTurn().Sides[blues].Order, battle.Desperate)
	f.wantAP(108, 27-4)
}

func TestTheGMMayOverruleTheProposedOrder(t *testing.T) {
	f := outnumbered(t, 100, roster.NPC)
	f.replies = ask.Replies{"defender/order/retreat": "normal"}
	f.turn("hopeless=1", "roll=50 50")
	f.wantOutcome(battle.Ongoing)
}

func TestNoDieIsRolledUnderFiveToOneForAPCOrWithAnOrderGiven(t *testing.T) {
	outnumbered(t, 99, roster.NPC).turn("roll=50 50")
	outnumbered(t, 100, roster.PC).turn("roll=50 50")
	f := outnumbered(t, 100, roster.NPC)
	f.order(blues, battle.Attack)
	f.turn("roll=50 50")
}

func TestFiveToOneCountsTheMenLeftNow(t *testing.T) {
	f := outnumbered(t, 60, roster.NPC)
	must.Equal(t, "hopeless at the start", f.Hopeless(blues), false)
	f.turn("roll=64 50", "rally=20")
	// 7 of 63 AP is 7 of 60 men; 14 of 27 AP is 10 of 19, which leaves 9 and the leader.
	must.Equal(t, "men left", [2]int{f.MenLeft(reds).Total(), f.MenLeft(blues).Total()}, [2]int{53, 10})
	must.Equal(t, "hopeless now", f.Hopeless(blues), true)
}

func TestARoutedArmyHasNobodyLeftInTheField(t *testing.T) {
	f := newField(t)
	f.leader(reds, roster.NPC)
	f.begin()
	must.Succeed(t, f.OverruleSide(reds, 0, false, ""))
	men := f.MenLeft(reds)
	must.Equal(t, "men left", men.Total(), 0)
	must.Equal(t, "the last of the working", men[len(men)-1].Label, "scattered with the army")
}

func TestModifiersFollowMoraleAndTheOrdersSoFar(t *testing.T) {
	f := newField(t).begin()
	f.turn("roll=40 50")
	f.order(reds, battle.Desperate)
	f.order(blues, battle.Retreat)
	must.Equal(t, "Reds", f.Modifiers(reds).String(), "-2 demoralised + 3 desperate = 1")
	must.Equal(t, "Blues", f.Modifiers(blues).String(), "-3 retreating")
}
