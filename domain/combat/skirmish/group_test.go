package skirmish

import (
	"fmt"
	"strings"
	"testing"

	"muster/domain/must"
	"muster/domain/saga"
)

func TestATrainedGroupBeatsAnUntrainedOne(t *testing.T) {
	const gerard, paul = "sword 0/10/9/10; Soak 6; Brawl=6; Leadership=2", "sword 2/8/6/7; Soak 9; Brawl=5; Leadership=3"
	f := newField(t, "saga-morale", "off").
		group(0, "Grogs", 1, "Ignatio: "+ignatio, "Gerard: "+gerard, "Paul: "+paul).
		group(1, "Faeries", 0, "F1: "+ignatio, "F2: "+gerard, "F3: "+paul).begin("initiative=0 0 5 5, tie=7 3")
	must.Succeed(t, f.troop(f.party("Grogs")).Mismatch())
	must.Equal(t, "the bonus", f.groupBonus(f.party("Grogs")), 9)
	f.do("Grogs attack", "attack=4, defense=1 6", "= 25", "= 23", "does no harm")
	f.do("Faeries attack", "attack=2, defense=2", "= 14", "= 13", "does no harm")
	f.do("Grogs attack", "attack=2, defense=2", "= 23", "= 13", "leaves 6")
	f.is("F2", "1 Medium Wound (-3)")
	f.do("Faeries attack", "attack=4, defense=3", "= 13", "= 14", "a miss")
	f.do("Grogs attack", "attack=5, defense=2", "= 26", "= 10", "leaves 12")
	f.is("F3", "1 Heavy Wound, 1 Medium Wound (-8)")
	f.do("Faeries flee", "attack=2, defense=1 3", "= 23", "= 9", "fails to disengage")
	f.do("Grogs attack", "attack=3, defense=9", "= 24", "= 12", "leaves 8")
	f.is("F1", "1 Heavy Wound, 2 Medium Wounds (-11)")
	f.do("Faeries flee", "attack=2, defense=0 5", "+ 3 earlier tries = 3", "fails to disengage")
	f.do("Grogs attack", "attack=6, defense=6, harm=9 9 9", "= 27", "= 6", "leaves 17", "F1, F2 and F3 are incapacitated")
	f.over("The company held the field in round 5.")
}

// squad is so many people with one sheet, named by a letter and a number.
func squad(letter string, n int, sheet string) (people []string) {
	for i := range n {
		people = append(people, letter+string(rune('1'+i))+": "+sheet)
	}
	return people
}

const blade = "blade 0/0/0/5; Brawl=2; Leadership=4"

func TestHitsAreSpreadFromTheVanguardBack(t *testing.T) {
	f := newField(t, "saga-morale", "off").group(0, "A", 0, squad("A", 4, blade)...)
	f.group(1, "B", 0, "B1: Qik 0", "B2: Qik 0", "B3: Size 2").begin("initiative=9 2")
	f.do("A attack", "attack=3, defense=2", "leaves 6")
	f.is("B1", "2 Medium Wounds (-6)")
	f.is("B2", "1 Medium Wound (-3)")
	f.is("B3", "1 Light Wound (-1)")
}

func TestAMemberAsideAddsNothing(t *testing.T) {
	f := newField(t).group(0, "A", 1, squad("A", 3, blade)...).add(1, "B: Soak 6").begin("initiative=9 2")
	f.scores("A attack", "4 Defense 0")
	f.do("A stand-aside with=A3", "")
	f.do("A attack exert", "attack=2, defense=2", "+ 2 group + 2 exertion", "B takes 2 Light Wounds", "A2 is now Winded")
	f.is("A3", "unhurt, standing aside")
	f.refuses("A shift-bonus", "used this round")
	f.pass("B")
	f.do("A shift-bonus", "")
	f.scores("B attack", "-2 Defense 4")
}

func TestFailedChecksRoutAGroupAndARallyRestoresIt(t *testing.T) {
	f := newField(t).group(0, "A", 1, squad("A", 3, blade)...).add(1, "B: Soak 4").begin("initiative=9 2")
	nerve := func(want Nerve) {
		t.Helper()
		must.Equal(t, "the group", f.party("A").Nerve, want)
	}
	f.do("A discipline choice=running", "discipline=5", "against 6, failed")
	nerve(disordered)
	f.scores("A attack", "0 Defense 0")
	f.do("A discipline choice=ground", "discipline=2")
	nerve(scattered)
	f.do("A attack", "attack=3, defense=2", "B takes 2 Light Wounds")
	f.do("A morale choice=ambushed", "morale=8", "routs")
	f.pass("B")
	f.refuses("A attack", "can only flee or be rallied")
	f.do("A rally", "rally=1 6", "hotly pursued", "= 12 against 12, made")
	nerve(disordered)
	f.pass("B")
	f.fighter("A2").Health.Wounds = []saga.Wound{{Level: saga.Medium}}
	f.do("A rally", "rally=9", "+1 for casualties", "against 10, failed")
	f.pass("B")
	f.fighter("A1").Health.Fatigue = 5
	f.do("A rally choice=clear", "rally=6, morale=9", "+3 for casualties", "against 6, made", "the vanguard or leader is down")
	nerve(Steady)
}

func TestWhatCallsForACheck(t *testing.T) {
	start := func(foes ...string) *field {
		return newField(t).group(0, "Foe", 0, foes...).group(1, "B", 0, squad("B", 2, "Str 3; Brawl=0; knife")...).
			begin("initiative=9 2")
	}
	start(squad("A", 2, blade)...).do("Foe charge", "attack=2, defense=9, morale=6", "charged by an equal force", "against 6, made")
	start(squad("A", 3, blade)...).do("Foe charge", "attack=2, defense=9, morale=8",
		"charged by a superior force", "B fails Morale, and is disordered")
	start(squad("A", 1, blade)...).do("Foe charge", "attack=2, defense=9", "a miss")
	start(squad("A", 1, blade)...).do("Foe attack behind", "attack=2, defense=9, morale=9", "hit from behind")
	start(squad("A", 2, blade)...).do("Foe attack", "attack=3, defense=2, morale=9",
		"every member is badly hurt", "- 3 wounds = 6 against 9")
	start(squad("A", 1, "Str 1; stone; Thrown=0")...).do("Foe shoot", "attack=2, evasion=2, morale=9", "no way to reply")
	start(squad("A", 2, blade)...).do("Foe move choice=run", "discipline=6", "running without charging")
	start(squad("A", 2, "Str 3; knife; sling")...).do("Foe draw with=sling", "discipline=6", "changing between melee and missiles")
	f := start(squad("A", 2, blade)...)
	f.situate("Foe", Situation{Difficult: true})
	f.do("Foe move at=B", "discipline=3", "walk, 5 paces", "crossing difficult ground")
	f.do("B move", "discipline=9 6", "B, Discipline: disengaging", "Foe, Discipline: the enemy disengages")
	f.do("Foe attack", "attack=2, defense=9")
	f.party("B").Nerve = scattered
	f.do("B morale", "morale=2, discipline=9", "routs", "Foe, Discipline: the enemy routs")
}

func TestALostVanguardOrLeaderMustBeReplaced(t *testing.T) {
	f := newField(t).add(0, "A: Qik 0")
	f.group(1, "B", 1, "B1: Qik 0", "B2: Qik 1", "B3: Qik 3; Leadership=1", "B4: Leadership=4").begin("initiative=9 2")
	f.do("B damage with=B1 figure=40", "damage=2, soak=2, morale=9", "B1 is killed", "the vanguard or leader is down")
	f.scores("A attack", "0 Defense 3")
	f.pass("A")
	f.refuses("B attack", "has no vanguard")
	f.do("B name-vanguard with=B2", "leadership=5", "= 9 against 9, made")
	f.do("B damage with=B4 figure=40", "damage=2, soak=2", "With no leader, it fails", "B fails Morale")
	f.refuses("B rally", "no leader to rally")
	f.do("B take-command with=all", "leadership=9 9", "B3 takes command of B")
}

func TestGroupsSplitAndMerge(t *testing.T) {
	f := newField(t, "saga-morale", "off").group(0, "A", 0, squad("A", 2, blade)...).group(0, "C", 0, squad("C", 2, blade)...)
	f.group(1, "B", 1, squad("B", 4, blade)...).begin("initiative=9 8 2")
	f.refuses("A manoeuvre choice=split", "takes two groups")
	f.do("A attack", "attack=2, defense=9")
	f.do("C manoeuvre choice=split", "attack=7, defense=5, tie=9 2", "B 2 now fights apart")
	must.Equal(t, "the halves", [2]int{len(f.party("B").Members), len(f.party("B 2").Members)}, [2]int{2, 2})
	f.refuses("B merge", "is in melee")

	f = newField(t).group(0, "A", 1, squad("A", 3, blade)...).add(0, "D: "+blade, "E: Sta 9").add(1, "B: Qik 0").
		begin("initiative=9 4 3 2")
	f.do("A regroup with=A2 choice=vanguard", "", "The vanguard is A2")
	f.refuses("D merge at=E", "must lie within 5")
	f.pass("D", "E", "B")
	f.do("A merge at=D", "")
	must.Equal(t, "the merged group", strings.Join(f.Tags(f.party("A")), "")+f.troop(f.party("A")).Members[3].Name, "D")
	f.pass("E", "B")
	f.do("A regroup with=A3 choice=leave", "", "A3 now fights apart")
}

func TestTheChanceOfAGroupsCheckIsExact(t *testing.T) {
	f := newField(t).group(0, "Gang", 0, "A: Brave 2", "B: Brave 1; Pre 2").add(1, "Foe: Brawl=1").begin("initiative=9 2")
	odds, _ := f.CheckOdds(f.complete("Gang morale choice=ambushed"))
	// At +3 the die must come to 6: four faces, or a 1 and then anything but a 2.
	must.Equal(t, "the odds", fmt.Sprintf("%d against %d: %.4f", odds.Score.Total(), odds.Ease, odds.Chance), "3 against 9: 0.4900")
}
