package dueltab

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/domain/duel"
	"muster/domain/explain"
	"muster/domain/melee"
	"muster/domain/rules"
	"muster/gui/kit"
)

// fighterCard is one duelist, with what they declare for the round.
type fighterCard struct {
	*view
	side                   duel.Side
	box, badge, declaring  *fyne.Container
	name, health, why      *kit.Text
	conditions, declared   *kit.Text
	lately                 *kit.Text
	bar                    *kit.Bar
	thac0, ac, main, other *kit.Figure
	passes                 *kit.Link
	frame                  *kit.Swatch
	more                   *kit.Button
	called                 *kit.Picker[string]
	stunt                  *kit.Picker[duel.Stunt]
}

func (c *fighterCard) declare(edit func(*duel.Declaration)) error {
	return c.Declare(c.ID, c.side, edit)
}

func newFighterCard(v *view, side duel.Side) *fighterCard {
	tint, r := kit.SideColor(side), v.Rules().Duel
	c := &fighterCard{
		view: v, side: side, name: kit.Heading("").Tinted(tint), health: kit.Words("").Bold(), bar: kit.NewBar(tint), why: kit.Paragraph("").Small(),
		conditions: kit.Paragraph("").Small().Tinted(theme.ColorNameError), declared: kit.Paragraph("").Small().Tinted(theme.ColorNameWarning),
		lately: kit.Paragraph("").Small().Tinted(kit.Muted),
		thac0:  kit.NewFigure("THAC0", kit.Words("")), ac: kit.NewFigure("Armour class", kit.Words("")),
		main: kit.NewFigure("Added to the attack roll", kit.Line("")), other: kit.NewFigure("Added to the off hand's attack roll", kit.Words("")),
	}
	c.passes = kit.NewLink(kit.Words("Style and passes"), c.showPasses)
	c.badge = kit.Columns{kit.Fit, kit.Rest}.Row(kit.Badge("Advantage", tint), c.why)
	c.called = kit.NewPicker(kit.WithNone("No called shot", kit.OptionsOf(r.Locations, func(l rules.Location) (string, string) { return l.ID, "Called: " + explain.Lower(l.Name) })),
		func(at string) { v.Try(c.declare(func(d *duel.Declaration) { d.Called = at })) })
	c.stunt = kit.NewPicker(kit.WithNone("No stunt", kit.Options(duel.Stunts())), c.pickStunt)
	c.frame, c.more = kit.Frame(tint), kit.MenuButton("Other", c.menu)
	c.declaring = kit.Columns{kit.Rest, kit.Rest, kit.Fit}.Row(c.called, c.stunt, c.more)
	c.box = kit.Card(container.NewBorder(nil, kit.Reserved(0, c.declaring), nil, nil, kit.Tight(
		kit.Lead(c.name, c.health), c.bar, kit.Inset(1, kit.Columns{kit.Fit, kit.Fit, kit.Rest, kit.Fit}.Row(c.thac0.Link, c.ac.Link, kit.Blank(), c.passes)),
		kit.Lead(c.main.Link, c.other.Link), kit.Reserved(32, c.badge), kit.Reserved(34, kit.Tight(c.conditions, c.declared, c.lately)),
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
	kit.ShowIf(f.Off.Weapon.Name != "", c.other.Link)
	kit.ShowIf(repertoire(f, r) != nil, c.passes)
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
	kit.ShowIf(d.Fighting() && held != nil && held.Holder == c.side, c.badge, c.frame)
	if held != nil {
		c.why.Set(explain.Sentence(held.Why))
	}
	kit.ShowIf(d.Fighting(), c.declaring)
	kit.EnableIf(d.Stage == duel.Plotting, c.called, c.stunt)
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
		c.lately.SetOrHide(kit.Clip(c.lastRound(d), room))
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
	kit.PopOver(c.passes, f.Name, kit.Paragraph(strings.Join(repertoire(f, d.Rules), "\n")).Small())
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
	weak := kit.Item("Steps on a weak spot", plotting && d.Setup.Ground == duel.Rotten, func() { c.Try(c.declare(func(d *duel.Declaration) { d.WeakSpot = !d.WeakSpot })) })
	weak.Checked = f.Declared.WeakSpot
	punch := kit.Item("Any shield punch is an extra attack", plotting && f.Shield != "", func() {
		c.Try(c.declare(func(d *duel.Declaration) { d.ExtraPunch = !d.ExtraPunch }))
	})
	punch.Checked = f.Declared.ExtraPunch
	items := []*fyne.MenuItem{kit.Item("A modifier for this round…", plotting, c.askBonus), punch, weak, kit.Item("Is healed…", plotting && f.HP < f.MaxHP, c.askCure)}
	if len(f.Styles) > 0 {
		items = append(items, fyne.NewMenuItemSeparator())
		for _, style := range append([]string{""}, f.Styles...) {
			item := kit.Item(cmp.Or(style, "No style"), plotting, func() { c.Try(c.ChangeStyle(d.ID, c.side, style)) })
			item.Checked, items = style == f.Style, append(items, item)
		}
	}
	return append(items, fyne.NewMenuItemSeparator(),
		kit.Item("Yields", true, func() { c.Try(c.QuitDuel(d.ID, c.side, melee.Yielded)) }),
		kit.Item("Flees", true, func() { c.Try(c.QuitDuel(d.ID, c.side, melee.Fled)) }))
}
