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
	"muster/gui/kit"
)

// newLeader is the option that makes a leader up on the spot.
const newLeader entity.ID = -1

// pane is one army.
type pane struct {
	env         *kit.Env
	id          entity.ID
	show        func(entity.ID)
	pages       kit.Pages
	empty, full fyne.CanvasObject

	armies, leader      *kit.Picker[entity.ID]
	points              *kit.Figure
	name, strength      *kit.Text
	casters, add, notes *kit.Field
	units               *kit.Rows[*unitRow]
	working             *kit.Working
}

func newPane(env *kit.Env, show func(entity.ID)) *pane {
	p := &pane{
		env: env, show: show, pages: kit.NewPages(), working: kit.NewWorking(), name: kit.Line("").Large(), strength: kit.Line("").Tinted(kit.Muted),
		armies: kit.NewPicker(nil, show).Hinted("Show another"), points: kit.NewFigure("Army Points", kit.Words("").Large()),
	}
	p.units = kit.NewRows(kit.Down(), func() *unitRow { return newUnitRow(env) })
	command, adding := kit.NewProblem(), kit.NewProblem()
	p.leader = kit.NewPicker(nil, func(id entity.ID) {
		if id == newLeader {
			kit.AskCharacter(env, kit.NewCharacter{Title: "New leader", Kind: roster.NPC, Leader: true, Also: p.appoint}, func(entity.ID) {})
		} else {
			command.Report(p.appoint(id))
		}
	})
	p.casters = kit.NewField(command, func(text string) error {
		return env.EditArmy(p.id, "the casters", func(a *army.Army) error { return a.SetCasters(text) })
	}).Hinted("Such as 3, 2, 2")
	p.notes = kit.NewField(adding, func(text string) error {
		return env.EditArmy(p.id, "the notes", func(a *army.Army) error { a.Notes = text; return nil })
	}).Lines(3)
	p.add = kit.NewField(adding, func(line string) error {
		u, err := army.ReadUnit(line)
		if err == nil {
			_, err = env.AddUnit(p.id, u)
		}
		return err
	}).Hinted("Add a unit: “20 pikemen” or “300 orcs, 450 AP”, then Enter")
	raise := func() *kit.Button { return kit.NewButton("New army", p.askNew).With(theme.ContentAddIcon()) }
	p.empty = kit.Card(kit.Empty("And their enemy?", "Raise a second army to see the two side by side.", raise().Primary()))
	p.full = kit.Card(kit.Under(
		kit.Down(kit.Lead(p.name, p.points.Link), kit.Columns{kit.Rest, 150, kit.Fit, kit.Fit}.Row(p.strength, p.armies, raise(), kit.MenuButton("More", p.menu)), widget.NewSeparator()),
		kit.Scrolled(kit.Down(
			kit.Columns{-3, -2}.Row(kit.Labelled("Leader", p.leader), kit.Labelled("Casters' levels", p.casters)), command.Text,
			p.units.Box, p.add, adding.Text,
			kit.Columns{-3, -2}.Panes(kit.Inset(2, kit.Labelled("How the Army Points add up", p.working.Box)), kit.Inset(2, kit.Labelled("GM's notes", p.notes))),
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
	edition := func(label, suffix string, c report.Copy) kit.Edition {
		return kit.Edition{Label: label, Suffix: suffix, Players: c.Players, Compose: func() (report.Document, error) { return report.Army(f, env.Rules(), env.Campaign().Date(), c), nil }}
	}
	return []*fyne.MenuItem{
		kit.Item("Rename…", true, func() {
			env.AskName("Rename the army", "Rename", f.Army.Name, func(name string) error {
				return env.EditArmy(p.id, "the name", func(a *army.Army) error { a.Name = name; return nil })
			})
		}),
		kit.Item("Duplicate", true, func() {
			if id, err := env.DuplicateArmy(p.id); env.Try(err) {
				p.show(id)
			}
		}),
		kit.Item("Return the wounded to the ranks", wounded > 0, func() { env.Try(env.RecoverWounded(p.id)) }),
		kit.Item("Bring to full strength", wounded+missing > 0, func() { env.Try(env.Replenish(p.id)) }),
		kit.Item("Print the army list…", true, func() {
			env.Print(edition("GM's copy", "", report.Copy{}), edition("Players' copy", "(players)", report.Copy{Players: true}))
		}),
		fyne.NewMenuItemSeparator(),
		kit.Item("Disband", true, func() { env.Try(env.RemoveArmy(p.id)) }),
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
	p.armies.Offer(kit.ArmyOptions(c.Armies.Where(func(a *army.Army) bool { return a.ID != p.id })))
	kit.ShowIf(len(p.armies.Options) > 0, p.armies)
	leaders := kit.CharacterOptions(c.Characters.Where(func(ch *roster.Character) bool {
		return ch.Status == roster.Active && !c.SagaOnly(ch) || ch == f.Leader
	}))
	p.leader.Offer(append(kit.WithNone("No leader, so no rallies", leaders), kit.Option[entity.ID]{Value: newLeader, Label: "New leader…"}))
	p.leader.Bind(f.Army.Leader)
	p.casters.Bind(p.id, f.Army.CasterLevels())
	p.notes.Bind(p.id, f.Army.Notes)
	p.add.Bind(p.id, "")
	p.units.Show(len(f.Units), func(i int, row *unitRow) { row.set(f.Units[i]) })
	p.pages.Turn(p.full)
}
