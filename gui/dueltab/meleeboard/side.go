package meleeboard

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// sideHeight is the most that a side takes before it scrolls, so that the actions keep their room.
const sideHeight = 252

// sideCard is the fighters of one side.
type sideCard struct {
	*view
	side melee.Side
	box  *fyne.Container
	rows *widgets.Rows[*fighterRow]
}

type fighterRow struct {
	parts.Row
	who                  entity.ID
	name                 *widgets.Link
	mark, health, states *widgets.Text
	bar                  *widgets.Bar
	ac, attack           *widgets.Figure
	frame                *widgets.Swatch
}

func newSideCard(v *view, side melee.Side) *sideCard {
	c := &sideCard{view: v, side: side}
	c.rows = widgets.NewRows(widgets.TightVBox(), c.newFighterRow)
	c.box = widgets.Card(widgets.ScrollPast(sideHeight, c.rows.Box))
	return c
}

func (c *sideCard) newFighterRow() *fighterRow {
	tint := widgets.SideColor(c.side)
	r := &fighterRow{
		mark: widgets.Words("").Small().Bold(), health: widgets.Words("").Bold().Right(), states: widgets.Paragraph("").Small(),
		bar: widgets.NewBar(tint), frame: widgets.Frame(tint), ac: widgets.NewFigure("Armour class", widgets.Words("").Small()),
		attack: widgets.NewFigure("Added to the attack roll", widgets.Line("").Small()),
	}
	r.name = widgets.NewLink(widgets.Line("").Bold().Tinted(tint), func() { c.pickFighter(r.who) })
	more := widgets.MenuButton("", func() []*fyne.MenuItem { return c.menu(r.who) }).Quiet()
	figures := widgets.Columns{widgets.Fit, widgets.Rest, 90}.Row(r.ac.Link, r.attack.Link, r.bar)
	body := widgets.TightVBox(widgets.LeadRow(r.name, r.mark, r.health), figures, widgets.Reserved(16, r.states))
	r.Box = container.NewStack(widgets.Inset(5, widgets.LeadRow(body, more)), r.frame)
	return r
}

// pickFighter makes a foe the target, or else opens the fighter's sheet.
func (v *view) pickFighter(who entity.ID) {
	if m := v.melee(); slices.Contains(m.Targets(), m.Fighter(who)) {
		v.order.Target = who
		v.Redraw()
	} else if v.Campaign().Characters.Get(who) != nil {
		v.Go(widgets.RosterTab, widgets.Visit{ID: who})
	}
}

func (c *sideCard) set(m *melee.Melee) {
	// The fallen go last, so that those who matter need no scrolling.
	fighters := movedToEnd(m.On(c.side), func(who *melee.Combatant) bool { return who.Fate != "" })
	c.rows.Show(len(fighters), func(i int, r *fighterRow) {
		r.set(m, fighters[i])
		r.mark.SetTinted(c.mark(m, fighters[i]))
	})
}

func (r *fighterRow) set(m *melee.Melee, who *melee.Combatant) {
	r.who = who.ID
	r.name.Set(who.Name)
	r.health.Set(who.Health())
	r.bar.Set(max(who.HP, 0)+who.DP, who.MaxHP+who.MaxDP)
	ac := m.AC(who)
	r.ac.SetAs(fmt.Sprintf("AC %d", ac.Total()), ac)
	attacks := who.AttackLines(m.Rules)
	text := fmt.Sprintf("THAC0 %d. %s", who.THAC0.Total(), attacks[0])
	for _, attack := range attacks[1:] {
		text += "; " + explain.Lower(attack.String())
	}
	r.attack.SetAs(text, attacks[0].ToHit)
	states := m.States(who)
	tint := widgets.Muted
	if states != nil {
		tint = theme.ColorNameError
	}
	if horse, err := m.Rules.Mount(who.Mount); who.Mount != "" && err == nil {
		states = append(states, "On a "+explain.Lower(horse.Name))
	}
	r.states.SetTinted(strings.Join(states, "; "), tint)
	widgets.ShowIf(states != nil, r.states)
	widgets.ShowIf(m.Actor() == who, r.frame)
}

// mark says where a fighter stands in the round.
func (c *sideCard) mark(m *melee.Melee, who *melee.Combatant) (string, fyne.ThemeColorName) {
	switch i := slices.IndexFunc(m.State.Queue, func(t melee.Turn) bool { return t.Who == who.ID }); {
	case m.Actor() == who:
		return "Acts now", theme.ColorNameForeground
	case c.order.Target == who.ID:
		return "Target", theme.ColorNameWarning
	case i > 0 && who.Fate == "":
		return fmt.Sprintf("Segment %d", m.State.Queue[i].Segment), widgets.Muted
	}
	return "", widgets.Muted
}

func (c *sideCard) menu(id entity.ID) []*fyne.MenuItem {
	m := c.melee()
	who := m.Fighter(id)
	open := m.Fighting() && m.Interruptible()
	habit := func(label string, enabled, checked bool, edit func(*melee.Habits)) *fyne.MenuItem {
		return parts.CheckItem(label, open && enabled, checked, func() {
			habits := who.Habits()
			edit(&habits)
			c.Try(c.SetHabits(m.ID, id, habits))
		})
	}
	submenu := func(label string, items []*fyne.MenuItem) *fyne.MenuItem {
		item := widgets.MenuItem(label, open, nil)
		item.ChildMenu = fyne.NewMenu("", items...)
		return item
	}
	var mounts, hazards []*fyne.MenuItem
	for _, o := range parts.MountOptions(m.Rules.OSRIC) {
		mounts = append(mounts, habit(o.Label, true, o.Value == who.Mount, func(h *melee.Habits) { h.Mount = o.Value }))
	}
	for _, kind := range melee.HazardKinds() {
		hazards = append(hazards, c.hazardItem(who, kind))
	}
	joiners := append(c.addSeveralItems(c.side), widgets.MenuItem("One from the roster…", true, func() { c.askWhoJoins(c.side) }))
	return []*fyne.MenuItem{
		habit("Muster plays this fighter", true, who.Auto, func(h *melee.Habits) { h.Auto = !h.Auto }),
		habit("Keeps the shield until a blow would fell", who.Shield != "", who.Hoards, func(h *melee.Habits) {
			h.Hoards = !h.Hoards
		}),
		submenu("Rides", mounts),
		submenu("A spell, a trap or a mishap", hazards),
		fyne.NewMenuItemSeparator(),
		widgets.MenuItem("Yields", open && who.Fate == "", func() { c.Try(c.QuitFight(m.ID, id, d20.Yielded)) }),
		widgets.MenuItem("Flees", open && who.Fate == "", func() { c.Try(c.QuitFight(m.ID, id, d20.Fled)) }),
		widgets.MenuItem("Overrule wounds and conditions…", m.Running(), func() { c.overrule(id) }),
		fyne.NewMenuItemSeparator(),
		submenu("Bring more to this side", joiners),
	}
}
