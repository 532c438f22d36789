package battletab

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"muster/domain/battle"
	"muster/domain/report"
	"muster/gui/widgets"
)

// fieldPage is a battle being fought.
type fieldPage struct {
	box    fyne.CanvasObject
	sides  [2]*sideCard
	heroes *heroesCard
	fights *fightsNotice
	chart  *chartCard
}

func newFieldPage(v *view) *fieldPage {
	p := &fieldPage{
		sides:  [2]*sideCard{newSideCard(v, battle.Attacker), newSideCard(v, battle.Defender)},
		heroes: newHeroesCard(v), fights: newFightsNotice(v), chart: newChartCard(96),
	}
	forces := widgets.VBox(widgets.EvenRow(p.sides[0].box, p.sides[1].box), p.heroes.box)
	// The fights that are due stay in view, however many characters there are.
	p.box = widgets.WithFooter(container.NewVScroll(widgets.WithHeader(forces, p.chart.box)), p.fights.box)
	return p
}

func (p *fieldPage) set(b *battle.Battle, chart report.Chart) {
	for _, side := range p.sides {
		side.set(b)
	}
	p.heroes.set(b)
	p.fights.set(b)
	p.chart.set(chart)
}

// chartCard is a chart of the two sides, hidden while it has nothing to show.
type chartCard struct {
	box   *fyne.Container
	chart *widgets.Chart
}

func newChartCard(leastHeight float32) *chartCard {
	chart := widgets.NewChart()
	strut := canvas.NewRectangle(color.Transparent)
	strut.SetMinSize(fyne.NewSize(0, leastHeight))
	return &chartCard{box: widgets.Card(container.NewStack(strut, chart)), chart: chart}
}

func (c *chartCard) set(data report.Chart) {
	c.chart.Set(data)
	widgets.ShowIf(len(data.Labels) > 0, c.box)
}
