package duelboard

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/explain"
	"muster/domain/rules"
	"muster/gui/widgets"
)

// fighterCard is one duelist, with what they declare for the round.
type fighterCard struct {
	*view
	side                   duel.Side
	box, badge, declaring  *fyne.Container
	name, health, why      *widgets.Text
	conditions, declared   *widgets.Text
	lately                 *widgets.Text
	bar                    *widgets.Bar
	thac0, ac, main, other *widgets.Figure
	passes                 *widgets.Link
	frame                  *widgets.Swatch
	more                   *widgets.Button
	called                 *widgets.Picker[string]
	stunt                  *widgets.Picker[duel.Stunt]
}

func (c *fighterCard) declare(edit func(*duel.Declaration)) error {
	return c.Declare(c.ID, c.side, edit)
}

func newFighterCard(v *view, side duel.Side) *fighterCard {
	tint, r := widgets.SideColor(side), v.Rules().Duel
	c := &fighterCard{
		view: v, side: side, name: widgets.Heading("").Tinted(tint), health: widgets.Words("").Bold(), bar: widgets.NewBar(tint), why: widgets.Paragraph("").Small(),
		conditions: widgets.Paragraph("").Small().Tinted(theme.ColorNameError), declared: widgets.Paragraph("").Small().Tinted(theme.ColorNameWarning),
		lately: widgets.Paragraph("").Small().Tinted(widgets.Muted),
		thac0:  widgets.NewFigure("THAC0", widgets.Words("")), ac: widgets.NewFigure("Armour class", widgets.Words("")),
		main: widgets.NewFigure("Added to the attack roll", widgets.Line("")), other: widgets.NewFigure("Added to the off hand's attack roll", widgets.Words("")),
	}
	c.passes = widgets.NewLink(widgets.Words("Style and passes"), c.showPasses)
	c.badge = widgets.Columns{widgets.Fit, widgets.Rest}.Row(widgets.Badge("Advantage", tint), c.why)
	c.called = widgets.NewPicker(widgets.WithNone("No called shot", widgets.OptionsOf(r.Locations, func(l rules.Location) (string, string) { return l.ID, "Called: " + explain.Lower(l.Name) })),
		func(at string) { v.Try(c.declare(func(d *duel.Declaration) { d.Called = at })) })
	c.stunt = widgets.NewPicker(widgets.WithNone("No stunt", widgets.Options(duel.Stunts())), c.pickStunt)
	c.frame, c.more = widgets.Frame(tint), widgets.MenuButton("Other", c.menu)
	c.declaring = widgets.Columns{widgets.Rest, widgets.Rest, widgets.Fit}.Row(c.called, c.stunt, c.more)
	c.box = widgets.Card(container.NewBorder(nil, widgets.Reserved(0, c.declaring), nil, nil, widgets.Tight(
		widgets.Lead(c.name, c.health), c.bar, widgets.Inset(1, widgets.Columns{widgets.Fit, widgets.Fit, widgets.Rest, widgets.Fit}.Row(c.thac0.Link, c.ac.Link, widgets.Blank(), c.passes)),
		widgets.Lead(c.main.Link, c.other.Link), widgets.Reserved(32, c.badge), widgets.Reserved(34, widgets.Tight(c.conditions, c.declared, c.lately)),
	)))
	c.box.Add(c.frame)
	return c
}

func (c *fighterCard) set(d *duel.Duel) {
	f, r := d.Fighter(c.side), d.Rules
	c.name.Set(f.Name)
	c.health.Set(f.Health())
	c.bar.Set(f.HP+f.DP, f.MaxHP+f.MaxDP)
	c.thac0.SetAs(fmt.Sprintf("THAC0 %d,", f.THAC0.Total()), f.THAC0)
	ac := d.AC(c.side, "")
	c.ac.SetAs(fmt.Sprintf("AC %d", ac.Total()), ac)
	line, toHit := f.Line(r, false)
	c.main.SetAs(line+", "+f.PerRound()+" a round", toHit)
	c.other.SetAs(f.Line(r, true))
	widgets.ShowIf(f.Off.Weapon.Name != "", c.other.Link)
	widgets.ShowIf(repertoire(f, r) != nil, c.passes)
	var conditions []string
	if f.Fate != "" {
		conditions = append(conditions, explain.Capital(string(f.Fate)))
	}
	for _, condition := range f.Conditions {
		conditions = append(conditions, condition.Describe(r.Melee, d.State.Round))
	}
	if f.Heat != 0 {
		conditions = append(conditions, fmt.Sprintf("Heat (%d)", f.Heat))
	}
	c.conditions.SetOrHide(strings.Join(conditions, "; "))
	held := d.State.Advantage
	widgets.ShowIf(d.Fighting() && held != nil && held.Holder == c.side, c.badge, c.frame)
	if held != nil {
		c.why.Set(explain.Sentence(held.Why))
	}
	widgets.ShowIf(d.Fighting(), c.declaring)
	widgets.EnableIf(d.Stage == duel.Plotting, c.called, c.stunt)
	c.called.Bind(f.Declared.Called)
	c.stunt.Bind(f.Declared.Stunt)
	extras := f.Declared
	extras.Called, extras.Stunt = "", ""
	note := strings.TrimSpace(explain.Sentence(extras.Describe(r)) + " " + d.CalledShotWarning(c.side))
	if !d.Fighting() {
		note = ""
	}
	c.declared.SetOrHide(note)
	// What the duelist did has whatever is left of two lines.
	const lineLength = 72
	room := lineLength * (2 - explain.Up(len(strings.Join(conditions, "; ")), lineLength) - explain.Up(len(note), lineLength))
	if c.lately.SetOrHide(""); room > 0 && d.Stage == duel.Plotting {
		c.lately.SetOrHide(widgets.Clip(c.lastRound(d), room))
	}
}

// lastRound tells what the duelist did in the round before this one, from the headlines of the log.
func (c *fighterCard) lastRound(d *duel.Duel) string {
	log, err := c.FightLog(d.ID)
	c.Try(err)
	name, foe := d.Fighter(c.side).Name+" ", d.Fighter(c.side.Foe()).Name
	var deeds []string
	for _, e := range log {
		theirs := len(foe) >= len(name) && strings.HasPrefix(e.Text, foe)
		if deed, own := strings.CutPrefix(e.Text, name); own && !theirs && e.Round == d.State.Round-1 && e.Round > 0 {
			deeds = append(deeds, strings.TrimSuffix(strings.ReplaceAll(deed, foe, "the foe"), "."))
		}
	}
	if deeds == nil {
		return ""
	}
	return "Last round: " + strings.Join(deeds, "; ") + "."
}

func (c *fighterCard) showPasses() {
	d := c.duel()
	f := d.Fighter(c.side)
	widgets.PopOver(c.passes, f.Name, widgets.Paragraph(strings.Join(repertoire(f, d.Rules), "\n")).Small())
}

// repertoire tells a duelist's style, martial arts and passes, a line each.
func repertoire(f *duel.Duelist, r *rules.Duel) []string {
	var lines []string
	if style, err := r.Fencing.Style(f.Style); f.Style != "" && err == nil {
		if bar := f.StyleBar(r, f.Style); bar != nil {
			style.Effect = "Of no use just now: " + bar.Error() + "."
		}
		lines = append(lines, "• "+style.Name+". "+style.Effect)
	}
	for _, art := range r.MartialArts {
		if f.Skilled(art.Skill) {
			lines = append(lines, "• "+explain.Capital(art.Skill)+". "+art.Describe())
		}
	}
	for _, known := range f.Passes {
		pass, _ := r.Fencing.Pass(known.Name)
		sword := known.Swords[0]
		lines = append(lines, fmt.Sprintf("• %s, on a hit by %d with the %s. %s", pass.Name, r.Fencing.Margin(pass.Tier, sword), sword, pass.Effect))
	}
	return lines
}

func (c *fighterCard) menu() []*fyne.MenuItem {
	d := c.duel()
	f := d.Fighter(c.side)
	plotting := d.Stage == duel.Plotting
	weak := widgets.Item("Steps on a weak spot", plotting && d.Setup.Ground == duel.Rotten, func() { c.Try(c.declare(func(d *duel.Declaration) { d.WeakSpot = !d.WeakSpot })) })
	weak.Checked = f.Declared.WeakSpot
	punch := widgets.Item("Any shield punch is an extra attack", plotting && f.Shield != "", func() {
		c.Try(c.declare(func(d *duel.Declaration) { d.ExtraPunch = !d.ExtraPunch }))
	})
	punch.Checked = f.Declared.ExtraPunch
	items := []*fyne.MenuItem{widgets.Item("A modifier for this round…", plotting, c.askBonus), punch, weak, widgets.Item("Is healed…", plotting && f.HP < f.MaxHP, c.askCure)}
	if len(f.Styles) > 0 {
		items = append(items, fyne.NewMenuItemSeparator())
		for _, style := range append([]string{""}, f.Styles...) {
			item := widgets.Item(cmp.Or(style, "No style"), plotting, func() { c.Try(c.ChangeStyle(d.ID, c.side, style)) })
			item.Checked, items = style == f.Style, append(items, item)
		}
	}
	return append(items, fyne.NewMenuItemSeparator(),
		widgets.Item("Yields", true, func() { c.Try(c.QuitFight(d.ID, d.Fighter(c.side).ID, d20.Yielded)) }),
		widgets.Item("Flees", true, func() { c.Try(c.QuitFight(d.ID, d.Fighter(c.side).ID, d20.Fled)) }))
}
