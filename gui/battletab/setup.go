package battletab

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/domain/battle"
	"muster/domain/odds"
	"muster/domain/report"
	"muster/gui/forecast"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// setupPage is a battle's whole set-up.
type setupPage struct {
	*view
	box   fyne.CanvasObject
	sides [2]*setupSide

	busy     *widgets.BusyNotice
	hurt     *widgets.Text
	notice   *fyne.Container
	advice   *widgets.Text
	useScale *widgets.Button
	// advisedScale is 0 while the scale needs no change. advisedOdds quotes the forecast at that scale.
	advisedScale    int
	advisedForecast *widgets.Live[battle.Position, odds.Forecast]
	advisedOdds     *widgets.Text

	scale   *widgets.Field
	minutes *widgets.Figure
	odds    *forecast.Strip
	refusal *widgets.Text
	begin   *widgets.Button
}

func newSetupPage(v *view) *setupPage {
	p := &setupPage{view: v, sides: [2]*setupSide{newSetupSide(v, battle.Attacker), newSetupSide(v, battle.Defender)}}
	p.busy = v.NewBusyNotice()
	p.hurt = widgets.Paragraph("").Tinted(theme.ColorNameWarning)
	p.advice = widgets.Paragraph("")
	p.advisedOdds = widgets.Words("").Bold()
	p.advisedForecast = widgets.NewLive(odds.ForecastDay, p.showAdvisedOdds)
	p.useScale = widgets.NewButton("", func() { v.Try(p.rescale(p.advisedScale)) })
	p.notice = widgets.Notice(widgets.LeadRow(p.advice, p.advisedOdds, p.useScale))
	foot := widgets.VBox(p.busy.Box, p.notice, p.buildFoot())
	p.box = container.NewBorder(nil, foot, nil, nil, widgets.EvenRow(p.sides[0].box, p.sides[1].box))
	return p
}

// buildFoot puts the odds in one row with the scale, so that six characters still fit above a warning.
func (p *setupPage) buildFoot() fyne.CanvasObject {
	problem := widgets.NewProblem()
	p.scale = widgets.NumberField(problem, p.rescale)
	p.minutes = widgets.NewFigure("Minutes in a turn", widgets.Words(""))
	p.odds = forecast.NewInline(p.Env)
	p.refusal = widgets.Line("").Right().Tinted(theme.ColorNameWarning)
	p.begin = widgets.NewButton("Begin the battle", func() { p.Try(p.BeginBattle(p.id)) }).Primary()
	aboutScale := widgets.TightVBox(parts.SmallLabel("AP a point of loss; 1 is as written"), p.minutes.Link)
	oddsOrRefusal := container.NewStack(p.odds.Box, widgets.LeadRow(p.refusal))
	row := widgets.Columns{widgets.Fit, 56, widgets.Fit, 4, widgets.Rest, 150}.Row(
		widgets.Words("Scale").Bold(), p.scale, aboutScale, widgets.Blank(), oddsOrRefusal, p.begin)
	return widgets.Card(widgets.TightVBox(p.hurt, row, problem.Text))
}

func (p *setupPage) rescale(scale int) error {
	return p.EditBattlePlan(p.id, "the scale", func(plan *battle.Plan) { plan.Scale = scale })
}

func (p *setupPage) set(b *battle.Battle) {
	muster := p.PlanInputs(&b.Plan)
	opening := b.Plan.Opening(muster)
	for s, side := range p.sides {
		side.set(b, muster, opening.Sides[s])
	}
	p.scale.BindNumber(b.ID, b.Plan.Scale)
	p.minutes.Set(opening.Minutes, " minutes a turn")
	widgets.ShowIf(opening.Minutes.Total() > 0, p.minutes.Link)
	p.showScaleAdvice(b, muster)
	matchup, err := odds.Planned(b.Plan, muster)
	if err == nil {
		p.odds.Set(matchup)
	} else {
		p.odds.Hide()
	}
	p.forecastAdvisedScale(b.Plan, muster)
	p.refusal.Set(parts.Reason(err))
	p.hurt.SetOrHide(p.StillHurt(b.ID))
	allFree := p.busy.Set(p.CheckAllFree(b.ID))
	widgets.EnableIf(err == nil && allFree, p.begin)
}

func (p *setupPage) showScaleAdvice(b *battle.Battle, muster battle.PlanInputs) {
	scale, why := b.Plan.ScaleAdvice(muster)
	p.advisedScale = scale
	p.advice.Set(why)
	p.useScale.Set(fmt.Sprintf("Use scale %d", scale))
	widgets.ShowIf(scale > 0, p.notice)
}

func (p *setupPage) forecastAdvisedScale(plan battle.Plan, muster battle.PlanInputs) {
	plan.Scale = max(p.advisedScale, 1)
	matchup, err := odds.Planned(plan, muster)
	if p.advisedScale == 0 || err != nil {
		p.advisedForecast.Drop()
		p.advisedOdds.SetOrHide("")
	} else if changed := p.advisedForecast.Ask(matchup.Position()); changed {
		p.advisedOdds.SetOrHide("")
	}
}

func (p *setupPage) showAdvisedOdds(f odds.Forecast, _ error) {
	p.advisedOdds.SetOrHide(fmt.Sprintf("Nightfall %s at scale %d", report.Chance(f, f.Nightfall), p.advisedScale))
	widgets.Reflow(p.box)
}
