package armytab

import (
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"muster/domain/army"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/rules"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// unitEditor is the selected unit on three lines: who they are, what they carry, and the GM's own figures.
type unitEditor struct {
	parts.Editor[army.Unit]
	env *widgets.Env
	box *fyne.Container
	// fields are those into which the GM may be typing.
	fields []*widgets.Field
}

func newUnitEditor(env *widgets.Env) *unitEditor {
	r := &unitEditor{env: env}
	r.Save = env.EditUnit
	r.Problem = widgets.NewProblem()
	r.box = widgets.Padded(2, 5, 12, 4, widgets.TightVBox(r.menLine(), r.equipmentLine(), r.figuresLine(), r.Problem.Text))
	return r
}

func (r *unitEditor) set(u *army.Unit) {
	if r.ID != u.ID {
		r.Problem.Report(nil)
	}
	r.Show(u.ID, u)
}

func (r *unitEditor) has(field *widgets.Field) bool { return slices.Contains(r.fields, field) }

// disableWhenStated marks the controls that count for nothing once the GM states the unit's Army Points.
func (r *unitEditor) disableWhenStated(controls ...fyne.Disableable) {
	r.OnShow(func(u *army.Unit) { widgets.EnableIf(u.StatedAP == 0, controls...) })
}

func (r *unitEditor) menLine() fyne.CanvasObject {
	name := r.Text("the name", func(u *army.Unit) *string { return &u.Name })
	full := r.Adjustable("the strength", func(u *army.Unit) int { return u.Full },
		func(u *army.Unit, a entity.Adjustment) { u.SetFull(a.Apply(u.Full)) })
	fit := r.Adjustable("the fit men", func(u *army.Unit) int { return u.Present },
		func(u *army.Unit, a entity.Adjustment) { u.SetPresent(a.ApplyUpTo(u.Present, u.Full)) })
	hitDice := r.Parsed("the Hit Dice", func(u *army.Unit) string { return u.HitDice.String() }, setHitDice)
	r.disableWhenStated(hitDice)
	r.fields = append(r.fields, name, full, fit, hitDice)
	recruit := widgets.NewButton("Recruit…", func() { askRecruits(r.env, r.env.Campaign().Units.Get(r.ID)) })
	return widgets.Columns{widgets.Rest, widgets.Fit, 54, widgets.Fit, 54, widgets.Fit, 42, widgets.Fit}.Row(
		name, parts.SmallLabel("Men"), full, parts.SmallLabel("Fit"), fit, parts.SmallLabel("HD"), hitDice, recruit)
}

func setHitDice(u *army.Unit, text string) (err error) {
	u.HitDice, err = dice.ParseHitDice(text)
	return err
}

func (r *unitEditor) equipmentLine() fyne.CanvasObject {
	armour := r.armourPicker()
	mounts := widgets.OptionsOf(r.env.Rules().Mass.Mounts, func(m rules.Mount) (string, string) {
		return m.ID, fmt.Sprintf("%s mounts %+d", m.Name, m.AP)
	})
	mount := parts.Picker(&r.Editor, "the mounts", widgets.WithNone("On foot", mounts),
		func(u *army.Unit) *string { return &u.Mount })
	polearm := r.Tick("Polearms", "the weapons", func(u *army.Unit) *bool { return &u.Polearm })
	missile := r.Tick("Missiles", "the weapons", func(u *army.Unit) *bool { return &u.Missile })
	r.disableWhenStated(armour, mount, polearm, missile)
	return widgets.Columns{widgets.Rest, widgets.Rest, widgets.Fit, widgets.Fit}.Row(armour, mount, polearm, missile)
}

func (r *unitEditor) figuresLine() fyne.CanvasObject {
	extra := r.NumberOrBlank("the extra AP", func(u *army.Unit) *int { return &u.Extra }).Hinted("0")
	stated := r.NumberOrBlank("the stated AP", func(u *army.Unit) *int { return &u.StatedAP }).Hinted("None")
	r.disableWhenStated(extra)
	wage := widgets.OptionalField(r.Problem, func(silver *int) error {
		return r.Change("the wage", func(u *army.Unit) { u.OwnWage = silver })
	})
	battles := widgets.NumberField(r.Problem, func(n int) error {
		return r.Change("the battles fought", func(u *army.Unit) { u.SetBattles(n) })
	})
	r.fields = append(r.fields, extra, stated, wage, battles)
	points := widgets.NewFigure("The unit's Army Points", widgets.Line("").Bold().Right())
	r.OnShow(func(u *army.Unit) {
		wage.BindOptional(u.ID, u.OwnWage, strconv.Itoa(u.PaidAs(r.env.Rules().Troops).Wage))
		battles.BindNumber(u.ID, u.Battles())
		points.Set(u.Points(r.env.Rules().Mass), " AP")
	})
	remove := widgets.NewButton("Remove", func() { r.Problem.Report(r.env.RemoveUnit(r.ID)) })
	return widgets.Columns{90, 62, 60, 86, widgets.Rest, widgets.Fit}.Row(
		widgets.Labelled("Extra AP a man", extra), widgets.Labelled("Stated AP", stated),
		widgets.Labelled("Wage, sp", wage), widgets.Labelled("Battles fought", battles),
		points.Link, remove)
}

// armourPicker offers the grades of armour, and to work the grade out from an armour class or a suit's name.
func (r *unitEditor) armourPicker() *widgets.Picker[string] {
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
