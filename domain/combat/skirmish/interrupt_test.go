package skirmish

import (
	"testing"

	"muster/domain/must"
)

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

func TestAFasterMoveStopsAMove(t *testing.T) {
	f := newField(t).add(0, "Marla: Athletics=7; knife; dagger").add(1, "Intruder: Athletics=4").begin("initiative=9 7")
	f.do("Marla draw with=dagger", "")
	f.do("Marla delay", "")
	f.do("Intruder move choice=run", "interrupt=move, priority=7 9", "= 11", "= 16", "the action is lost, as Marla has moved first")
	f.turn("2 Marla")
}

func TestPriorityTiesGoToQuicknessThenADie(t *testing.T) {
	f := pair(t, "A: Qik 1; Dex 9", "B: Qik 0")
	f.do("A delay", "")
	f.do("B attack", "interrupt=attack, priority=5 4, attack=2, defense=2, attack=2, defense=9",
		"A interrupts in time", "B takes 1 Medium Bruise", "- 3 Bruises")
	f = pair(t, "A: Qik 0", "B: Qik 0")
	f.do("A delay", "")
	f.do("B attack", "interrupt=attack, priority=5 5, tie=7 7 0 1, attack=2, defense=9, attack=2, defense=9",
		"A interrupts too late")
}

func TestADefenderStepsInOnWinningPriority(t *testing.T) {
	f := newField(t).add(1, "Bandit1: club").add(0, "Victor: Qik 0", "Ignatio: Qik 1; Single=6:axe; axe; sack=2")
	f.add(1, "Archer: Str 3; Bows=5; short bow", "Bandit3: club").begin("initiative=9 8 7 6 2")
	f.do("Bandit1 attack at=Victor", "attack=3, defense=3", "Victor takes 1 Light Wound")
	f.pass("Victor")
	f.do("Ignatio defend at=Victor", "")
	f.do("Archer shoot at=Victor", "priority=5 3, attack=2, evasion=9",
		"5 die + 1 Qik + 6 Single Weapon + 1 specialty - 2 Encumbrance = 11", "= 8", "Ignatio steps in", "Ignatio, Evasion")
	f.do("Bandit3 attack at=Victor", "priority=2 1 9, attack=2, defense=9", "Victor, Defense")
	f.do("Bandit1 attack at=Victor", "priority=9 2, attack=2, defense=9", "Ignatio steps in")
	must.Hold(t, "the bandit is engaged with the defender", f.engaged("Bandit1", "Ignatio"))
	f.do("Victor attack at=Bandit3", "attack=2, defense=9")
	f.refuses("Ignatio attack", "busy with an extended action")
	f.do("Ignatio carry-on", "")
	f.pass("Archer")
	f.do("Bandit3 attack at=Victor", "attack=2, defense=9", "Ignatio cannot step in")
}

func TestFastCastsGetHarderUntilOneFails(t *testing.T) {
	f := pair(t, "A: Single=4; axe; Str 1", "B: magus; Qik 1; Finesse=3; sack=6")
	f.do("B fast-cast", "priority=5, speed=5", "5 die + 1 Qik + 3 Finesse = 9 against 9, made")
	f.do("B fast-cast", "priority=2, speed=7", "- 6 earlier fast casts = 5 against 6, failed")
	f.refuses("B fast-cast", "no more spells this round")
	f.pass("A")
	f.do("B delay", "")
	f.do("A attack", "interrupt=cast, priority=9 2, fast cast=Yes, priority=2, speed=9, spell=stops",
		"the action is lost, as the spell stops it")
}

func TestAnInterruptedChargerMustFightOrGetAway(t *testing.T) {
	start := func(holder string) *field {
		f := newField(t).add(0, holder, "Ward: Qik 0").add(1, "C: Brawl=2").begin("initiative=1 8 2 9")
		f.do("A delay", "")
		f.pass("Ward")
		return f
	}
	start("A: Brawl=1").do("C charge at=Ward",
		"interrupt=attack, priority=2 9, attack=2, defense=9, caught=fight, attack=2, defense=9", "C charges A")
	start("A: Brawl=1").do("C charge at=Ward", "interrupt=attack, priority=2 9, attack=2, defense=9, caught=on, attack=9, defense=2",
		"C fails to disengage")
	start("A: Str 3; Bows=1; short bow").do("C charge at=Ward",
		"interrupt=shoot, priority=2 9, attack=2, evasion=9, attack=2, defense=9", "A interrupts in time", "Ward, Defense")
	start("A: Athletics=1").do("C charge at=A", "interrupt=move, priority=2 9", "A has moved first")
}

func TestTheHelplessInterceptNothing(t *testing.T) {
	f := newField(t).add(0, "Guard: Qik 0", "Ward: Qik 0").add(1, "C: Brawl=1").begin("initiative=9 8 2")
	f.do("Guard defend at=Ward", "")
	f.pass("Ward")
	f.fighter("Guard").Bound = true
	f.do("C attack at=Ward", "attack=2, defense=9", "Ward, Defense")
}
