package battletab

import (
	"fmt"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/domain/army"
	"muster/domain/battle"
	"muster/domain/explain"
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
	p.box = container.NewVScroll(widgets.Under(widgets.Down(widgets.Even(p.sides[0].box, p.sides[1].box), p.heroes.box, p.fights.box), p.chart.box))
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

// chartCard is the chart of AP by turn, hidden until the armies have met.
type chartCard struct {
	box   *fyne.Container
	chart *widgets.Chart
}

func newChartCard(leastHeight float32) *chartCard {
	chart, strut := widgets.NewChart(), canvas.NewRectangle(color.Transparent)
	strut.SetMinSize(fyne.NewSize(0, leastHeight))
	return &chartCard{box: widgets.Card(container.NewStack(strut, chart)), chart: chart}
}

func (c *chartCard) set(data report.Chart) {
	c.chart.Set(data)
	widgets.ShowIf(len(data.Labels) > 0, c.box)
}

// sideCard is one army in the field, with its orders for the coming turn.
type sideCard struct {
	*view
	side                battle.Side
	box, orders         *fyne.Container
	name, leader, state *widgets.Text
	fielded             *widgets.Text
	points, men, roll   *widgets.Figure
	bar                 *widgets.Bar
	order               *widgets.Segments[battle.Order]
	rally               *widgets.Tick
	factors             *widgets.Rows[*chip]
	factorsRow          *container.Scroll
}

func (c *sideCard) command(edit func(*battle.Orders)) error { return c.Command(c.id, c.side, edit) }

func newSideCard(v *view, side battle.Side) *sideCard {
	tint := widgets.SideColor(side)
	c := &sideCard{
		view: v, side: side, bar: widgets.NewBar(tint), name: widgets.Heading("").Tinted(tint), leader: widgets.Line("").Tinted(widgets.Muted),
		state: widgets.Line("").Tinted(theme.ColorNameWarning), fielded: widgets.Words("").Tinted(widgets.Muted),
		points: widgets.NewFigure("Army Points", widgets.Words("").Large().Tinted(tint)), men: widgets.NewFigure("Men left", widgets.Words("")),
		roll: widgets.NewFigure("Added to the d100 this turn", widgets.Words("")), factors: widgets.NewRows(container.NewHBox(), newChip),
	}
	c.order = widgets.NewSegments(widgets.Options(battle.AllOrders()), func(order battle.Order) { v.Try(c.command(func(o *battle.Orders) { o.Order = order })) })
	c.rally = widgets.NewTick("Rally", func(on bool) { v.Try(c.command(func(o *battle.Orders) { o.NoRally = !on })) })
	c.factorsRow = container.NewHScroll(c.factors.Box)
	c.orders = widgets.Down(
		widgets.Columns{widgets.Fit, widgets.Fit, widgets.Rest, widgets.Fit}.Row(c.order.Box, c.rally, widgets.Blank(), widgets.NewButton("Modifier", c.askFactor).With(theme.ContentAddIcon())),
		c.factorsRow, widgets.Lead(c.state, c.roll.Link),
	)
	c.box = widgets.Card(widgets.Down(widgets.Tight(widgets.Lead(c.name, c.points.Link), widgets.Lead(c.bar, c.fielded, c.men.Link), c.leader), c.orders))
	return c
}

func (c *sideCard) askFactor() {
	text, lasting := widgets.NewInput("").Hinted("Such as “+2 high ground”"), widgets.NewTick("Keep it for later turns, until I remove it", nil)
	c.Ask(widgets.Form{
		Title: "Modifier to the " + c.side.String() + "'s d100", Body: []fyne.CanvasObject{text, lasting}, Fields: []*widgets.Field{text}, Verb: "Add",
		Submit: func() error {
			term, err := battle.ReadFactor(text.Text)
			if err != nil {
				return err
			}
			return c.command(func(o *battle.Orders) {
				o.Factors = append(o.Factors, battle.Factor{Term: term, Lasting: lasting.Checked})
			})
		},
	})
}

func (c *sideCard) set(b *battle.Battle) {
	ranks, leader := b.State.Sides[c.side], b.Leader(c.side)
	c.name.Set(b.Army(c.side))
	c.points.Set(b.Points(c.side), " AP")
	c.fielded.Set("of " + explain.Number(b.Fielded(c.side)) + " AP,")
	c.bar.Set(ranks.AP, b.Fielded(c.side))
	men := b.MenLeft(c.side)
	c.men.SetAs(army.Men(men.Total())+" left", men)
	if leader == nil {
		c.leader.Set(c.side.Label() + ", with no leader")
	} else {
		c.leader.Set(fmt.Sprintf("%s, under %s (CHA %d)", c.side.Label(), leader.Name, leader.Cha))
	}
	widgets.ShowIf(b.State.Outcome == battle.Ongoing, c.orders)
	order, state := ranks.Orders.Order, ""
	if ranks.Demoralised {
		state = "Demoralised. "
	}
	switch {
	case order != battle.NoOrder:
	case b.Hopeless(c.side):
		state += fmt.Sprintf("Outnumbered %d to 1: the dice propose an order.", b.Rules.HopelessOdds)
	default:
		order = battle.Attack
	}
	c.order.Bind(order)
	c.state.Set(state)
	c.rally.Bind(leader != nil && !ranks.Orders.NoRally)
	widgets.EnableIf(leader != nil, c.rally)
	modifiers := b.Modifiers(c.side)
	c.roll.SetAs("d100 "+explain.Signed(modifiers.Total()), modifiers)
	c.factors.Show(len(ranks.Orders.Factors), func(i int, chip *chip) {
		chip.set(ranks.Orders.Factors[i].Term, func() {
			c.Try(c.command(func(o *battle.Orders) { o.Factors = slices.Delete(o.Factors, i, i+1) }))
		})
	})
	widgets.ShowIf(len(ranks.Orders.Factors) > 0, c.factorsRow)
}
