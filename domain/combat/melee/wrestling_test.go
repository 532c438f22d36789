package melee_test

import (
	"testing"

	"muster/domain/combat/d20"
	"muster/domain/combat/d20/d20test"
	"muster/domain/combat/melee"
	"muster/domain/must"
	"muster/domain/rules"
)

func TestHalfOfAnUnarmedBlowIsSubdual(t *testing.T) {
	lethal := melee.Circumstances{Lethal: true}
	m := newMelee(t).monk(7)
	m.round(annFirst)
	m.do(ann, melee.Attack, "attack=6, damage=7")
	m.barred(melee.Order{Move: melee.Pummel, Circumstances: lethal}, "needs the unarmed combat proficiency")
	m.order(bo, attackIf(melee.Circumstances{Subdue: true}), "attack=6, damage=6")
	m.round(annFirst)
	m.order(ann, attackIf(lethal), "attack=6, damage=10")
	a, b := m.Fighter(ann), m.Fighter(bo)
	must.Equal(t, "hit points and subdual", [4]int{a.HP, a.Subdual, b.HP, b.Subdual}, [4]int{34, 3, 23, 4})
}

func TestSomeoneKnockedOutDoesNotBleedAndComesRound(t *testing.T) {
	m := newMelee(t).monk(7)
	m.enter(1)
	sheet := m.sheet(bo)
	sheet.HP = 6
	m.round(annFirst)
	m.do(ann, melee.Attack, "attack=6, damage=8")
	m.pass(cy)
	must.Equal(t, "Bo", m.States(m.Fighter(bo)), []string{"Senseless", "4 subdual"})
	m.Fighter(bo).ApplyResults(m.Rules.D20, sheet)
	for _, c := range [][2]int{{0, -2}, {3, 1}, {24, 2}} {
		sheet.Rest(c[0])
		must.Equal(t, "hit points after rest", sheet.HP, c[1])
	}
}

// wrestlers has Ann's side act first against a Bo of 12 hit points.
func wrestlers(t *testing.T, prepare func(*testMelee)) *testMelee {
	t.Helper()
	m := newMelee(t)
	m.sheet(bo).HP = 12
	prepare(m)
	m.round(annFirst)
	return m
}

func alone(*testMelee) {}

func TestAHoldNeedsAHitAndDiceOverTheHitPoints(t *testing.T) {
	for answers, held := range map[string]bool{
		"attack=5": false, "attack=6, wrestling dice=12": false, "attack=6, wrestling dice=13": true,
	} {
		m := wrestlers(t, alone)
		m.do(ann, melee.Grapple, answers)
		must.Equal(t, answers, len(m.Fighter(bo).Holders) == 1, held)
	}
	m := wrestlers(t, func(m *testMelee) { m.sheet(bo).Arms.Natures = []rules.Nature{rules.Incorporeal} })
	m.barred(melee.Order{Move: melee.Grapple}, "no body to grip")
}

func TestAHolderCanKeepStrikeChokeOrThrow(t *testing.T) {
	m := wrestlers(t, func(m *testMelee) { m.enter(1) })
	m.do(ann, melee.Grapple, "attack=6, wrestling dice=13")
	m.barred(attack, "can only wrestle the holder")
	d20test.Refused(t, m.Quit(bo, d20.Fled), "is held")
	m.pass(bo, cy)
	m.round(annFirst)
	m.needs(attack, 10)
	m.barred(melee.Order{Move: melee.Attack, Target: cy}, "Must first let go of Bo")
	m.pass(ann, bo, cy)
	m.round(annFirst)
	m.do(ann, melee.Choke, "choke=6, damage=2")
	m.pass(bo, cy)
	m.round(annFirst)
	m.do(ann, melee.Takedown, "attack=6, damage=2")
	m.logged("Ann keeps the hold on Bo.", "Choke: Ann hits Bo for 2.", "Ann throws Bo for 2.")
	must.Equal(t, "Bo", m.States(m.Fighter(bo)), []string{"Prone", "2 subdual"})
}

func TestBreakingFreeLeavesFurtherAttacks(t *testing.T) {
	m := wrestlers(t, func(m *testMelee) { m.sheet(bo).Level = 13 })
	m.do(ann, melee.Grapple, "attack=6, wrestling dice=13")
	m.do(bo, melee.BreakFree, "attack=1, wrestling dice=41")
	m.do(bo, melee.Attack, "attack=1, damage=5")
	m.logged("Bo breaks free of Ann.", "Bo hits Ann for 5.")
}

func TestAHoldEndsWhenTheHolderIsStunned(t *testing.T) {
	m := wrestlers(t, alone)
	m.do(ann, melee.Grapple, "attack=6, wrestling dice=13")
	m.inflict(ann, "stunned", 1)
	must.Equal(t, "Bo's holders", len(m.Fighter(bo).Holders), 0)
}

func TestAThrowNeedsAFoeOfAtMostTwiceTheWeight(t *testing.T) {
	weighing := func(pounds int) *testMelee {
		return wrestlers(t, func(m *testMelee) { m.sheet(ann).Arms.Weight, m.sheet(bo).Arms.Weight = 100, pounds })
	}
	weighing(201).barred(melee.Order{Move: melee.Takedown}, "over 2 times their weight")
	m := weighing(200)

	m.order(ann, melee.Order{Move: melee.Takedown, Feet: 20}, "attack=6, wrestling dice=13, damage=9")
	m.logged("Ann throws Bo for 9.", "3d6")
}

func TestSeveralWrestlersAddTheirDiceWithinARound(t *testing.T) {
	for move, want := range map[melee.Move]string{
		melee.Grapple: "Bo is held by Ann and Cy.", melee.Takedown: "Bo is brought to the ground.", melee.Shove: "Bo is pushed back.",
	} {
		m := wrestlers(t, func(m *testMelee) { m.enter(0) })
		m.barred(melee.Order{Move: melee.Shove}, "Nobody else has wrestled")
		m.do(ann, melee.Grapple, "attack=6, wrestling dice=7")
		m.do(cy, move, "attack=6, wrestling dice=6")
		m.logged(want)
		m.hp(bo, 12)
	}
	m := wrestlers(t, func(m *testMelee) { m.enter(0) })
	m.do(ann, melee.Grapple, "attack=6, wrestling dice=7")
	m.pass(cy, bo)
	m.round(annFirst)
	m.pass(ann)
	m.do(cy, melee.Grapple, "attack=6, wrestling dice=6")
	m.logged("Cy cannot get the better of Bo.")
}

func TestAFoeTwoSizesLargerIsOnlyClungTo(t *testing.T) {
	for size, want := range map[string]string{"L": "Holds Bo", "H": "Clings to Bo"} {
		m := wrestlers(t, func(m *testMelee) { m.sheet(bo).Arms.Size = size })
		m.do(ann, melee.Grapple, "attack=6, wrestling dice=13")
		must.Equal(t, size, m.States(m.Fighter(ann)), []string{want})
		must.Equal(t, "Bo is free to attack", m.choice(attack).Bar == "", size == "H")
	}
}

func TestAThrowFloorsTheWeaponProofButOnlyAFallOrASilverHandHurts(t *testing.T) {
	for _, c := range []struct {
		technique string
		order     melee.Order
		answers   string
		hp        int
	}{
		{"", melee.Order{Move: melee.Takedown}, "attack=6, wrestling dice=41", 40},
		{"", melee.Order{Move: melee.Takedown, Feet: 10}, "attack=6, wrestling dice=41, damage=4", 36},
		{"Silver Knife Hand", melee.Order{Move: melee.Takedown}, "attack=6, wrestling dice=41, damage=5", 35},
		{"Throw", technique("Throw"), "throw=6, save=1", 40},
	} {
		m := newMelee(t).monk(12, c.technique)
		m.sheet(bo).Arms.Natures = []rules.Nature{rules.NeedsSilver}
		m.round(annFirst)
		must.Equal(t, "a warning on the blow", m.choice(attack).Note == "no harm without silver", c.technique != "Silver Knife Hand")
		m.order(ann, c.order, c.answers)
		m.hp(bo, c.hp)
		m.under(bo, "prone", true)
	}
}
