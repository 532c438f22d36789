package meleeboard

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/fray"
	"muster/domain/melee"
	"muster/gui/kit"
)

// sideHeight is the most that a side takes before it scrolls, so that the actions keep their room.
const sideHeight = 252

// sideCard is the fighters of one side.
type sideCard struct {
	*view
	side fray.Side
	box  *fyne.Container
	rows *kit.Rows[*fighterRow]
}

type fighterRow struct {
	box                  *fyne.Container
	who                  entity.ID
	name                 *kit.Link
	mark, health, states *kit.Text
	bar                  *kit.Bar
	ac, attack           *kit.Figure
	frame                *kit.Swatch
}

func (r *fighterRow) Content() fyne.CanvasObject { return r.box }

func newSideCard(v *view, s fray.Side) *sideCard {
	c := &sideCard{view: v, side: s}
	c.rows = kit.NewRows(kit.Tight(), func() *fighterRow {
		tint := kit.SideColor(s)
		r := &fighterRow{
			mark: kit.Words("").Small().Bold(), health: kit.Words("").Bold().Right(), states: kit.Paragraph("").Small(),
			bar: kit.NewBar(tint), frame: kit.Frame(tint),
			ac: kit.NewFigure("Armour class", kit.Words("").Small()), attack: kit.NewFigure("Added to the attack roll", kit.Line("").Small()),
		}
		r.name = kit.NewLink(kit.Line("").Bold().Tinted(tint), func() { c.aimAt(r.who) })
		more := kit.MenuButton("", func() []*fyne.MenuItem { return c.menu(r.who) }).Quiet()
		r.box = container.NewStack(kit.Inset(5, kit.Lead(kit.Tight(
			kit.Lead(r.name, r.mark, r.health), kit.Columns{kit.Fit, kit.Rest, 90}.Row(r.ac.Link, r.attack.Link, r.bar), kit.Reserved(16, r.states)), more)), r.frame)
		return r
	})
	c.box = kit.Card(kit.Capped(sideHeight, c.rows.Box))
	return c
}

// aimAt makes a foe the target, or else opens the fighter's sheet.
func (v *view) aimAt(who entity.ID) {
	if f := v.fray(); slices.Contains(f.Targets(), f.Fighter(who)) {
		v.order.Target = who
		v.Redraw()
	} else if v.Campaign().Characters.Get(who) != nil {
		v.Go(kit.RosterTab, kit.Visit{ID: who})
	}
}

func (c *sideCard) set(f *fray.Fray) {
	fighters := f.On(c.side)
	// The fallen go last, so that those who matter need no scrolling.
	slices.SortStableFunc(fighters, func(a, b *fray.Combatant) int { return min(len(a.Fate), 1) - min(len(b.Fate), 1) })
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
		tint := map[bool]fyne.ThemeColorName{true: kit.Muted, false: theme.ColorNameError}[states == nil]
		if horse, err := f.Rules.Mount(who.Mount); who.Mount != "" && err == nil {
			states = append(states, "On a "+explain.Lower(horse.Name))
		}
		r.states.SetTinted(strings.Join(states, "; "), tint)
		kit.ShowIf(states != nil, r.states)
		r.mark.SetTinted(c.mark(f, who))
		kit.ShowIf(f.Actor() == who, r.frame)
	})
}

// mark says where a fighter stands in the round.
func (c *sideCard) mark(f *fray.Fray, who *fray.Combatant) (string, fyne.ThemeColorName) {
	switch i := slices.IndexFunc(f.State.Queue, func(t fray.Turn) bool { return t.Who == who.ID }); {
	case f.Actor() == who:
		return "Acts now", theme.ColorNameForeground
	case c.order.Target == who.ID:
		return "Target", theme.ColorNameWarning
	case i > 0 && who.Fate == "":
		return fmt.Sprintf("Segment %d", f.State.Queue[i].Segment), kit.Muted
	}
	return "", kit.Muted
}

func (c *sideCard) menu(id entity.ID) []*fyne.MenuItem {
	f := c.fray()
	who, open := f.Fighter(id), f.Fighting() && f.Interruptible()
	habit := func(label string, enabled, checked bool, edit func(*fray.Habits)) *fyne.MenuItem {
		item := kit.Item(label, open && enabled, func() {
			h := who.Habits()
			edit(&h)
			c.Try(c.SetHabits(f.ID, id, h))
		})
		item.Checked = checked
		return item
	}
	submenu := func(label string, items []*fyne.MenuItem) *fyne.MenuItem {
		item := kit.Item(label, open, nil)
		item.ChildMenu = fyne.NewMenu("", items...)
		return item
	}
	var horses, perils []*fyne.MenuItem
	for _, o := range mounts(f.Rules) {
		horses = append(horses, habit(o.Label, true, o.Value == who.Mount, func(h *fray.Habits) { h.Mount = o.Value }))
	}
	for _, kind := range fray.PerilKinds() {
		perils = append(perils, c.peril(who, kind))
	}
	return []*fyne.MenuItem{
		habit("Muster plays this fighter", true, who.Auto, func(h *fray.Habits) { h.Auto = !h.Auto }),
		habit("Keeps the shield until a blow would fell", who.Shield != "", who.Hoards, func(h *fray.Habits) { h.Hoards = !h.Hoards }),
		submenu("Rides", horses), submenu("A spell, a trap or a mishap", perils), fyne.NewMenuItemSeparator(),
		kit.Item("Yields", open && who.Fate == "", func() { c.Try(c.QuitMelee(f.ID, id, melee.Yielded)) }),
		kit.Item("Flees", open && who.Fate == "", func() { c.Try(c.QuitMelee(f.ID, id, melee.Fled)) }),
		kit.Item("Overrule wounds and conditions…", f.Running(), func() { c.overrule(id) }), fyne.NewMenuItemSeparator(),
		submenu("Bring more to this side", append(c.recruits(c.side), kit.Item("One from the roster…", true, func() { c.askRecruit(c.side) }))),
	}
}

func (v *view) askRecruit(s fray.Side) {
	who := kit.NewPicker(kit.CharacterOptions(v.idle()), nil).Hinted("Choose a character")
	v.Ask(kit.Form{Title: "Who joins the fight?", Verb: "Bring them in", Body: []fyne.CanvasObject{who}, Submit: func() error {
		if who.Value() == 0 {
			return errors.New("choose who joins")
		}
		return v.EnterMelee(v.ID, s, who.Value())
	}})
}
