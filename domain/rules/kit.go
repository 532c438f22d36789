package rules

import "slices"

// Kit is what a made-up character of a class wears and wields, from a level up.
type Kit struct {
	Class     string `toml:"class"`
	FromLevel int    `toml:"from_level" range:"0..99"`
	Armour    string `toml:"armour"`
	Shield    bool   `toml:"shield"`
	Weapon    string `toml:"weapon"`
}

// Kit finds the kit of a class at a level. Any armour or weapon that house rules have done away with is left out of it.
func (s *Set) Kit(class Class, level int) Kit {
	kits := s.Characters.kitsOf(class)
	if len(kits) == 0 {
		return Kit{}
	}
	slices.SortStableFunc(kits, func(a, b Kit) int { return a.FromLevel - b.FromLevel })
	kit := rowFrom(kits, level, func(k Kit) int { return k.FromLevel })
	if _, err := s.Characters.Suit(kit.Armour); err != nil {
		kit.Armour = ""
	}
	if _, exists := s.Weapons.Lookup(kit.Weapon); !exists {
		kit.Weapon = ""
	}
	return kit
}

// kitsOf lists a class's own kits, or else those of the class that it is like, or else those of the first in its group to have any.
func (c *Characters) kitsOf(class Class) []Kit {
	models := []string{class.ID, class.Like}
	for _, other := range c.Classes {
		if other.Group == class.Group {
			models = append(models, other.ID)
		}
	}
	for _, id := range models {
		if kits := slices.DeleteFunc(slices.Clone(c.Kits), func(k Kit) bool { return k.Class != id }); len(kits) > 0 {
			return kits
		}
	}
	return nil
}
