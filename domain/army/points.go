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
		wounded, lost = wounded+u.Wounded, lost+u.Full-u.Present-u.Wounded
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

// Points are the force's own Army Points, before any circumstance.
func (f Force) Points(m *rules.Mass) explain.Sum {
	var points explain.Sum
	kit, kitted := 0, 0
	for _, u := range f.Units {
		for _, term := range u.Points(m) {
			points = points.Add(u.Name+": "+term.Label, term.Value)
		}
		if u.StatedAP == 0 {
			kit += u.Present * u.kit(m).Total()
			kitted += u.Present
		}
	}
	if m.Switches.At(rules.AverageEquipment) && kitted > 0 {
		points = points.Add(fmt.Sprintf("Equipment: %s over %s", explain.Number(kit), Men(kitted)), explain.Nearest(kit, kitted))
	}
	levels := 0
	for _, level := range f.Army.Casters {
		levels += level
	}
	points = points.Add("Casters: levels "+f.Army.CasterLevels(), levels)
	if l := f.Leader; l != nil {
		points = points.Add(fmt.Sprintf("Leadership: (level %d + INT %d + CHA %d) / 3", l.Rank(), l.Int, l.Cha), explain.Up(l.Rank()+l.Int+l.Cha, 3))
	}
	if f.Headcount() > 0 {
		points = points.Become("An army is worth at least 1", max(points.Total(), 1))
	}
	return points
}

// Points are what the unit adds to its army. Equipment that is averaged
// belongs to the army, and is left out.
func (u *Unit) Points(m *rules.Mass) explain.Sum {
	if u.StatedAP > 0 {
		points := explain.Of("as stated", u.StatedAP)
		return points.Become(fmt.Sprintf("%s of %s present", explain.Number(u.Present), explain.Number(u.Full)), explain.Nearest(u.StatedAP*u.Present, u.Full))
	}
	men := explain.Number(u.Present)
	points := explain.Of(fmt.Sprintf("%s x %d HD", men, u.HitDice.Whole()), u.Present*u.HitDice.Whole())
	if m.Switches.At(rules.AverageEquipment) {
		return points
	}
	for _, item := range u.kit(m) {
		points = points.Add(fmt.Sprintf("%s x %d %s", men, item.Value, item.Label), u.Present*item.Value)
	}
	return points.Become("at least 1 a man", max(points.Total(), u.Present))
}

// kit is the modifier for one man's equipment.
func (u *Unit) kit(m *rules.Mass) explain.Sum {
	var kit explain.Sum
	for _, grade := range m.Armour {
		if grade.ID == u.Armour {
			kit = kit.Add(strings.ToLower(grade.Name), grade.AP)
		}
	}
	if u.Polearm {
		kit = kit.Add("polearms", m.Polearm)
	}
	if u.Missile {
		kit = kit.Add("missiles", m.Missile)
	}
	for _, mount := range m.Mounts {
		if mount.ID == u.Mount {
			kit = kit.Add(strings.ToLower(mount.Name)+" mounts", mount.AP)
		}
	}
	return kit.Add("extra", u.Extra)
}

// Equipment names what changes a man's worth, as in "armoured +1, polearms +1".
func (u *Unit) Equipment(m *rules.Mass) string {
	if u.StatedAP > 0 {
		return "AP as stated"
	}
	var items []string
	for _, item := range u.kit(m) {
		items = append(items, item.Label+" "+explain.Signed(item.Value))
	}
	return cmp.Or(strings.Join(items, ", "), "light armour")
}

// Men writes a headcount.
func Men(n int) string { return explain.Count(n, "man", "men") }
