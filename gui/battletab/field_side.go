package battletab

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/army"
	"muster/domain/battle"
	"muster/domain/explain"
	"muster/gui/widgets"
)

// sideCard is one army in the field, with its orders for the coming turn.
type sideCard struct {
	*view
	side                           battle.Side
	box, ordersBox                 *fyne.Container
	name, leader, fielded, warning *widgets.Text
	points, men, roll              *widgets.Figure
	bar                            *widgets.Bar
	order                          *widgets.Segments[battle.Order]
	rally                          *widgets.CheckBox
	modifiers                      *modifierChips
}

func newSideCard(v *view, side battle.Side) *sideCard {
	c := &sideCard{view: v, side: side}
	c.ordersBox = c.buildOrders()
	c.box = widgets.Card(widgets.VBox(c.buildStrength(), c.ordersBox))
	return c
}

func (c *sideCard) buildStrength() *fyne.Container {
	tint := widgets.SideColor(c.side)
	c.name = widgets.Paragraph("").Serif().Tinted(tint)
	c.points = widgets.NewFigure("Army Points", widgets.Words("").Large().Tinted(tint))
	c.bar = widgets.NewBar(tint)
	c.fielded = widgets.Words("").Tinted(widgets.Muted)
	c.men = widgets.NewFigure("Men left", widgets.Words(""))
	c.leader = widgets.Paragraph("").Tinted(widgets.Muted)
	return widgets.TightVBox(widgets.LeadRow(c.name, c.points.Link), widgets.LeadRow(c.bar, c.fielded, c.men.Link), c.leader)
}

func (c *sideCard) buildOrders() *fyne.Container {
	c.order = widgets.NewSegments(widgets.Options(battle.AllOrders()), func(order battle.Order) {
		c.Try(c.editOrders(func(o *battle.Orders) { o.Order = order }))
	})
	c.rally = widgets.NewCheckBox("Rally", func(on bool) { c.Try(c.editOrders(func(o *battle.Orders) { o.NoRally = !on })) })
	c.modifiers = newModifierChips(func(i int) {
		c.Try(c.editOrders(func(o *battle.Orders) { o.Modifiers = slices.Delete(o.Modifiers, i, i+1) }))
	})
	c.warning = widgets.Paragraph("").Tinted(theme.ColorNameWarning)
	c.roll = widgets.NewFigure("Added to the d100 this turn", widgets.Words(""))
	controls := widgets.Flow(c.order.Box, c.rally, widgets.NewButton("Modifier", c.askModifier))
	return widgets.TightVBox(controls, c.modifiers.box, widgets.LeadRow(c.warning, c.roll.Link))
}

func (c *sideCard) editOrders(edit func(*battle.Orders)) error {
	return c.EditBattleOrders(c.id, c.side, edit)
}

func (c *sideCard) askModifier() {
	text := widgets.NewInput("").Hinted("Such as “+2 high ground”")
	lasting := widgets.NewCheckBox("Keep it for later turns, until I remove it", nil)
	c.Ask(widgets.Form{
		Title: "Modifier to the " + c.side.String() + "'s d100", Verb: "Add",
		Body: []fyne.CanvasObject{text, lasting}, Fields: []*widgets.Field{text},
		Submit: func() error {
			term, err := battle.ReadModifier(text.Text)
			if err != nil {
				return err
			}
			return c.editOrders(func(o *battle.Orders) {
				o.Modifiers = append(o.Modifiers, battle.Modifier{Term: term, Lasting: lasting.Checked})
			})
		},
	})
}

func (c *sideCard) set(b *battle.Battle) {
	c.name.Set(b.ArmyName(c.side))
	c.points.Set(b.CurrentAP(c.side), " AP")
	c.fielded.Set("of " + explain.Number(b.FieldedAP(c.side)) + " AP,")
	c.bar.Set(b.State.Sides[c.side].AP, b.FieldedAP(c.side))
	men := b.MenLeft(c.side)
	c.men.SetAs(army.CountMen(men.Total())+" left", men)
	role := c.side.Label()
	if allies := b.Opening.Sides[c.side].Allies; len(allies) > 0 {
		role += " beside " + explain.List(allies, "and")
	}
	if leader := b.Leader(c.side); leader == nil {
		c.leader.Set(role + ", with no leader")
	} else {
		c.leader.Set(fmt.Sprintf("%s, under %s (CHA %d)", role, leader.Name, leader.Cha))
	}
	c.showOrders(b)
}

func (c *sideCard) showOrders(b *battle.Battle) {
	widgets.ShowIf(b.State.Outcome == battle.Ongoing, c.ordersBox)
	ranks := b.State.Sides[c.side]
	var warning string
	if ranks.Demoralised {
		warning = "Demoralised. "
	}
	order := ranks.Orders.Order
	if order == battle.NoOrder && b.Hopeless(c.side) {
		warning += fmt.Sprintf("Outnumbered %d to 1: the dice propose an order.", b.Rules.HopelessOdds)
	} else if order == battle.NoOrder {
		order = battle.Attack
	}
	c.order.Bind(order)
	c.warning.Set(warning)
	led := b.Leader(c.side) != nil
	c.rally.Bind(led && !ranks.Orders.NoRally)
	widgets.EnableIf(led, c.rally)
	bonus := b.Modifiers(c.side)
	c.roll.SetAs("d100 "+explain.Signed(bonus.Total()), bonus)
	factors := ranks.Orders.Modifiers
	c.modifiers.set(len(factors), func(i int) explain.Term { return factors[i].Term })
}
