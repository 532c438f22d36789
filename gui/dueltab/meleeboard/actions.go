package meleeboard

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/odds"
	"muster/domain/rules"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// actionCard lists what the fighter whose turn it is can do, and why not the rest.
type actionCard struct {
	*view
	box, orders *fyne.Container
	title       *widgets.Text
	// idle stands in the middle while nobody has an order to give: what is called for, and a word on it.
	idle         *fyne.Container
	call, advice *widgets.Text
	target       *widgets.Picker[entity.ID]
	working      *widgets.Link
	tiles        *widgets.Rows[*widgets.Tile]
	// binds each show one circumstance of the order.
	binds []func()
	// choices are those shown, the open ones first.
	choices []melee.Choice
}

func newActionCard(v *view) *actionCard {
	c := &actionCard{view: v, title: widgets.Line("").Serif()}
	c.call = widgets.Paragraph("").Large().Aligned(fyne.TextAlignCenter)
	c.advice = parts.Advice("").Aligned(fyne.TextAlignCenter)
	c.idle = container.NewCenter(widgets.Columns{760}.Row(widgets.VBox(c.call, c.advice)))
	c.tiles = widgets.NewRows(widgets.Grid(4), func() *widgets.Tile { return widgets.NewTile(46) })
	c.working = widgets.NewLink(widgets.Words("The working"), c.showWorking)
	c.orders = widgets.WithHeader(c.buildCircumstances(), widgets.Scrolled(c.tiles.Box))
	c.box = widgets.Card(widgets.WithHeader(widgets.LeadRow(c.title, c.working), container.NewStack(c.orders, c.idle)))
	return c
}

// buildCircumstances is the target, and whatever else bears on an attack.
func (c *actionCard) buildCircumstances() fyne.CanvasObject {
	c.target = widgets.NewPicker(nil, c.pickFighter)
	against := widgets.Columns{widgets.Fit, widgets.Rest}.Row(widgets.Words("Against"), c.target)
	o := &c.order.Circumstances
	pickers := widgets.Columns{widgets.Rest, 116, 134, 120}.Row(against,
		c.picker(coverOptions(c.Rules().OSRIC), &o.Cover), c.picker(rangeOptions, &o.Range), c.picker(bonusOptions(), &o.Bonus))
	ticks := widgets.HBox(
		c.tick("From behind", &o.Rear), c.tick("Foe unseen", &o.Unseen), c.tick("Foe moving", &o.Moving),
		c.tick("Foe fleeing", &o.Fleeing), c.tick("Lethal fists", &o.Lethal), c.tick("To subdue", &o.Subdue),
		c.tick("Throw real dice", &o.Thrown))
	return widgets.TightVBox(pickers, ticks)
}

var rangeOptions = []widgets.Option[int]{
	{Value: 0, Label: "Short range"}, {Value: 1, Label: "Medium range"}, {Value: 2, Label: "Long range"},
}

func coverOptions(r *rules.OSRIC) []widgets.Option[int] {
	options := widgets.OptionsOf(r.Cover, func(s rules.Threshold) (int, string) { return s.From, fmt.Sprintf("%d%% cover", s.From) })
	options[0].Label = "No cover"
	return options
}

func bonusOptions() (options []widgets.Option[int]) {
	for n := 6; n >= -6; n-- {
		label := explain.Signed(n) + " to hit"
		if n == 0 {
			label = "No modifier"
		}
		options = append(options, widgets.Option[int]{Value: n, Label: label})
	}
	return options
}

// redrawingSetter returns a function that stores a value, and redraws the page.
func redrawingSetter[T any](v *view, at *T) func(T) {
	return func(value T) {
		*at = value
		v.Redraw()
	}
}

func (c *actionCard) tick(label string, at *bool) *widgets.CheckBox {
	tick := widgets.NewCheckBox(label, redrawingSetter(c.view, at))
	c.binds = append(c.binds, func() { tick.Bind(*at) })
	return tick
}

func (c *actionCard) picker(options []widgets.Option[int], at *int) *widgets.Picker[int] {
	picker := widgets.NewPicker(options, redrawingSetter(c.view, at))
	c.binds = append(c.binds, func() { picker.Bind(*at) })
	return picker
}

func (c *actionCard) set(m *melee.Melee) {
	actor := m.Actor()
	ordering := actor != nil && m.Pending == nil
	widgets.ShowIf(ordering, c.orders, c.working)
	widgets.ShowIf(!ordering, c.idle)
	if !ordering {
		c.choices = nil
		c.title.SetTinted(cmp.Or(m.Doing(), fmt.Sprintf("Before round %d", m.NextRound())), theme.ColorNameForeground)
		c.announce(m)
		return
	}
	title := m.Doing()
	if actor.Fate != "" {
		title += ", in the same moment as they fall"
	}
	c.title.SetTinted(title, widgets.SideColor(actor.Side))
	c.target.Offer(widgets.OptionsOf(m.Targets(), func(t *melee.Combatant) (entity.ID, string) { return t.ID, t.Name }))
	c.target.Bind(c.order.Target)
	for _, bind := range c.binds {
		bind()
	}
	c.choices = arrangeChoices(m.Choices(c.order))
	c.tiles.Show(len(c.choices), func(i int, tile *widgets.Tile) {
		choice := c.choices[i]
		tile.OnTapped = func() { c.choose(choice) }
		if choice.Bar != "" {
			tile.Set(choice.Label, choice.Bar, widgets.Dim, false)
		} else {
			tile.Set(choice.Label, describeChance(choice), widgets.Plain, i == 0)
		}
	})
}

// maxCalls bounds the waiting dice that are called out in large type.
const maxCalls = 3

// announce calls out what the melee waits for, large enough to read across the table.
func (c *actionCard) announce(m *melee.Melee) {
	if m.Pending == nil {
		c.call.Set("Roll for initiative")
		c.advice.Set("Then the actions of each fighter whom you play appear here in turn. Muster plays the others.")
		return
	}
	var calls []string
	for _, q := range m.Pending.Open[:min(len(m.Pending.Open), maxCalls)] {
		call := q.Title()
		if !q.IsChoice() {
			call += "\n" + strings.TrimSuffix(q.Dice.DiceOnly()+", "+q.Hint, ", ")
		}
		calls = append(calls, call)
	}
	c.call.Set(strings.Join(calls, "\n\n"))
	c.advice.Set("Answer on the right.")
}

// arrangeChoices puts the open choices first, and has one stand for all the things that can be thrown to burst.
func arrangeChoices(choices []melee.Choice) []melee.Choice {
	if first := slices.IndexFunc(choices, func(c melee.Choice) bool { return c.Move == melee.Lob }); first >= 0 {
		choices[first].Label = "Throw a flask…"
		choices[first].Note = "oil, holy water, acid"
		flask := choices[first].Item
		choices = slices.DeleteFunc(choices, func(c melee.Choice) bool { return c.Move == melee.Lob && c.Item != flask })
	}
	return movedToEnd(choices, func(c melee.Choice) bool { return c.Bar != "" })
}

// movedToEnd returns the items with those that pass a test last, and otherwise in the same order.
func movedToEnd[T any](items []T, test func(T) bool) []T {
	var first, last []T
	for _, item := range items {
		if test(item) {
			last = append(last, item)
		} else {
			first = append(first, item)
		}
	}
	return append(first, last...)
}

func describeChance(c melee.Choice) string {
	switch {
	case c.Roll == nil:
		return explain.Capital(c.Note)
	case c.Chance == 0:
		return "Cannot hit"
	case !c.Wrestling.IsZero():
		hitAndWin := c.Chance * odds.ChanceOver(c.Wrestling, c.Beat)
		return fmt.Sprintf("%d+ to hit, %s: %s in all", c.Roll.LowestHittingFace(), c.Note, explain.Percent(hitAndWin))
	}
	return fmt.Sprintf("%d+ (%s); %s", c.Roll.LowestHittingFace(), explain.Percent(c.Chance), c.Note)
}

func (c *actionCard) showWorking() {
	var lines []string
	for _, choice := range c.choices {
		if r := choice.Roll; r != nil {
			lines = append(lines, fmt.Sprintf("• %s needs %d: THAC0 %d against AC %s calls for %d; modifiers: %s.",
				strings.TrimSuffix(choice.Label, "…"), r.Need(), r.By.THAC0.Total(), r.AC, r.Goal(), r.Modifiers))
		}
	}
	widgets.PopOver(c.working, "What each attack needs", widgets.Paragraph(strings.Join(lines, "\n")).Small())
}
