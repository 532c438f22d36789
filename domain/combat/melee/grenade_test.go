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
func volley(t *testing.T, natures ...rules.Nature) *lists {
	t.Helper()
	l := newLists(t)
	l.enter(1).Arms.Natures, l.sheet(bo).Arms.Natures = natures, natures
	l.round(annFirst)
	return l
}

func lob(item string, near ...entity.ID) melee.Order {
	return melee.Order{Move: melee.Lob, Item: item, Near: near}
}

func TestEveryGrenadeOnADirectHit(t *testing.T) {
	// The answers are the attack, the vessel's save, the damage, and the save of Cy with what follows it.
	for _, c := range []struct {
		item          string
		natures       []rules.Nature
		answers, says string
		bo, cy        int
	}{
		{"acid", nil, "6 19 8 10", "2d4", 32, 39},
		{"acid", nil, "6 19 8 11", "1 foot across", 32, 40},
		{"acid", nil, "6 20", "Ann's acid hits Bo, and does not break.", 40, 40},
		{"holy water", []rules.Nature{rules.Undead}, "6 19 6 10", "1d6+1", 33, 38},
		{"holy water", []rules.Nature{rules.Fiend}, "6 19 6 10", "Bo takes 7. Cy takes 2.", 33, 38},
		{"holy water", []rules.Nature{rules.Undead, rules.Incorporeal}, "6 19", "does nothing to Cy", 40, 40},
		{"holy water", nil, "6 19", "does nothing to Bo", 40, 40},
		{"unholy water", []rules.Nature{rules.Holy}, "6 19 6 10", "1d6+1", 33, 38},
		{"unholy water", []rules.Nature{rules.Undead}, "6 19", "does nothing", 40, 40},
		{"flaming oil", nil, "6 17 12 10 3", "3 feet across", 28, 37},
		{"flaming oil", nil, "6 18", "does not break", 40, 40},
		{"lantern", nil, "6 19 12 10 2", "2 feet across", 28, 38},
		{"poison", nil, "6 19 10 no 10 yes", "Cy is killed.", 40, 40},
	} {
		l := volley(t, c.natures...)
		l.order(ann, lob(c.item, cy), c.answers)
		l.says(c.says)
		l.hp(bo, c.bo)
		l.hp(cy, c.cy)
	}
}

func TestUnholyWaterHarmsAPaladin(t *testing.T) {
	l := newLists(t)
	l.sheet(bo).Class = "paladin"
	l.round(annFirst)
	l.order(ann, lob("unholy water"), "6 1 1")
	l.hp(bo, 38)
}

func TestOilBurnsAgainInTheNextRoundAndWhoeverStandsInIt(t *testing.T) {
	l := volley(t)
	l.order(ann, lob("flaming oil"), "6 1 7")
	l.pass(bo, cy)
	l.hp(bo, 33)
	l.round(annFirst)
	l.afflict(cy, "in-fire", 0)
	l.pass(ann, bo)
	l.do(cy, melee.Pass, "4 5")
	l.round(annFirst)
	l.pass(ann, bo)
	l.do(cy, melee.Pass, "6")
	l.hp(bo, 29)
	l.hp(cy, 29)
}

func TestAMissScattersByRange(t *testing.T) {
	for step, die := range []string{"1d4", "1d6", "1d8"} {
		l, o := volley(t), lob("acid")
		o.Range = step
		l.needs(o, 6+2*step)
		l.order(ann, o, "1 3 4 1")
		l.says("feet astray, "+die, "Ann's acid lands 4 feet to the right of Bo, and bursts.")
		l.hp(bo, 40)
	}
	l := volley(t)
	l.order(ann, lob("acid", cy), "1 1 3 1 10 no")
	l.hp(bo, 39)
	for i, want := range []string{"beyond", "beyond and to the right of", "to the right of", "short and to the right of", "short of", "short and to the left of", "to the left of", "beyond and to the left of"} {
		must.Equal(t, "the direction", melee.Scatter{Target: "Bo", Direction: i + 1, Feet: 1}.Where(), "1 foot "+want+" Bo")
	}
}

// Ann is Grevous Phlegh and Di is Sir Dawn; Bo is the vampire, and Cy one of the zombies.
func TestTheSourcesHolyWaterAndOil(t *testing.T) {
	l := newLists(t)
	undead := []rules.Nature{rules.Undead}
	l.enter(1).Arms.Natures, l.sheet(bo).Arms.Natures = undead, undead
	l.enter(0)
	l.round(annFirst)
	l.order(ann, lob("holy water", cy), "15 3 4 2")
	oil := lob("flaming oil", cy)
	oil.Target, oil.Range = bo, 2
	l.order(di, oil, "9 5 2 19")
	l.hp(bo, 35)
	l.hp(cy, 38)
	l.says("Di's flaming oil lands 2 feet short of Bo, and does not break.")
	must.Equal(t, "the scatter", *l.State.Scatter, melee.Scatter{Round: 1, Item: "flaming oil", Target: "Bo", Direction: 5, Feet: 2})
}

func TestABoulderDoesAPointAStoneForEachTenFeetUpToSixty(t *testing.T) {
	for feet, damage := range map[int]int{10: 3, 29: 6, 60: 18, 200: 18} {
		l := volley(t)
		l.order(ann, melee.Order{Move: melee.Boulder, Stones: 3, Feet: feet}, "6")
		l.hp(bo, 40-damage)
	}
	l := volley(t)
	l.order(ann, melee.Order{Move: melee.Boulder, Stones: 20, Feet: 60}, "6")
	must.Equal(t, "Bo", l.Fighter(bo).Fate, d20.Dead)
}

func TestFlasksAgainstTheWeaponProofInEachPosition(t *testing.T) {
	for _, c := range []struct {
		position, item, answers string
		hp                      int
	}{{"hurt", "acid", "6 1 8", 32}, {"weapons", "acid", "6 1", 40}, {"weapons", "flaming oil", "6 1", 40}, {"weapons", "holy water", "6 1 6", 33}} {
		l := newLists(t).switched("flasks", c.position)
		l.sheet(bo).Arms.Natures = []rules.Nature{rules.Undead, rules.NeedsMagic}
		l.round(annFirst)
		l.order(ann, lob(c.item), c.answers)
		l.hp(bo, c.hp)
	}
}

func TestTheActionListSaysWhichFlasksCanHarmTheFoe(t *testing.T) {
	l := newLists(t).switched("flasks", "weapons")
	l.sheet(bo).Arms.Natures = []rules.Nature{rules.Undead, rules.NeedsSilver}
	l.round(annFirst)
	notes := map[string]string{}
	for _, c := range l.Choices(melee.Order{}) {
		notes[c.Item] = c.Note
	}
	const none = "no harm to this foe"
	must.Equal(t, "the notes", [3]string{notes["acid"], notes["holy water"], notes["unholy water"]}, [3]string{none, "1d6+1", none})
}
