package desk

import (
	"slices"
	"strings"

	"muster/domain/agenda"
	"muster/domain/battle"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/event"
	"muster/domain/roster"
)

// UnnamedItem is a prize of Battle Honours that waits for the GM to name it.
type UnnamedItem struct {
	Character entity.ID
	roster.Prize
	// Battle is set while the prize is still in that battle's aftermath, and not yet on the sheet.
	Battle entity.ID
}

// UnnamedItems lists those on the sheets, and then those of any aftermath that is still to be applied.
func (d *Desk) UnnamedItems() []UnnamedItem {
	var items []UnnamedItem
	for _, c := range d.current().Characters.All() {
		for _, line := range c.Gear {
			if prize, isPrize := roster.ReadPrize(d.Rules(), line); isPrize {
				items = append(items, UnnamedItem{Character: c.ID, Prize: prize})
			}
		}
	}
	for _, b := range d.current().Battles.Loaded().Where(func(b *battle.Battle) bool { return b.Phase == battle.InAftermath }) {
		for _, item := range b.UnnamedItems() {
			items = append(items, UnnamedItem{Character: item.Hero, Prize: roster.Prize{What: item.What, From: b.Name}, Battle: b.ID})
		}
	}
	return items
}

// prizeItems puts the UnnamedItems on the agenda.
func (d *Desk) prizeItems() (items agenda.Items) {
	for i, unnamed := range d.UnnamedItems() {
		items = append(items, agenda.Item{
			Kind: agenda.Prize, Now: true, Character: unnamed.Character, Who: d.current().NameOf(unnamed.Character), Number: i,
			Short: "Item to name", Text: unnamed.Line() + ", to be named",
		})
	}
	return items
}

// NameItem says what one of the UnnamedItems is, as in "long sword +1".
func (d *Desk) NameItem(unnamed UnnamedItem, text string) error {
	return d.commit(func(tx *draft) (string, error) {
		who := tx.NameOf(unnamed.Character)
		if !slices.Contains(d.UnnamedItems(), unnamed) {
			return "", entity.Refuse(roster.ErrNotOwned, "%s has no %q to be named", who, unnamed.Line())
		}
		item, err := roster.ReadItem(tx.rules, text)
		if err != nil {
			return "", err
		}
		// A battle that has since been renamed or deleted is not told.
		if from, err := tx.BattleNames().Find(unnamed.From); err == nil && tx.Battles.Get(from.ID) != nil {
			b := tx.Battles.Get(from.ID).Clone()
			b.NameItem(unnamed.Character, unnamed.What, item.Name())
			tx.Battles.Put(b)
		}
		label := "Name an item of " + who
		if unnamed.Battle != 0 {
			return label, nil
		}
		c := tx.Characters.Get(unnamed.Character).Clone()
		i := slices.IndexFunc(c.Gear, func(line string) bool {
			prize, _ := roster.ReadPrize(tx.rules, line)
			return prize == unnamed.Prize
		})
		c.Gear = slices.Delete(c.Gear, i, i+1)
		tx.Characters.Put(c)
		return label, d.giveItem(tx, c.ID, item, prizeEvent(unnamed.From))
	})
}

func prizeEvent(battleName string) event.Event {
	return chronicle.Public(chronicle.NamedPrize).Labelled(chronicle.Title, battleName)
}

// giveNamedPrizes gives out those of an award's items that were named in the aftermath.
func (d *Desk) giveNamedPrizes(tx *draft, b *battle.Battle, award battle.Award) error {
	for _, prize := range b.ItemsOf(award) {
		if prize.Name == "" {
			continue
		}
		item, err := roster.ReadItem(tx.rules, prize.Name)
		if err != nil {
			return err
		}
		if err := d.giveItem(tx, award.Hero, item, prizeEvent(b.Name)); err != nil {
			return err
		}
	}
	return nil
}

// recordForfeit lists in the chronicle what a captive owned, so that it can be won back.
func (tx *draft) recordForfeit(b *battle.Battle, owner *roster.Character) {
	var names []string
	for _, item := range owner.Items(tx.rules) {
		names = append(names, item.Name())
	}
	if names != nil {
		stripped := chronicle.Public(chronicle.ForfeitedItems).About(strings.Join(names, "; ")).Labelled(chronicle.Title, b.Name)
		tx.addEntryAbout(owner, chronicle.NewEntry(chronicle.Possession, stripped))
	}
}
