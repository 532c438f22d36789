package battletab

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/domain/battle"
	"muster/domain/explain"
	"muster/domain/odds"
	"muster/domain/report"
	"muster/domain/rules"
	"muster/gui/forecast"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// setupPage is a battle's whole set-up.
type setupPage struct {
	*view
	box   fyne.CanvasObject
	sides [2]*setupSide
	// worthJob works out what each circumstance does to the odds.
	worthJob widgets.Job

	busy          *widgets.BusyNotice
	hurt, unarmed *widgets.Text
	unarmedBox    *fyne.Container

	scale    *widgets.Field
	scales   *scaleChoice
	switches map[string]*widgets.Picker[string]
	minutes  *widgets.Figure
	odds     *forecast.Strip
	losses   *chartCard
	refusal  *widgets.Text
	begin    *widgets.Button
}

func newSetupPage(v *view) *setupPage {
	p := &setupPage{view: v, sides: [2]*setupSide{newSetupSide(v, battle.Attacker), newSetupSide(v, battle.Defender)}}
	p.busy = v.NewBusyNotice()
	p.hurt = widgets.Paragraph("").Tinted(theme.ColorNameWarning)
	p.unarmed = widgets.Paragraph("").Tinted(theme.ColorNameWarning)
	p.unarmedBox = widgets.LeadRow(p.unarmed, widgets.NewButton("Give them the kit of their class", func() { v.Try(v.HandOutKit(v.id)) }))
	foot := widgets.VBox(p.busy.Box, widgets.Card(widgets.VBox(widgets.TightVBox(p.hurt, p.unarmedBox, p.buildRules()), p.buildOdds())))
	// A tall window has room to chart the losses that each side can expect.
	const tallHeight, chartHeight = 860, 200
	p.losses = newChartCard(chartHeight)
	p.odds.OnForecast = func(b *battle.Battle, f odds.Forecast) {
		p.losses.set(report.LossChart(b, f))
		widgets.Reflow(p.box)
	}
	chart := widgets.VBox(p.losses.box)
	hideChart := func(cramped bool) { widgets.ShowIf(!cramped, chart) }
	body := widgets.WithFooter(widgets.EvenRow(p.sides[0].box, p.sides[1].box), chart)
	page := widgets.WhenBelow(fyne.NewSize(0, tallHeight), hideChart, widgets.WithFooter(body, foot))
	p.box = widgets.WhenBelow(fyne.NewSize(0, roomyHeight), p.setCramped, page)
	return p
}

func (p *setupPage) setCramped(cramped bool) {
	p.odds.SetBrief(cramped)
	for _, side := range p.sides {
		side.sections.setCramped(cramped)
	}
}

// buildRules is the scale, and the switches that say how much circumstances count.
func (p *setupPage) buildRules() fyne.CanvasObject {
	problem := widgets.NewProblem()
	p.scale = widgets.NumberField(problem, func(scale int) error { return p.SetBattleScale(p.id, scale) })
	take := func(setting rules.SwitchSetting) func() {
		return func() { p.Try(p.SetBattleSwitch(p.id, setting.Name(), setting.Value())) }
	}
	p.scales = newScaleChoice(take(rules.AdvisedScale), take(rules.ScaleAsWritten))
	p.minutes = widgets.NewFigure("Minutes in a turn", widgets.Line("").Small())
	p.switches = map[string]*widgets.Picker[string]{}
	row := widgets.Columns{widgets.Fit, 48, widgets.Fit, widgets.Rest, 150, 156}.Row(
		widgets.Words("Scale").Bold(), p.scale, p.scales.box, widgets.TightVBox(p.scales.working.Link, p.minutes.Link),
		widgets.Labelled("Walls count", p.switchPicker(rules.WallsPerDefender.Name())),
		widgets.Labelled("Circumstances are", p.switchPicker(rules.CircumstancesOnRoll.Name())))
	return widgets.TightVBox(row, problem.Text)
}

func (p *setupPage) switchPicker(name string) fyne.CanvasObject {
	p.switches[name] = widgets.NewPicker(nil, func(value string) { p.Try(p.SetBattleSwitch(p.id, name, value)) })
	return p.switches[name]
}

func (p *setupPage) buildOdds() fyne.CanvasObject {
	p.odds = forecast.NewInline(p.Env)
	p.refusal = widgets.Paragraph("").Right().Tinted(theme.ColorNameWarning)
	p.begin = widgets.NewButton("Begin the battle", func() { p.Try(p.BeginBattle(p.id)) }).Primary()
	return widgets.Columns{widgets.Rest, 150}.Row(container.NewStack(p.odds.Box, widgets.LeadRow(p.refusal)), p.begin)
}

func (p *setupPage) set(b *battle.Battle) {
	inputs := p.PlanInputs(&b.Plan)
	opening := b.Plan.Opening(inputs)
	for s, side := range p.sides {
		side.set(b, inputs, opening.Sides[s])
	}
	p.scale.BindNumber(b.ID, b.Plan.StartingScale(inputs))
	p.showSwitches(b.Plan.Rules(inputs))
	p.minutes.Set(opening.Minutes, " minutes a turn")
	widgets.ShowIf(opening.Minutes.Total() > 0, p.minutes.Link)
	matchup, err := odds.Planned(b.Plan, inputs)
	widgets.ShowIf(err == nil, p.scales.working.Link)
	if err == nil {
		p.odds.Set(matchup)
		p.showScales(b.Plan, inputs)
	} else {
		p.odds.Hide()
		p.losses.set(report.Chart{})
		widgets.ShowIf(false, p.scales.box)
	}
	p.workOutWorth(b.Plan, inputs)
	p.refusal.Set(parts.Reason(err))
	p.hurt.SetOrHide(p.StillHurt(b.ID))
	p.showUnarmed(b)
	allFree := p.busy.Set(p.CheckAllFree(b.ID))
	widgets.EnableIf(err == nil && allFree, p.begin)
}

func (p *setupPage) showSwitches(mass *rules.MassBattle) {
	for _, sw := range mass.Switches {
		if picker := p.switches[sw.Name]; picker != nil {
			picker.Offer(widgets.OptionsOf(sw.Choices, func(c rules.Choice) (string, string) { return c.Value, c.Label }))
			picker.Bind(sw.Value)
		}
	}
}

// showScales needs a plan that can be fought, as it then can at any scale.
func (p *setupPage) showScales(plan battle.Plan, inputs battle.PlanInputs) {
	p.scales.set(plan.StartingScale(inputs), plan.AdvisedScale(inputs), func(scale int) battle.Course {
		plan.Scale = scale
		matchup, _ := odds.Planned(plan, inputs)
		return matchup.Course()
	})
}

// workOutWorth leaves the figures blank if the plan cannot be fought.
func (p *setupPage) workOutWorth(plan battle.Plan, inputs battle.PlanInputs) {
	p.worthJob.Start(func(ctx context.Context, show func(func())) {
		worth, _ := odds.CircumstanceWorth(ctx, plan, inputs)
		show(func() {
			for _, side := range p.sides {
				side.showWorth(worth)
			}
		})
	})
}

func (p *setupPage) showUnarmed(b *battle.Battle) {
	var names []string
	for _, c := range p.WithoutKit(b.ID) {
		names = append(names, c.Name)
	}
	widgets.ShowIf(names != nil, p.unarmedBox)
	if names != nil {
		p.unarmed.Set("With no weapon or armour, " + explain.List(names, "and") + " would meet any encounter bare-handed.")
	}
}
