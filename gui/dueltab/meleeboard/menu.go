package meleeboard

import (
	"slices"

	"fyne.io/fyne/v2"

	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/gui/dueltab"
	"muster/gui/parts"
	"muster/gui/widgets"
)

func submenu(label string, enabled bool, items []*fyne.MenuItem) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, Disabled: !enabled, ChildMenu: fyne.NewMenu("", items...)}
}

// canStepIn reports whether the GM can now do something out of turn.
func canStepIn(m *melee.Melee) bool { return m.Fighting() && m.Interruptible() }

// bandMenu is a fighter's menu. For several, it is what can be done to all who stand, and then the menu of each.
func (v *view) bandMenu(band melee.Band) []*fyne.MenuItem {
	if len(band) == 1 {
		return v.fighterMenu(band[0])
	}
	var items []*fyne.MenuItem
	if standing := band.Standing(); len(standing) > 0 {
		items = []*fyne.MenuItem{
			submenu("All who stand", true, slices.Concat(v.befallItems(standing), v.quitItems(standing), v.habitItems(standing))),
		}
	}
	for _, c := range band {
		items = append(items, submenu(widgets.Clip(c.Name, 40), true, v.fighterMenu(c)))
	}
	return items
}

func (v *view) fighterMenu(who *melee.Combatant) []*fyne.MenuItem {
	m := v.melee()
	items := append(v.befallItems(melee.Band{who}),
		widgets.MenuItem("Overrule wounds and conditions…", m.Running(), func() { v.overrule(who.ID) }))
	items = slices.Concat(items, v.quitItems(melee.Band{who}), v.habitItems(melee.Band{who}))
	if m.Rules.AllowsFencing() {
		items = append(items, dueltab.StyleItems(&who.Fighter, canStepIn(m), func(style string) {
			v.changeHabits(melee.Band{who}, func(h *melee.Habits) { h.Style = style })
		})...)
	}
	if m.CanCheckMorale(who.Side) {
		leads := m.Leader(who.Side) == who
		items = append(items, parts.CheckItem("Leads the side", canStepIn(m), leads, func() { v.Try(v.SetLeader(m.ID, who.ID, !leads)) }))
	}
	onRoster := v.Campaign().Characters.Get(who.ID) != nil
	sheet := widgets.MenuItem("Open the sheet", onRoster, func() { v.Go(widgets.RosterTab, widgets.Visit{ID: who.ID}) })
	return slices.Concat(items, []*fyne.MenuItem{fyne.NewMenuItemSeparator(), sheet}, v.KeepItems(who.ID))
}

// habitItems change how some fighters are run. Each shows the habit of the first of them.
func (v *view) habitItems(band melee.Band) []*fyne.MenuItem {
	m := v.melee()
	first := band[0]
	habits := first.Habits()
	var ids []entity.ID
	for _, c := range band {
		ids = append(ids, c.ID)
	}
	changeRank := func() { v.Try(v.SetRank(m.ID, !first.Back, ids...)) }
	items := []*fyne.MenuItem{parts.CheckItem("Stands back", canStepIn(m) && first.Fate == "", first.Back, changeRank)}
	toggle := func(applies bool, label string, at func(*melee.Habits) *bool) {
		change := func() { v.changeHabits(band, func(h *melee.Habits) { *at(h) = !*at(&habits) }) }
		if applies {
			items = append(items, parts.CheckItem(label, canStepIn(m), *at(&habits), change))
		}
	}
	toggle(true, "Muster plays", func(h *melee.Habits) *bool { return &h.Auto })
	toggle(first.Shield != "", "Keeps the shield until a blow would fell", func(h *melee.Habits) *bool { return &h.Hoards })
	toggle(m.Rules.SouthSeas || !first.Player, dueltab.Fanatic.Label, func(h *melee.Habits) *bool { return &h.Fanatic })
	toggle(m.Rules.AllowsFencing() && len(first.Passes) > 0, dueltab.AsksFirst.Label, func(h *melee.Habits) *bool { return &h.AsksFirst })
	var mounts []*fyne.MenuItem
	for _, o := range parts.MountOptions(m.Rules.OSRIC) {
		ride := func() { v.changeHabits(band, func(h *melee.Habits) { h.Mount = o.Value }) }
		mounts = append(mounts, parts.CheckItem(o.Label, true, o.Value == first.Mount, ride))
	}
	return append(items, submenu("Rides", canStepIn(m), mounts))
}

func (v *view) changeHabits(band melee.Band, edit func(*melee.Habits)) {
	v.forEach(band, func(c *melee.Combatant) error {
		habits := c.Habits()
		edit(&habits)
		return v.SetHabits(v.ID, c.ID, habits)
	})
}

func (v *view) quitItems(band melee.Band) []*fyne.MenuItem {
	quit := func(label string, fate d20.Fate) *fyne.MenuItem {
		return widgets.MenuItem(label, canStepIn(v.melee()) && band[0].Fate == "", func() {
			v.forEach(band, func(c *melee.Combatant) error { return v.QuitFight(v.ID, c.ID, fate) })
		})
	}
	return []*fyne.MenuItem{quit("Yields", d20.Yielded), quit("Flees", d20.Fled), fyne.NewMenuItemSeparator()}
}

// forEach does something to some fighters, in one undo step. Whoever acts comes last, since the melee may then play on.
func (v *view) forEach(band melee.Band, do func(*melee.Combatant) error) {
	actor := v.melee().Actor()
	v.Try(v.Together(func() error {
		for _, c := range movedToEnd(band, func(c *melee.Combatant) bool { return c == actor }) {
			if err := do(c); err != nil {
				return err
			}
		}
		return nil
	}))
}

// movedToEnd returns the items with those that pass a test last, and otherwise in the same order.
func movedToEnd[T any](items []T, test func(T) bool) []T {
	var first, last []T
	for _, item := range items {
		if test(item) {
			last = append(last, item)
		} else {
			first = append(first, item)
		}
	}
	return append(first, last...)
}
