package skirmish

import (
	"strings"
	"testing"

	"muster/domain/ask"
	"muster/domain/must"
	"muster/domain/saga"
	"muster/domain/saga/sagatest"
)

func TestTiesAreRolledOnlyAmongThemselves(t *testing.T) {
	f := newField(t).add(0, "John: Qik 4", "Will: Qik -1", "Michelle: Qik 3").add(1, "David: Qik 0", "Scott: Qik 0")
	f.begin("initiative=6 7 3 6 4, tie=2 9 6")
	const order = "John 6 +4, Michelle 3 +3, David 6 +0, Will 7 -1, Scott 4 +0"
	f.ladder(order)
	f.pass("John", "Michelle", "David", "Will", "Scott")
	f.turn("2 John")
	f.ladder(order)
}

func TestTheModifierFollowsTheAction(t *testing.T) {
	f := newField(t).add(0, "A: Str 1; short sword; magus; Finesse=3").add(1, "B: dagger", "C: Str 1; pole arm").
		begin("initiative=5 7 2")
	f.ladder("B 7 +0, A 5 +1, C 2 +3")
	f.pass("B")
	f.do("A cast", "")
	f.ladder("A 5 +3, B 7 +0, C 2 +3")
	f.turn("1 C")
	f.pass("C")
	f.turn("2 A")
}

func TestTheCountNeverRunsBackwards(t *testing.T) {
	f := newField(t).add(0, "A: Qik 0", "B: Qik 0").add(1, "C: magus; Finesse=9").begin("initiative=9 7 2")
	f.pass("A")
	f.do("C declare choice=a_spell", "", "2 +0 becomes 2 +9")
	f.turn("1 C")
	must.Equal(t, "the count", f.State.Count, 7)
	f.do("C cast", "")
	f.do("C declare choice=fist", "")
	f.turn("1 B")
	f.pass("B")
	// C is now last on the ladder, but has acted.
	f.turn("2 A")
}

func TestADisarmChangesTheOrderInMidRound(t *testing.T) {
	f := newField(t).add(0, "A: Dex 9; Brawl=3", "C: Qik 0").add(1, "B: Str 1; axe; Single=1").begin("initiative=9 5 5")
	f.ladder("A 9 +0, B 5 +1, C 5 +0")
	f.do("A manoeuvre at=B choice=disarm", "attack=2, defense=4, tie=8 3", "B drops the axe", "B: Initiative 5 +1 becomes 5 +0")
	f.turn("1 C")
	f.pass("C")
	f.do("B pick-up", "attack=2, defense=9", "B fails to disengage")
	f.pass("A", "C")
	f.do("B pick-up", "", "it is in hand again")
	f.ladder("A 9 +0, B 5 +1, C 5 +0")
}

func TestASlowerWeaponPutsATurnOff(t *testing.T) {
	f := newField(t).add(0, "A: Str 3; long sword; sling").add(1, "B: Qik 0").begin("initiative=5 6")
	f.do("A draw with=sling", "")
	f.turn("1 B")
	f.pass("B")
	f.turn("1 A")
}

func TestPenaltiesAndBotchesOnInitiative(t *testing.T) {
	for setting, want := range map[string]string{"rolled": "A 9 +0, B botch +3", "live": "A 9 -3, B botch +3"} {
		f := newField(t, "saga-initiative", setting).add(0, "A: Qik 0").add(1, "B: Qik 3").begin("initiative=9 0 0")
		must.Succeed(t, f.Overrule(f.fighter("A").ID, FighterRuling{Wounds: [saga.Fatal]int{0, 1}}, ""))
		f.ladder(want)
		must.Equal(t, "a botched total", f.Ladder()[1].Total, 0)
	}
}

func TestAPowerHasItsOwnInitiative(t *testing.T) {
	f := pair(t, "A: Qik 0", "B: Qik 0")
	f.fighter("B").Profile.Powers = []saga.Power{{Name: "Howl", Init: 7}}
	f.pass("A")
	f.do("B power at=A figure=6", "damage=5, soak=3", "A takes 1 Medium Wound")
	f.ladder("A 18 +0, B 2 +7")
}

func TestALatecomerRollsNextRound(t *testing.T) {
	f := pair(t, "A: Qik 0", "B: Qik 0")
	must.Succeed(t, f.Reinforce(Recruit{People: []Person{f.person("C: Qik 1")}}))
	f.pass("A")
	f.do("B end-turn", "initiative=4")
	f.ladder("A 18 +0, C 4 +1, B 2 +0")
}

func TestATimedSceneGoesOnUntilEnded(t *testing.T) {
	f := newField(t).add(0, "A: Str 1; Athletics=2; sack=3")
	f.Setup.Timed = true
	f.begin("initiative=5")
	f.do("A roll choice=Str with=Athletics figure=9", "str=7", "7 die + 1 Str + 2 Athletics - 1 Encumbrance = 9 against 9, made")
	f.do("A move choice=hurry", "", "hurry, 18 paces")
	f.turn("2 A")
	must.Succeed(t, f.Part(""))
	f.over("The skirmish ended in round 2 with no winner.")
}

func TestATurnHoldsAnActionAndAFastOneOrFourFastOnes(t *testing.T) {
	f := pair(t, "A: Qik 0", "B: Qik 0")
	f.refuses("B attack", "not the turn of B")
	f.do("A other-fast", "")
	f.do("A other-fast", "")
	f.refuses("A attack", "more than one fast action")
	f.do("A other-fast", "")
	f.do("A other-fast", "")
	f.refuses("A other-fast", "4 fast actions at most")
	f.pass("A")
	f.do("B other", "")
	f.do("B other-fast", "")
	f.refuses("B other-fast", "not the turn of B")
	f.do("B other-fast overrule", "", "Allowed by the GM")
}

func TestAnExtendedActionTakesRoundsAndCanBeSpoilt(t *testing.T) {
	f := pair(t, "A: Str 1; Bows=3; arbalest; Concentration=2", "B: Brawl=1")
	f.do("A shoot", "attack=2, evasion=9")
	f.refuses("A shoot", "must be spanned first")
	f.do("A span choice=by_tackle", "", "for 5 rounds")
	f.pass("B")
	f.do("A carry-on", "")
	f.do("B attack", "attack=2, defense=9, concentration=9", "= 11 against 12, failed", "A fails to span the arbalest")
	f.do("A span choice=by_windlass", "", "for 3 rounds")
	for range 2 {
		f.pass("B")
		f.do("A carry-on", "")
	}
	f.pass("B")
	f.is("A", "unhurt, ready to shoot")

	f = pair(t, "A: Str 3", "B: Qik 0")
	f.do("A task choice=Force_a_reinforced_door", "")
	f.do("B end-turn", "door=9", "= 12 against 12, made", "A has finished")
}

func TestAReadyBowShootsAsAFastAction(t *testing.T) {
	f := pair(t, "A: "+sagatest.Hunter, "B: Qik 0")
	f.do("A nock", "")
	f.do("B other", "interrupt=no")
	f.do("A shoot", "attack=2, evasion=1 9")
	f.turn("2 A")
	f.do("A shoot", "attack=2, evasion=1 9")
	f.turn("2 B")
	must.Hold(t, "a missile engages nobody", !f.engaged("A", "B"))
}

func TestTiesThatNeverBreakGoToWhoeverIsListedFirst(t *testing.T) {
	ties := strings.Repeat("4 4 ", ask.MaxRerolls)
	f := newField(t).add(0, "A: Qik 0").add(1, "B: Qik 0").begin("initiative=5 5, tie=" + ties)
	f.ladder("A 5 +0, B 5 +0")
	f.do("A delay", "")
	f.do("B attack", "interrupt=attack, priority=5 5, tie="+ties+", attack=2, defense=9, attack=2, defense=9")
	f.turn("2 A")
}
