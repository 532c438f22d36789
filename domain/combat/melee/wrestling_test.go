package melee_test

import (
	"testing"

	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/must"
	"muster/domain/rules"
)

func TestHalfOfAnUnarmedBlowIsSubdual(t *testing.T) {
	lethal := melee.Circumstances{Lethal: true}
	l := newLists(t).monk(7)
	l.round(annFirst)
	l.do(ann, melee.Attack, "6 7")
	l.barred(melee.Order{Move: melee.Pummel, Circumstances: lethal}, "needs the unarmed combat proficiency")
	l.order(bo, attackIf(melee.Circumstances{Subdue: true}), "6 6")
	l.round(annFirst)
	l.order(ann, attackIf(lethal), "6 10")
	a, b := l.Fighter(ann), l.Fighter(bo)
	must.Equal(t, "hit points and subdual", [4]int{a.HP, a.Subdual, b.HP, b.Subdual}, [4]int{34, 3, 23, 4})
}

func TestSomeoneKnockedOutDoesNotBleedAndComesRound(t *testing.T) {
	l := newLists(t).monk(7)
	l.enter(1)
	sheet := l.sheet(bo)
	sheet.HP = 6
	l.round(annFirst)
	l.do(ann, melee.Attack, "6 8")
	l.pass(cy)
	must.Equal(t, "Bo", l.States(l.Fighter(bo)), []string{"Senseless", "4 subdual"})
	l.ApplyResults(l.Fighter(bo), sheet)
	for _, c := range [][2]int{{0, -2}, {3, 1}, {24, 2}} {
		sheet.Rest(c[0])
		must.Equal(t, "hit points after rest", sheet.HP, c[1])
	}
}

// wrestlers has Ann's side act first against a Bo of 12 hit points.
func wrestlers(t *testing.T, prepare func(*lists)) *lists {
	t.Helper()
	l := newLists(t)
	l.sheet(bo).HP = 12
	prepare(l)
	l.round(annFirst)
	return l
}

func alone(*lists) {}

func TestAHoldNeedsAHitAndDiceOverTheHitPoints(t *testing.T) {
	for answers, held := range map[string]bool{"5": false, "6 12": false, "6 13": true} {
		l := wrestlers(t, alone)
		l.do(ann, melee.Grapple, answers)
		must.Equal(t, answers, len(l.Fighter(bo).Holders) == 1, held)
	}
	l := wrestlers(t, func(l *lists) { l.sheet(bo).Arms.Natures = []rules.Nature{rules.Incorporeal} })
	l.barred(melee.Order{Move: melee.Grapple}, "no body to grip")
}

func TestAHolderCanKeepStrikeChokeOrThrow(t *testing.T) {
	l := wrestlers(t, func(l *lists) { l.enter(1) })
	l.do(ann, melee.Grapple, "6 13")
	l.barred(attack, "can only wrestle the holder")
	refused(t, l.Quit(bo, d20.Fled), "is held")
	l.pass(bo, cy)
	l.round(annFirst)
	l.needs(attack, 10)
	l.barred(melee.Order{Move: melee.Attack, Target: cy}, "Must first let go of Bo")
	l.pass(ann, bo, cy)
	l.round(annFirst)
	l.do(ann, melee.Choke, "6 2")
	l.pass(bo, cy)
	l.round(annFirst)
	l.do(ann, melee.Takedown, "6 2")
	l.says("Ann keeps the hold on Bo.", "Choke: Ann hits Bo for 2.", "Ann throws Bo for 2.")
	must.Equal(t, "Bo", l.States(l.Fighter(bo)), []string{"Prone", "2 subdual"})
}

func TestBreakingFreeLeavesFurtherAttacks(t *testing.T) {
	l := wrestlers(t, func(l *lists) { l.sheet(bo).Level = 13 })
	l.do(ann, melee.Grapple, "6 13")
	l.do(bo, melee.BreakFree, "1 41")
	l.do(bo, melee.Attack, "1 5")
	l.says("Bo breaks free of Ann.", "Bo hits Ann for 5.")
}

func TestAHoldEndsWhenTheHolderIsStunned(t *testing.T) {
	l := wrestlers(t, alone)
	l.do(ann, melee.Grapple, "6 13")
	l.afflict(ann, "stunned", 1)
	must.Equal(t, "Bo's holders", len(l.Fighter(bo).Holders), 0)
}

func TestAThrowNeedsAFoeOfAtMostTwiceTheWeight(t *testing.T) {
	l := wrestlers(t, func(l *lists) { l.sheet(ann).Arms.Weight, l.sheet(bo).Arms.Weight = 100, 201 })
	l.barred(melee.Order{Move: melee.Takedown}, "over 2 times their weight")
	l = wrestlers(t, func(l *lists) { l.sheet(ann).Arms.Weight, l.sheet(bo).Arms.Weight = 100, 200 })
	l.order(ann, melee.Order{Move: melee.Takedown, Feet: 20}, "6 13 9")
	l.says("Ann throws Bo for 9.", "3d6")
}

func TestSeveralWrestlersAddTheirDiceWithinARound(t *testing.T) {
	for move, want := range map[melee.Move]string{melee.Grapple: "Bo is held by Ann and Cy.", melee.Takedown: "Bo is brought to the ground.", melee.Shove: "Bo is pushed back."} {
		l := wrestlers(t, func(l *lists) { l.enter(0) })
		l.barred(melee.Order{Move: melee.Shove}, "Nobody else has wrestled")
		l.do(ann, melee.Grapple, "6 7")
		l.do(cy, move, "6 6")
		l.says(want)
		l.hp(bo, 12)
	}
	l := wrestlers(t, func(l *lists) { l.enter(0) })
	l.do(ann, melee.Grapple, "6 7")
	l.pass(cy, bo)
	l.round(annFirst)
	l.pass(ann)
	l.do(cy, melee.Grapple, "6 6")
	l.says("Cy cannot get the better of Bo.")
}

func TestAFoeTwoSizesLargerIsOnlyClungTo(t *testing.T) {
	for size, want := range map[string]string{"L": "Holds Bo", "H": "Clings to Bo"} {
		l := wrestlers(t, func(l *lists) { l.sheet(bo).Arms.Size = size })
		l.do(ann, melee.Grapple, "6 13")
		must.Equal(t, size, l.States(l.Fighter(ann)), []string{want})
		must.Equal(t, "Bo is free to attack", l.choice(attack).Bar == "", size == "H")
	}
}

func TestAThrowFloorsTheWeaponProofButOnlyAFallOrASilverHandHurts(t *testing.T) {
	for _, c := range []struct {
		technique string
		order     melee.Order
		answers   string
		hp        int
	}{
		{"", melee.Order{Move: melee.Takedown}, "6 41", 40},
		{"", melee.Order{Move: melee.Takedown, Feet: 10}, "6 41 4", 36},
		{"Silver Knife Hand", melee.Order{Move: melee.Takedown}, "6 41 5", 35},
		{"Throw", technique("Throw"), "6 1", 40},
	} {
		l := newLists(t).monk(12, c.technique)
		l.sheet(bo).Arms.Natures = []rules.Nature{rules.NeedsSilver}
		l.round(annFirst)
		must.Equal(t, "a warning on the blow", l.choice(attack).Note == "no harm without silver", c.technique != "Silver Knife Hand")
		l.order(ann, c.order, c.answers)
		l.hp(bo, c.hp)
		l.under(bo, "prone", true)
	}
}
