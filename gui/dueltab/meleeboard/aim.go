package meleeboard

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/ask"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// aimRow is whom the actor aims at and where, and whatever else bears on the attack.
// Its notes, which tell what has been set, are for the panel to lay out.
type aimRow struct {
	*view
	box      *fyne.Container
	target   *widgets.Picker[entity.ID]
	called   *widgets.Picker[string]
	calledAt *fyne.Container
	notes    *widgets.Text
}

func newAimRow(v *view) *aimRow {
	r := &aimRow{view: v, notes: widgets.Paragraph("").Small().Tinted(theme.ColorNameWarning)}
	r.target = widgets.NewPicker(nil, func(id entity.ID) { v.pick(melee.Band{v.melee().Fighter(id)}) })
	r.called = widgets.NewPicker(nil, func(location string) {
		v.order.Called = location
		v.Redraw()
	})
	r.calledAt = widgets.Columns{128}.Row(r.called)
	r.box = widgets.Columns{widgets.Fit, widgets.Rest, widgets.Fit, widgets.Fit}.Row(
		widgets.Words("Against"), r.target, r.calledAt, widgets.MenuButton("Circumstances", r.menu))
	return r
}

func (r *aimRow) set(m *melee.Melee) {
	r.target.Offer(widgets.OptionsOf(m.Targets(), func(t *melee.Combatant) (entity.ID, string) { return t.ID, t.Name }))
	r.target.Bind(r.order.Target)
	notes := ticked(r.menu())
	widgets.ShowIf(m.Rules.SouthSeas, r.calledAt)
	if m.Rules.SouthSeas {
		r.called.Offer(widgets.WithNone("No called shot", widgets.OptionsOf(m.Rules.Locations, func(l rules.Location) (string, string) {
			return l.ID, "Called: " + explain.Lower(l.Name)
		})))
		r.called.Bind(r.order.Called)
		refusal, warning := m.CalledShotAdvice(r.order)
		widgets.EnableIf(refusal == "", r.called)
		if refusal != "" || r.order.Called != "" {
			notes = append(notes, cmp.Or(refusal, warning))
		}
	}
	r.notes.Set(strings.TrimSpace(strings.Join(notes, " ")))
}

// ticked lists, as sentences, what is ticked in a menu and in those within it.
func ticked(items []*fyne.MenuItem) []string {
	var labels []string
	for _, item := range items {
		if item.ChildMenu != nil {
			labels = append(labels, ticked(item.ChildMenu.Items)...)
		} else if item.Checked {
			labels = append(labels, item.Label+".")
		}
	}
	return labels
}

// menu has a tick for each circumstance. With none ticked, the attack is a plain one at short range.
func (r *aimRow) menu() []*fyne.MenuItem {
	m, o := r.melee(), &r.order
	var cover, bonuses []*fyne.MenuItem
	for _, step := range m.Rules.Cover[1:] {
		cover = append(cover, tickFor(r.view, fmt.Sprintf("%d%% cover", step.From), &o.Cover, step.From))
	}
	for _, n := range []int{6, 5, 4, 3, 2, 1, -1, -2, -3, -4, -5, -6} {
		bonuses = append(bonuses, tickFor(r.view, explain.Signed(n)+" to hit", &o.Bonus, n))
	}
	tick := func(label string, at *bool) *fyne.MenuItem { return tickFor(r.view, label, at, true) }
	items := []*fyne.MenuItem{
		tick("From behind", &o.Rear), tick("Foe unseen", &o.Unseen), tick("Foe moving", &o.Moving), tick("Foe fleeing", &o.Fleeing),
		submenu("Cover", true, cover), submenu("A modifier", true, bonuses),
		tick("Within reach all the same", &o.InReach),
		fyne.NewMenuItemSeparator(),
		tickFor(r.view, rangeNames[1], &o.Range, 1), tickFor(r.view, rangeNames[2], &o.Range, 2),
		fyne.NewMenuItemSeparator(),
		tick("Lethal fists", &o.Lethal), tick("To subdue", &o.Subdue),
	}
	if m.Setup.WeakSpotRefusal() == nil {
		items = append(items, tick("Steps on a weak spot", &o.WeakSpot))
	}
	if r.Campaign().Settings.DiceMode != ask.AllThrown {
		items = append(items, fyne.NewMenuItemSeparator(), tick("Throw real dice", &o.Thrown))
	}
	return items
}

// rangeNames are in the order of an order's Range.
var rangeNames = []string{"Short range", "Medium range", "Long range"}

// tickFor is a menu item that gives a circumstance some value or, if it has that value, takes it away.
func tickFor[T comparable](v *view, label string, at *T, value T) *fyne.MenuItem {
	return parts.CheckItem(label, true, *at == value, func() {
		if *at == value {
			*at = *new(T)
		} else {
			*at = value
		}
		v.Redraw()
	})
}
