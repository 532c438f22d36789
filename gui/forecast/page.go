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
	"muster/gui/parts"
	"muster/gui/widgets"
)

// page is all the odds of one moment in a battle. Its parts fill in as they are worked out, quickest first.
type page struct {
	odds.Matchup
	job   widgets.Job
	risks widgets.Estimator[struct{}]
	pop   *widgets.Dialog
	chances
	assumptions, shortfall  *widgets.Text
	toEnd, toEndAssumptions *widgets.Text
	prospects, gambits      widgets.Pages
	losses, swing           *widgets.Chart
}

const pleaseWait = "Working it out…"

func openPage(env *widgets.Env, m odds.Matchup) {
	p := &page{
		Matchup: m, chances: newChances(28), assumptions: parts.Footnote(pleaseWait), shortfall: widgets.Paragraph(pleaseWait),
		prospects: widgets.NewPages(), gambits: widgets.NewPages(), losses: widgets.NewChart(), swing: widgets.NewChart(),
		toEnd: widgets.Paragraph(pleaseWait).Bold(), toEndAssumptions: parts.Footnote(""),
	}
	p.gambits.ShowPage(widgets.Line(pleaseWait))
	p.losses.Set(report.Chart{Title: pleaseWait})
	p.swing.Set(report.Chart{Title: pleaseWait})
	var log []*battle.Entry
	charts := []fyne.CanvasObject{widgets.Card(p.losses)}
	if begun := m.State.Day > 1 || (m.State.Day == 1 && m.State.Turn > 0); begun {
		var err error
		log, err = env.BattleLog(m.ID)
		if env.Try(err) && len(log) > 1 {
			charts = append(charts, widgets.Card(p.swing))
		}
	}
	figures := widgets.VBox(p.box(), p.prospects.Box, p.assumptions, widget.NewSeparator(), widgets.TightVBox(p.toEnd, p.toEndAssumptions))
	title := fmt.Sprintf("%s against %s", m.ArmyName(battle.Attacker), m.ArmyName(battle.Defender))
	p.pop = widgets.OpenPage(env.Window, title, 1700, arrange(widgets.Card(figures), p.orders(), p.stances(env), charts))
	p.pop.OnClosed = func() {
		p.job.Stop()
		p.risks.Drop()
	}
	p.job.Start(func(ctx context.Context, show func(func())) {
		p.workOut(ctx, log, func(fillIn func()) {
			show(func() {
				fillIn()
				widgets.Reflow(p.pop.Content)
			})
		})
	})
}

// arrange sets the page's cards in two columns or, without the width for that, in one.
func arrange(figures, orders, stances fyne.CanvasObject, charts []fyne.CanvasObject) fyne.CanvasObject {
	const roomForTwo, chartHeight = 1240, 220
	twoColumns := widgets.Columns{-4, -5}.Panes(
		widgets.WithHeader(figures, container.NewGridWithColumns(1, charts...)), widgets.Scrolled(widgets.VBox(orders, stances)))
	oneColumn := widgets.Scrolled(widgets.VBox(figures, orders, stances, widgets.Reserved(chartHeight, widgets.EvenRow(charts...))))
	return widgets.WideOrNarrow(roomForTwo, twoColumns, oneColumn)
}

func (p *page) orders() fyne.CanvasObject {
	return widgets.Card(widgets.VBox(widgets.Heading("Orders"), p.gambits.Box, widget.NewSeparator(), p.shortfall))
}

// stances is hidden if no character has one to choose.
func (p *page) stances(env *widgets.Env) fyne.CanvasObject {
	heroes := env.BattleRisks(p.Battle)
	table := widgets.VBox(riskTable(&p.risks, heroes, report.StanceRiskTable, widgets.Rest, 66)...)
	card := widgets.Card(widgets.VBox(widgets.Heading("Stances this turn"), table))
	card.Hidden = len(heroes) == 0
	return card
}

// workOut runs off the UI thread. It can fail only by being cancelled, when the page has been closed.
func (p *page) workOut(ctx context.Context, log []*battle.Entry, show func(func())) {
	position := p.Position()
	day, err := odds.ForecastDay(ctx, position)
	if err != nil {
		return
	}
	show(func() {
		p.set(day, p.ArmyName)
		p.prospects.ShowPage(widgets.StaticTable(widgets.Columns{widgets.Rest, 50, 84, 84, 130}, report.ForecastTable(p.Battle, day)))
		p.assumptions.Set(report.Assumptions(position, day))
		p.losses.Set(clipNames(report.LossChart(p.Battle, day)))
	})
	prospect, err := odds.ForecastToEnd(ctx, p.Course())
	if err != nil {
		return
	}
	show(func() {
		p.toEnd.Set(report.ToTheEnd(prospect))
		p.toEndAssumptions.Set(report.ProspectAssumptions(prospect))
	})
	gambits, err := odds.ForecastOrders(ctx, position)
	if err != nil {
		return
	}
	show(func() {
		p.gambits.ShowPage(widgets.StaticTable(widgets.Columns{widgets.Rest, 54, 54, 54, 60, 76, 76},
			report.OrdersTable(position, gambits)))
	})
	swing := report.OddsChart(p.Battle, log)
	show(func() { p.swing.Set(clipNames(swing)) })
	if short, err := p.Shortfall(ctx); err == nil {
		show(func() { p.shortfall.Set(report.Shortfall(p.Battle, short)) })
	}
}

// clipNames clips a chart's names so that its key fits half the page.
func clipNames(c report.Chart) report.Chart {
	for i, s := range c.Series {
		c.Series[i].Name = widgets.Clip(s.Name, 22)
	}
	return c
}

// riskTable sets out the risks of stances with their footnote, and fills in what their encounters add.
// labelWidths are those of the columns before the figures.
func riskTable(
	estimator *widgets.Estimator[struct{}], heroes []odds.HeroRisks, tabulate func([]odds.HeroRisks) report.Table, labelWidths ...float32,
) []fyne.CanvasObject {
	table := widgets.NewTableView(append(labelWidths, 48, 44, 52, 62, 56, 52, 36)...)
	table.Set(tabulate(heroes))
	estimator.Start(func(ctx context.Context, playings int, show func(func())) {
		for i, hero := range heroes {
			counted, err := hero.CountEncounters(ctx, playings)
			if err == nil {
				heroes[i] = counted
				soFar := tabulate(heroes)
				show(func() { table.Set(soFar) })
			}
		}
	})
	const note = "For the orders as they stand. Wounds and foes are averages. " + report.StanceRiskCaveat
	return []fyne.CanvasObject{table.Box, parts.Footnote(note)}
}

// OpenPerils tells what the coming turn holds for a character in each stance open to them.
func OpenPerils(env *widgets.Env, b *battle.Battle, h battle.Hero) {
	// The title names the character.
	nameless := func(heroes []odds.HeroRisks) report.Table {
		table := report.StanceRiskTable(heroes)
		table.Columns = table.Columns[1:]
		for i := range table.Rows {
			table.Rows[i].Cells = table.Rows[i].Cells[1:]
		}
		return table
	}
	var estimator widgets.Estimator[struct{}]
	body := riskTable(&estimator, []odds.HeroRisks{env.HeroRisks(b, h)}, nameless, widgets.Rest)
	env.Ask(widgets.Form{Title: "This turn for " + h.Name, Width: 520, Verb: "Close", Body: body, OnClosed: estimator.Drop})
}
