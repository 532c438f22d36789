package meleeboard

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/gui/dueltab"
	"muster/gui/parts"
	"muster/gui/widgets"
)

const hazardsMenu = "A trap or a mishap"

// befallItems open the forms for an effect and for each hazard, with some fighters ticked.
func (v *view) befallItems(band melee.Band) []*fyne.MenuItem {
	possible := canStepIn(v.melee())
	return []*fyne.MenuItem{
		widgets.MenuItem("An effect of your own…", possible, func() { v.AskEffect(v.fighterTicks(band)) }),
		submenu(hazardsMenu, possible, v.hazardItems(band)),
	}
}

func (v *view) hazardItems(band melee.Band) (items []*fyne.MenuItem) {
	for _, kind := range melee.HazardKinds() {
		items = append(items, widgets.MenuItem(kind.Label()+"…", true, func() { v.askHazard(kind, v.fighterTicks(band)) }))
	}
	return items
}

// fighterTicks lists for a form everyone who is alive on the field, with a band ticked.
func (v *view) fighterTicks(band melee.Band) *dueltab.FighterTicks {
	var sides [2][]*d20.Fighter
	for _, c := range v.melee().OnField() {
		sides[c.Side] = append(sides[c.Side], &c.Fighter)
	}
	var ticked []entity.ID
	for _, c := range band {
		ticked = append(ticked, c.ID)
	}
	return dueltab.NewFighterTicks(sides, ticked)
}

// askHazard asks whom a hazard befalls, and for its particulars if it has any.
func (v *view) askHazard(kind melee.HazardKind, whom *dueltab.FighterTicks) {
	m := v.melee()
	hazard := melee.Hazard{Kind: kind}
	damage := widgets.NewInput("").Hinted("Such as 7 or 3d6")
	figure := widgets.NumberInput(0)
	saves := v.Rules().Characters.SaveNames[:]
	save := namePicker(saves)
	var materials []string
	for _, material := range m.Rules.Materials {
		materials = append(materials, material.Name)
	}
	material := namePicker(materials)
	against := namePicker(m.Rules.Perils)

	form := widgets.Form{Title: kind.Label(), Verb: "Roll it", Width: 560, Fields: []*widgets.Field{figure}}
	form.Submit = func() error {
		victims := whom.Ticked()
		if victims == nil {
			return errors.New("tick whom it befalls")
		}
		hazard.Who, hazard.Others = victims[0], victims[1:]
		hazard.Save = slices.Index(saves, save.Value())
		hazard.Material = material.Value()
		hazard.Against = against.Value()
		hazard.Dice = dice.Expr{}
		var badDice error
		if strings.TrimSpace(damage.Text) != "" {
			hazard.Dice, badDice = dice.Parse(damage.Text)
		}
		badFigure := figure.Read(&hazard.Figure)
		if err := cmp.Or(badDice, badFigure); err != nil {
			return err
		}
		return v.ApplyHazard(m.ID, hazard)
	}
	switch kind {
	case melee.Damage:
		form.Verb = "Deal it"
		form.Fields = []*widgets.Field{damage}
		form.Body = []fyne.CanvasObject{widgets.Labelled("Damage", damage)}
	case melee.Healing:
		form.Verb = "Heal"
		form.Fields = []*widgets.Field{damage}
		form.Body = []fyne.CanvasObject{widgets.Labelled("Hit points", damage)}
	case melee.SavingThrow:
		form.Fields = []*widgets.Field{damage, figure}
		form.Body = []fyne.CanvasObject{widgets.Labelled("Against", save), widgets.Columns{widgets.Rest, 90}.Row(
			widgets.Labelled("Damage, if any, which a save halves", damage), widgets.Labelled("Modifier", figure))}
	case melee.ItemSave:
		form.Body = []fyne.CanvasObject{widgets.Columns{widgets.Rest, widgets.Rest, 70}.Row(
			widgets.Labelled("Made of", material), widgets.Labelled("Against", against), widgets.Labelled("Magic plus", figure))}
	case melee.Fall:
		form.Body = []fyne.CanvasObject{widgets.Labelled("Feet", figure)}
	default:
		form.Verb = "Apply it"
		form.Fields = nil
	}
	form.Body = append(form.Body, whom.Box)
	v.Ask(form)
}

// namePicker offers some names, with the first chosen.
func namePicker(names []string) *widgets.Picker[string] {
	picker := widgets.NewPicker(parts.NameOptions(names), nil)
	picker.Bind(names[0])
	return picker
}
