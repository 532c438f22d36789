package battletab

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/domain/battle"
	"muster/domain/explain"
	"muster/domain/odds"
	"muster/domain/report"
	"muster/gui/forecast"
	"muster/gui/widgets"
)

// setupPage is a battle's whole set-up.
type setupPage struct {
	*view
	box   fyne.CanvasObject
	sides [2]*setupSide

	scale         *widgets.Field
	minutes       *widgets.Figure
	warning, bar  *widgets.Text
	notice        *fyne.Container
	advice, begin *widgets.Button
	advised       int
	odds          *forecast.Strip
	// scaled is the forecast at the advised scale, which the advice quotes.
	scaled     *widgets.Live[battle.Position, odds.Forecast]
	scaledOdds *widgets.Text
}

func newSetupPage(v *view) *setupPage {
	p := &setupPage{
		view: v, sides: [2]*setupSide{newSetupSide(v, battle.Attacker), newSetupSide(v, battle.Defender)},
		minutes: widgets.NewFigure("Minutes in a turn", widgets.Words("")), warning: widgets.Paragraph(""), scaledOdds: widgets.Words("").Bold(),
		bar: widgets.Line("").Right().Tinted(theme.ColorNameWarning),
	}
	problem := widgets.NewProblem()
	rescale := func(n int) error { return v.Replan(v.id, "the scale", func(plan *battle.Plan) { plan.Scale = n }) }
	p.scale = widgets.NumberField(problem, rescale)
	p.advice = widgets.NewButton("", func() { v.Try(rescale(p.advised)) })
	p.notice = widgets.Notice(widgets.Lead(p.warning, p.scaledOdds, p.advice))
	p.begin = widgets.NewButton("Begin the battle", func() { v.Try(v.BeginBattle(v.id)) }).Primary()
	p.odds, p.scaled = forecast.NewInline(v.Env), widgets.NewLive(odds.Day, p.showScaled)
	// The odds share the foot with the scale, so that six characters still fit above a warning.
	foot := widgets.Card(widgets.Tight(widgets.Columns{widgets.Fit, 56, widgets.Fit, 4, widgets.Rest, 150}.Row(
		widgets.Words("Scale").Bold(), p.scale, widgets.Tight(widgets.Words("AP a point of loss; 1 is as written").Small().Tinted(widgets.Muted), p.minutes.Link), widgets.Blank(),
		container.NewStack(p.odds.Box, widgets.Lead(p.bar)), p.begin), problem.Text))
	p.box = container.NewBorder(nil, widgets.Down(p.notice, foot), nil, nil, widgets.Even(p.sides[0].box, p.sides[1].box))
	return p
}

func (p *setupPage) set(b *battle.Battle) {
	muster := p.Muster(&b.Plan)
	opening := b.Plan.Open(muster)
	for s, side := range p.sides {
		side.set(b, muster, opening.Hosts[s])
	}
	p.scale.BindNumber(b.ID, b.Plan.Scale)
	p.minutes.Set(opening.Minutes, " minutes a turn")
	widgets.ShowIf(opening.Minutes.Total() > 0, p.minutes.Link)
	warnings := p.Overlaps(&b.Plan)
	var why string
	if p.advised, why = b.Plan.ScaleAdvice(muster); p.advised > 0 {
		warnings = append(warnings, why)
		p.advice.Set(fmt.Sprintf("Use scale %d", p.advised))
	}
	p.warning.Set(strings.Join(warnings, "\n"))
	widgets.ShowIf(p.advised > 0, p.advice)
	widgets.ShowIf(len(warnings) > 0, p.notice)
	bar := ""
	if m, err := odds.Planned(b.Plan, muster); err != nil {
		bar = explain.Sentence(err.Error())
		p.odds.Hide()
	} else {
		p.odds.Set(m)
	}
	p.tryScale(b.Plan, muster)
	p.bar.Set(bar)
	widgets.EnableIf(bar == "", p.begin)
}

func (p *setupPage) tryScale(plan battle.Plan, muster battle.Muster) {
	plan.Scale = max(p.advised, 1)
	m, bar := odds.Planned(plan, muster)
	if p.advised == 0 || bar != nil {
		p.scaled.Drop()
		p.scaledOdds.SetOrHide("")
	} else if p.scaled.Ask(m.Position()) {
		p.scaledOdds.SetOrHide("")
	}
}

func (p *setupPage) showScaled(f odds.Forecast, _ error) {
	p.scaledOdds.SetOrHide(fmt.Sprintf("Nightfall %s at scale %d", report.Chance(f, f.Nightfall), p.advised))
	widgets.Reflow(p.box)
}
