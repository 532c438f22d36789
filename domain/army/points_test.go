package army_test

import (
	"fmt"
	"testing"

	"muster/domain/army"
	"muster/domain/dice"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/rules"
)

func rulesWith(equipment string) *rules.Set {
	return must.Have(must.Have(rules.Standard()).WithSwitches(map[string]string{"equipment": equipment}))
}

// force is an army of some units, all at full strength unless they say otherwise.
func force(units ...army.Unit) army.Force {
	f := army.Force{Army: &army.Army{}}
	for _, u := range units {
		if u.Present == 0 {
			u.Present = u.Full
		}
		f.Units = append(f.Units, &u)
	}
	return f
}

func leader(level, intelligence, charisma int) *roster.Character {
	return &roster.Character{Kind: roster.NPC, Level: level, Abilities: roster.Abilities{Int: intelligence, Cha: charisma}}
}

func TestTheExampleForce(t *testing.T) {
	f := force(
		army.Unit{Name: "Men-at-arms", Full: 20, Armour: "chain"},
		army.Unit{Name: "Knights", Full: 15, HitDice: dice.HitDice{Dice: 1}, Armour: "light"},
		army.Unit{Name: "Champions", Full: 5, HitDice: dice.HitDice{Dice: 3}, Armour: "plate", Mount: "heavy"})
	f.Army.Casters = []int{3, 2, 2}
	f.Leader = leader(4, 11, 9)
	for equipment, want := range map[string]int{"sum": 110, "average": 66} {
		r := rulesWith(equipment)
		for _, u := range f.Units {
			must.Succeed(t, u.Normalise(r))
		}
		must.Equal(t, equipment, f.Points(r.Mass).Total(), want)
		must.Equal(t, "heads", f.Headcount(), 44)
	}
}

func TestEachItemOfEquipmentCountsForEveryMan(t *testing.T) {
	m := rulesWith("sum").Mass
	for u, modifier := range map[*army.Unit]int{
		{Armour: "unarmoured"}: -2, {Armour: "light"}: 0, {Armour: "armoured"}: 1, {Armour: "heavy"}: 2,
		{Polearm: true}: 1, {Missile: true}: 1, {Polearm: true, Missile: true}: 2,
		{Mount: "light"}: 2, {Mount: "heavy"}: 3, {Mount: "special"}: 5, {Mount: "aerial"}: 5,
		{Extra: -1}: -1, {Armour: "heavy", Polearm: true, Mount: "heavy", Extra: 4}: 10,
	} {
		u.Full = 10
		u.HitDice = dice.HitDice{Dice: 4, Plus: 1}
		must.Equal(t, fmt.Sprint(u), force(*u).Points(m).Total(), 10*(4+modifier))
	}
}

func TestAUnitIsWorthAtLeastOnePointAManOnALineOfItsOwn(t *testing.T) {
	points := force(army.Unit{Full: 30, Armour: "unarmoured"}).Points(rulesWith("sum").Mass)
	must.Equal(t, "AP", points.Total(), 30)
	must.Equal(t, "the floor", points[len(points)-1].Value, 60)
	must.Contain(t, points[len(points)-1].Label, "at least 1")
}

func TestAveragedEquipmentIsUnflooredAndRoundsHalvesAwayFromZero(t *testing.T) {
	m := rulesWith("average").Mass
	for _, c := range []struct {
		men    int
		armour string
		want   int
	}{{10, "armoured", 21}, {9, "armoured", 20}, {5, "unarmoured", 19}, {4, "unarmoured", 20}, {19, "unarmoured", 18}} {
		f := force(army.Unit{Full: c.men, Armour: c.armour}, army.Unit{Full: 20 - c.men})
		must.Equal(t, fmt.Sprint(c), f.Points(m).Total(), c.want)
	}
	must.Equal(t, "the least army", force(army.Unit{Full: 1, Armour: "unarmoured"}).Points(m).Total(), 1)
}

func TestLeadershipRoundsUp(t *testing.T) {
	m := rulesWith("sum").Mass
	troll := leader(1, 7, 11)
	troll.Kind, troll.HitDice = roster.Monster, dice.HitDice{Dice: 6, Plus: 6}
	for l, want := range map[*roster.Character]int{leader(4, 11, 9): 8, leader(5, 11, 9): 9, leader(7, 11, 9): 9, troll: 8} {
		must.Equal(t, "leadership", army.Force{Army: &army.Army{}, Leader: l}.Points(m).Total(), want)
	}
}

func TestOnlyMenFitToFightCountAndStatedAPShrinksWithThem(t *testing.T) {
	for _, equipment := range []string{"sum", "average"} {
		f := force(army.Unit{Full: 300, Present: 101, StatedAP: 450, Armour: "heavy"}, army.Unit{Full: 20, Present: 8})
		must.Equal(t, equipment, f.Points(rulesWith(equipment).Mass).Total(), 152+8)
		must.Equal(t, "heads", f.Headcount(), 109)
	}
}

func TestTheAbsentAreWoundedOrLost(t *testing.T) {
	f := force(army.Unit{Full: 100, Present: 70, Wounded: 10}, army.Unit{Full: 20, Present: 15, Wounded: 5}, army.Unit{Full: 9})
	wounded, lost := f.Absent()
	must.Equal(t, "wounded and lost", [2]int{wounded, lost}, [2]int{15, 20})
}
