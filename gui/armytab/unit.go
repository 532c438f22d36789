package armytab

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"muster/domain/army"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/rules"
	"muster/gui/widgets"
)

// byName is the option that grades armour from an armour class or a suit's name.
const byName = "?"

// unitRow is one unit on two lines: who they are, and what they carry.
type unitRow struct {
	env     *widgets.Env
	id      entity.ID
	box     *fyne.Container
	problem *widgets.Problem

	name, full, present, hitDice, extra, stated *widgets.Field
	armour, mount                               *widgets.Picker[string]
	polearm, missile                            *widgets.Tick
	points                                      *widgets.Figure
}

func (r *unitRow) Content() fyne.CanvasObject { return r.box }

func (r *unitRow) change(what string, edit func(*army.Unit)) error {
	return r.env.EditUnit(r.id, what, func(u *army.Unit) error { edit(u); return nil })
}

func newUnitRow(env *widgets.Env) *unitRow {
	r := &unitRow{env: env, problem: widgets.NewProblem(), points: widgets.NewFigure("The unit's Army Points", widgets.Line("").Bold().Right())}
	number := func(what string, set func(*army.Unit, int)) *widgets.Field {
		return widgets.NumberField(r.problem, func(n int) error { return r.change(what, func(u *army.Unit) { set(u, n) }) })
	}
	optional := func(what string, at func(*army.Unit) *int) *widgets.Field {
		return widgets.OptionalField(r.problem, func(n *int) error {
			return r.change(what, func(u *army.Unit) {
				if *at(u) = 0; n != nil {
					*at(u) = *n
				}
			})
		})
	}
	r.name = widgets.NewField(r.problem, func(text string) error { return r.change("the name", func(u *army.Unit) { u.Name = text }) })
	r.name.TextStyle.Bold = true
	r.full, r.present = number("the strength", (*army.Unit).SetFull), number("the fit men", (*army.Unit).SetPresent)
	r.hitDice = widgets.NewField(r.problem, func(text string) error {
		return env.EditUnit(r.id, "the Hit Dice", func(u *army.Unit) (err error) { u.HitDice, err = dice.ParseHitDice(text); return err })
	})
	r.extra = optional("the extra AP", func(u *army.Unit) *int { return &u.Extra }).Hinted("Extra")
	r.stated = optional("the stated AP", func(u *army.Unit) *int { return &u.StatedAP }).Hinted("Own AP")
	r.buildEquipment(env.Rules().Mass)
	word := func(text string) *widgets.Text { return widgets.Words(text).Small().Tinted(widgets.Muted) }
	r.box = widgets.Down(widgets.Tight(
		widgets.Columns{widgets.Rest, widgets.Fit, 54, widgets.Fit, 54, widgets.Fit, 42, 68, widgets.Fit}.Row(
			r.name, word("Men"), r.full, word("Fit"), r.present, word("HD"), r.hitDice, r.points.Link, widgets.Remover(func() { r.problem.Report(env.RemoveUnit(r.id)) })),
		widgets.Columns{widgets.Rest, widgets.Rest, widgets.Fit, widgets.Fit, 52, 68}.Row(r.armour, r.mount, r.polearm, r.missile, r.extra, r.stated),
		r.problem.Text,
	), widget.NewSeparator())
	return r
}

func (r *unitRow) buildEquipment(m *rules.Mass) {
	arm := func(armour string) error { return r.change("the armour", func(u *army.Unit) { u.Armour = armour }) }
	grades := widgets.OptionsOf(m.Armour, func(a rules.ArmourGrade) (string, string) { return a.ID, fmt.Sprintf("%s %+d", a.Name, a.AP) })
	r.armour = widgets.NewPicker(append(grades, widgets.Option[string]{Value: byName, Label: "By AC or suit…"}), func(grade string) {
		if grade != byName {
			r.problem.Report(arm(grade))
			return
		}
		suit := widgets.NewInput("").Hinted("Such as AC 5, chain or plate")
		r.env.Ask(widgets.Form{Title: "What do they wear?", Body: []fyne.CanvasObject{suit}, Fields: []*widgets.Field{suit}, Verb: "Grade it", Submit: func() error { return arm(suit.Text) }})
	})
	mounts := widgets.OptionsOf(m.Mounts, func(m rules.Mount) (string, string) { return m.ID, fmt.Sprintf("%s mounts %+d", m.Name, m.AP) })
	r.mount = widgets.NewPicker(widgets.WithNone("On foot", mounts), func(mount string) {
		r.problem.Report(r.change("the mounts", func(u *army.Unit) { u.Mount = mount }))
	})
	r.polearm = widgets.NewTick("Polearms", func(on bool) { r.problem.Report(r.change("the weapons", func(u *army.Unit) { u.Polearm = on })) })
	r.missile = widgets.NewTick("Missiles", func(on bool) { r.problem.Report(r.change("the weapons", func(u *army.Unit) { u.Missile = on })) })
}

func (r *unitRow) set(u *army.Unit) {
	if r.id != u.ID {
		r.problem.Report(nil)
	}
	r.id = u.ID
	unlessZero := func(n int) string {
		if n == 0 {
			return ""
		}
		return fmt.Sprint(n)
	}
	r.name.Bind(u.ID, u.Name)
	r.full.BindNumber(u.ID, u.Full)
	r.present.BindNumber(u.ID, u.Present)
	r.hitDice.Bind(u.ID, u.HitDice.String())
	r.extra.Bind(u.ID, unlessZero(u.Extra))
	r.stated.Bind(u.ID, unlessZero(u.StatedAP))
	r.armour.Bind(u.Armour)
	r.mount.Bind(u.Mount)
	r.polearm.Bind(u.Polearm)
	r.missile.Bind(u.Missile)
	r.points.Set(u.Points(r.env.Rules().Mass), " AP")
	// A stated worth takes the place of all of these.
	widgets.EnableIf(u.StatedAP == 0, r.hitDice, r.extra, r.armour, r.mount, r.polearm, r.missile)
}
