package skirmish

import (
	"testing"

	"muster/domain/saga"
	"muster/domain/saga/sagatest"
)

func TestAManoeuvreWorksWithEnoughAdvantage(t *testing.T) {
	start := func() *field { return pair(t, "A: Brawl=3; Size 1", "B: Str 2; Brawl=1; knife") }
	f := start()
	f.scores("A manoeuvre choice=grapple", "3 struggle 3")
	f.do("A manoeuvre choice=grapple", "attack=3, struggle=2", "B is grappled")
	f.scores("B attack", "-4 Defense 3")
	f.refuses("B move", "B is grappled")
	f.do("B attack", "attack=1, defense=2, attack=9", "B breaks free")

	f = start()
	f.refuses("A manoeuvre choice=pin", "needs a prone foe")
	f.do("A manoeuvre choice=trip", "attack=2, defense=2", "Advantage 2, where 3 is needed")
	f.pass("B")
	f.do("A manoeuvre choice=trip", "attack=2, defense=0 0", "B is prone", "B takes 1 Light Wound")
	f.pass("B")
	f.do("A manoeuvre choice=pin", "attack=2, struggle=2", "A is prone", "B is pinned")
	f.scores("A attack", "9 Defense -10")
	f.do("B end-turn", "", "B is no longer pinned")

	start().do("A manoeuvre choice=tackle", "attack=2, defense=2", "A is prone; B is prone")
	start().do("A manoeuvre choice=tackle", "attack=0, defense=2, attack=0", "A is prone; it fails")
	start().do("A manoeuvre choice=grab", "attack=8, struggle=2", "it works")
	f = start()
	f.scores("A manoeuvre choice=wrest", "3 counter-attack 2")
	f.do("A manoeuvre choice=wrest", "attack=1, counter=2, attack=7", "A now holds the knife")
	f.scores("A attack", "4 Defense 1")
	pair(t, "A: Str 3; Single=4; net", "B: Qik 0").scores("A manoeuvre choice=trip", "6 Defense 0")
	pair(t, "A: Qik 0", "B: Size 2; Qik 3", "saga-giants", "on").scores("A attack", "0 Defense 7")
}

func TestConstrictionTiresAndThenWounds(t *testing.T) {
	f := pair(t, "A: Size 1; Brawl=1", "B: Qik 0")
	f.do("A manoeuvre choice=constrict", "attack=2, defense=5", "+ 3 constrict", "B is constricted")
	f.refuses("B manoeuvre choice=constrict", "greater Size")
	squeeze := func(faces string, phrases ...string) {
		t.Helper()
		for range 4 {
			f.pass("B", "A")
		}
		f.do("B end-turn", faces, phrases...)
		f.pass("A")
	}
	squeeze("breath=2", "against 3, failed", "B is now Winded")
	squeeze("breath=4", "against 4, made")
	b := f.fighter("B")
	b.Health.Fatigue = 5
	for _, want := range []string{"unconscious, 1 Light Wound", "unconscious, 1 Medium Wound"} {
		sagatest.Play(t, func(s *saga.Scene) { (&action{Skirmish: f.Skirmish, Scene: s}).choke(b, 5) }, "breath=2")
		f.is("B", want)
	}
}

func TestAManoeuvreCanInterrupt(t *testing.T) {
	start := func() *field {
		f := pair(t, "A: Brawl=3", "B: Str 1; Single=1; axe")
		f.do("A delay", "")
		return f
	}
	start().do("B attack", "interrupt=manoeuvre, which=disarm, priority=2 9, attack=1, defense=2, attack=9 2, defense=9",
		"A interrupts in time; B drops the axe", "B, Attack with fist")
	start().do("B charge", "interrupt=manoeuvre, which=grapple, priority=2 9, attack=9, defense=2",
		"B is grappled; the action is lost, as the charge is stopped")
}
