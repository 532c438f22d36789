package battletab

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/army"
	"muster/domain/battle"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// sideForces is the part of a side's set-up that says who comes: its allies, the men held back, and what their record proposes.
type sideForces struct {
	*setupSide
	// controls stand in the line of the side's strength.
	controls  *fyne.Container
	addAlly   *widgets.Picker[entity.ID]
	fieldPart *widgets.Button
	allies    *widgets.Rows[*allyRow]
	proposals *widgets.Rows[*proposalRow]
}

type allyRow struct {
	parts.Row
	army entity.ID
	text *widgets.Text
}

type proposalRow struct {
	parts.Row
	circumstance string
	why          *widgets.Text
	take         *widgets.Button
}

func newSideForces(s *setupSide) *sideForces {
	f := &sideForces{setupSide: s}
	f.addAlly = widgets.NewPicker(nil, func(id entity.ID) { s.problem.Report(s.AddAlly(s.id, s.side, id)) }).Hinted("Add an ally")
	f.fieldPart = widgets.NewButton("", f.askFielded)
	f.controls = widgets.HBox(f.fieldPart, f.addAlly)
	f.allies = widgets.NewRows(widgets.TightVBox(), f.newAllyRow)
	f.proposals = widgets.NewRows(widgets.TightVBox(), f.newProposalRow)
	return f
}

func (f *sideForces) newAllyRow() *allyRow {
	r := &allyRow{text: widgets.Paragraph("")}
	r.Box = widgets.LeadRow(r.text, widgets.RemoveButton(func() { f.problem.Report(f.RemoveAlly(f.id, r.army)) }))
	return r
}

func (f *sideForces) newProposalRow() *proposalRow {
	r := &proposalRow{why: widgets.Paragraph("").Tinted(theme.ColorNameWarning)}
	r.take = widgets.NewButton("", func() {
		if c, err := f.Rules().Mass.Circumstance(r.circumstance); f.problem.Report(err) {
			f.replan("the circumstances", func(p *battle.Plan) { p.Sides[f.side].SetCircumstance(f.Rules().Mass, c, true) })
		}
	})
	r.Box = widgets.LeadRow(r.why, r.take)
	return r
}

// whole is the side's army and allies with nobody held back.
func (f *sideForces) whole(plan battle.SidePlan) army.Force {
	plan.Fielded = nil
	return f.Campaign().Fielded(plan)
}

func (f *sideForces) askFielded() {
	plan := f.Campaign().Battles.Get(f.id).Plan.Sides[f.side]
	fielded := f.Campaign().Fielded(plan).Units
	men := parts.NewMenForm("Fielded", f.whole(plan).Units, func(u *army.Unit) int {
		return fielded[slices.IndexFunc(fielded, func(part *army.Unit) bool { return part.ID == u.ID })].Present
	})
	f.Ask(widgets.Form{
		Title: "Who takes the field?", Verb: "Field them", Fields: men.Fields,
		Body: []fyne.CanvasObject{men.Box, parts.Advice("The rest stay behind the lines, and come to no harm.")},
		Submit: func() error {
			sent, err := men.Read()
			if err != nil {
				return err
			}
			return f.FieldPart(f.id, f.side, sent)
		},
	})
}

func (f *sideForces) show(b *battle.Battle, inputs battle.PlanInputs) {
	c := f.Campaign()
	plan := b.Plan.Sides[f.side]
	idle := c.Armies.Where(func(a *army.Army) bool { return !b.HasArmy(a.ID) })
	f.addAlly.Offer(widgets.ArmyOptions(idle))
	widgets.ShowIf(plan.Army != 0 && len(idle) > 0, f.addAlly)
	fit := f.whole(plan).Troops()
	label := "Hold men back…"
	if heldBack := fit - inputs.Forces[f.side].Troops(); heldBack > 0 {
		label = explain.Number(heldBack) + " held back…"
	}
	f.fieldPart.Set(label)
	widgets.ShowIf(fit > 0, f.fieldPart)
	f.allies.Show(len(plan.Allies), func(i int, r *allyRow) {
		r.army = plan.Allies[i]
		r.text.Set(f.describeAlly(c.Force(r.army).Limited(plan.Fielded)))
	})
	proposals := b.Plan.Proposals(inputs, f.side, c.Settings.Today)
	widgets.ShowIf(len(proposals) > 0, f.proposals.Box)
	f.proposals.Show(len(proposals), func(i int, r *proposalRow) {
		r.circumstance = proposals[i].Circumstance
		r.why.Set(proposals[i].Why)
		// Only circumstances that the rules have are proposed.
		rule, _ := inputs.Rules.Mass.Circumstance(r.circumstance)
		r.take.Set(fmt.Sprintf("Count %s %+d", explain.Lower(rule.Name), rule.AP))
	})
}

func (f *sideForces) describeAlly(ally army.Force) string {
	if ally.Army == nil {
		return "An ally that no longer exists"
	}
	ally.Leader = nil
	points := explain.Number(ally.Points(f.Rules().Mass).Total())
	text := fmt.Sprintf("With %s: %s, %s AP", ally.Army.Name, army.CountMen(ally.Headcount()), points)
	if post := ally.Army.Post.Describe(f.Campaign().Settings.Calendar, f.Campaign().Settings.Today); post != "" {
		text += ", " + post
	}
	return text
}
