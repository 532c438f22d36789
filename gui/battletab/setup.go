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
	"muster/gui/kit"
)

// setupPage is a battle's whole set-up.
type setupPage struct {
	*view
	box   fyne.CanvasObject
	sides [2]*setupSide

	scale         *kit.Field
	minutes       *kit.Figure
	warning, bar  *kit.Text
	notice        *fyne.Container
	advice, begin *kit.Button
	advised       int
	odds          *forecast.Strip
	// scaled is the forecast at the advised scale, which the advice quotes.
	scaled     *kit.Live[battle.Position, odds.Forecast]
	scaledOdds *kit.Text
}

func newSetupPage(v *view) *setupPage {
	p := &setupPage{
		view: v, sides: [2]*setupSide{newSetupSide(v, battle.Attacker), newSetupSide(v, battle.Defender)},
		minutes: kit.NewFigure("Minutes in a turn", kit.Words("")), warning: kit.Paragraph(""), scaledOdds: kit.Words("").Bold(),
		bar: kit.Line("").Right().Tinted(theme.ColorNameWarning),
	}
	problem := kit.NewProblem()
	rescale := func(n int) error { return v.Replan(v.id, "the scale", func(plan *battle.Plan) { plan.Scale = n }) }
	p.scale = kit.NumberField(problem, rescale)
	p.advice = kit.NewButton("", func() { v.Try(rescale(p.advised)) })
	p.notice = kit.Notice(kit.Lead(p.warning, p.scaledOdds, p.advice))
	p.begin = kit.NewButton("Begin the battle", func() { v.Try(v.BeginBattle(v.id)) }).Primary()
	p.odds, p.scaled = forecast.NewInline(v.Env), kit.NewLive(odds.Day, p.showScaled)
	// The odds share the foot with the scale, so that six characters still fit above a warning.
	foot := kit.Card(kit.Tight(kit.Columns{kit.Fit, 56, kit.Fit, 4, kit.Rest, 150}.Row(
		kit.Words("Scale").Bold(), p.scale, kit.Tight(kit.Words("AP a point of loss; 1 is as written").Small().Tinted(kit.Muted), p.minutes.Link), kit.Blank(),
		container.NewStack(p.odds.Box, kit.Lead(p.bar)), p.begin), problem.Text))
	p.box = container.NewBorder(nil, kit.Down(p.notice, foot), nil, nil, kit.Even(p.sides[0].box, p.sides[1].box))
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
	kit.ShowIf(opening.Minutes.Total() > 0, p.minutes.Link)
	warnings := p.Overlaps(&b.Plan)
	var why string
	if p.advised, why = b.Plan.ScaleAdvice(muster); p.advised > 0 {
		warnings = append(warnings, why)
		p.advice.Set(fmt.Sprintf("Use scale %d", p.advised))
	}
	p.warning.Set(strings.Join(warnings, "\n"))
	kit.ShowIf(p.advised > 0, p.advice)
	kit.ShowIf(len(warnings) > 0, p.notice)
	bar := ""
	if m, err := odds.Planned(b.Plan, muster); err != nil {
		bar = explain.Sentence(err.Error())
		p.odds.Hide()
	} else {
		p.odds.Set(m)
	}
	p.tryScale(b.Plan, muster)
	p.bar.Set(bar)
	kit.EnableIf(bar == "", p.begin)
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
	kit.Reflow(p.box)
}
