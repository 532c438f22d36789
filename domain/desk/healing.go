package desk

import (
	"fmt"
	"slices"

	"muster/domain/agenda"
	"muster/domain/army"
	"muster/domain/battle"
	"muster/domain/calendar"
	"muster/domain/campaign"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/event"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// RestHours lets a character's subdual damage come back for so many hours.
func (d *Desk) RestHours(id entity.ID, hours int) error {
	return d.changeCharacter(id, "Rest ", func(c *roster.Character) error {
		c.Rest(hours)
		return entity.CheckRange("hours", hours, 1, roster.MaxHP)
	})
}

// healCharacters lets a day go by for the living. Someone in a running battle or fight is still in its moment, and gains nothing.
func (tx *draft) healCharacters(pace calendar.Pace) (changed bool, err error) {
	places := tx.RunningPlaces()
	var healed entity.Delta[roster.Character]
	for _, old := range tx.Characters.All() {
		if old.Status == roster.Dead || !old.IsHurt(tx.rules) && old.DP == old.MaxDP && len(old.Arms.SlotsSpent) == 0 {
			continue
		}
		c := old.Clone()
		if len(places.With(c.ID)) > 0 {
			c.Arms.DaysRested = 0
		} else {
			c.PassDay(tx.rules, pace.For(c.ID))
		}
		sameHealth := c.Health() == old.Health() && c.Arms.DaysRested == old.Arms.DaysRested && len(c.Wounds) == len(old.Wounds)
		if sameHealth && len(c.Arms.SlotsSpent) == len(old.Arms.SlotsSpent) {
			continue
		}
		healed.Put = append(healed.Put, c)
		if old.IsHurt(tx.rules) && !c.IsHurt(tx.rules) && c.Kind != roster.Monster {
			tx.recordWellAgain(old, c)
		}
	}
	tx.Characters.Apply(healed)
	return !healed.IsEmpty(), nil
}

// recordWellAgain tells of a character's last day of healing, from their sheet before and after it.
func (tx *draft) recordWellAgain(before, after *roster.Character) {
	entry := chronicle.NewEntry(chronicle.Healing, chronicle.Public(chronicle.WellAgain))
	if rested := before.Arms.DaysRested; rested > 0 {
		entry.Lines = []string{fmt.Sprintf("Rested for %d days, at %s.", rested+1, after.HealingRate(tx.rules.Characters))}
	}
	for _, w := range before.Wounds {
		if !slices.Contains(after.Wounds, w) {
			entry.Lines = append(entry.Lines, "Healed: "+explain.Lower(w.Rule(tx.rules).Name)+".")
		}
	}
	tx.addEntryAbout(after, entry)
}

// healingItems lists the day on which rest will have healed each of those who are hurt, and are in play and not fighting.
func (d *Desk) healingItems() (items agenda.Items) {
	s := d.current()
	places := s.RunningPlaces()
	for _, c := range s.Characters.All() {
		days, heals := c.DaysToHeal(s.rules, calendar.Pace{})
		if !heals || c.Kind == roster.Monster || c.Status == roster.Retired || len(places.With(c.ID)) > 0 {
			continue
		}
		items = append(items, agenda.Item{
			Kind: agenda.Healing, Day: s.Settings.Today + calendar.Day(days), Character: c.ID, Who: c.Name,
			Text: "Well again with rest, from " + c.DescribeHurt(s.rules), Minor: c.Kind != roster.PC, Public: true,
		})
	}
	return items
}

// PartyWellOn is the day on which days at a pace will have healed every PC whom they can. It gives false if there is none.
func (d *Desk) PartyWellOn(pace calendar.Pace) (calendar.Day, bool) {
	s := d.current()
	longest := 0
	for _, item := range d.Agenda() {
		if c := s.Characters.Get(item.Character); item.Kind == agenda.Healing && c != nil && c.Kind == roster.PC {
			days, _ := c.DaysToHeal(s.rules, pace)
			longest = max(longest, days)
		}
	}
	return s.Settings.Today + calendar.Day(longest), longest > 0
}

// recoveringUnits lists the units that have wounded whom rest will return: none while healing is off, nor any in a running battle.
func (s *state) recoveringUnits() []*army.Unit {
	if s.rules.Characters.Switches.Has(rules.NoHealing) {
		return nil
	}
	places := s.RunningPlaces()
	return s.Units.Where(func(u *army.Unit) bool {
		return u.Wounded > 0 && !slices.ContainsFunc(places, func(p campaign.Place) bool {
			b, isBattle := p.(*battle.Battle)
			return isBattle && b.HasUnit(u.ID)
		})
	})
}

// returnWoundedTroops brings a day's share of the wounded back to the ranks. A hard day only holds them up.
func (tx *draft) returnWoundedTroops(pace calendar.Pace) (changed bool, err error) {
	var rested entity.Delta[army.Unit]
	var recovered []entity.ID
	for _, old := range tx.recoveringUnits() {
		if pace.For(old.Army).Hard {
			continue
		}
		u := *old
		u.RestDay(tx.rules.Characters.Healing.TroopDays)
		rested.Put = append(rested.Put, &u)
		if u.Wounded == 0 && !slices.Contains(recovered, u.Army) {
			recovered = append(recovered, u.Army)
		}
	}
	tx.Units.Apply(rested)
	for _, id := range recovered {
		force := tx.Force(id)
		if !slices.ContainsFunc(force.Units, func(u *army.Unit) bool { return u.Wounded > 0 }) {
			returned := event.Event{Kind: chronicle.WoundedReturned}.Labelled(chronicle.Band, force.Army.Name)
			tx.addEntry(chronicle.NewEntry(chronicle.Healing, returned))
		}
	}
	return !rested.IsEmpty(), nil
}

// woundedTroopItems lists the day on which each army will have the last of its wounded back.
func (d *Desk) woundedTroopItems() (items agenda.Items) {
	s := d.current()
	wounded := map[entity.ID]int{}
	days := map[entity.ID]int{}
	for _, u := range s.recoveringUnits() {
		wounded[u.Army] += u.Wounded
		days[u.Army] = max(days[u.Army], u.DaysToRecover(s.rules.Characters.Healing.TroopDays))
	}
	for _, a := range s.Armies.All() {
		if wounded[a.ID] > 0 {
			items = append(items, agenda.Item{
				Kind: agenda.Healing, Day: s.Settings.Today + calendar.Day(days[a.ID]), About: a.ID, Who: a.Name,
				Text: explain.Number(wounded[a.ID]) + " wounded back in the ranks by then",
			})
		}
	}
	return items
}
