package armytab

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/domain/army"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/report"
	"muster/domain/roster"
	"muster/gui/widgets"
)

// newLeader is the option that makes a leader up on the spot.
const newLeader entity.ID = -1

// pane is one army.
type pane struct {
	env         *widgets.Env
	id          entity.ID
	show        func(entity.ID)
	pages       widgets.Pages
	empty, full fyne.CanvasObject

	armies, leader      *widgets.Picker[entity.ID]
	points              *widgets.Figure
	name, strength      *widgets.Text
	casters, add, notes *widgets.Field
	units               *widgets.Rows[*unitRow]
	working             *widgets.Working
}

func newPane(env *widgets.Env, show func(entity.ID)) *pane {
	p := &pane{
		env: env, show: show, pages: widgets.NewPages(), working: widgets.NewWorking(), name: widgets.Line("").Large(), strength: widgets.Line("").Tinted(widgets.Muted),
		armies: widgets.NewPicker(nil, show).Hinted("Show another"), points: widgets.NewFigure("Army Points", widgets.Words("").Large()),
	}
	p.units = widgets.NewRows(widgets.Down(), func() *unitRow { return newUnitRow(env) })
	command, adding := widgets.NewProblem(), widgets.NewProblem()
	p.leader = widgets.NewPicker(nil, func(id entity.ID) {
		if id == newLeader {
			widgets.AskCharacter(env, widgets.NewCharacter{Title: "New leader", Kind: roster.NPC, Leader: true, Also: p.appoint}, func(entity.ID) {})
		} else {
			command.Report(p.appoint(id))
		}
	})
	p.casters = widgets.NewField(command, func(text string) error {
		return env.EditArmy(p.id, "the casters", func(a *army.Army) error { return a.SetCasters(text) })
	}).Hinted("Such as 3, 2, 2")
	p.notes = widgets.NewField(adding, func(text string) error {
		return env.EditArmy(p.id, "the notes", func(a *army.Army) error { a.Notes = text; return nil })
	}).Lines(3)
	p.add = widgets.NewField(adding, func(line string) error {
		u, err := army.ReadUnit(line)
		if err == nil {
			_, err = env.AddUnit(p.id, u)
		}
		return err
	}).Hinted("Add a unit: “20 pikemen” or “300 orcs, 450 AP”, then Enter")
	raise := func() *widgets.Button { return widgets.NewButton("New army", p.askNew).With(theme.ContentAddIcon()) }
	p.empty = widgets.Card(widgets.Empty("And their enemy?", "Raise a second army to see the two side by side.", raise().Primary()))
	p.full = widgets.Card(widgets.Under(
		widgets.Down(widgets.Lead(p.name, p.points.Link), widgets.Columns{widgets.Rest, 150, widgets.Fit, widgets.Fit}.Row(p.strength, p.armies, raise(), widgets.MenuButton("More", p.menu)), widget.NewSeparator()),
		widgets.Scrolled(widgets.Down(
			widgets.Columns{-3, -2}.Row(widgets.Labelled("Leader", p.leader), widgets.Labelled("Casters' levels", p.casters)), command.Text,
			p.units.Box, p.add, adding.Text,
			widgets.Columns{-3, -2}.Panes(widgets.Inset(2, widgets.Labelled("How the Army Points add up", p.working.Box)), widgets.Inset(2, widgets.Labelled("GM's notes", p.notes))),
		)),
	))
	return p
}

func (p *pane) appoint(leader entity.ID) error {
	return p.env.EditArmy(p.id, "the leader", func(a *army.Army) error { a.Leader = leader; return nil })
}

func (p *pane) askNew() {
	p.env.AskName("New army", "Raise", "", func(name string) error {
		id, err := p.env.AddArmy(army.Army{Name: name})
		if err == nil {
			p.show(id)
			p.env.Offer(p.add)
		}
		return err
	})
}

func (p *pane) menu() []*fyne.MenuItem {
	env, f := p.env, p.env.Campaign().Force(p.id)
	wounded, missing := f.Absent()
	edition := func(label, suffix string, c report.Copy) widgets.Edition {
		return widgets.Edition{Label: label, Suffix: suffix, Players: c.Players, Compose: func() (report.Document, error) { return report.Army(f, env.Rules(), env.Campaign().Date(), c), nil }}
	}
	return []*fyne.MenuItem{
		widgets.Item("Rename…", true, func() {
			env.AskName("Rename the army", "Rename", f.Army.Name, func(name string) error {
				return env.EditArmy(p.id, "the name", func(a *army.Army) error { a.Name = name; return nil })
			})
		}),
		widgets.Item("Duplicate", true, func() {
			if id, err := env.DuplicateArmy(p.id); env.Try(err) {
				p.show(id)
			}
		}),
		widgets.Item("Return the wounded to the ranks", wounded > 0, func() { env.Try(env.RecoverWounded(p.id)) }),
		widgets.Item("Bring to full strength", wounded+missing > 0, func() { env.Try(env.Replenish(p.id)) }),
		widgets.Item("Print the army list…", true, func() {
			env.Print(edition("GM's copy", "", report.Copy{}), edition("Players' copy", "(players)", report.Copy{Players: true}))
		}),
		fyne.NewMenuItemSeparator(),
		widgets.Item("Disband", true, func() { env.Try(env.RemoveArmy(p.id)) }),
	}
}

func (p *pane) refresh() {
	c := p.env.Campaign()
	f := c.Force(p.id)
	if f.Army == nil {
		p.pages.Turn(p.empty)
		return
	}
	points := f.Points(p.env.Rules().Mass)
	p.name.Set(f.Army.Name)
	p.points.Set(points, " AP")
	p.working.Set(points)
	strength := army.Men(f.Headcount()) + " in the field"
	if wounded, missing := f.Absent(); wounded+missing > 0 {
		strength += fmt.Sprintf(", %s wounded, %s lost", explain.Number(wounded), explain.Number(missing))
	}
	p.strength.Set(strength)
	p.armies.Offer(widgets.ArmyOptions(c.Armies.Where(func(a *army.Army) bool { return a.ID != p.id })))
	widgets.ShowIf(len(p.armies.Options) > 0, p.armies)
	leaders := widgets.CharacterOptions(c.Characters.Where(func(ch *roster.Character) bool {
		return ch.Status == roster.Active && !c.SagaOnly(ch) || ch == f.Leader
	}))
	p.leader.Offer(append(widgets.WithNone("No leader, so no rallies", leaders), widgets.Option[entity.ID]{Value: newLeader, Label: "New leader…"}))
	p.leader.Bind(f.Army.Leader)
	p.casters.Bind(p.id, f.Army.CasterLevels())
	p.notes.Bind(p.id, f.Army.Notes)
	p.add.Bind(p.id, "")
	p.units.Show(len(f.Units), func(i int, row *unitRow) { row.set(f.Units[i]) })
	p.pages.Turn(p.full)
}
