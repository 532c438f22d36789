package skirmish

import (
	"testing"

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
	f := newField(t).add(0, "A: Str 1; short sword; magus; Finesse=3").add(1, "B: dagger", "C: Str 1; pole arm").begin("initiative=5 7 2")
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
		must.Succeed(t, f.Overrule(f.fighter("A").ID, Ruling{Wounds: [saga.Fatal]int{0, 1}}, ""))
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
	f.Setup.Peaceful = true
	f.begin("initiative=5")
	f.do("A roll choice=Str with=Athletics figure=9", "str=7", "7 die + 1 Str + 2 Athletics - 1 Encumbrance = 9 against 9, made")
	f.do("A move choice=hurry", "", "hurry, 18 paces")
	f.turn("2 A")
	must.Succeed(t, f.Part(""))
	f.over("The skirmish ended in round 2 with no winner.")
}

func TestTheBudgetOfATurn(t *testing.T) {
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

func TestDelayingLeavesTheOrderAlone(t *testing.T) {
	f := newField(t).add(0, "Paul: Qik 2", "Alan: Qik 0").add(1, "Bruce: Qik 0").begin("initiative=8 8 7")
	f.do("Paul delay", "")
	f.do("Alan delay", "")
	f.refuses("Alan task", "cannot be delayed")
	f.do("Bruce attack at=Paul", "interrupt=no, interrupt=no, attack=2, defense=9", "a miss")
	f.turn("1 Paul")
	f.do("Paul attack", "attack=2, defense=9")
	f.turn("1 Alan")
	f.do("Alan attack", "attack=2, defense=9")
	f.refuses("Alan attack", "not the turn of Alan")
	f.turn("2 Paul")
	f.ladder("Paul 8 +2, Alan 8 +0, Bruce 7 +0")
}

func TestAHeldActionLastsUntilTheNextTurn(t *testing.T) {
	f := pair(t, "A: Qik 0", "B: Qik 0")
	f.pass("A")
	f.do("B delay", "")
	f.do("A other", "interrupt=no")
	f.refuses("B task", "cannot be delayed")
	f.do("B keep-holding", "", "The action that B held has lapsed")
	f.do("B other", "")
	f.turn("3 A")
}

func TestInterruptingAMove(t *testing.T) {
	f := newField(t).add(0, "Marla: Athletics=7; knife; dagger").add(1, "Intruder: Athletics=4").begin("initiative=9 7")
	f.do("Marla draw with=dagger", "")
	f.do("Marla delay", "")
	f.do("Intruder move choice=run", "interrupt=move, priority=7 9", "= 11", "= 16", "the action is lost, as Marla has moved first")
	f.turn("2 Marla")
}

func TestPriorityTiesGoToQuicknessThenADie(t *testing.T) {
	f := pair(t, "A: Qik 1; Dex 9", "B: Qik 0")
	f.do("A delay", "")
	f.do("B attack", "interrupt=attack, priority=5 4, attack=2, defense=2, attack=2, defense=9", "A interrupts in time", "B takes 1 Medium Bruise", "- 3 Bruises")
	f = pair(t, "A: Qik 0", "B: Qik 0")
	f.do("A delay", "")
	f.do("B attack", "interrupt=attack, priority=5 5, tie=7 7 0 1, attack=2, defense=9, attack=2, defense=9", "A interrupts too late")
}

func TestInterceptors(t *testing.T) {
	f := newField(t).add(1, "Bandit1: club").add(0, "Victor: Qik 0", "Ignatio: Qik 1; Single=6:axe; axe; sack=2")
	f.add(1, "Archer: Str 3; Bows=5; short bow", "Bandit3: club").begin("initiative=9 8 7 6 2")
	f.do("Bandit1 attack at=Victor", "attack=3, defense=3", "Victor takes 1 Light Wound")
	f.pass("Victor")
	f.do("Ignatio defend at=Victor", "")
	f.do("Archer shoot at=Victor", "priority=5 3, attack=2, evasion=9", "5 die + 1 Qik + 6 Single Weapon + 1 specialty - 2 Encumbrance = 11", "= 8", "Ignatio steps in", "Ignatio, Evasion")
	f.do("Bandit3 attack at=Victor", "priority=2 1 9, attack=2, defense=9", "Victor, Defense")
	f.do("Bandit1 attack at=Victor", "priority=9 2, attack=2, defense=9", "Ignatio steps in")
	must.Hold(t, "the bandit is engaged with the defender", f.engaged("Bandit1", "Ignatio"))
	f.do("Victor attack at=Bandit3", "attack=2, defense=9")
	f.refuses("Ignatio attack", "busy with an extended action")
	f.do("Ignatio carry-on", "")
	f.pass("Archer")
	f.do("Bandit3 attack at=Victor", "attack=2, defense=9", "Ignatio cannot step in")
}

func TestFastCasting(t *testing.T) {
	f := pair(t, "A: Single=4; axe; Str 1", "B: magus; Qik 1; Finesse=3; sack=6")
	f.do("B fast-cast", "priority=5, speed=5", "5 die + 1 Qik + 3 Finesse = 9 against 9, made")
	f.do("B fast-cast", "priority=2, speed=7", "- 6 earlier fast casts = 5 against 6, failed")
	f.refuses("B fast-cast", "no more spells this round")
	f.pass("A")
	f.do("B delay", "")
	f.do("A attack", "interrupt=cast, priority=9 2, fast cast=Yes, priority=2, speed=9, spell=stops", "the action is lost, as the spell stops it")
}

func TestExtendedActions(t *testing.T) {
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
