package armytab

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"muster/domain/army"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/rules"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// unitRow is one unit on two lines: who they are, and what they carry.
type unitRow struct {
	parts.Row
	parts.Editor[army.Unit]
	env *widgets.Env
}

func newUnitRow(env *widgets.Env) *unitRow {
	r := &unitRow{env: env}
	r.Save = env.EditUnit
	r.Problem = widgets.NewProblem()
	r.Box = widgets.VBox(widgets.TightVBox(r.menLine(), r.equipmentLine(), r.Problem.Text), widget.NewSeparator())
	return r
}

func (r *unitRow) set(u *army.Unit) {
	if r.ID != u.ID {
		r.Problem.Report(nil)
	}
	r.Show(u.ID, u)
}

// disableWhenStated marks the controls that count for nothing once the GM states the unit's Army Points.
func (r *unitRow) disableWhenStated(controls ...fyne.Disableable) {
	r.OnShow(func(u *army.Unit) { widgets.EnableIf(u.StatedAP == 0, controls...) })
}

func (r *unitRow) menLine() fyne.CanvasObject {
	name := r.Text("the name", func(u *army.Unit) *string { return &u.Name })
	name.TextStyle.Bold = true
	full := r.Adjustable("the strength", func(u *army.Unit) int { return u.Full },
		func(u *army.Unit, a entity.Adjustment) { u.SetFull(a.Apply(u.Full)) })
	fit := r.Adjustable("the fit men", func(u *army.Unit) int { return u.Present },
		func(u *army.Unit, a entity.Adjustment) { u.SetPresent(a.ApplyUpTo(u.Present, u.Full)) })
	hitDice := r.Parsed("the Hit Dice", func(u *army.Unit) string { return u.HitDice.String() }, setHitDice)
	r.disableWhenStated(hitDice)
	points := widgets.NewFigure("The unit's Army Points", widgets.Line("").Bold().Right())
	r.OnShow(func(u *army.Unit) { points.Set(u.Points(r.env.Rules().Mass), " AP") })
	remove := widgets.RemoveButton(func() { r.Problem.Report(r.env.RemoveUnit(r.ID)) })
	return widgets.Columns{widgets.Rest, widgets.Fit, 54, widgets.Fit, 54, widgets.Fit, 42, 68, widgets.Fit}.Row(
		name, parts.SmallLabel("Men"), full, parts.SmallLabel("Fit"), fit, parts.SmallLabel("HD"), hitDice, points.Link, remove)
}

func setHitDice(u *army.Unit, text string) (err error) {
	u.HitDice, err = dice.ParseHitDice(text)
	return err
}

func (r *unitRow) equipmentLine() fyne.CanvasObject {
	armour := r.armourPicker()
	mounts := widgets.OptionsOf(r.env.Rules().Mass.Mounts, func(m rules.Mount) (string, string) {
		return m.ID, fmt.Sprintf("%s mounts %+d", m.Name, m.AP)
	})
	mount := parts.Picker(&r.Editor, "the mounts", widgets.WithNone("On foot", mounts),
		func(u *army.Unit) *string { return &u.Mount })
	polearm := r.Tick("Polearms", "the weapons", func(u *army.Unit) *bool { return &u.Polearm })
	missile := r.Tick("Missiles", "the weapons", func(u *army.Unit) *bool { return &u.Missile })
	extra := r.NumberOrBlank("the extra AP", func(u *army.Unit) *int { return &u.Extra }).Hinted("Extra")
	stated := r.NumberOrBlank("the stated AP", func(u *army.Unit) *int { return &u.StatedAP }).Hinted("Own AP")
	r.disableWhenStated(armour, mount, polearm, missile, extra)
	columns := widgets.Columns{widgets.Rest, widgets.Rest, widgets.Fit, widgets.Fit, 52, 68}
	return columns.Row(armour, mount, polearm, missile, extra, stated)
}

// armourPicker offers the grades of armour, and to work the grade out from an armour class or a suit's name.
func (r *unitRow) armourPicker() *widgets.Picker[string] {
	byName := widgets.Option[string]{Value: "?", Label: "By AC or suit…"}
	grades := widgets.OptionsOf(r.env.Rules().Mass.Armour, func(a rules.ArmourGrade) (string, string) {
		return a.ID, fmt.Sprintf("%s %+d", a.Name, a.AP)
	})
	wear := func(armour string) error { return r.Change("the armour", func(u *army.Unit) { u.Armour = armour }) }
	picker := widgets.NewPicker(append(grades, byName), func(grade string) {
		if grade != byName.Value {
			r.Problem.Report(wear(grade))
			return
		}
		suit := widgets.NewInput("").Hinted("Such as AC 5, chain or plate")
		r.env.Ask(widgets.Form{
			Title: "What do they wear?", Verb: "Grade it", Body: []fyne.CanvasObject{suit}, Fields: []*widgets.Field{suit},
			Submit: func() error { return wear(suit.Text) },
		})
	})
	r.OnShow(func(u *army.Unit) { picker.Bind(u.Armour) })
	return picker
}
