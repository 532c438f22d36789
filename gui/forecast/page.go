package forecast

import (
	"context"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"muster/domain/battle"
	"muster/domain/odds"
	"muster/domain/report"
	"muster/gui/widgets"
)

// page is all the odds of one moment in a battle. Its parts fill in as they are worked out, quickest first.
type page struct {
	odds.Matchup
	job widgets.Job
	pop *widget.PopUp
	chances
	assumptions, even  *widgets.Text
	prospects, gambits widgets.Pages
	losses, swing      *widgets.Chart
}

const working = "Working it out…"

func openPage(env *widgets.Env, m odds.Matchup) {
	p := &page{
		Matchup: m, chances: newChances(), assumptions: widgets.Paragraph(working).Small().Tinted(widgets.Muted), even: widgets.Paragraph(working),
		prospects: widgets.NewPages(), gambits: widgets.NewPages(), losses: widgets.NewChart(), swing: widgets.NewChart(),
	}
	p.gambits.Turn(widgets.Line(working))
	var log []*battle.Entry
	var charts fyne.CanvasObject = widgets.Card(p.losses)
	if m.State.Day > 1 || m.State.Day == 1 && m.State.Turn > 0 {
		var err error
		if log, err = env.BattleLog(m.ID); env.Try(err) && len(log) > 1 {
			charts = container.NewGridWithRows(2, charts, widgets.Card(p.swing))
		}
	}
	left := widgets.Under(widgets.Card(widgets.Down(p.box(), p.prospects.Box, p.assumptions)), charts)
	right := widgets.Down(widgets.Card(widgets.Down(widgets.Heading("Orders"), p.gambits.Box, widget.NewSeparator(), p.even)))
	if perils := report.Perils(m.Battle, m.State.Heroes...); len(perils.Rows) > 0 {
		right = widgets.Under(right, widgets.Card(widgets.Under(widgets.Heading("Stances this turn"), widgets.Scrolled(widgets.Down(
			widgets.Tabulate(append(widgets.Columns{widgets.Rest, 66}, perilColumns...), perils), widgets.Paragraph(perilNote).Small().Tinted(widgets.Muted))))))
	}
	p.pop = widgets.OpenPage(env.Window, fmt.Sprintf("%s against %s", m.Army(battle.Attacker), m.Army(battle.Defender)), 1220, widgets.Even(left, right))
	p.job.Start(func(ctx context.Context, show func(func())) {
		p.work(ctx, log, func(part func()) {
			show(func() {
				if part(); !p.pop.Visible() {
					p.job.Stop()
				}
				widgets.Reflow(p.pop.Content)
			})
		})
	})
}

// work can fail only by being cancelled, when nobody is looking.
func (p *page) work(ctx context.Context, log []*battle.Entry, show func(func())) {
	position := p.Position()
	f, err := odds.Day(ctx, position)
	if err != nil {
		return
	}
	show(func() {
		p.set(f, p.Army)
		p.prospects.Turn(widgets.Tabulate(widgets.Columns{widgets.Rest, 50, 84, 84, 130}, report.Prospects(p.Battle, f)))
		p.assumptions.Set(report.Assumptions(position, f))
		p.losses.Set(brief(report.Losses(p.Battle, f)))
	})
	gambits, err := odds.Gambits(ctx, position)
	if err != nil {
		return
	}
	show(func() {
		p.gambits.Turn(widgets.Tabulate(widgets.Columns{widgets.Rest, 54, 54, 54, 60, 76, 76}, report.Gambits(position, gambits)))
	})
	swing := report.Swing(p.Battle, log)
	show(func() { p.swing.Set(brief(swing)) })
	if short, err := p.Shortfall(ctx); err == nil {
		show(func() { p.even.Set(report.Shortfall(p.Battle, short)) })
	}
}

// brief clips a chart's names so that its key fits half the page.
func brief(c report.Chart) report.Chart {
	for i, s := range c.Series {
		c.Series[i].Name = widgets.Clip(s.Name, 22)
	}
	return c
}

var perilColumns = widgets.Columns{44, 52, 62, 56, 52, 36}

const perilNote = "Exact, for the orders as they stand. Wounds and foes are means. What an encounter then brings is not counted."

// OpenPerils tells what the coming turn holds for a character in each stance open to them.
func OpenPerils(env *widgets.Env, b *battle.Battle, h battle.Hero) {
	table := report.Perils(b, h)
	// The title names the character.
	table.Columns = table.Columns[1:]
	for i := range table.Rows {
		table.Rows[i].Cells = table.Rows[i].Cells[1:]
	}
	env.Ask(widgets.Form{Title: "This turn for " + h.Name, Verb: "Close", Body: []fyne.CanvasObject{
		widgets.Tabulate(append(widgets.Columns{widgets.Rest}, perilColumns...), table), widgets.Paragraph(perilNote).Small().Tinted(widgets.Muted),
	}})
}
