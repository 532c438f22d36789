package meleeboard

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// mostSpellTiles is how many of a caster's spells have a tile.
const mostSpellTiles = 3

// likelySpells picks the few spells and turnings that are worth the most just now. A warrior has only those that beat an attack.
func likelySpells(m *melee.Melee, choices []melee.Choice, attack melee.Choice) []melee.Choice {
	spells := slices.DeleteFunc(slices.Clone(choices), func(c melee.Choice) bool {
		isMagic := c.Move == melee.TurnUndead || c.Move == melee.SpellAttack || c.Spell != nil && len(c.Targets) > 0
		return !isMagic || c.Bar != "" || m.Actor().Warrior && c.Worth <= attack.Worth
	})
	slices.SortStableFunc(spells, func(x, y melee.Choice) int { return cmp.Compare(y.Worth, x.Worth) })
	return spells[:min(len(spells), mostSpellTiles)]
}

// spellMenu lists the actor's spells under their slots. One with no slot left can still be chosen, to overrule that.
func (p *actionPanel) spellMenu() []*fyne.MenuItem {
	var items []*fyne.MenuItem
	var heading string
	for _, choice := range p.choices {
		if menuOf(choice) != spellsMenu {
			continue
		}
		if choice.Spell != nil && describeSlot(*choice.Spell) != heading {
			heading = describeSlot(*choice.Spell)
			items = append(items, widgets.MenuItem(heading, false, nil))
		}
		label := choice.Label + "  ·  " + describeChoice(choice)
		items = append(items, widgets.MenuItem(label, choice.Bar == "" || choice.Overrulable, func() { p.choose(choice) }))
	}
	return items
}

func describeSlot(spell roster.KnownSpell) string {
	if spell.Slot.Power != "" {
		return "Once a day each"
	}
	return fmt.Sprintf("%s level %d: %d left", explain.Capital(spell.Slot.List), spell.Slot.Level, spell.Left)
}

// askSpell puts a spell on the stage with the targets that Muster proposes, for the GM to change on the ladder.
func (v *view) askSpell(choice melee.Choice) {
	spell := choice.Spell
	about := []string{
		"Casting time: " + explain.Count(spell.Segments, "segment", "segments") + ".", explain.Sentence(describeSlot(*spell)),
	}
	if spell.Range != "" {
		about = slices.Insert(about, 0, "Range: "+explain.Lower(spell.Range)+".")
	}
	form := widgets.Form{
		Title: spell.Name + ": " + strings.SplitN(choice.Note, ";", 2)[0], Verb: "Cast it",
		Body: []fyne.CanvasObject{widgets.Paragraph(spell.Effect), parts.Footnote(strings.Join(about, " "))},
		Submit: func() error {
			if len(v.order.Targets) == 0 {
				return d20.Forbid("click whom it is cast on")
			}
			o := v.orderFor(choice)
			o.Overruled = choice.Overrulable
			return v.GiveMeleeOrder(v.ID, o)
		},
	}
	if choice.Overrulable {
		form.Verb = "Overrule, and cast it"
		form.Body = append(form.Body, widgets.Paragraph(choice.Bar).Tinted(theme.ColorNameError))
	}
	v.spell = &choice
	v.order.Targets = choice.Targets
	v.askArea(form)
}

// askToOverrule asks before an action that only the GM's overrule allows.
func (v *view) askToOverrule(choice melee.Choice) {
	o := v.orderFor(choice)
	o.Overruled = true
	v.Ask(widgets.Form{
		Title: choice.Label, Verb: "Overrule that", Body: []fyne.CanvasObject{widgets.Paragraph(choice.Bar)},
		Submit: func() error { return v.GiveMeleeOrder(v.ID, o) },
	})
}

// toggleTargets adds some fighters to a spell's targets or, if all are among them, takes them out.
// A spell with one target moves to whoever is clicked.
func (v *view) toggleTargets(m *melee.Melee, band melee.Band) {
	targets := slices.Clone(v.order.Targets)
	var added []entity.ID
	for _, c := range band {
		if c.Fate != d20.Dead && c.Fate != d20.Fled && !slices.Contains(targets, c.ID) {
			added = append(added, c.ID)
		}
	}
	switch {
	case v.spell.Spell.Aim == rules.AtSelf:
		v.Say(v.spell.Label+" works only on its caster.", true)
	case added == nil:
		v.order.Targets = slices.DeleteFunc(targets, func(id entity.ID) bool { return slices.Contains(band, m.Fighter(id)) })
	case v.spell.MostTargets == 1:
		v.order.Targets = added[:1]
	default:
		v.order.Targets = slices.Concat(targets, added)
	}
}

// describeTargets says whom a spell is to be cast on, and warns of any friend whom it would harm.
func (v *view) describeTargets(m *melee.Melee) string {
	var targets []*melee.Combatant
	var friends []string
	for _, id := range v.order.Targets {
		c := m.Fighter(id)
		targets = append(targets, c)
		if c.Side == m.Actor().Side && v.spell.Spell.Hostile() {
			friends = append(friends, c.Name)
		}
	}
	var names []string
	for _, band := range melee.Bands(targets) {
		names = append(names, band.Name())
	}
	var endangered []string
	for _, c := range m.Endangered(v.order.Targets) {
		endangered = append(endangered, c.Name)
	}
	text := "On " + explain.List(names, "and") + "."
	switch most := v.spell.MostTargets; {
	case names == nil:
		return "Click whom it is cast on, on the left."
	case friends != nil:
		return text + " It would harm " + explain.List(friends, "and") + ", of the caster's own side."
	case endangered != nil && v.spell.Spell.Aim == rules.AtArea:
		return text + " Hand to hand with them: " + explain.List(endangered, "and") + ". Click any who are in the area."
	case most > 1:
		return fmt.Sprintf("%s It takes up to %d.", text, most)
	}
	return text
}
