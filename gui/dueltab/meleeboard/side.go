package meleeboard

import (
	"errors"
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
	box                  *fyne.Container
	who                  entity.ID
	name                 *widgets.Link
	mark, health, states *widgets.Text
	bar                  *widgets.Bar
	ac, attack           *widgets.Figure
	frame                *widgets.Swatch
}

func (r *fighterRow) Content() fyne.CanvasObject { return r.box }

func newSideCard(v *view, s melee.Side) *sideCard {
	c := &sideCard{view: v, side: s}
	c.rows = widgets.NewRows(widgets.Tight(), func() *fighterRow {
		tint := widgets.SideColor(s)
		r := &fighterRow{
			mark: widgets.Words("").Small().Bold(), health: widgets.Words("").Bold().Right(), states: widgets.Paragraph("").Small(),
			bar: widgets.NewBar(tint), frame: widgets.Frame(tint),
			ac: widgets.NewFigure("Armour class", widgets.Words("").Small()), attack: widgets.NewFigure("Added to the attack roll", widgets.Line("").Small()),
		}
		r.name = widgets.NewLink(widgets.Line("").Bold().Tinted(tint), func() { c.aimAt(r.who) })
		more := widgets.MenuButton("", func() []*fyne.MenuItem { return c.menu(r.who) }).Quiet()
		r.box = container.NewStack(widgets.Inset(5, widgets.Lead(widgets.Tight(
			widgets.Lead(r.name, r.mark, r.health), widgets.Columns{widgets.Fit, widgets.Rest, 90}.Row(r.ac.Link, r.attack.Link, r.bar), widgets.Reserved(16, r.states)), more)), r.frame)
		return r
	})
	c.box = widgets.Card(widgets.Capped(sideHeight, c.rows.Box))
	return c
}

// aimAt makes a foe the target, or else opens the fighter's sheet.
func (v *view) aimAt(who entity.ID) {
	if f := v.fray(); slices.Contains(f.Targets(), f.Fighter(who)) {
		v.order.Target = who
		v.Redraw()
	} else if v.Campaign().Characters.Get(who) != nil {
		v.Go(widgets.RosterTab, widgets.Visit{ID: who})
	}
}

func (c *sideCard) set(f *melee.Melee) {
	fighters := f.On(c.side)
	// The fallen go last, so that those who matter need no scrolling.
	slices.SortStableFunc(fighters, func(a, b *melee.Combatant) int { return min(len(a.Fate), 1) - min(len(b.Fate), 1) })
	c.rows.Show(len(fighters), func(i int, r *fighterRow) {
		who := fighters[i]
		r.who = who.ID
		r.name.Set(who.Name)
		r.health.Set(who.Health())
		r.bar.Set(max(who.HP, 0)+who.DP, who.MaxHP+who.MaxDP)
		ac, lines := f.AC(who), who.Lines(f.Rules)
		r.ac.SetAs(fmt.Sprintf("AC %d", ac.Total()), ac)
		text := fmt.Sprintf("THAC0 %d. %s", who.THAC0.Total(), lines[0])
		for _, l := range lines[1:] {
			text += "; " + explain.Lower(l.String())
		}
		r.attack.SetAs(text, lines[0].ToHit)
		states := f.States(who)
		tint := map[bool]fyne.ThemeColorName{true: widgets.Muted, false: theme.ColorNameError}[states == nil]
		if horse, err := f.Rules.Mount(who.Mount); who.Mount != "" && err == nil {
			states = append(states, "On a "+explain.Lower(horse.Name))
		}
		r.states.SetTinted(strings.Join(states, "; "), tint)
		widgets.ShowIf(states != nil, r.states)
		r.mark.SetTinted(c.mark(f, who))
		widgets.ShowIf(f.Actor() == who, r.frame)
	})
}

// mark says where a fighter stands in the round.
func (c *sideCard) mark(f *melee.Melee, who *melee.Combatant) (string, fyne.ThemeColorName) {
	switch i := slices.IndexFunc(f.State.Queue, func(t melee.Turn) bool { return t.Who == who.ID }); {
	case f.Actor() == who:
		return "Acts now", theme.ColorNameForeground
	case c.order.Target == who.ID:
		return "Target", theme.ColorNameWarning
	case i > 0 && who.Fate == "":
		return fmt.Sprintf("Segment %d", f.State.Queue[i].Segment), widgets.Muted
	}
	return "", widgets.Muted
}

func (c *sideCard) menu(id entity.ID) []*fyne.MenuItem {
	f := c.fray()
	who, open := f.Fighter(id), f.Fighting() && f.Interruptible()
	habit := func(label string, enabled, checked bool, edit func(*melee.Habits)) *fyne.MenuItem {
		item := widgets.Item(label, open && enabled, func() {
			h := who.Habits()
			edit(&h)
			c.Try(c.SetHabits(f.ID, id, h))
		})
		item.Checked = checked
		return item
	}
	submenu := func(label string, items []*fyne.MenuItem) *fyne.MenuItem {
		item := widgets.Item(label, open, nil)
		item.ChildMenu = fyne.NewMenu("", items...)
		return item
	}
	var horses, perils []*fyne.MenuItem
	for _, o := range mounts(f.Rules) {
		horses = append(horses, habit(o.Label, true, o.Value == who.Mount, func(h *melee.Habits) { h.Mount = o.Value }))
	}
	for _, kind := range melee.PerilKinds() {
		perils = append(perils, c.peril(who, kind))
	}
	return []*fyne.MenuItem{
		habit("Muster plays this fighter", true, who.Auto, func(h *melee.Habits) { h.Auto = !h.Auto }),
		habit("Keeps the shield until a blow would fell", who.Shield != "", who.Hoards, func(h *melee.Habits) { h.Hoards = !h.Hoards }),
		submenu("Rides", horses), submenu("A spell, a trap or a mishap", perils), fyne.NewMenuItemSeparator(),
		widgets.Item("Yields", open && who.Fate == "", func() { c.Try(c.QuitFight(f.ID, id, d20.Yielded)) }),
		widgets.Item("Flees", open && who.Fate == "", func() { c.Try(c.QuitFight(f.ID, id, d20.Fled)) }),
		widgets.Item("Overrule wounds and conditions…", f.Running(), func() { c.overrule(id) }), fyne.NewMenuItemSeparator(),
		submenu("Bring more to this side", append(c.recruits(c.side), widgets.Item("One from the roster…", true, func() { c.askRecruit(c.side) }))),
	}
}

func (v *view) askRecruit(s melee.Side) {
	who := widgets.NewPicker(widgets.CharacterOptions(v.idle()), nil).Hinted("Choose a character")
	v.Ask(widgets.Form{Title: "Who joins the fight?", Verb: "Bring them in", Body: []fyne.CanvasObject{who}, Submit: func() error {
		if who.Value() == 0 {
			return errors.New("choose who joins")
		}
		return v.EnterMelee(v.ID, s, who.Value())
	}})
}
