package melee_test

import (
	"testing"

	"muster/domain/combat/melee"
	"muster/domain/must"
	"muster/domain/roster"
)

func shielded(t *testing.T, edit func(*roster.Arms)) *lists {
	t.Helper()
	l := newLists(t)
	l.sheet(bo).Shield, l.sheet(bo).Str = true, 14
	edit(&l.sheet(bo).Arms)
	return l
}

func TestAPlusOneShieldUndoesTwoHits(t *testing.T) {
	l := shielded(t, func(a *roster.Arms) { a.ShieldPlus = 1 })
	for _, need := range []int{8, 7} {
		l.round(annFirst)
		l.needs(attack, need)
		l.do(ann, melee.Attack, "8 5 yes")
		l.pass(bo)
	}
	l.round(annFirst)
	l.do(ann, melee.Attack, "6 5")
	l.hp(bo, 35)
	l.ApplyResults(l.Fighter(bo), l.sheet(bo))
	must.Equal(t, "the shield on the sheet", l.sheet(bo).Shield, false)
}

func TestAShieldBearerCanBeAskedAgainOnlyWhenABlowWouldFell(t *testing.T) {
	l := shielded(t, func(*roster.Arms) {})
	for _, answers := range []string{"7 5 hoard", "7 5"} {
		l.round(annFirst)
		l.do(ann, melee.Attack, answers)
		l.pass(bo)
	}
	l.hp(bo, 30)
	l.Fighter(bo).HP = 5
	l.round(annFirst)
	l.do(ann, melee.Attack, "7 5 yes")
	l.hp(bo, 5)
}

func TestTheShieldSwitchInEachPosition(t *testing.T) {
	for _, c := range []struct {
		position, size, answers string
		hp                      int
	}{{"on", "L", "7 5 yes", 40}, {"on", "M", "7 5 no", 35}, {"size", "M", "7 5 yes", 40}, {"size", "L", "7 5", 35}, {"off", "M", "7 5", 35}} {
		l := shielded(t, func(*roster.Arms) {}).switched("shield-sacrifice", c.position)
		l.sheet(ann).Arms.Size = c.size
		l.round(annFirst)
		l.do(ann, melee.Attack, c.answers)
		l.hp(bo, c.hp)
	}
}

func TestAnIronBossLeavesABucklerAgainstOneFoe(t *testing.T) {
	for position, need := range map[string]int{"on": 7, "off": 6} {
		l := shielded(t, func(a *roster.Arms) { a.Boss = true }).switched("iron-boss", position)
		l.enter(0)
		l.round(annFirst)
		l.do(ann, melee.Attack, "7 5 yes")
		l.pass(cy, bo)
		l.round(annFirst)
		l.needs(attack, need)
		l.do(ann, melee.Attack, "7 5")
		l.needs(attack, 6)
	}
	set, c := standard(t), newSheet("fighter", 1, "")
	for size, need := range map[string]int{"S": 11, "L": 14} {
		c.Shield, c.Arms.Boss, c.Arms.ShieldSize, c.Str = true, true, size, need
		must.Succeed(t, c.CheckArms(nil, set))
		c.Str--
		refused(t, c.CheckArms(nil, set), "an iron boss needs Strength")
	}
}

func TestAShieldMeetsOneTwoOrThreeAttacksARound(t *testing.T) {
	for size, blocks := range map[string]int{"S": 1, "M": 2, "L": 3} {
		l := shielded(t, func(a *roster.Arms) { a.ShieldSize = size })
		l.sheet(bo).Level = 0
		l.round(annFirst)
		for range blocks {
			l.needs(attack, 7)
			l.do(ann, melee.Attack, "1")
		}
		l.needs(attack, 6)
	}
}

func TestAPoleArmKnocksDownForHalfDamage(t *testing.T) {
	for _, c := range []struct {
		weapon, answers string
		prone           bool
	}{{"pole arm", "6 5 7", false}, {"pole arm", "6 5 6", true}, {"halberd", "6 6 9", false}, {"halberd", "6 6 8", true}} {
		l := newLists(t)
		arm(l.sheet(ann), c.weapon)
		l.round(annFirst)
		l.barred(melee.Order{Move: melee.Unhorse}, "not mounted")
		l.do(ann, melee.Topple, c.answers)
		l.hp(bo, 37)
		l.under(bo, "prone", c.prone)
	}
}

func TestAPoleArmUnhorsesWithoutDamage(t *testing.T) {
	rider := func(position string) *lists {
		l := newLists(t).switched("polearms", position)
		arm(l.sheet(ann), "halberd")
		l.sheet(bo).Arms.Mount = "light"
		l.round(annFirst)
		return l
	}
	for save, prone := range map[string]bool{"9": false, "8": true} {
		l := rider("on")
		l.do(ann, melee.Unhorse, "7 "+save)
		l.turnOf(0)
		l.hp(bo, 40)
		l.under(bo, "prone", prone)
		must.Equal(t, "the mount", l.Fighter(bo).Mount, "")
		l.round(boFirst)
		l.turnOf(bo)
	}
	l := rider("off")
	l.barred(melee.Order{Move: melee.Topple}, "switched off")
	l.barred(melee.Order{Move: melee.Unhorse}, "switched off")
}

func TestProneInEachPosition(t *testing.T) {
	for _, c := range []struct {
		position, weapon string
		against, from    int
		standsAndStrikes bool
	}{{"on", "long sword", 4, 8, false}, {"on", "light crossbow", 4, 4, false}, {"off", "long sword", 2, 6, true}} {
		l := newLists(t).switched("prone", c.position)
		arm(l.sheet(bo), c.weapon)
		l.sheet(bo).Level, l.sheet(bo).TypedTHAC0 = 13, new(16)
		l.round(annFirst)
		l.afflict(bo, "prone", 0)
		l.needs(attack, c.against)
		l.pass(ann)
		l.needs(attack, c.from)
		l.do(bo, melee.Stand, "")
		l.under(bo, "prone", false)
		must.Equal(t, "an attack after standing", l.Actor() != nil, c.standsAndStrikes)
	}
}

func TestCrossbowsInEachPosition(t *testing.T) {
	for position, want := range map[string][2]string{"on": {"2 0 1", "4 0 1/2"}, "off": {"0 0 1", "0 0 1/2"}} {
		set := newLists(t).switched("crossbows", position).set
		must.Equal(t, position, [2]string{lines(t, set, newSheet("fighter", 1, "light crossbow")), lines(t, set, newSheet("fighter", 1, "heavy crossbow"))}, want)
	}
}

func TestHorseAgainstFoot(t *testing.T) {
	l := newLists(t)
	l.sheet(ann).Arms.Mount = "light"
	l.round(annFirst)
	l.needs(attack, 5)
	l.pass(ann)
	l.needs(attack, 7)
	l.play(l.SetHabits(bo, melee.Habits{Mount: "heavy"}), "")
	l.needs(attack, 6)
}

func TestCharges(t *testing.T) {
	// Every damage throw shows 4.
	for _, c := range []struct {
		position, mount, weapon, size, dice string
		need, damage                        int
	}{
		{"spears", "", "spear", "M", "1d6", 4, 4},
		{"spears", "light", "spear", "M", "1d6", 3, 8}, {"spears", "medium", "spear", "M", "1d6+1", 2, 10}, {"spears", "heavy", "spear", "M", "1d6+2", 1, 12},
		{"spears", "light", "spear", "L", "1d8", 3, 8}, {"spears", "medium", "spear", "L", "1d8+1", 2, 10}, {"spears", "heavy", "spear", "L", "1d8+2", 1, 12},
		{"spears", "medium", "medium lance", "M", "2d4", 2, 8}, {"spears", "medium", "medium lance", "L", "2d6", 2, 8},
		{"spears", "heavy", "heavy lance", "M", "2d4+1", 1, 10}, {"any-weapon", "heavy", "heavy lance", "L", "3d6", 1, 8},
		{"spears", "heavy", "long sword", "M", "1d8", 1, 4}, {"any-weapon", "heavy", "long sword", "M", "1d8+2", 1, 6},
	} {
		l := newLists(t).switched("charge-bonus", c.position)
		arm(l.sheet(ann), c.weapon)
		l.sheet(ann).Arms.Mount, l.sheet(bo).Arms.Size = c.mount, c.size
		l.round(annFirst)
		l.needs(melee.Order{Move: melee.Charge}, c.need)
		l.do(ann, melee.Charge, "10 4")
		l.says(", " + c.dice + ")")
		l.hp(bo, 40-c.damage)
	}
}

func TestALanceNeedsItsOwnHorse(t *testing.T) {
	l := newLists(t)
	arm(l.sheet(ann), "heavy lance")
	l.sheet(ann).Arms.Mount = "medium"
	l.round(annFirst)
	l.barred(melee.Order{Move: melee.Charge}, "only from a heavy horse")
	l.barred(attack, "only from a heavy horse")
}

func TestASpearSetAgainstAChargeStrikesFirstForDouble(t *testing.T) {
	for hp, c := range map[int][2]string{40: {"6 5 4 3", "Charge: Ann hits Bo for 10. Bo hits Ann for 3."}, 10: {"6 5", "Charge: Ann hits Bo for 10: Bo is down.\n"}} {
		l := newLists(t)
		arm(l.sheet(ann), "spear")
		// A charger's Dexterity does not count.
		l.sheet(bo).HP, l.sheet(bo).Dex = hp, 18
		l.round(annFirst)
		l.do(ann, melee.Brace, "")
		l.do(bo, melee.Charge, c[0])
		l.says(c[1])
	}
}
