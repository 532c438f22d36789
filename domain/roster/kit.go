package roster

import "muster/domain/rules"

// Kit is what someone of the character's class and level usually wears and wields. A monster has none.
func (c *Character) Kit(r *rules.Set) rules.Kit {
	class, err := r.Characters.Class(c.Class)
	if err != nil || c.Kind == Monster {
		return rules.Kit{}
	}
	return r.Kit(class, c.Level)
}

// LacksKit reports whether the sheet has never been given a weapon, armour or a shield, where its class would have some.
// Someone who has been stripped of them does not count, nor does one who fights without by training.
func (c *Character) LacksKit(r *rules.Set) bool {
	hasNothing := len(c.Weapons(r)) == 0 && c.Armour == "" && !c.Shield
	fightsUnarmed := c.HasClass(r.OSRIC.KungFu.Monk) || len(c.Arms.Natural) > 0
	return hasNothing && !c.Arms.Itemised && !fightsUnarmed && c.Kit(r) != rules.Kit{}
}

// TakeKit has a character who has none put on a kit, and be proficient with its weapon.
func (c *Character) TakeKit(kit rules.Kit) {
	c.Armour = kit.Armour
	c.Shield = kit.Shield
	c.Arms.Wield(kit.Weapon)
}
