package battle_test

import (
	"testing"

	"muster/domain/battle"
	"muster/domain/must"
	"muster/domain/roster"
)

// led is a battle of 108 AP a side, whose NPC leaders rally on 9 or less.
func led(t *testing.T) *field {
	f := newField(t)
	f.leader(reds, roster.NPC)
	f.leader(blues, roster.NPC)
	return f.begin()
}

func TestARallyStrictlyUnderCharismaHalvesTheLossRoundedUp(t *testing.T) {
	f := led(t)
	f.turn("roll=62 41", "rally=9 9")
	f.wantAP(108-6, 108-11)
	f.wantDemoralised(false, true)

	f = led(t)
	f.turn("roll=62 41", "rally=10 10")
	f.wantAP(108-11, 108-21)
	f.wantDemoralised(true, true)
}

func TestALeaderToldNotToRallyRisksNothingForThatTurn(t *testing.T) {
	f := led(t)
	f.do(f.EditOrders(reds, func(o *battle.Orders) { o.NoRally = true }))
	f.turn("roll=62 41", "rally=1")
	f.wantAP(108-11, 108-11)
	f.wantDemoralised(false, true)
	f.turn("roll=50 50", "rally=20 20")
}

func TestDemoralisedIsTwoOffTheNextRollAndDoesNotStack(t *testing.T) {
	f := led(t)
	for _, want := range []int{40, 38, 38} {
		f.turn("roll=50 40", "rally=1 20")
		must.Equal(t, "the Blues' total", f.lastTurn().Sides[blues].Total.Total(), want)
	}
	f.turn("roll=40 50", "rally=1 1")
	f.wantDemoralised(true, false)
}
