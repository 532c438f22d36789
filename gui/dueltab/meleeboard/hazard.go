package meleeboard

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/combat/melee"
	"muster/domain/dice"
	"muster/domain/explain"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// hazardItem is the menu item for something that befalls a fighter. It first asks for the particulars, if there are any.
func (v *view) hazardItem(who *melee.Combatant, kind melee.HazardKind) *fyne.MenuItem {
	m := v.melee()
	hazard := melee.Hazard{Kind: kind, Who: who.ID}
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

	form := widgets.Form{Title: who.Name + ": " + explain.Lower(kind.Label()), Verb: "Roll it", Fields: []*widgets.Field{figure}}
	form.Submit = func() error {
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
		return widgets.MenuItem(kind.Label(), true, func() { v.Try(v.ApplyHazard(m.ID, hazard)) })
	}
	return widgets.MenuItem(kind.Label()+"…", true, func() { v.Ask(form) })
}

// namePicker offers some names, with the first chosen.
func namePicker(names []string) *widgets.Picker[string] {
	picker := widgets.NewPicker(parts.NameOptions(names), nil)
	picker.Bind(names[0])
	return picker
}
