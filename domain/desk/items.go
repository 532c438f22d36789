package desk

import (
	"slices"

	"muster/domain/chronicle"
	"muster/domain/combat"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/event"
	"muster/domain/roster"
)

// GiveItem gives a character an item, as in "long sword +1".
func (d *Desk) GiveItem(id entity.ID, text string) error {
	return d.commit(func(tx *draft) (string, error) {
		item, err := roster.ReadItem(tx.rules, text)
		if err != nil {
			return "", err
		}
		return "Give an item to " + tx.NameOf(id), d.giveItem(tx, id, item, chronicle.Public(chronicle.GainedItem))
	})
}

// TakeItem takes away an item that a character owns.
func (d *Desk) TakeItem(id entity.ID, name string) error {
	return d.commit(func(tx *draft) (string, error) {
		_, err := d.takeItem(tx, id, name, chronicle.Public(chronicle.LostItem))
		return "Take an item from " + tx.NameOf(id), err
	})
}

// BreakItem is TakeItem for one that is broken.
func (d *Desk) BreakItem(id entity.ID, name string) error {
	return d.commit(func(tx *draft) (string, error) {
		_, err := d.takeItem(tx, id, name, chronicle.Public(chronicle.BrokeItem))
		return "Break an item of " + tx.NameOf(id), err
	})
}

// HandOverItem passes an item from one character to another.
func (d *Desk) HandOverItem(from, to entity.ID, name string) error {
	return d.commit(func(tx *draft) (string, error) {
		if from == to {
			return "", entity.Refuse(ErrNothingToDo, "%s cannot hand an item to themselves", tx.NameOf(from))
		}
		with := func(kind event.Kind, other entity.ID) event.Event {
			return chronicle.Public(kind).To(other).Labelled(chronicle.TargetName, tx.NameOf(other))
		}
		item, err := d.takeItem(tx, from, name, with(chronicle.LostItem, to))
		if err != nil {
			return "", err
		}
		item.Place = roster.InPack
		item.Grip = ""
		item.Assumed = false
		return "Hand an item to " + tx.NameOf(to), d.giveItem(tx, to, item, with(chronicle.GainedItem, from))
	})
}

// UseItem moves an item that a character has at one place to another, such as from the pack to a hand.
func (d *Desk) UseItem(id entity.ID, item roster.Item, place roster.Place) error {
	return d.editItem(id, item, func(c *roster.Character) error { return c.Use(d.Rules(), item, place) })
}

// RewriteItem changes what an item is called, and so its figures.
func (d *Desk) RewriteItem(id entity.ID, item roster.Item, text string) error {
	return d.editItem(id, item, func(c *roster.Character) error {
		rewritten, err := roster.ReadItem(d.Rules(), text)
		if err == nil {
			c.RewriteItem(d.Rules(), item, rewritten)
		}
		return err
	})
}

func (d *Desk) editItem(id entity.ID, item roster.Item, edit func(*roster.Character) error) error {
	return d.EditCharacter(id, "the possessions", func(c *roster.Character) error {
		if !slices.Contains(c.Items(d.Rules()), item) {
			return entity.Refuse(roster.ErrNotOwned, "%s no longer has %q there", c.Name, item.Name())
		}
		return edit(c)
	})
}

// giveItem puts an item on a sheet, and tells of it by an event. Someone in a melee can draw a weapon at once.
func (d *Desk) giveItem(tx *draft, id entity.ID, item roster.Item, told event.Event) error {
	c, err := tx.copyCharacter(id)
	if err != nil {
		return err
	}
	c.Give(tx.rules, item)
	fight := tx.runningD20Fight(id)
	if fight == nil {
		c.UseIfBetter(tx.rules, item)
	}
	tx.addEntryAbout(c, chronicle.NewEntry(chronicle.Possession, told.About(item.Name())))
	if err := tx.putCharacter(c); err != nil {
		return err
	}
	if _, isMelee := fight.(*melee.Melee); isMelee && item.Kind == roster.WeaponItem {
		return editFight(d, fight.Key(), "", func(m *melee.Melee) error { return m.GiveWeapon(c, item, tx.rules) })
	}
	if _, isDuel := fight.(*duel.Duel); isDuel && item.Kind == roster.WeaponItem {
		return editFight(d, fight.Key(), "", func(onPlot *duel.Duel) error {
			onPlot.GiveWeapon(c, item, tx.rules)
			return nil
		})
	}
	return nil
}

// takeItem takes an item off a sheet, and tells of it by an event.
func (d *Desk) takeItem(tx *draft, id entity.ID, name string, told event.Event) (roster.Item, error) {
	c, err := tx.copyCharacter(id)
	if err != nil {
		return roster.Item{}, err
	}
	item, err := c.FindItem(tx.rules, name)
	if err != nil {
		return item, err
	}
	if err := d.takeFromFight(tx, c, item); err != nil {
		return item, err
	}
	c.Take(tx.rules, item)
	tx.addEntryAbout(c, chronicle.NewEntry(chronicle.Possession, told.About(item.Name())))
	return item, tx.putCharacter(c)
}

// takeFromFight takes a weapon from someone in a melee, or a spare one from a duelist.
// Any other arms that a fight is using cannot be taken until it is over.
func (d *Desk) takeFromFight(tx *draft, c *roster.Character, item roster.Item) error {
	fight := tx.runningD20Fight(c.ID)
	if fight == nil {
		return nil
	}
	if _, isMelee := fight.(*melee.Melee); isMelee && item.Kind == roster.WeaponItem {
		return editFight(d, fight.Key(), "", func(m *melee.Melee) error { return m.TakeWeapon(c.ID, item.Name()) })
	}
	if _, isDuel := fight.(*duel.Duel); isDuel && item.Kind == roster.WeaponItem && item.Place == roster.InPack {
		return editFight(d, fight.Key(), "", func(onPlot *duel.Duel) error { return onPlot.TakeSpare(c.ID, item.Name()) })
	}
	if item.Place == roster.InPack {
		return nil
	}
	where := combat.NameRunning(tx.summary(fight))
	return entity.Refuse(ErrNotEligible, "%s is using the %s in %s: apply its results first", c.Name, item.Name(), where)
}

// runningD20Fight is the running duel or melee that a character is in, or nil.
func (s *state) runningD20Fight(character entity.ID) d20Fight {
	for _, place := range s.RunningPlaces().With(character) {
		if fight, isD20 := place.(d20Fight); isD20 {
			return fight
		}
	}
	return nil
}
