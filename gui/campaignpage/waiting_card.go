package campaignpage

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/domain/agenda"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// rowsAtFirst is how many rows a list of the agenda shows at first, and adds on request.
const rowsAtFirst = 12

// pager holds a long list to its first rows, with a button for more.
type pager struct {
	button *widgets.Button
	limit  int
}

func newPager(env *widgets.Env, step int) *pager {
	p := &pager{limit: step}
	p.button = widgets.NewButton("", func() {
		p.limit += step
		env.Redraw()
	}).Quiet()
	return p
}

// shown is how many of so many rows to show. It updates the button for the rest.
func (p *pager) shown(rows int) int {
	p.button.Set(fmt.Sprintf("Show more: these are %d of %d", p.limit, rows))
	widgets.ShowIf(rows > p.limit, p.button)
	return min(rows, p.limit)
}

// waitingCard lists what needs the GM now, each with the button that settles it.
type waitingCard struct {
	*page
	box     *fyne.Container
	nothing *widgets.Text
	rows    *widgets.Rows[*waitingRow]
	pager   *pager
}

type waitingRow struct {
	parts.Row
	item   agenda.Item
	who    *widgets.Link
	what   *widgets.Text
	settle *widgets.Button
}

func newWaitingCard(p *page) *waitingCard {
	c := &waitingCard{page: p, nothing: parts.Advice("Nothing is waiting."), pager: newPager(p.Env, rowsAtFirst)}
	c.rows = widgets.NewRows(widgets.VBox(), c.newRow)
	c.box = widgets.Card(widgets.VBox(widgets.Heading("Needs you"), c.nothing, c.rows.Box, c.pager.button))
	return c
}

func (c *waitingCard) newRow() *waitingRow {
	r := &waitingRow{what: widgets.Paragraph("")}
	r.who = widgets.NewLink(widgets.Line("").Bold(), func() { c.goTo(r.item) })
	r.settle = widgets.NewButton("", func() { c.Try(settlements[r.item.Kind].settle(c.page, r.item)) })
	line := widgets.Columns{8, widgets.Rest, widgets.Fit}.Row(
		widgets.Dot(theme.ColorNameWarning), widgets.TightVBox(r.who, r.what), r.settle)
	r.Box = widgets.VBox(widget.NewSeparator(), line)
	return r
}

func (c *waitingCard) refresh() {
	// A waiting roll has its own card.
	items := c.Agenda().Where(func(item agenda.Item) bool { return item.Now && item.Kind != agenda.Roll })
	widgets.ShowIf(len(items) > 0 || c.PendingLearning() == "", c.box)
	widgets.ShowIf(len(items) == 0, c.nothing)
	widgets.ShowIf(len(items) > 0, c.rows.Box)
	c.rows.Show(c.pager.shown(len(items)), func(i int, r *waitingRow) {
		r.item = items[i]
		r.who.Set(r.item.Who)
		r.what.Set(r.item.Text)
		label := settlements[r.item.Kind].label
		r.settle.Set(label)
		widgets.ShowIf(label != "", r.settle)
	})
}

// goTo turns to the tab that has whatever an item concerns.
func (p *page) goTo(item agenda.Item) {
	switch c := p.Campaign(); {
	case c.Battles.Get(item.About) != nil:
		p.Go(widgets.BattleTab, widgets.Visit{ID: item.About})
	case c.GetFight(item.About) != nil:
		p.Go(widgets.DuelTab, widgets.Visit{ID: item.About})
	case c.Armies.Get(item.About) != nil:
		p.Go(widgets.ArmiesTab, widgets.Visit{ID: item.About})
	case item.Character == 0:
	case item.Subject != "" || item.Kind == agenda.Dues || item.Kind == agenda.Overworked || item.Kind == agenda.StolenPass:
		p.Go(widgets.SchoolsTab, widgets.Visit{ID: item.Character, Subject: item.Subject})
	default:
		p.Go(widgets.RosterTab, widgets.Visit{ID: item.Character})
	}
}
