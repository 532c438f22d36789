package melee_test

import (
	"testing"

	"muster/domain/combat/melee"
	"muster/domain/must"
	"muster/domain/roster"
)

func shielded(t *testing.T, edit func(*roster.Arms)) *testMelee {
	t.Helper()
	m := newMelee(t)
	m.sheet(bo).Shield = true
	m.sheet(bo).Str = 14
	edit(&m.sheet(bo).Arms)
	return m
}

func TestAPlusOneShieldUndoesTwoHits(t *testing.T) {
	m := shielded(t, func(a *roster.Arms) { a.ShieldPlus = 1 })
	for _, need := range []int{8, 7} {
		m.round(annFirst)
		m.needs(attack, need)
		m.do(ann, melee.Attack, "attack=8, damage=5, sacrifice=yes")
		m.pass(bo)
	}
	m.round(annFirst)
	m.do(ann, melee.Attack, "attack=6, damage=5")
	m.hp(bo, 35)
	m.Fighter(bo).ApplyResults(m.Rules.D20, m.sheet(bo))
	must.Equal(t, "the shield on the sheet", m.sheet(bo).Shield, false)
}

func TestAShieldBearerCanBeAskedAgainOnlyWhenABlowWouldFell(t *testing.T) {
	m := shielded(t, func(*roster.Arms) {})
	for _, answers := range []string{"attack=7, damage=5, sacrifice=hoard", "attack=7, damage=5"} {
		m.round(annFirst)
		m.do(ann, melee.Attack, answers)
		m.pass(bo)
	}
	m.hp(bo, 30)
	m.Fighter(bo).HP = 5
	m.round(annFirst)
	m.do(ann, melee.Attack, "attack=7, damage=5, sacrifice=yes")
	m.hp(bo, 5)
}

func TestTheShieldSwitchInEachPosition(t *testing.T) {
	for _, c := range []struct {
		position, size, answers string
		hp                      int
	}{
		{"on", "L", "attack=7, damage=5, sacrifice=yes", 40}, {"on", "M", "attack=7, damage=5, sacrifice=no", 35},
		{"size", "M", "attack=7, damage=5, sacrifice=yes", 40}, {"size", "L", "attack=7, damage=5", 35},
		{"off", "M", "attack=7, damage=5", 35},
	} {
		m := shielded(t, func(*roster.Arms) {}).switched("shield-sacrifice", c.position)
		m.sheet(ann).Arms.Size = c.size
		m.round(annFirst)
		m.do(ann, melee.Attack, c.answers)
		m.hp(bo, c.hp)
	}
}

func TestAnIronBossLeavesABucklerAgainstOneFoe(t *testing.T) {
	for position, need := range map[string]int{"on": 7, "off": 6} {
		m := shielded(t, func(a *roster.Arms) { a.Boss = true }).switched("iron-boss", position)
		m.enter(0)
		m.round(annFirst)
		m.do(ann, melee.Attack, "attack=7, damage=5, sacrifice=yes")
		m.pass(cy, bo)
		m.round(annFirst)
		m.needs(attack, need)
		m.do(ann, melee.Attack, "attack=7, damage=5")
		m.needs(attack, 6)
	}
	set := standard()
	c := newSheet("fighter", 1, "")
	for size, need := range map[string]int{"S": 11, "L": 14} {
		c.Shield = true
		c.Arms.Boss = true
		c.Arms.ShieldSize = size
		c.Str = need
		must.Succeed(t, c.CheckArms(nil, set))
		c.Str--
		must.Tell(t, c.CheckArms(nil, set), "an iron boss needs Strength")
	}
}

func TestAShieldMeetsOneTwoOrThreeAttacksARound(t *testing.T) {
	for size, blocks := range map[string]int{"S": 1, "M": 2, "L": 3} {
		m := shielded(t, func(a *roster.Arms) { a.ShieldSize = size })
		m.sheet(bo).Level = 0
		m.round(annFirst)
		for range blocks {
			m.needs(attack, 7)
			m.do(ann, melee.Attack, "attack=1")
		}
		m.needs(attack, 6)
	}
}

func TestAPoleArmKnocksDownForHalfDamage(t *testing.T) {
	for _, c := range []struct {
		weapon, answers string
		prone           bool
	}{
		{"pole arm", "attack=6, damage=5, save=7", false}, {"pole arm", "attack=6, damage=5, save=6", true},
		{"halberd", "attack=6, damage=6, save=9", false}, {"halberd", "attack=6, damage=6, save=8", true},
	} {
		m := newMelee(t)
		arm(m.sheet(ann), c.weapon)
		m.round(annFirst)
		m.barred(melee.Order{Move: melee.Unhorse}, "not mounted")
		m.do(ann, melee.Topple, c.answers)
		m.hp(bo, 37)
		m.under(bo, "prone", c.prone)
	}
}

func TestAPoleArmUnhorsesWithoutDamage(t *testing.T) {
	rider := func(position string) *testMelee {
		m := newMelee(t).switched("polearms", position)
		arm(m.sheet(ann), "halberd")
		m.sheet(bo).Arms.Mount = "light"
		m.round(annFirst)
		return m
	}
	for save, prone := range map[string]bool{"9": false, "8": true} {
		m := rider("on")
		m.do(ann, melee.Unhorse, "attack=7, save="+save)
		m.turnOf(0)
		m.hp(bo, 40)
		m.under(bo, "prone", prone)
		must.Equal(t, "the mount", m.Fighter(bo).Mount, "")
		m.round(boFirst)
		m.turnOf(bo)
	}
	m := rider("off")
	m.barred(melee.Order{Move: melee.Topple}, "switched off")
	m.barred(melee.Order{Move: melee.Unhorse}, "switched off")
}

func TestTheProneSwitchSetsThePenaltiesAndWhatStandingCosts(t *testing.T) {
	for _, c := range []struct {
		position, weapon string
		against, from    int
		standsAndStrikes bool
	}{{"on", "long sword", 4, 8, false}, {"on", "light crossbow", 4, 4, false}, {"off", "long sword", 2, 6, true}} {
		m := newMelee(t).switched("prone", c.position)
		arm(m.sheet(bo), c.weapon)
		m.sheet(bo).Level = 13
		m.sheet(bo).TypedTHAC0 = new(16)
		m.round(annFirst)
		m.inflict(bo, "prone", 0)
		m.needs(attack, c.against)
		m.pass(ann)
		m.needs(attack, c.from)
		m.do(bo, melee.Stand, "")
		m.under(bo, "prone", false)
		must.Equal(t, "an attack after standing", m.Actor() != nil, c.standsAndStrikes)
	}
}

func TestTheCrossbowSwitchAddsToHit(t *testing.T) {
	for position, want := range map[string][2]string{"on": {"2 0 1", "4 0 1/2"}, "off": {"0 0 1", "0 0 1/2"}} {
		set := newMelee(t).switched("crossbows", position).set
		must.Equal(t, position, lines(t, set, newSheet("fighter", 1, "light crossbow")), want[0])
		must.Equal(t, position, lines(t, set, newSheet("fighter", 1, "heavy crossbow")), want[1])
	}
}

func TestARiderHitsFootMoreEasilyAndIsHarderToHit(t *testing.T) {
	m := newMelee(t)
	m.sheet(ann).Arms.Mount = "light"
	m.round(annFirst)
	m.needs(attack, 5)
	m.pass(ann)
	m.needs(attack, 7)
	m.play(m.SetHabits(bo, melee.Habits{Mount: "heavy"}), "")
	m.needs(attack, 6)
}

func TestAChargeGoesByTheHorseAndTheWeapon(t *testing.T) {
	// Every damage throw shows 4.
	for _, c := range []struct {
		position, mount, weapon, size, dice string
		need, damage                        int
	}{
		{"spears", "", "spear", "M", "1d6", 4, 4},
		{"spears", "light", "spear", "M", "1d6", 3, 8}, {"spears", "medium", "spear", "M", "1d6+1", 2, 10},
		{"spears", "heavy", "spear", "M", "1d6+2", 1, 12},
		{"spears", "light", "spear", "L", "1d8", 3, 8}, {"spears", "medium", "spear", "L", "1d8+1", 2, 10},
		{"spears", "heavy", "spear", "L", "1d8+2", 1, 12},
		{"spears", "medium", "medium lance", "M", "2d4", 2, 8}, {"spears", "medium", "medium lance", "L", "2d6", 2, 8},
		{"spears", "heavy", "heavy lance", "M", "2d4+1", 1, 10}, {"any-weapon", "heavy", "heavy lance", "L", "3d6", 1, 8},
		{"spears", "heavy", "long sword", "M", "1d8", 1, 4}, {"any-weapon", "heavy", "long sword", "M", "1d8+2", 1, 6},
	} {
		m := newMelee(t).switched("charge-bonus", c.position)
		arm(m.sheet(ann), c.weapon)
		m.sheet(ann).Arms.Mount = c.mount
		m.sheet(bo).Arms.Size = c.size
		m.round(annFirst)
		m.needs(melee.Order{Move: melee.Charge}, c.need)
		m.do(ann, melee.Charge, "charge=10, damage=4")
		m.logged(", " + c.dice + ")")
		m.hp(bo, 40-c.damage)
	}
}

func TestALanceNeedsItsOwnHorse(t *testing.T) {
	m := newMelee(t)
	arm(m.sheet(ann), "heavy lance")
	m.sheet(ann).Arms.Mount = "medium"
	m.round(annFirst)
	m.barred(melee.Order{Move: melee.Charge}, "only from a heavy horse")
	m.barred(attack, "only from a heavy horse")
}

func TestASpearSetAgainstAChargeStrikesFirstForDouble(t *testing.T) {
	for hp, c := range map[int][2]string{
		40: {"attack=6, damage=5, charge=4, damage=3", "Charge: Ann hits Bo for 10. Bo hits Ann for 3."},
		10: {"attack=6, damage=5", "Charge: Ann hits Bo for 10: Bo is down.\n"},
	} {
		m := newMelee(t)
		arm(m.sheet(ann), "spear")
		// A charger's Dexterity does not count.
		m.sheet(bo).HP = hp
		m.sheet(bo).Dex = 18
		m.round(annFirst)
		m.do(ann, melee.Brace, "")
		m.do(bo, melee.Charge, c[0])
		m.logged(c[1])
	}
}
