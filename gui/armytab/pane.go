package armytab

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/domain/agenda"
	"muster/domain/army"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/report"
	"muster/domain/roster"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// newLeader is the option that makes a leader up on the spot.
const newLeader entity.ID = -1

// lineHeight is the room that a unit's line takes.
const lineHeight = 24

// pane is one army.
type pane struct {
	parts.Editor[army.Army]
	env         *widgets.Env
	tab         *tab
	pages       widgets.Pages
	empty, full fyne.CanvasObject
	nameLine    *nameLine

	armies, leader, paymaster *widgets.Picker[entity.ID]
	points                    *widgets.Figure
	name, strength, owed      *widgets.Text
	place                     *widgets.Link
	whereabouts               *widgets.PlaceNotice
	owedNotice                *fyne.Container

	units   *unitTable
	scroll  *container.Scroll
	working *widgets.Working
	addUnit *widgets.Field
	// typeNext is the pane that the line just entered was for, if one was.
	typeNext *pane
}

func newPane(t *tab) *pane {
	p := &pane{env: t.env, tab: t, pages: widgets.NewPages()}
	p.Save = t.env.EditArmy
	p.nameLine = newNameLine(p, "The enemy's name")
	p.empty = widgets.Card(widgets.Empty("And their enemy?", "Raise a second army to see the two side by side.", p.nameLine.box))
	p.full = widgets.Card(widgets.WithHeader(p.heading(), widgets.WithFooter(p.body(), p.addLine())))
	return p
}

// other is the pane beside this one.
func (p *pane) other() *pane {
	if p == p.tab.panes[0] {
		return p.tab.panes[1]
	}
	return p.tab.panes[0]
}

func (p *pane) otherArmies() []*army.Army {
	return p.env.Campaign().Armies.Where(func(a *army.Army) bool { return a.ID != p.ID })
}

func (p *pane) heading() fyne.CanvasObject {
	p.name = widgets.Paragraph("").Large()
	p.points = widgets.NewFigure("Army Points", widgets.Words("").Large())
	p.strength = parts.Footnote("")
	p.place = widgets.NewLink(widgets.Paragraph("").Small(), p.askPlace)
	p.armies = widgets.NewPicker(nil, func(id entity.ID) { p.tab.show(p, id) }).Hinted("Show another")
	newArmy := parts.AddButton("New army", func() { p.env.AskName("New army", "Raise", "", p.raise) })
	controls := widgets.Columns{widgets.Rest, 136, widgets.Fit, widgets.Fit}.Row(
		widgets.TightVBox(p.strength, p.place), p.armies, newArmy, widgets.MenuButton("More", p.menu))
	p.whereabouts = p.env.NewPlaceNotice()
	p.owed = widgets.Paragraph("").Small()
	pay := widgets.NewButton("Pay…", func() { parts.AskArrears(p.env, p.env.Campaign().Armies.Get(p.ID)) })
	p.owedNotice = widgets.Notice(widgets.LeadRow(p.owed, pay))
	return widgets.VBox(widgets.TightVBox(widgets.LeadRow(p.name, p.points.Link), controls), p.whereabouts.Box, p.owedNotice)
}

// commandSection is the leader, the casters and the paymaster.
func (p *pane) commandSection() fyne.CanvasObject {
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
	p.paymaster = widgets.NewPicker(nil, func(id entity.ID) { problem.Report(p.setPaymaster(id)) })
	row := widgets.Columns{widgets.Rest, 104, widgets.Rest}.Row(
		widgets.Labelled("Leader", p.leader), widgets.Labelled("Casters' levels", casters), widgets.Labelled("Paymaster", p.paymaster))
	return widgets.TightVBox(row, problem.Text)
}

// setPaymaster names whose purse pays the army, and says when it first will.
func (p *pane) setPaymaster(paymaster entity.ID) error {
	if err := p.env.SetPaymaster(p.ID, paymaster); err != nil {
		return err
	}
	for _, item := range p.env.Agenda().Coming() {
		if item.Kind == agenda.Payday && item.About == p.ID {
			p.env.Say(item.Text+". The next is on "+p.env.Campaign().Settings.Calendar.Format(item.Day)+".", false)
		}
	}
	return nil
}

// body is what scrolls: the command, the units and, below them, the working of the Army Points and the GM's notes.
func (p *pane) body() fyne.CanvasObject {
	command := p.commandSection()
	p.units = newUnitTable(p.env, p.reveal)
	p.working = widgets.NewWorking()
	p.Problem = widgets.NewProblem()
	notes := p.Text("the notes", func(a *army.Army) *string { return &a.Notes }).Lines(3)
	foot := widgets.Columns{-3, -2}.Panes(
		widgets.Inset(4, widgets.Labelled("How the Army Points add up", p.working.Box)),
		widgets.Inset(4, widgets.Labelled("GM's notes", widgets.TightVBox(notes, p.Problem.Text))))
	p.scroll = widgets.Scrolled(widgets.VBox(command, p.units.box, foot))
	return p.scroll
}

// reveal scrolls the units until the foot of something among them is in view.
func (p *pane) reveal(part fyne.CanvasObject) {
	widgets.Reflow(p.full)
	top := part.Position().Y
	if part != p.units.box {
		top += p.units.box.Position().Y
	}
	foot := top + part.Size().Height
	least := max(foot-p.scroll.Size().Height, 0)
	// The line above the part stays in view too.
	most := max(top-lineHeight, least)
	p.scroll.ScrollToOffset(fyne.NewPos(0, min(max(p.scroll.Offset.Y, least), most)))
}

func (p *pane) menu() []*fyne.MenuItem {
	env := p.env
	force := env.Campaign().Force(p.ID)
	wounded, missing := force.Absent()
	armyList := func(c report.Copy) (report.Document, error) {
		return report.Army(force, env.Rules(), env.Campaign().Date(), c), nil
	}
	warRecord := func(c report.Copy) (report.Document, error) { return report.War(env.Campaign(), force.Army.ID, c) }
	return []*fyne.MenuItem{
		widgets.MenuItem("Split some men off…", force.Troops() > 0, p.askSplit),
		widgets.MenuItem("Take in another army…", len(p.otherArmies()) > 0, p.askMerge),
		widgets.MenuItem("March…", true, p.askPlace),
		widgets.MenuItem("Return the wounded to the ranks", wounded > 0, func() { env.Try(env.RecoverWounded(p.ID)) }),
		widgets.MenuItem("Bring to full strength", wounded+missing > 0, func() { env.Try(env.Replenish(p.ID)) }),
		fyne.NewMenuItemSeparator(),
		widgets.MenuItem("Print the army list…", true, func() { env.Print(parts.Copies(env, armyList)...) }),
		widgets.MenuItem("Print the war record…", true, func() { env.Print(parts.Copies(env, warRecord)...) }),
		fyne.NewMenuItemSeparator(),
		widgets.MenuItem("Rename…", true, func() {
			env.AskName("Rename the army", "Rename", force.Army.Name, func(name string) error {
				return p.Change("the name", func(a *army.Army) { a.Name = name })
			})
		}),
		widgets.MenuItem("Duplicate", true, func() {
			if id, err := env.DuplicateArmy(p.ID); env.Try(err) {
				p.tab.show(p, id)
			}
		}),
		widgets.MenuItem("Disband", true, func() { env.Try(env.RemoveArmy(p.ID)) }),
	}
}

func (p *pane) refresh() {
	force := p.env.Campaign().Force(p.ID)
	if force.Army == nil {
		p.pages.ShowPage(p.empty)
		return
	}
	p.showHeading(force)
	p.showCommand(force)
	p.Show(p.ID, force.Army)
	p.addUnit.Bind(p.ID, "")
	p.units.set(force)
	p.pages.ShowPage(p.full)
}

func (p *pane) showHeading(force army.Force) {
	settings := p.env.Campaign().Settings
	points := force.Points(p.env.Rules().Mass)
	p.name.Set(force.Army.Name)
	p.points.Set(points, " AP")
	p.working.Set(points)
	strength := army.CountMen(force.Headcount()) + " in the field"
	if wounded, missing := force.Absent(); wounded+missing > 0 {
		strength += fmt.Sprintf(", %s wounded, %s lost", explain.Number(wounded), explain.Number(missing))
	}
	p.strength.Set(strength)
	p.place.Set(explain.Capital(cmp.Or(force.Army.Post.Describe(settings.Calendar, settings.Today), "say where it is…")))
	p.whereabouts.Set(p.env.Whereabouts(p.ID), "It fights on with the figures that it brought; losses come with the aftermath.")
	p.owed.Set("Owed " + chronicle.FormatGold(force.Army.Pay.Owed) + " in wages, and in low spirits until paid.")
	widgets.ShowIf(force.Army.Pay.Owed > 0, p.owedNotice)
	p.armies.Offer(widgets.ArmyOptions(p.otherArmies()))
	widgets.ShowIf(len(p.armies.Options) > 0, p.armies)
}

func (p *pane) showCommand(force army.Force) {
	c := p.env.Campaign()
	inPlayOr := func(present entity.ID) []*roster.Character {
		return c.Characters.Where(func(who *roster.Character) bool {
			return who.ID == present || who.Status == roster.Active && !c.SagaOnly(who)
		})
	}
	leaders := widgets.WithNone("No leader, so no rallies", widgets.CharacterOptions(inPlayOr(force.Army.Leader)))
	p.leader.Offer(append(leaders, widgets.Option[entity.ID]{Value: newLeader, Label: "New leader…"}))
	p.leader.Bind(force.Army.Leader)
	p.paymaster.Offer(widgets.WithNone("Nobody, so no wages", parts.PurseOptions(inPlayOr(force.Army.Pay.Paymaster))))
	p.paymaster.Bind(force.Army.Pay.Paymaster)
}
