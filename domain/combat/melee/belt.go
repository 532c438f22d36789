package melee

import (
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/rules"
)

// fillBelt hangs at the fighter's belt each of their weapons that is not in hand or broken. The likeliest to be drawn come first.
func (c *Combatant) fillBelt(owned []roster.Item, grasp func(roster.Item) d20.Hand) {
	elsewhere := append(slices.Clone(c.DiscardedWeapons), c.Main.ItemName(), c.Off.ItemName())
	c.Spare = nil
	for _, item := range owned {
		if i := slices.Index(elsewhere, item.Name()); i >= 0 {
			elsewhere = slices.Delete(elsewhere, i, i+1)
		} else {
			c.Spare = append(c.Spare, grasp(item))
		}
	}
	slices.SortStableFunc(c.Spare, func(x, y d20.Hand) int { return y.ToHit.Total() - x.ToHit.Total() })
}

// findWeapon finds a weapon by its name on the sheet or, failing that, by its plain name. It gives -1 if there is none.
func findWeapon(among []d20.Hand, name string) int {
	name = entity.Fold(name)
	if i := slices.IndexFunc(among, func(h d20.Hand) bool { return entity.Fold(h.ItemName()) == name }); i >= 0 {
		return i
	}
	return slices.IndexFunc(among, func(h d20.Hand) bool {
		return name != "" && slices.Contains([]string{h.Weapon.Name, h.Weapon.Proficiency(), entity.Fold(h.Inscription.Title)}, name)
	})
}

// weapons lists all that the fighter has in hand, on the ground or at the belt, but for what is broken.
func (c *Combatant) weapons() []d20.Hand {
	all := slices.Concat([]d20.Hand{c.Main, c.Off}, c.Spare)
	return slices.DeleteFunc(all, func(h d20.Hand) bool { return h.Weapon.Name == "" || h.Grip == d20.Broken })
}

// WeaponCalled gives the name on the sheet of a weapon of the fighter's, and refuses one that they do not own.
func (c *Combatant) WeaponCalled(name string) (string, error) {
	weapons := c.weapons()
	i := findWeapon(weapons, name)
	if i < 0 {
		return "", entity.Refuse(roster.ErrNotOwned, "%s has no %s", c.Name, name)
	}
	return weapons[i].ItemName(), nil
}

// takeFromBelt takes a weapon off the belt, and reports whether it was there.
func (c *Combatant) takeFromBelt(itemName string) bool {
	i := slices.IndexFunc(c.Spare, func(h d20.Hand) bool { return h.ItemName() == itemName })
	if i >= 0 {
		c.Spare = slices.Delete(slices.Clone(c.Spare), i, i+1)
	}
	return i >= 0
}

// wield puts what is in the main hand at the belt, and takes something else or nothing.
// The off hand is emptied too, unless its weapon can still be used beside the new one.
func (c *Combatant) wield(h d20.Hand) {
	c.takeFromBelt(h.ItemName())
	c.Stow(&c.Main)
	c.Main = h
	c.Tally.PairedTechnique = ""
	if h.Weapon.Name == "" || h.Weapon.TwoHands || h.Weapon.Missile() {
		c.Stow(&c.Off)
	}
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
	if err != nil || c.takeFromBelt(itemName) {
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
