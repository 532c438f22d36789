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
	binds        []func()
	// choices are those shown, the open ones first.
	choices []melee.Choice
}

func newActionCard(v *view) *actionCard {
	c := &actionCard{
		view: v, title: widgets.Line("").Serif(),
		call: widgets.Paragraph("").Large().Aligned(fyne.TextAlignCenter), advice: widgets.Paragraph("").Tinted(widgets.Muted).Aligned(fyne.TextAlignCenter),
	}
	c.idle = container.NewCenter(widgets.Columns{760}.Row(widgets.Down(c.call, c.advice)))
	c.tiles = widgets.NewRows(widgets.Grid(4), func() *widgets.Tile { return widgets.NewTile(46) })
	c.target = widgets.NewPicker(nil, v.aimAt)
	c.working = widgets.NewLink(widgets.Words("The working"), c.showWorking)
	o := &v.order.Circumstances
	covers := widgets.OptionsOf(v.Rules().OSRIC.Cover, func(s rules.Step) (int, string) { return s.From, fmt.Sprintf("%d%% cover", s.From) })
	covers[0].Label = "No cover"
	var bonuses []widgets.Option[int]
	for n := 6; n >= -6; n-- {
		bonuses = append(bonuses, widgets.Option[int]{Value: n, Label: cmp.Or(map[int]string{0: "No modifier"}[n], explain.Signed(n)+" to hit")})
	}
	c.orders = widgets.Under(widgets.Tight(
		widgets.Columns{widgets.Rest, 116, 134, 120}.Row(
			widgets.Columns{widgets.Fit, widgets.Rest}.Row(widgets.Words("Against"), c.target), c.pick(covers, &o.Cover), c.pick(ranges(), &o.Range), c.pick(bonuses, &o.Bonus)),
		widgets.Across(c.tick("From behind", &o.Rear), c.tick("Foe unseen", &o.Unseen), c.tick("Foe moving", &o.Moving), c.tick("Foe fleeing", &o.Fleeing),
			c.tick("Lethal fists", &o.Lethal), c.tick("To subdue", &o.Subdue), c.tick("Throw real dice", &o.Thrown)),
	), widgets.Scrolled(c.tiles.Box))
	c.box = widgets.Card(widgets.Under(widgets.Lead(c.title, c.working), container.NewStack(c.orders, c.idle)))
	return c
}

func ranges() []widgets.Option[int] {
	return []widgets.Option[int]{{Value: 0, Label: "Short range"}, {Value: 1, Label: "Medium range"}, {Value: 2, Label: "Long range"}}
}

func (c *actionCard) tick(label string, at *bool) *widgets.Tick {
	tick := widgets.NewTick(label, func(on bool) { *at = on; c.Redraw() })
	c.binds = append(c.binds, func() { tick.Bind(*at) })
	return tick
}

func (c *actionCard) pick(options []widgets.Option[int], at *int) *widgets.Picker[int] {
	picker := widgets.NewPicker(options, func(n int) { *at = n; c.Redraw() })
	c.binds = append(c.binds, func() { picker.Bind(*at) })
	return picker
}

func (c *actionCard) set(f *melee.Melee) {
	actor := f.Actor()
	waiting := actor != nil && f.Pending == nil
	widgets.ShowIf(waiting, c.orders, c.working)
	widgets.ShowIf(!waiting, c.idle)
	if c.choices = nil; !waiting {
		c.title.SetTinted(cmp.Or(f.Doing(), fmt.Sprintf("Before round %d", f.NextRound())), theme.ColorNameForeground)
		c.await(f)
		return
	}
	title := f.Doing()
	if actor.Fate != "" {
		title += ", in the same moment as they fall"
	}
	c.title.SetTinted(title, widgets.SideColor(actor.Side))
	c.target.Offer(widgets.OptionsOf(f.Targets(), func(t *melee.Combatant) (entity.ID, string) { return t.ID, t.Name }))
	c.target.Bind(c.order.Target)
	for _, bind := range c.binds {
		bind()
	}
	c.choices = listed(f.Choices(c.order))
	c.tiles.Show(len(c.choices), func(i int, tile *widgets.Tile) {
		choice := c.choices[i]
		tile.OnTapped = func() { c.choose(choice) }
		if choice.Bar != "" {
			tile.Set(choice.Label, choice.Bar, widgets.Dim, false)
		} else {
			tile.Set(choice.Label, prospect(choice), widgets.Plain, i == 0)
		}
	})
}

// mostCalls bounds the waiting dice that are called out in large type.
const mostCalls = 3

// await calls out what the melee waits for, large enough to read across the table.
func (c *actionCard) await(f *melee.Melee) {
	if f.Pending == nil {
		c.call.Set("Roll for initiative")
		c.advice.Set("Then the actions of each fighter whom you play appear here in turn. Muster plays the others.")
		return
	}
	var calls []string
	for _, q := range f.Pending.Open[:min(len(f.Pending.Open), mostCalls)] {
		call := q.Title()
		if !q.IsChoice() {
			call += "\n" + strings.TrimSuffix(q.Dice.Bare()+", "+q.Hint, ", ")
		}
		calls = append(calls, call)
	}
	c.call.Set(strings.Join(calls, "\n\n"))
	c.advice.Set("Answer on the right.")
}

// listed puts the open choices first, and has one stand for all the things that can be thrown to burst.
func listed(choices []melee.Choice) []melee.Choice {
	first := slices.IndexFunc(choices, func(c melee.Choice) bool { return c.Move == melee.Lob })
	if first >= 0 {
		choices[first].Label, choices[first].Note = "Throw a flask…", "oil, holy water, acid"
		flask := choices[first].Item
		choices = slices.DeleteFunc(choices, func(c melee.Choice) bool { return c.Move == melee.Lob && c.Item != flask })
	}
	slices.SortStableFunc(choices, func(a, b melee.Choice) int { return min(len(a.Bar), 1) - min(len(b.Bar), 1) })
	return choices
}

func prospect(c melee.Choice) string {
	switch {
	case c.Roll == nil:
		return explain.Capital(c.Note)
	case c.Chance == 0:
		return "Cannot hit"
	case !c.Wrestling.IsZero():
		return fmt.Sprintf("%d+ to hit, %s: %s in all", c.Roll.Least(), c.Note, explain.Percent(c.Chance*odds.Over(c.Wrestling, c.Beat)))
	}
	return fmt.Sprintf("%d+ (%s); %s", c.Roll.Least(), explain.Percent(c.Chance), c.Note)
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
