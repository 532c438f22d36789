package melee_test

import (
	"testing"

	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/rules"
)

// volley has Ann about to throw at Bo, with Cy beside him.
func volley(t *testing.T, natures ...rules.Nature) *testMelee {
	t.Helper()
	m := newMelee(t)
	m.enter(1).Arms.Natures, m.sheet(bo).Arms.Natures = natures, natures
	m.round(annFirst)
	return m
}

func lob(item string, near ...entity.ID) melee.Order {
	return melee.Order{Move: melee.Lob, Item: item, Near: near}
}

func TestADirectHitDoesEachGrenadesDamageAndSplashesThoseNear(t *testing.T) {
	for _, c := range []struct {
		item          string
		natures       []rules.Nature
		answers, says string
		bo, cy        int
	}{
		{"acid", nil, "throw=6, vessel=19, damage=8, save=10", "2d4", 32, 39},
		{"acid", nil, "throw=6, vessel=19, damage=8, save=11", "1 foot across", 32, 40},
		{"acid", nil, "throw=6, vessel=20", "Ann's acid hits Bo, and does not break.", 40, 40},
		{"holy water", []rules.Nature{rules.Undead}, "throw=6, vessel=19, damage=6, save=10", "1d6+1", 33, 38},
		{"holy water", []rules.Nature{rules.Fiend}, "throw=6, vessel=19, damage=6, save=10", "Bo takes 7. Cy takes 2.", 33, 38},
		{"holy water", []rules.Nature{rules.Undead, rules.Incorporeal}, "throw=6, vessel=19", "does nothing to Cy", 40, 40},
		{"holy water", nil, "throw=6, vessel=19", "does nothing to Bo", 40, 40},
		{"unholy water", []rules.Nature{rules.Holy}, "throw=6, vessel=19, damage=6, save=10", "1d6+1", 33, 38},
		{"unholy water", []rules.Nature{rules.Undead}, "throw=6, vessel=19", "does nothing", 40, 40},
		{"flaming oil", nil, "throw=6, vessel=17, damage=12, save=10, segments=3", "3 feet across", 28, 37},
		{"flaming oil", nil, "throw=6, vessel=18", "does not break", 40, 40},
		{"lantern", nil, "throw=6, vessel=19, damage=12, save=10, segments=2", "2 feet across", 28, 38},
		{"poison", nil, "throw=6, vessel=19, save=10, kill=no, save=10, kill=yes", "Cy is killed.", 40, 40},
	} {
		m := volley(t, c.natures...)
		m.order(ann, lob(c.item, cy), c.answers)
		m.logged(c.says)
		m.hp(bo, c.bo)
		m.hp(cy, c.cy)
	}
}

func TestUnholyWaterHarmsAPaladin(t *testing.T) {
	m := newMelee(t)
	m.sheet(bo).Class = "paladin"
	m.round(annFirst)
	m.order(ann, lob("unholy water"), "throw=6, vessel=1, damage=1")
	m.hp(bo, 38)
}

func TestOilBurnsAgainInTheNextRoundAndWhoeverStandsInIt(t *testing.T) {
	m := volley(t)
	m.order(ann, lob("flaming oil"), "throw=6, vessel=1, damage=7")
	m.pass(bo, cy)
	m.hp(bo, 33)
	m.round(annFirst)
	m.inflict(cy, "in-fire", 0)
	m.pass(ann, bo)
	m.do(cy, melee.Pass, "damage=4 5")
	m.round(annFirst)
	m.pass(ann, bo)
	m.do(cy, melee.Pass, "damage=6")
	m.hp(bo, 29)
	m.hp(cy, 29)
}

func TestAMissScattersByRange(t *testing.T) {
	for step, die := range []string{"1d4", "1d6", "1d8"} {
		m := volley(t)
		o := lob("acid")
		o.Range = step
		m.needs(o, 6+2*step)
		m.order(ann, o, "throw=1, direction=3, astray=4, vessel=1")
		m.logged("feet astray, "+die, "Ann's acid lands 4 feet to the right of Bo, and bursts.")
		m.hp(bo, 40)
	}
	m := volley(t)
	m.order(ann, lob("acid", cy), "throw=1, direction=1, astray=3, vessel=1, save=10, within=no")
	m.hp(bo, 39)
	for i, want := range []string{
		"beyond", "beyond and to the right of", "to the right of", "short and to the right of",
		"short of", "short and to the left of", "to the left of", "beyond and to the left of",
	} {
		must.Equal(t, "the direction", melee.Scatter{Target: "Bo", Direction: i + 1, Feet: 1}.Where(), "1 foot "+want+" Bo")
	}
}

// Ann is Grevous Phlegh and Di is Sir Dawn; Bo is the vampire, and Cy one of the zombies.
func TestTheSourcesHolyWaterAndOil(t *testing.T) {
	m := newMelee(t)
	undead := []rules.Nature{rules.Undead}
	m.enter(1).Arms.Natures, m.sheet(bo).Arms.Natures = undead, undead
	m.enter(0)
	m.round(annFirst)
	m.order(ann, lob("holy water", cy), "throw=15, vessel=3, damage=4, save=2")
	oil := lob("flaming oil", cy)
	oil.Target = bo
	oil.Range = 2
	m.order(di, oil, "throw=9, direction=5, astray=2, vessel=19")
	m.hp(bo, 35)
	m.hp(cy, 38)
	m.logged("Di's flaming oil lands 2 feet short of Bo, and does not break.")
	want := melee.Scatter{Round: 1, Item: "flaming oil", Target: "Bo", Direction: 5, Feet: 2}
	must.Equal(t, "the scatter", *m.State.Scatter, want)
}

func TestABoulderDoesAPointAStoneForEachTenFeetUpToSixty(t *testing.T) {
	for feet, damage := range map[int]int{10: 3, 29: 6, 60: 18, 200: 18} {
		m := volley(t)
		m.order(ann, melee.Order{Move: melee.Boulder, Stones: 3, Feet: feet}, "throw=6")
		m.hp(bo, 40-damage)
	}
	m := volley(t)
	m.order(ann, melee.Order{Move: melee.Boulder, Stones: 20, Feet: 60}, "throw=6")
	must.Equal(t, "Bo", m.Fighter(bo).Fate, d20.Dead)
}

func TestFlasksAgainstTheWeaponProofInEachPosition(t *testing.T) {
	for _, c := range []struct {
		position, item, answers string
		hp                      int
	}{
		{"hurt", "acid", "throw=6, vessel=1, damage=8", 32}, {"weapons", "acid", "throw=6, vessel=1", 40},
		{"weapons", "flaming oil", "throw=6, vessel=1", 40}, {"weapons", "holy water", "throw=6, vessel=1, damage=6", 33},
	} {
		m := newMelee(t).switched("flasks", c.position)
		m.sheet(bo).Arms.Natures = []rules.Nature{rules.Undead, rules.NeedsMagic}
		m.round(annFirst)
		m.order(ann, lob(c.item), c.answers)
		m.hp(bo, c.hp)
	}
}

func TestTheActionListSaysWhichFlasksCanHarmTheFoe(t *testing.T) {
	m := newMelee(t).switched("flasks", "weapons")
	m.sheet(bo).Arms.Natures = []rules.Nature{rules.Undead, rules.NeedsSilver}
	m.round(annFirst)
	notes := map[string]string{}
	for _, c := range m.Choices(melee.Order{}) {
		notes[c.Item] = c.Note
	}
	const none = "no harm to this foe"
	must.Equal(t, "the notes", [3]string{notes["acid"], notes["holy water"], notes["unholy water"]}, [3]string{none, "1d6+1", none})
}
