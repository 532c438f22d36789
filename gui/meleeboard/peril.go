package meleeboard

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/dice"
	"muster/domain/explain"
	"muster/domain/fray"
	"muster/gui/kit"
)

// peril is the menu item for something that befalls a fighter. It first asks for the particulars, if there are any.
func (v *view) peril(who *fray.Combatant, kind fray.PerilKind) *fyne.MenuItem {
	f, p := v.fray(), fray.Peril{Kind: kind, Who: who.ID}
	damage, figure := kit.NewInput("").Hinted("Such as 7 or 3d6"), kit.NumberInput(0)
	names := func(all []string) *kit.Picker[string] {
		picker := kit.NewPicker(kit.OptionsOf(all, func(name string) (string, string) { return name, name }), nil)
		picker.Bind(all[0])
		return picker
	}
	var materials []string
	for _, m := range f.Rules.Materials {
		materials = append(materials, m.Name)
	}
	saves := v.Rules().Characters.SaveNames[:]
	save, material, against := names(saves), names(materials), names(f.Rules.Perils)
	form := kit.Form{Title: who.Name + ": " + explain.Lower(kind.Label()), Verb: "Roll it", Fields: []*kit.Field{figure}, Submit: func() (err error) {
		p.Save, p.Material, p.Against, p.Dice = slices.Index(saves, save.Value()), material.Value(), against.Value(), dice.Expr{}
		if strings.TrimSpace(damage.Text) != "" {
			p.Dice, err = dice.Parse(damage.Text)
		}
		if err := cmp.Or(err, figure.Read(&p.Figure)); err != nil {
			return err
		}
		return v.Imperil(f.ID, p)
	}}
	switch kind {
	case fray.Damage:
		form.Verb, form.Fields, form.Body = "Deal it", []*kit.Field{damage}, []fyne.CanvasObject{kit.Labelled("Damage", damage)}
	case fray.Healing:
		form.Verb, form.Fields, form.Body = "Heal", []*kit.Field{damage}, []fyne.CanvasObject{kit.Labelled("Hit points", damage)}
	case fray.SavingThrow:
		form.Fields = []*kit.Field{damage, figure}
		form.Body = []fyne.CanvasObject{kit.Labelled("Against", save), kit.Columns{kit.Rest, 90}.Row(kit.Labelled("Damage, if any, which a save halves", damage), kit.Labelled("Modifier", figure))}
	case fray.ItemSave:
		form.Body = []fyne.CanvasObject{kit.Columns{kit.Rest, kit.Rest, 70}.Row(kit.Labelled("Made of", material), kit.Labelled("Against", against), kit.Labelled("Magic plus", figure))}
	case fray.Fall:
		form.Body = []fyne.CanvasObject{kit.Labelled("Feet", figure)}
	default:
		return kit.Item(kind.Label(), true, func() { v.Try(v.Imperil(f.ID, p)) })
	}
	return kit.Item(kind.Label()+"…", true, func() { v.Ask(form) })
}
