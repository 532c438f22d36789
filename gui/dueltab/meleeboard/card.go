package meleeboard

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/explain"
	"muster/domain/rules"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// fighterCard is all the figures of one fighter: whoever acts, their target, or someone whom the GM has clicked.
type fighterCard struct {
	box                                       *fyne.Container
	who                                       *melee.Combatant
	role, name, health, manner, states, notes *widgets.Text
	bar                                       *widgets.Bar
	ac, attack                                *widgets.Figure
}

func newFighterCard(v *view) *fighterCard {
	c := &fighterCard{
		role: parts.SmallLabel(""), name: widgets.Heading(""), health: widgets.Words("").Bold(), bar: widgets.NewBar(widgets.Muted),
		manner: parts.Footnote(""), notes: parts.Footnote(""),
		states: widgets.Paragraph("").Small().Tinted(theme.ColorNameError),
		ac:     widgets.NewFigure("Armour class", widgets.Words("")),
		attack: widgets.NewFigure("Added to the attack roll", widgets.Paragraph("").Small()),
	}
	menu := widgets.MenuArrow(func() []*fyne.MenuItem { return v.bandMenu(melee.Band{c.who}) })
	head := widgets.LeadRow(c.name, c.role, menu)
	figures := widgets.Columns{widgets.Fit, widgets.Rest, widgets.Fit}.Row(c.health, c.bar, c.ac.Link)
	c.box = widgets.TightVBox(head, figures, c.attack.Link, c.manner, c.states, c.notes)
	return c
}

// set shows a fighter in some role, or nobody.
func (c *fighterCard) set(m *melee.Melee, who *melee.Combatant, role string) {
	c.who = who
	widgets.ShowIf(who != nil, c.box)
	if who == nil {
		return
	}
	c.role.Set(role)
	c.name.SetTinted(who.Name, widgets.SideColor(who.Side))
	c.health.Set(who.Health())
	fillBar(c.bar, who)
	ac := m.AC(who)
	c.ac.SetAs(fmt.Sprintf("AC %d", ac.Total()), ac)
	c.attack.SetAs(describeAttacks(m.Rules, who), who.AttackLines(m.Rules)[0].ToHit)
	c.manner.SetOrHide(strings.Join(describeManner(m, who), "; "))
	c.notes.SetOrHide(strings.Join(who.ConditionNotes(m.Rules.D20), " "))
	c.states.SetOrHide(strings.Join(m.States(who), "; "))
}

func describeAttacks(r *rules.Fight, who *melee.Combatant) string {
	attacks := d20.DescribeAttacks(who.AttackLines(r))
	text := fmt.Sprintf("THAC0 %d. %s", who.THAC0.Total(), attacks[0])
	for _, attack := range attacks[1:] {
		text += "; " + explain.Lower(attack)
	}
	return text
}

// describeManner lists how a fighter is fighting, where that is out of the ordinary.
func describeManner(m *melee.Melee, who *melee.Combatant) []string {
	var notes []string
	if who.Style != "" && m.Rules.AllowsFencing() {
		note := who.Style
		if err := who.StyleRefusal(m.Rules.Fencing, who.Style); err != nil {
			note += " is of no use just now: " + err.Error()
		}
		notes = append(notes, note)
	}
	if horse, err := m.Rules.Mount(who.Mount); who.Mount != "" && err == nil {
		notes = append(notes, "On a "+explain.Lower(horse.Name))
	}
	if who.AsFoe.Morale > 0 && !who.Fanatic {
		notes = append(notes, fmt.Sprintf("Morale %d", who.AsFoe.Morale))
	}
	if !who.Player && m.Leader(who.Side) == who {
		notes = append(notes, "Leads the side")
	}
	if slots := who.Craft.DescribeSlots(); slots != "" {
		notes = append(notes, "Slots left: "+slots)
	}
	if who.Heat != 0 {
		notes = append(notes, fmt.Sprintf("Heat (%d)", who.Heat))
	}
	return notes
}
