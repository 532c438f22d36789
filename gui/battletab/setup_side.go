package battletab

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"muster/domain/army"
	"muster/domain/battle"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/odds"
	"muster/domain/report"
	"muster/domain/roster"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// setupSide is one side's army, circumstances and characters.
type setupSide struct {
	*view
	side    battle.Side
	box     fyne.CanvasObject
	problem *widgets.Problem

	army, addCharacter            *widgets.Picker[entity.ID]
	points                        *widgets.Figure
	strength, working, leaderNote *widgets.Text
	worthNote                     *widgets.Text
	sections                      setupSections
	troops                        *widgets.TableView
	circumstances                 map[string]circumstanceCell
	addModifier                   *widgets.Field
	modifiers                     *modifierChips
	forces                        *sideForces
	entrants                      *widgets.Rows[*entrantRow]
}

// circumstanceWidth has room for the longest circumstance and its worth.
const circumstanceWidth = 240

// circumstanceCell is a circumstance's tick, with what it does to the side's odds.
type circumstanceCell struct {
	box   *fyne.Container
	tick  *widgets.CheckBox
	worth *widgets.Text
}

func (s *setupSide) replan(what string, edit func(*battle.Plan)) {
	s.problem.Report(s.EditBattlePlan(s.id, what, edit))
}

func newSetupSide(v *view, side battle.Side) *setupSide {
	s := &setupSide{view: v, side: side, problem: widgets.NewProblem(), circumstances: map[string]circumstanceCell{}}
	s.forces = newSideForces(s)
	s.troops = widgets.NewTableView(-2, -3, 56)
	s.sections.characters = s.buildCharacters()
	s.sections.circumstances = s.buildCircumstances()
	s.sections.assemble(s.forces.proposals.Box, widgets.Padded(6, 0, 0, 0, s.troops.Box))
	s.box = widgets.Card(widgets.WithHeader(s.buildArmy(), s.sections.box))
	return s
}

func (s *setupSide) buildArmy() fyne.CanvasObject {
	tint := widgets.SideColor(s.side)
	s.army = widgets.NewPicker(nil, func(id entity.ID) { s.problem.Report(s.ChooseArmy(s.id, s.side, id)) }).Hinted("Choose an army")
	s.points = widgets.NewFigure("Starting Army Points", widgets.Words("").Large().Tinted(tint))
	s.strength = widgets.Paragraph("")
	s.working = parts.Footnote("")
	title := widgets.Heading(s.side.Label()).Tinted(tint)
	row := widgets.Columns{86, widgets.Rest, 4, widgets.Fit}.Row(title, s.army, widgets.Blank(), s.points.Link)
	strength := widgets.LeadRow(s.strength, s.forces.controls)
	rule := widgets.Padded(2, 0, 0, 0, widget.NewSeparator())
	return widgets.TightVBox(row, strength, s.working, s.forces.allies.Box, s.problem.Text, rule)
}

func (s *setupSide) buildCircumstances() *fyne.Container {
	const what = "the circumstances"
	grid := widgets.GridOfWidth(circumstanceWidth)
	for _, c := range s.Rules().Mass.Circumstances {
		cell := circumstanceCell{worth: widgets.Words("").Small().Tinted(widgets.SideColor(s.side))}
		cell.tick = widgets.NewCheckBox(fmt.Sprintf("%s %+d", c.Name, c.AP), func(holds bool) {
			s.replan(what, func(p *battle.Plan) { p.Sides[s.side].SetCircumstance(s.Rules().Mass, c, holds) })
		})
		cell.box = widgets.HBox(cell.tick, cell.worth)
		s.circumstances[c.ID] = cell
		grid.Add(cell.box)
	}
	problem := widgets.NewProblem()
	s.addModifier = widgets.NewField(problem, func(text string) error {
		factor, err := battle.ReadModifier(text)
		if err != nil {
			return err
		}
		return s.EditBattlePlan(s.id, what, func(p *battle.Plan) {
			p.Sides[s.side].Modifiers = append(p.Sides[s.side].Modifiers, factor)
		})
	}).Hinted("Your own, such as “-2 mud”")
	s.modifiers = newModifierChips(func(i int) {
		s.replan(what, func(p *battle.Plan) { p.Sides[s.side].Modifiers = slices.Delete(p.Sides[s.side].Modifiers, i, i+1) })
	})
	s.worthNote = parts.Footnote("")
	head := widgets.Columns{widgets.Fit, widgets.Rest, 236}.Row(s.sections.heading("Circumstances"), widgets.Blank(), s.addModifier)
	return widgets.TightVBox(head, problem.Text, s.modifiers.box, grid, s.worthNote)
}

func (s *setupSide) buildCharacters() *fyne.Container {
	s.addCharacter = widgets.NewPicker(nil, func(id entity.ID) {
		s.replan("the characters", func(p *battle.Plan) { p.Enter(battle.Entrant{Character: id, Side: s.side}) })
	}).Hinted("Add a character")
	addParty := widgets.NewButton("Add the party", func() { s.problem.Report(s.EnterParty(s.id, s.side)) })
	s.entrants = widgets.NewRows(widgets.TightVBox(), s.newEntrantRow)
	s.leaderNote = parts.Advice("")
	head := widgets.Columns{widgets.Fit, widgets.Rest, 160, widgets.Fit}.Row(
		s.sections.heading("Characters"), widgets.Blank(), s.addCharacter, addParty)
	return widgets.TightVBox(head, s.entrants.Box, s.leaderNote)
}

func (s *setupSide) set(b *battle.Battle, muster battle.PlanInputs, host battle.SideOpening) {
	plan := b.Plan.Sides[s.side]
	s.problem.Report(nil)
	s.army.Offer(widgets.ArmyOptions(s.Campaign().Armies.All()))
	s.army.Bind(plan.Army)
	s.showStrength(muster, host)
	s.forces.show(b, muster)
	for _, c := range muster.Rules.Mass.Circumstances {
		cell := s.circumstances[c.ID]
		cell.tick.Bind(slices.Contains(plan.Circumstances, c.ID))
		widgets.ShowIf(b.Plan.Offers(s.side, c), cell.box)
	}
	s.addModifier.Bind(b.ID, "")
	s.modifiers.set(len(plan.Modifiers), func(i int) explain.Term { return plan.Modifiers[i] })
	s.showCharacters(b, muster)
	force := muster.Forces[s.side]
	widgets.ShowIf(len(force.Units) > 0, s.troops.Box)
	s.troops.Set(report.TroopsTable(force, muster.Rules.Mass))
}

// showWorth writes beside each circumstance the change that it makes to the side's chance.
func (s *setupSide) showWorth(worth odds.Worth) {
	for id, cell := range s.circumstances {
		cell.worth.Set(report.CircumstanceWorth(worth, s.side, id))
	}
	s.worthNote.SetOrHide(report.WorthNote(worth))
	widgets.Reflow(s.sections.circumstances)
}

func (s *setupSide) showStrength(muster battle.PlanInputs, host battle.SideOpening) {
	s.points.Set(host.StartAP, " AP")
	strength := "Armies are raised on the Armies tab."
	var working []string
	if force := muster.Forces[s.side]; force.Army != nil {
		strength = army.CountMen(host.Headcount) + " with no leader, so no rallies"
		if force.Leader != nil {
			strength = fmt.Sprintf("%s under %s (CHA %d)", army.CountMen(host.Headcount), force.Leader.Name, force.Leader.Cha)
		}
		if len(host.StartAP) > 1 {
			working = append(working, host.StartAP.String()+" AP")
		}
		if len(host.RollModifiers) > 0 {
			working = append(working, "On every d100: "+host.RollModifiers.String())
		}
	}
	s.strength.Set(strength)
	// The line keeps its place while empty, so that a tick does not move from under the pointer.
	s.working.Set(strings.Join(working, ". "))
}

func (s *setupSide) showCharacters(b *battle.Battle, muster battle.PlanInputs) {
	leader := muster.Forces[s.side].Leader
	s.addCharacter.Offer(widgets.CharacterOptions(s.Campaign().FitToFight(func(c *roster.Character) bool {
		return !b.Plan.Has(c.ID)
	})))
	entrants := slices.DeleteFunc(slices.Clone(b.Plan.Entrants), func(e battle.Entrant) bool { return e.Side != s.side })
	var note string
	switch {
	case leader != nil && !b.Plan.Has(leader.ID):
		note = leader.Name + " commands and can be challenged, but takes a stance and risks wounds each turn only if added here."
	case len(b.Plan.Entrants) == 0:
		note = "Characters added here fight beside this army, for XP and honours."
	}
	s.leaderNote.SetOrHide(note)
	s.entrants.Show(len(entrants), func(i int, r *entrantRow) {
		r.entrant = entrants[i]
		c := s.Campaign().Characters.Get(r.entrant.Character)
		r.name.Set(c.Name)
		r.about.Set(fmt.Sprintf("%s, %d/%d hp", c.ClassAndLevel(muster.Rules.Characters), c.HP, c.MaxHP))
		r.role.Bind(r.entrant.Support)
		widgets.ShowIf(c != leader, r.role.Box)
		widgets.ShowIf(c == leader, r.leads)
	})
}

type entrantRow struct {
	parts.Row
	entrant            battle.Entrant
	name, about, leads *widgets.Text
	role               *widgets.Segments[bool]
}

func (s *setupSide) newEntrantRow() *entrantRow {
	r := &entrantRow{name: widgets.Paragraph(""), about: widgets.Paragraph("").Tinted(widgets.Muted)}
	r.leads = widgets.Line("Leads the army").Bold()
	r.role = widgets.NewSegments(parts.BoolOptions("Fights", "Supports"), func(support bool) {
		e := r.entrant
		e.Support = support
		s.replan("the characters", func(p *battle.Plan) { p.Enter(e) })
	})
	remove := widgets.RemoveButton(func() { s.replan("the characters", func(p *battle.Plan) { p.Withdraw(r.entrant.Character) }) })
	r.Box = widgets.Columns{widgets.Rest, 164, 130, widgets.Fit}.Row(r.name, r.about, widgets.TightVBox(r.role.Box, r.leads), remove)
	return r
}
