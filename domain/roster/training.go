package roster

import (
	"slices"

	"muster/domain/rules"
)

// Wield puts a weapon in the main hand of a new sheet, and makes it a proficiency. For any other sheet, see Character.Wield.
func (a *Arms) Wield(weapon string) {
	a.Weapon = weapon
	a.BecomeProficient(weapon)
}

// BecomeProficient spends a slot on each weapon that is new to the character.
func (a *Arms) BecomeProficient(weapons ...string) {
	for _, weapon := range weapons {
		if weapon != "" && !slices.Contains(a.Proficient, weapon) {
			a.Proficient = append(a.Proficient, weapon)
		}
	}
}

// Specialise spends one or two further slots on a weapon, in place of any other specialisation. With 0 it ends that.
func (a *Arms) Specialise(weapon string, slots int) {
	a.Specialty = weapon
	a.Specialised = slots
}

// Is reports whether the sheet gives the character a nature.
func (c *Character) Is(nature rules.Nature) bool { return slices.Contains(c.Arms.Natures, nature) }

// SetNature gives the character a nature, or takes it away.
func (c *Character) SetNature(nature rules.Nature, has bool) {
	switch {
	case !has:
		c.Arms.Natures = slices.DeleteFunc(c.Arms.Natures, func(other rules.Nature) bool { return other == nature })
	case !c.Is(nature):
		c.Arms.Natures = append(c.Arms.Natures, nature)
	}
}
