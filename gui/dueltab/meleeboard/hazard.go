package meleeboard

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/combat/melee"
	"muster/domain/dice"
	"muster/domain/explain"
	"muster/gui/widgets"
)

// peril is the menu item for something that befalls a fighter. It first asks for the particulars, if there are any.
func (v *view) peril(who *melee.Combatant, kind melee.HazardKind) *fyne.MenuItem {
	f, p := v.fray(), melee.Hazard{Kind: kind, Who: who.ID}
	damage, figure := widgets.NewInput("").Hinted("Such as 7 or 3d6"), widgets.NumberInput(0)
	names := func(all []string) *widgets.Picker[string] {
		picker := widgets.NewPicker(widgets.OptionsOf(all, func(name string) (string, string) { return name, name }), nil)
		picker.Bind(all[0])
		return picker
	}
	var materials []string
	for _, m := range f.Rules.Materials {
		materials = append(materials, m.Name)
	}
	saves := v.Rules().Characters.SaveNames[:]
	save, material, against := names(saves), names(materials), names(f.Rules.Perils)
	form := widgets.Form{Title: who.Name + ": " + explain.Lower(kind.Label()), Verb: "Roll it", Fields: []*widgets.Field{figure}, Submit: func() (err error) {
		p.Save, p.Material, p.Against, p.Dice = slices.Index(saves, save.Value()), material.Value(), against.Value(), dice.Expr{}
		if strings.TrimSpace(damage.Text) != "" {
			p.Dice, err = dice.Parse(damage.Text)
		}
		if err := cmp.Or(err, figure.Read(&p.Figure)); err != nil {
			return err
		}
		return v.ApplyHazard(f.ID, p)
	}}
	switch kind {
	case melee.Damage:
		form.Verb, form.Fields, form.Body = "Deal it", []*widgets.Field{damage}, []fyne.CanvasObject{widgets.Labelled("Damage", damage)}
	case melee.Healing:
		form.Verb, form.Fields, form.Body = "Heal", []*widgets.Field{damage}, []fyne.CanvasObject{widgets.Labelled("Hit points", damage)}
	case melee.SavingThrow:
		form.Fields = []*widgets.Field{damage, figure}
		form.Body = []fyne.CanvasObject{widgets.Labelled("Against", save), widgets.Columns{widgets.Rest, 90}.Row(widgets.Labelled("Damage, if any, which a save halves", damage), widgets.Labelled("Modifier", figure))}
	case melee.ItemSave:
		form.Body = []fyne.CanvasObject{widgets.Columns{widgets.Rest, widgets.Rest, 70}.Row(widgets.Labelled("Made of", material), widgets.Labelled("Against", against), widgets.Labelled("Magic plus", figure))}
	case melee.Fall:
		form.Body = []fyne.CanvasObject{widgets.Labelled("Feet", figure)}
	default:
		return widgets.Item(kind.Label(), true, func() { v.Try(v.ApplyHazard(f.ID, p)) })
	}
	return widgets.Item(kind.Label()+"…", true, func() { v.Ask(form) })
}
