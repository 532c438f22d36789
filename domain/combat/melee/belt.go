package melee

import (
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/rules"
)

// weapons lists all that the fighter has in hand, on the ground or at the belt, but for what is broken.
func (c *Combatant) weapons() []d20.Hand {
	all := slices.Concat([]d20.Hand{c.Main, c.Off}, c.Spare)
	return slices.DeleteFunc(all, func(h d20.Hand) bool { return h.Weapon.Name == "" || h.Grip == d20.Broken })
}

// WeaponCalled gives the name on the sheet of a weapon of the fighter's, and refuses one that they do not own.
func (c *Combatant) WeaponCalled(name string) (string, error) {
	weapons := c.weapons()
	i := d20.FindWeapon(weapons, name)
	if i < 0 {
		return "", entity.Refuse(roster.ErrNotOwned, "%s has no %s", c.Name, name)
	}
	return weapons[i].ItemName(), nil
}

// wield takes a weapon or nothing in the main hand, which ends any technique that was made with the last.
func (c *Combatant) wield(h d20.Hand) {
	c.Wield(h)
	c.Tally.PairedTechnique = ""
}

// GiveWeapon hangs at a fighter's belt a weapon that they have been given in mid-fight.
func (m *Melee) GiveWeapon(sheet *roster.Character, item roster.Item, set *rules.Set) error {
	c, err := m.fighterForRuling(sheet.ID, m.Running())
	if err != nil {
		return err
	}
	h := c.graspByOSRIC(sheet, set, item)
	if m.Rules.SouthSeas {
		h = c.ADnDHand(sheet, set, item)
	}
	c.Spare = append(slices.Clip(c.Spare), h)
	return nil
}

// TakeWeapon takes a weapon from a fighter in mid-fight: from the belt if it is there, and otherwise from the hand.
func (m *Melee) TakeWeapon(who entity.ID, itemName string) error {
	c, err := m.fighterForRuling(who, m.Running())
	if err != nil || c.TakeFromBelt(itemName) {
		return err
	}
	for _, h := range c.Hands() {
		if h.ItemName() == itemName && h.Grip != d20.Broken {
			*h = d20.Hand{}
			m.endBrokenHolds()
			return nil
		}
	}
	if slices.Contains(c.BrokenWeapons(), itemName) {
		return d20.Forbid("the %s has been broken in %s", itemName, m.Name)
	}
	return nil
}
