package army

import (
	"cmp"
	"fmt"
	"strings"

	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// Force is an army together with its units and its leader, if any.
type Force struct {
	Army   *Army
	Units  []*Unit
	Leader *roster.Character
	// Allies are the other armies whose units and casters a force in a battle includes.
	Allies []*Army
}

// Troops counts the men fit to fight in the units.
func (f Force) Troops() int {
	men := 0
	for _, u := range f.Units {
		men += u.Present
	}
	return men
}

// Absent counts the men by which the units fall short of full strength.
func (f Force) Absent() (wounded, lost int) {
	for _, u := range f.Units {
		wounded += u.Wounded
		lost += u.Full - u.Present - u.Wounded
	}
	return wounded, lost
}

// Headcount is troops, casters and leader.
func (f Force) Headcount() int {
	heads := f.Troops() + len(f.Army.Casters)
	if f.Leader != nil {
		heads++
	}
	return heads
}

// Points are the force's own Army Points, before any circumstance: those of its units, casters and leader.
func (f Force) Points(m *rules.MassBattle) explain.Sum {
	var points explain.Sum
	for _, u := range f.Units {
		for _, term := range u.Points(m) {
			points = points.Add(u.Name+": "+term.Label, term.Value)
		}
	}
	if m.Switches.Has(rules.AverageEquipment) {
		points = points.Join(f.averageEquipment(m))
	}
	casterLevels := 0
	for _, level := range f.Army.Casters {
		casterLevels += level
	}
	points = points.Add("Casters: levels "+f.Army.CasterLevels(), casterLevels)
	if l := f.Leader; l != nil {
		label := fmt.Sprintf("Leadership: (level %d + INT %d + CHA %d) / 3", l.EffectiveLevel(), l.Int, l.Cha)
		points = points.Add(label, explain.DivUp(l.EffectiveLevel()+l.Int+l.Cha, 3))
	}
	if f.Headcount() > 0 {
		points = points.AdjustTo("An army is worth at least 1", max(points.Total(), 1))
	}
	return points
}

// averageEquipment is the mean equipment modifier of the men whose AP is not stated.
func (f Force) averageEquipment(m *rules.MassBattle) explain.Sum {
	var total, men int
	for _, u := range f.Units {
		if u.StatedAP == 0 {
			total += u.Present * u.equipmentModifier(m).Total()
			men += u.Present
		}
	}
	if men == 0 {
		return nil
	}
	label := fmt.Sprintf("Equipment: %s over %s", explain.Number(total), CountMen(men))
	return explain.Sum{}.Add(label, explain.DivRound(total, men))
}

// Points are what the unit adds to its army. Equipment that is averaged
// belongs to the army, and is left out.
func (u *Unit) Points(m *rules.MassBattle) explain.Sum {
	men := explain.Number(u.Present)
	if u.StatedAP > 0 {
		label := fmt.Sprintf("%s of %s present", men, explain.Number(u.Full))
		return explain.Of("as stated", u.StatedAP).AdjustTo(label, explain.DivRound(u.StatedAP*u.Present, u.Full))
	}
	points := explain.Of(fmt.Sprintf("%s x %d HD", men, u.HitDice.Whole()), u.Present*u.HitDice.Whole())
	if m.Switches.Has(rules.AverageEquipment) {
		return points
	}
	for _, item := range u.equipmentModifier(m) {
		points = points.Add(fmt.Sprintf("%s x %d %s", men, item.Value, item.Label), u.Present*item.Value)
	}
	return points.AdjustTo("at least 1 a man", max(points.Total(), u.Present))
}

// equipmentModifier is the AP that one man's equipment adds.
func (u *Unit) equipmentModifier(m *rules.MassBattle) explain.Sum {
	var sum explain.Sum
	for _, grade := range m.Armour {
		if grade.ID == u.Armour {
			sum = sum.Add(strings.ToLower(grade.Name), grade.AP)
		}
	}
	if u.Polearm {
		sum = sum.Add("polearms", m.Polearm)
	}
	if u.Missile {
		sum = sum.Add("missiles", m.Missile)
	}
	for _, mount := range m.Mounts {
		if mount.ID == u.Mount {
			sum = sum.Add(strings.ToLower(mount.Name)+" mounts", mount.AP)
		}
	}
	return sum.Add("extra", u.Extra)
}

// Equipment names what changes a man's worth, as in "armoured +1, polearms +1".
func (u *Unit) Equipment(m *rules.MassBattle) string {
	if u.StatedAP > 0 {
		return "AP as stated"
	}
	var items []string
	for _, item := range u.equipmentModifier(m) {
		items = append(items, item.Label+" "+explain.Signed(item.Value))
	}
	return cmp.Or(strings.Join(items, ", "), "light armour")
}

// Kit lists what the men wear, carry and ride, such as "armoured" and "polearms". For a creature, it has only what counts for AP.
func (u *Unit) Kit(m *rules.MassBattle) (words []string) {
	if u.StatedAP > 0 {
		return []string{"AP as stated"}
	}
	for _, grade := range m.Armour {
		if grade.ID == u.Armour && grade.AP == 0 && u.Creature == "" {
			words = append(words, strings.ToLower(grade.Name))
		}
	}
	for _, item := range u.equipmentModifier(m) {
		words = append(words, item.Label)
	}
	return words
}

// CountMen writes a headcount.
func CountMen(n int) string { return explain.Count(n, "man", "men") }
