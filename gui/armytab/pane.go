package armytab

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"muster/domain/army"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/report"
	"muster/domain/roster"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// newLeader is the option that makes a leader up on the spot.
const newLeader entity.ID = -1

// pane is one army.
type pane struct {
	parts.Editor[army.Army]
	env *widgets.Env
	// show puts another army in this pane.
	show        func(entity.ID)
	pages       widgets.Pages
	empty, full fyne.CanvasObject

	armies, leader *widgets.Picker[entity.ID]
	points         *widgets.Figure
	name, strength *widgets.Text
	addUnit        *widgets.Field
	units          *widgets.Rows[*unitRow]
	working        *widgets.Working
	whereabouts    *widgets.PlaceNotice
}

func newPane(env *widgets.Env, show func(entity.ID)) *pane {
	p := &pane{env: env, show: show, pages: widgets.NewPages()}
	p.Save = env.EditArmy
	p.empty = widgets.Card(
		widgets.Empty("And their enemy?", "Raise a second army to see the two side by side.", p.newArmyButton().Primary()))
	body := widgets.VBox(slices.Concat(p.commandSection(), p.unitsSection())...)
	p.full = widgets.Card(widgets.WithHeader(p.heading(), widgets.Scrolled(body)))
	return p
}

func (p *pane) newArmyButton() *widgets.Button { return parts.AddButton("New army", p.askNew) }

func (p *pane) heading() fyne.CanvasObject {
	p.name = widgets.Line("").Large()
	p.points = widgets.NewFigure("Army Points", widgets.Words("").Large())
	p.strength = widgets.Line("").Tinted(widgets.Muted)
	p.armies = widgets.NewPicker(nil, p.show).Hinted("Show another")
	controls := widgets.Columns{widgets.Rest, 150, widgets.Fit, widgets.Fit}.Row(
		p.strength, p.armies, p.newArmyButton(), widgets.MenuButton("More", p.menu))
	p.whereabouts = p.env.NewPlaceNotice()
	return widgets.VBox(widgets.LeadRow(p.name, p.points.Link), controls, p.whereabouts.Box, widget.NewSeparator())
}

// commandSection is the leader and the casters.
func (p *pane) commandSection() []fyne.CanvasObject {
	problem := widgets.NewProblem()
	p.Problem = problem
	appoint := func(leader entity.ID) error { return p.Change("the leader", func(a *army.Army) { a.Leader = leader }) }
	p.leader = widgets.NewPicker(nil, func(id entity.ID) {
		if id == newLeader {
			form := widgets.NewCharacter{Title: "New leader", Kind: roster.NPC, Leader: true, Also: appoint}
			widgets.AskCharacter(p.env, form, func(entity.ID) {})
		} else {
			problem.Report(appoint(id))
		}
	})
	casters := p.Parsed("the casters", (*army.Army).CasterLevels, (*army.Army).SetCasters).Hinted("Such as 3, 2, 2")
	row := widgets.Columns{-3, -2}.Row(widgets.Labelled("Leader", p.leader), widgets.Labelled("Casters' levels", casters))
	return []fyne.CanvasObject{row, problem.Text}
}

// unitsSection is the units and, below them, the working of the Army Points and the GM's notes.
func (p *pane) unitsSection() []fyne.CanvasObject {
	p.Problem = widgets.NewProblem()
	p.units = widgets.NewRows(widgets.VBox(), func() *unitRow { return newUnitRow(p.env) })
	p.addUnit = widgets.NewField(p.Problem, func(line string) error {
		unit, err := army.ReadUnit(line)
		if err == nil {
			_, err = p.env.AddUnit(p.ID, unit)
		}
		return err
	}).Hinted("Add a unit: “20 pikemen” or “300 orcs, 450 AP”, then Enter")
	p.working = widgets.NewWorking()
	notes := p.Text("the notes", func(a *army.Army) *string { return &a.Notes }).Lines(3)
	foot := widgets.Columns{-3, -2}.Panes(
		widgets.Inset(2, widgets.Labelled("How the Army Points add up", p.working.Box)),
		widgets.Inset(2, widgets.Labelled("GM's notes", notes)))
	return []fyne.CanvasObject{p.units.Box, p.addUnit, p.Problem.Text, foot}
}

func (p *pane) askNew() {
	p.env.AskName("New army", "Raise", "", func(name string) error {
		id, err := p.env.AddArmy(army.Army{Name: name})
		if err == nil {
			p.show(id)
			p.env.Offer(p.addUnit)
		}
		return err
	})
}

func (p *pane) menu() []*fyne.MenuItem {
	env := p.env
	force := env.Campaign().Force(p.ID)
	wounded, missing := force.Absent()
	armyList := func(c report.Copy) (report.Document, error) {
		return report.Army(force, env.Rules(), env.Campaign().Date(), c), nil
	}
	return []*fyne.MenuItem{
		widgets.MenuItem("Rename…", true, func() {
			env.AskName("Rename the army", "Rename", force.Army.Name, func(name string) error {
				return p.Change("the name", func(a *army.Army) { a.Name = name })
			})
		}),
		widgets.MenuItem("Duplicate", true, func() {
			if id, err := env.DuplicateArmy(p.ID); env.Try(err) {
				p.show(id)
			}
		}),
		widgets.MenuItem("Return the wounded to the ranks", wounded > 0, func() { env.Try(env.RecoverWounded(p.ID)) }),
		widgets.MenuItem("Bring to full strength", wounded+missing > 0, func() { env.Try(env.Replenish(p.ID)) }),
		widgets.MenuItem("Print the army list…", true, func() { env.Print(parts.Copies(env, armyList)...) }),
		fyne.NewMenuItemSeparator(),
		widgets.MenuItem("Disband", true, func() { env.Try(env.RemoveArmy(p.ID)) }),
	}
}

func (p *pane) refresh() {
	campaign := p.env.Campaign()
	force := campaign.Force(p.ID)
	if force.Army == nil {
		p.pages.ShowPage(p.empty)
		return
	}
	points := force.Points(p.env.Rules().Mass)
	p.name.Set(force.Army.Name)
	p.points.Set(points, " AP")
	p.working.Set(points)
	strength := army.CountMen(force.Headcount()) + " in the field"
	if wounded, missing := force.Absent(); wounded+missing > 0 {
		strength += fmt.Sprintf(", %s wounded, %s lost", explain.Number(wounded), explain.Number(missing))
	}
	p.strength.Set(strength)
	p.whereabouts.Set(p.env.Whereabouts(p.ID), "It fights on with the figures that it brought; losses come with the aftermath.")
	p.armies.Offer(widgets.ArmyOptions(campaign.Armies.Where(func(a *army.Army) bool { return a.ID != p.ID })))
	widgets.ShowIf(len(p.armies.Options) > 0, p.armies)
	candidates := campaign.Characters.Where(func(c *roster.Character) bool {
		return c == force.Leader || (c.Status == roster.Active && !campaign.SagaOnly(c))
	})
	leaders := widgets.WithNone("No leader, so no rallies", widgets.CharacterOptions(candidates))
	p.leader.Offer(append(leaders, widgets.Option[entity.ID]{Value: newLeader, Label: "New leader…"}))
	p.leader.Bind(force.Army.Leader)
	p.Show(p.ID, force.Army)
	p.addUnit.Bind(p.ID, "")
	p.units.Show(len(force.Units), func(i int, row *unitRow) { row.set(force.Units[i]) })
	p.pages.ShowPage(p.full)
}
