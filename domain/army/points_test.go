package army_test

import (
	"strings"
	"testing"

	"muster/domain/army"
	"muster/domain/dice"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/rules"
)

func rulesWith(t *testing.T, equipment string) *rules.Set {
	t.Helper()
	set, err := rules.Standard()
	if err == nil {
		set, err = set.With(map[string]string{"equipment": equipment})
	}
	must.Succeed(t, err)
	return set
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
	f.Army.Casters, f.Leader = []int{3, 2, 2}, leader(4, 11, 9)
	for equipment, want := range map[string]int{"sum": 110, "average": 66} {
		r := rulesWith(t, equipment)
		for _, u := range f.Units {
			must.Succeed(t, u.Settle(r))
		}
		if got := f.Points(r.Mass); got.Total() != want || f.Headcount() != 44 {
			t.Errorf("%s: %s for %d heads, want %d for 44", equipment, got, f.Headcount(), want)
		}
	}
}

func TestEachItemOfEquipmentCountsForEveryMan(t *testing.T) {
	m := rulesWith(t, "sum").Mass
	for u, modifier := range map[army.Unit]int{
		{Armour: "unarmoured"}: -2, {Armour: "light"}: 0, {Armour: "armoured"}: 1, {Armour: "heavy"}: 2,
		{Polearm: true}: 1, {Missile: true}: 1, {Polearm: true, Missile: true}: 2,
		{Mount: "light"}: 2, {Mount: "heavy"}: 3, {Mount: "special"}: 5, {Mount: "aerial"}: 5,
		{Extra: -1}: -1, {Armour: "heavy", Polearm: true, Mount: "heavy", Extra: 4}: 10,
	} {
		u.Full, u.HitDice = 10, dice.HitDice{Dice: 4, Plus: 1}
		if got, want := force(u).Points(m), 10*(4+modifier); got.Total() != want {
			t.Errorf("%+v: %s, want %d", u, got, want)
		}
	}
}

func TestAUnitIsWorthAtLeastOnePointAManOnALineOfItsOwn(t *testing.T) {
	points := force(army.Unit{Full: 30, Armour: "unarmoured"}).Points(rulesWith(t, "sum").Mass)
	if floor := points[len(points)-1]; points.Total() != 30 || floor.Value != 60 || !strings.Contains(floor.Label, "at least 1") {
		t.Errorf("got %s, want 30 - 60 + 60", points)
	}
}

func TestAveragedEquipmentIsUnflooredAndRoundsHalvesAwayFromZero(t *testing.T) {
	m := rulesWith(t, "average").Mass
	for _, c := range []struct {
		men    int
		armour string
		want   int
	}{{10, "armoured", 21}, {9, "armoured", 20}, {5, "unarmoured", 19}, {4, "unarmoured", 20}, {19, "unarmoured", 18}} {
		if got := force(army.Unit{Full: c.men, Armour: c.armour}, army.Unit{Full: 20 - c.men}).Points(m); got.Total() != c.want {
			t.Errorf("%d of 20 %s: %s, want %d", c.men, c.armour, got, c.want)
		}
	}
	if got := force(army.Unit{Full: 1, Armour: "unarmoured"}).Points(m); got.Total() != 1 {
		t.Errorf("an army is worth at least 1, not %s", got)
	}
}

func TestLeadershipRoundsUp(t *testing.T) {
	m := rulesWith(t, "sum").Mass
	troll := leader(1, 7, 11)
	troll.Kind, troll.HitDice = roster.Monster, dice.HitDice{Dice: 6, Plus: 6}
	for l, want := range map[*roster.Character]int{leader(4, 11, 9): 8, leader(5, 11, 9): 9, leader(7, 11, 9): 9, troll: 8} {
		if got := (army.Force{Army: &army.Army{}, Leader: l}).Points(m); got.Total() != want {
			t.Errorf("got %s, want %d", got, want)
		}
	}
}

func TestOnlyMenFitToFightCountAndStatedAPShrinksWithThem(t *testing.T) {
	for _, equipment := range []string{"sum", "average"} {
		f := force(army.Unit{Full: 300, Present: 101, StatedAP: 450, Armour: "heavy"}, army.Unit{Full: 20, Present: 8})
		if got := f.Points(rulesWith(t, equipment).Mass); got.Total() != 152+8 || f.Headcount() != 109 {
			t.Errorf("%s: %s for %d heads, want 160 for 109", equipment, got, f.Headcount())
		}
	}
}
