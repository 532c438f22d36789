package battletab

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/domain/army"
	"muster/domain/battle"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/gui/widgets"
)

// setupSide is one side's army, circumstances and characters.
type setupSide struct {
	*view
	side    battle.Side
	box     fyne.CanvasObject
	problem *widgets.Problem

	army, enter       *widgets.Picker[entity.ID]
	points            *widgets.Figure
	strength, working *widgets.Text
	aloof             *widgets.Text
	circumstances     map[string]*widgets.Tick
	factor            *widgets.Field
	factors           *widgets.Rows[*chip]
	entrants          *widgets.Rows[*entrantRow]
}

func (s *setupSide) replan(what string, edit func(*battle.Plan)) {
	s.problem.Report(s.Replan(s.id, what, edit))
}

func newSetupSide(v *view, side battle.Side) *setupSide {
	s := &setupSide{
		view: v, side: side, problem: widgets.NewProblem(), circumstances: map[string]*widgets.Tick{},
		points:   widgets.NewFigure("Starting Army Points", widgets.Words("").Large().Tinted(widgets.SideColor(side))),
		strength: widgets.Line(""), working: widgets.Paragraph("").Small().Tinted(widgets.Muted), aloof: widgets.Paragraph("").Tinted(widgets.Muted),
	}
	s.army = widgets.NewPicker(nil, func(id entity.ID) { s.problem.Report(v.ChooseArmy(v.id, side, id)) }).Hinted("Choose an army")
	s.enter = widgets.NewPicker(nil, func(id entity.ID) {
		s.replan("the characters", func(p *battle.Plan) { p.Enter(battle.Entrant{Character: id, Side: side}) })
	}).Hinted("Add a character")
	party := widgets.NewButton("Add the party", func() { s.problem.Report(v.EnterParty(v.id, side)) })
	grid := widgets.Grid(3)
	for _, c := range v.Rules().Mass.Circumstances {
		s.circumstances[c.ID] = widgets.NewTick(fmt.Sprintf("%s %+d", c.Name, c.AP), func(holds bool) {
			s.replan("the circumstances", func(p *battle.Plan) { p.Sides[side].Mark(v.Rules().Mass, c, holds) })
		})
		grid.Add(s.circumstances[c.ID])
	}
	factorProblem := widgets.NewProblem()
	s.factor = widgets.NewField(factorProblem, func(text string) error {
		factor, err := battle.ReadFactor(text)
		if err != nil {
			return err
		}
		return v.Replan(v.id, "the circumstances", func(p *battle.Plan) { p.Sides[side].Factors = append(p.Sides[side].Factors, factor) })
	}).Hinted("Your own, such as “-2 mud”")
	s.factors = widgets.NewRows(container.NewHBox(), newChip)
	s.entrants = widgets.NewRows(widgets.Tight(), s.newEntrantRow)
	s.box = widgets.Card(widgets.Under(
		widgets.Down(
			widgets.Columns{86, widgets.Rest, 4, widgets.Fit}.Row(widgets.Heading(side.Label()).Tinted(widgets.SideColor(side)), s.army, widgets.Blank(), s.points.Link),
			widgets.Tight(s.strength, s.working, s.problem.Text), widget.NewSeparator()),
		widgets.Scrolled(widgets.Down(
			grid, widgets.Columns{200, widgets.Rest}.Row(s.factor, container.NewHScroll(s.factors.Box)), factorProblem.Text, widget.NewSeparator(),
			widgets.Columns{widgets.Rest, 200, widgets.Fit}.Row(widgets.Line("Characters").Bold(), s.enter, party), s.entrants.Box, s.aloof,
		)),
	))
	return s
}

func (s *setupSide) set(b *battle.Battle, m battle.Muster, host battle.Host) {
	c, plan, force := s.Campaign(), b.Plan.Sides[s.side], m.Forces[s.side]
	s.problem.Report(nil)
	s.army.Offer(widgets.ArmyOptions(c.Armies.All()))
	s.army.Bind(plan.Army)
	s.points.Set(host.Start, " AP")
	strength := "Armies are raised on the Armies tab."
	var working []string
	if force.Army != nil {
		strength = army.Men(host.Headcount) + " with no leader, so no rallies"
		if force.Leader != nil {
			strength = fmt.Sprintf("%s under %s (CHA %d)", army.Men(host.Headcount), force.Leader.Name, force.Leader.Cha)
		}
		if len(host.Start) > 1 {
			working = append(working, host.Start.String()+" AP")
		}
		if len(host.Standing) > 0 {
			working = append(working, "On every d100: "+host.Standing.String())
		}
	}
	s.strength.Set(strength)
	if s.aloof.SetOrHide(""); force.Leader != nil && !b.Plan.Has(force.Leader.ID) {
		s.aloof.SetOrHide(force.Leader.Name + " commands and can be challenged, but takes a stance and risks wounds each turn only if added here.")
	}
	// The line keeps its place while empty, so that a tick does not move from under the pointer.
	s.working.Set(strings.Join(working, ". "))
	for _, circumstance := range m.Rules.Mass.Circumstances {
		s.setCircumstance(circumstance, slices.Contains(plan.Circumstances, circumstance.ID))
	}
	s.factor.Bind(b.ID, "")
	s.factors.Show(len(plan.Factors), func(i int, c *chip) {
		c.set(plan.Factors[i], func() {
			s.replan("the circumstances", func(p *battle.Plan) { p.Sides[s.side].Factors = slices.Delete(p.Sides[s.side].Factors, i, i+1) })
		})
	})
	s.enter.Offer(widgets.CharacterOptions(c.Fit(func(c *roster.Character) bool { return !b.Plan.Has(c.ID) })))
	entrants := slices.DeleteFunc(slices.Clone(b.Plan.Entrants), func(e battle.Entrant) bool { return e.Side != s.side })
	s.entrants.Show(len(entrants), func(i int, r *entrantRow) {
		character := c.Characters.Get(entrants[i].Character)
		r.entrant = entrants[i]
		r.name.Set(character.Name)
		r.about.Set(fmt.Sprintf("%s, %d/%d hp", character.Calling(m.Rules.Characters), character.HP, character.MaxHP))
		r.role.Bind(r.entrant.Support)
		widgets.ShowIf(character != force.Leader, r.role.Box)
		widgets.ShowIf(character == force.Leader, r.leads)
	})
}

// setCircumstance hides one meant for the other side, unless it was given anyway.
func (s *setupSide) setCircumstance(c rules.Circumstance, holds bool) {
	s.circumstances[c.ID].Bind(holds)
	widgets.ShowIf(holds || c.Side == "" || c.Side == s.side.String(), s.circumstances[c.ID])
}

type entrantRow struct {
	box                *fyne.Container
	entrant            battle.Entrant
	name, about, leads *widgets.Text
	role               *widgets.Segments[bool]
}

func (r *entrantRow) Content() fyne.CanvasObject { return r.box }

func (s *setupSide) newEntrantRow() *entrantRow {
	r := &entrantRow{name: widgets.Line(""), about: widgets.Line("").Tinted(widgets.Muted), leads: widgets.Line("Leads the army").Bold()}
	r.role = widgets.NewSegments([]widgets.Option[bool]{{Value: false, Label: "Fights"}, {Value: true, Label: "Supports"}}, func(support bool) {
		e := r.entrant
		e.Support = support
		s.replan("the characters", func(p *battle.Plan) { p.Enter(e) })
	})
	remove := widgets.Remover(func() { s.replan("the characters", func(p *battle.Plan) { p.Withdraw(r.entrant.Character) }) })
	r.box = widgets.Columns{widgets.Rest, 170, 130, widgets.Fit}.Row(r.name, r.about, widgets.Tight(r.role.Box, r.leads), remove)
	return r
}

// chip is a GM's modifier, which a tap removes.
type chip struct{ button *widgets.Button }

func newChip() *chip {
	c := &chip{widgets.NewButton("", nil).With(theme.CancelIcon())}
	c.button.IconPlacement = widget.ButtonIconTrailingText
	return c
}

func (c *chip) Content() fyne.CanvasObject { return c.button }

func (c *chip) set(term explain.Term, remove func()) {
	c.button.Set(explain.Signed(term.Value) + " " + widgets.Clip(term.Label, 24))
	c.button.OnTapped = remove
}
