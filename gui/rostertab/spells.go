package rostertab

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// slotCell is the slots of one level on one list. Its caption opens the working.
type slotCell struct {
	parts.Row
	slot    roster.Slot
	caption *widgets.Figure
	left    *widgets.Picker[int]
}

// spells shows a caster's slots and what they know. It is hidden for anyone else.
func (s *sheet) spells(showIf func(bool)) fyne.CanvasObject {
	problem := s.Problem
	cells := widgets.NewRows(container.NewGridWithColumns(3), func() *slotCell {
		c := &slotCell{caption: widgets.NewFigure("Spell slots a day", widgets.Line("").Small())}
		c.left = widgets.NewPicker(nil, func(left int) { problem.Report(s.env.SetSlotsLeft(s.ID, c.slot, left)) })
		c.Box = widgets.TightVBox(c.caption.Link, c.left)
		return c
	})
	known := widgets.Paragraph("").Small()
	heal := widgets.NewButton("Cast a cure…", s.askHealing)
	head := widgets.LeadRow(widgets.Line("Spells").Bold(), heal, widgets.NewButton("Spells known…", s.askSpellsKnown))
	box := widgets.TightVBox(head, cells.Box, known)
	s.OnShow(func(c *roster.Character) {
		craft := s.env.Spellcraft(c.ID)
		var slots []roster.Slot
		for _, casting := range craft.Castings {
			for i := range casting.Slots {
				slots = append(slots, roster.Slot{List: casting.List, Level: i + 1})
			}
		}
		cells.Show(len(slots), func(i int, cell *slotCell) { cell.set(&craft, slots[i]) })
		spells := craft.Spells(s.env.Rules().Magic, c.EffectiveLevel())
		known.Set(describeSpellsKnown(&craft, spells))
		widgets.ShowIf(slices.ContainsFunc(spells, func(spell roster.KnownSpell) bool { return spell.Heals() }), heal)
		showIf(craft.IsCaster() || craft.TurnsAs > 0)
	})
	return box
}

func (c *slotCell) set(craft *roster.Spellcraft, slot roster.Slot) {
	c.slot = slot
	for _, casting := range craft.Castings {
		if casting.List == slot.List {
			c.caption.SetAs(fmt.Sprintf("%s, level %d", explain.Capital(slot.List), slot.Level), casting.Working(slot.Level))
		}
	}
	var options []widgets.Option[int]
	for left := craft.Full(slot); left >= 0; left-- {
		options = append(options, widgets.Option[int]{Value: left, Label: fmt.Sprintf("%d of %d left", left, craft.Full(slot))})
	}
	c.left.Offer(options)
	c.left.Bind(craft.Left(slot))
}

func describeSpellsKnown(craft *roster.Spellcraft, spells []roster.KnownSpell) string {
	var names []string
	for _, spell := range spells {
		if spell.Slot.Power == "" {
			names = append(names, spell.Title())
		} else {
			names = append(names, fmt.Sprintf("%s (once a day, %d left)", spell.Title(), spell.Left))
		}
	}
	var sentences []string
	switch {
	case craft.CastsNone:
		sentences = []string{"Casts no spells."}
	case len(craft.Known) > 0:
		sentences = []string{"Knows " + explain.List(names, "and") + "."}
	case names != nil:
		sentences = []string{"None are ticked under “Spells known”, so all of the class's are offered."}
	}
	if craft.TurnsAs > 0 {
		sentences = append(sentences, fmt.Sprintf("Turns undead as a cleric of level %d.", craft.TurnsAs))
	}
	return strings.Join(sentences, " ")
}

// undeadType is the row of the turning table, for one of the undead.
func (s *sheet) undeadType() fyne.CanvasObject {
	picker := parts.Picker(&s.Editor, "the type of undead", nil, func(c *roster.Character) *int { return &c.Arms.UndeadType })
	box := widgets.Labelled("Turned as", picker)
	s.OnShow(func(c *roster.Character) {
		var options []widgets.Option[int]
		for i, row := range s.env.Rules().Magic.Turning.Undead {
			options = append(options, widgets.Option[int]{Value: i + 1, Label: row.Name})
		}
		picker.Offer(widgets.WithNone("Its name or Hit Dice suggest", options))
		widgets.ShowIf(c.Is(rules.Undead) || c.Arms.UndeadType > 0, box)
	})
	return box
}

// askSpellsKnown lets the GM tick what the character knows: first the spells of their classes, and then the rest.
func (s *sheet) askSpellsKnown() {
	id, magic := s.ID, s.env.Rules().Magic
	c, craft := s.env.Campaign().Characters.Get(id), s.env.Spellcraft(id)
	var spells []roster.KnownSpell
	for i := range magic.Spells {
		spells = append(spells, craft.AsCast(&magic.Spells[i], c.EffectiveLevel()))
	}
	slices.SortStableFunc(spells, func(x, y roster.KnownSpell) int { return x.Slot.Level - y.Slot.Level })
	own, others := widgets.Grid(3), widgets.Grid(3)
	ticks := map[string]*widgets.CheckBox{}
	for _, spell := range spells {
		grid, label := own, fmt.Sprintf("%d  %s", spell.Slot.Level, spell.Name)
		if spell.Slot.Power != "" {
			grid, label = others, spell.Name
		}
		ticks[spell.Name] = widgets.NewCheckBox(widgets.Clip(label, 30), nil)
		ticks[spell.Name].Bind(slices.Contains(craft.Known, spell.Name))
		grid.Add(ticks[spell.Name])
	}
	none := widgets.NewCheckBox("Casts no spells at all", nil)
	none.Bind(craft.CastsNone)
	ofClass := widgets.TightVBox(widgets.Caption("Of the class, by level. With none ticked, all are offered."), own)
	widgets.ShowIf(len(own.Objects) > 0, ofClass)
	list := widgets.VBox(ofClass, widgets.Caption("As a power: once a day each, at the character's own level."), others)
	s.env.Ask(widgets.Form{
		Title: "The spells of " + c.Name, Verb: "Save", Width: 720, Body: []fyne.CanvasObject{widgets.ScrollPast(360, list), none},
		Submit: func() error {
			return s.env.EditCharacter(id, "the spells known", func(c *roster.Character) error {
				c.Arms.CastsNone = none.Checked
				c.Arms.Spells = nil
				for _, spell := range spells {
					if ticks[spell.Name].Checked {
						c.Arms.Spells = append(c.Arms.Spells, spell.Name)
					}
				}
				return nil
			})
		},
	})
}

// askHealing casts one of the character's healing spells, outside a fight.
func (s *sheet) askHealing() {
	id := s.ID
	craft := s.env.Spellcraft(id)
	cures := slices.DeleteFunc(craft.Spells(s.env.Rules().Magic, s.env.Campaign().Characters.Get(id).EffectiveLevel()),
		func(spell roster.KnownSpell) bool { return !spell.Heals() })
	spell := widgets.NewPicker(widgets.OptionsOf(cures, func(cure roster.KnownSpell) (string, string) {
		return cure.Name, fmt.Sprintf("%s, %d left. %s", cure.Name, cure.Left, widgets.Clip(cure.Effect, 40))
	}), nil)
	spell.Bind(cures[max(slices.IndexFunc(cures, func(cure roster.KnownSpell) bool { return cure.Left > 0 }), 0)].Name)
	overrule := widgets.NewCheckBox("Overrule: cast it even with no slot left", nil)
	widgets.ShowIf(slices.ContainsFunc(cures, func(cure roster.KnownSpell) bool { return cure.Left == 0 }), overrule)
	patient := s.patientPicker()
	thrown := widgets.NewInput("").Hinted("Muster rolls them")
	s.env.Ask(widgets.Form{
		Title: "Cast a cure", Verb: "Cast it", Width: 520, Fields: []*widgets.Field{thrown},
		Body: []fyne.CanvasObject{
			widgets.Labelled("The spell", spell), widgets.Labelled("The patient", patient),
			widgets.Labelled("Each die, if thrown at the table", thrown), overrule,
		},
		Submit: func() error {
			if patient.Value() == 0 {
				return errNobodyHurt
			}
			healing := desk.Healing{Caster: id, Patient: patient.Value(), Spell: spell.Value(), Thrown: thrown.Text}
			healing.Overruled = overrule.Checked
			result, err := s.env.CastHealing(healing)
			if err == nil {
				s.env.Say(result, false)
			}
			return err
		},
	})
}

var errNobodyHurt = errors.New("nobody is hurt")

// patientPicker offers the living who are hurt or dying, with the worst-off PC picked.
func (s *sheet) patientPicker() *widgets.Picker[entity.ID] {
	hurt := s.env.Patients()
	patient := widgets.NewPicker(widgets.OptionsOf(hurt, func(c *roster.Character) (entity.ID, string) {
		return c.ID, fmt.Sprintf("%s, %d/%d hp", c.Name, c.HP, c.MaxHP)
	}), nil).Hinted("Nobody is hurt")
	if len(hurt) > 0 {
		patient.Bind(hurt[0].ID)
	}
	return patient
}
