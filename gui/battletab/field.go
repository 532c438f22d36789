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
	"muster/gui/kit"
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
	p.box = container.NewVScroll(kit.Under(kit.Down(kit.Even(p.sides[0].box, p.sides[1].box), p.heroes.box, p.fights.box), p.chart.box))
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
	chart *kit.Chart
}

func newChartCard(leastHeight float32) *chartCard {
	chart, strut := kit.NewChart(), canvas.NewRectangle(color.Transparent)
	strut.SetMinSize(fyne.NewSize(0, leastHeight))
	return &chartCard{box: kit.Card(container.NewStack(strut, chart)), chart: chart}
}

func (c *chartCard) set(data report.Chart) {
	c.chart.Set(data)
	kit.ShowIf(len(data.Labels) > 0, c.box)
}

// sideCard is one army in the field, with its orders for the coming turn.
type sideCard struct {
	*view
	side                battle.Side
	box, orders         *fyne.Container
	name, leader, state *kit.Text
	fielded             *kit.Text
	points, men, roll   *kit.Figure
	bar                 *kit.Bar
	order               *kit.Segments[battle.Order]
	rally               *kit.Tick
	factors             *kit.Rows[*chip]
	factorsRow          *container.Scroll
}

func (c *sideCard) command(edit func(*battle.Orders)) error { return c.Command(c.id, c.side, edit) }

func newSideCard(v *view, side battle.Side) *sideCard {
	tint := kit.SideColor(side)
	c := &sideCard{
		view: v, side: side, bar: kit.NewBar(tint), name: kit.Heading("").Tinted(tint), leader: kit.Line("").Tinted(kit.Muted),
		state: kit.Line("").Tinted(theme.ColorNameWarning), fielded: kit.Words("").Tinted(kit.Muted),
		points: kit.NewFigure("Army Points", kit.Words("").Large().Tinted(tint)), men: kit.NewFigure("Men left", kit.Words("")),
		roll: kit.NewFigure("Added to the d100 this turn", kit.Words("")), factors: kit.NewRows(container.NewHBox(), newChip),
	}
	c.order = kit.NewSegments(kit.Options(battle.AllOrders()), func(order battle.Order) { v.Try(c.command(func(o *battle.Orders) { o.Order = order })) })
	c.rally = kit.NewTick("Rally", func(on bool) { v.Try(c.command(func(o *battle.Orders) { o.NoRally = !on })) })
	c.factorsRow = container.NewHScroll(c.factors.Box)
	c.orders = kit.Down(
		kit.Columns{kit.Fit, kit.Fit, kit.Rest, kit.Fit}.Row(c.order.Box, c.rally, kit.Blank(), kit.NewButton("Modifier", c.askFactor).With(theme.ContentAddIcon())),
		c.factorsRow, kit.Lead(c.state, c.roll.Link),
	)
	c.box = kit.Card(kit.Down(kit.Tight(kit.Lead(c.name, c.points.Link), kit.Lead(c.bar, c.fielded, c.men.Link), c.leader), c.orders))
	return c
}

func (c *sideCard) askFactor() {
	text, lasting := kit.NewInput("").Hinted("Such as “+2 high ground”"), kit.NewTick("Keep it for later turns, until I remove it", nil)
	c.Ask(kit.Form{
		Title: "Modifier to the " + c.side.String() + "'s d100", Body: []fyne.CanvasObject{text, lasting}, Fields: []*kit.Field{text}, Verb: "Add",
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
	kit.ShowIf(b.State.Outcome == battle.Ongoing, c.orders)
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
	kit.EnableIf(leader != nil, c.rally)
	modifiers := b.Modifiers(c.side)
	c.roll.SetAs("d100 "+explain.Signed(modifiers.Total()), modifiers)
	c.factors.Show(len(ranks.Orders.Factors), func(i int, chip *chip) {
		chip.set(ranks.Orders.Factors[i].Term, func() {
			c.Try(c.command(func(o *battle.Orders) { o.Factors = slices.Delete(o.Factors, i, i+1) }))
		})
	})
	kit.ShowIf(len(ranks.Orders.Factors) > 0, c.factorsRow)
}
