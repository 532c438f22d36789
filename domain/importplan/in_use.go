package importplan

import (
	"muster/domain/roster"
	"muster/domain/rules"
)

// equipped is a character with the record's items in use, and proficient with the weapon among them.
func (r *Record) equipped(set *rules.Set, c roster.Character) roster.Character {
	if len(r.InUse) == 0 {
		return c
	}
	c = *c.Clone()
	for _, item := range r.InUse {
		c.SetItemAt(item.Places()[0], item)
		if item.Kind == roster.WeaponItem {
			c.Arms.BecomeProficient(item.Held())
		}
	}
	// Armour class is worked out from the suit's proper name.
	if suit, err := set.Characters.Suit(c.Armour); err == nil && c.Armour != "" {
		c.Armour = suit.Name
	}
	return c
}
