package campaignpage

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/domain/agenda"
	"muster/domain/calendar"
	"muster/domain/explain"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// comingCard lists what time will bring, with the GM's own events.
type comingCard struct {
	*page
	box     *fyne.Container
	nothing *widgets.Text
	rows    *widgets.Rows[*comingRow]
	pager   *pager
}

type comingRow struct {
	parts.Row
	item                  agenda.Item
	day, month            *widgets.Text
	title, what, distance *widgets.Text
	change, remove        *widgets.Button
}

func newComingCard(p *page) *comingCard {
	c := &comingCard{
		page: p, pager: newPager(p.Env, rowsAtFirst),
		nothing: parts.Advice("Courses, dues and healing appear here by themselves. Add feasts, deadlines and plots of your own."),
	}
	c.rows = widgets.NewRows(widgets.VBox(), c.newRow)
	add := parts.AddButton("Add an event…", func() { p.askEvent(calendar.Event{First: p.today() + 7}) })
	c.box = widgets.Card(widgets.VBox(widgets.LeadRow(widgets.Heading("Coming"), add), c.nothing, c.rows.Box, c.pager.button))
	return c
}

func (c *comingCard) newRow() *comingRow {
	r := &comingRow{
		day: widgets.Line("").Serif().Aligned(fyne.TextAlignCenter), month: widgets.Caption("").Aligned(fyne.TextAlignCenter),
		title: widgets.Paragraph("").Bold(), what: widgets.Paragraph(""), distance: parts.SmallLabel(""),
	}
	change := func() { c.askEvent(*c.Campaign().Event(r.item.About)) }
	title := widgets.NewLink(r.title, func() {
		if r.item.Kind == agenda.Event {
			change()
		} else {
			c.goTo(r.item)
		}
	})
	r.change = widgets.NewButton("", change).Quiet().WithIcon(theme.DocumentCreateIcon())
	r.remove = widgets.RemoveButton(func() { c.Try(c.RemoveEvent(r.item.About)) })
	line := widgets.Columns{76, widgets.Rest, widgets.Fit, widgets.Fit, widgets.Fit}.Row(
		widgets.TightVBox(r.day, r.month), widgets.TightVBox(title, r.what), r.change, r.remove, r.distance)
	r.Box = widgets.VBox(widget.NewSeparator(), line)
	return r
}

func (c *comingCard) refresh() {
	items := c.Agenda().Coming().Folded()
	widgets.ShowIf(len(items) == 0, c.nothing)
	widgets.ShowIf(len(items) > 0, c.rows.Box)
	c.rows.Show(c.pager.shown(len(items)), func(i int, r *comingRow) { c.fill(r, items[i]) })
}

func (c *comingCard) fill(r *comingRow, item agenda.Item) {
	r.item = item
	date := c.calendar().Date(item.Day)
	month := c.calendar().Months[date.Month].Name
	if date.Year != c.calendar().Date(c.today()).Year {
		month += "\nyear " + strconv.Itoa(date.Year)
	}
	r.day.Set(strconv.Itoa(date.Day))
	r.month.Set(month)
	when := distance(int(item.Day - c.today()))
	r.distance.Set(when)
	widgets.ShowIf(item.Kind != agenda.Event, r.distance)
	r.title.SetBold(!item.Minor)
	widgets.ShowIf(item.Kind == agenda.Event, r.change, r.remove)
	switch {
	case item.Kind == agenda.Event:
		r.title.SetTinted(item.Text, theme.ColorNameWarning)
		r.what.SetTinted(describeEvent(c.Campaign().Event(item.About), when), widgets.Muted)
	case item.Minor:
		r.title.SetTinted(item.Who, widgets.Muted)
		r.what.SetTinted(item.Text, widgets.Muted)
	default:
		r.title.SetTinted(item.Who, theme.ColorNameHyperlink)
		r.what.SetTinted(undated(item), theme.ColorNameForeground)
	}
}

func describeEvent(e *calendar.Event, when string) string {
	if e.Every > 0 {
		when += ", then " + e.Recurrence()
	}
	if e.Public {
		return explain.Sentence(when) + " The players know."
	}
	return explain.Sentence(when) + " Only you know."
}

func distance(days int) string {
	switch days {
	case 0:
		return "today"
	case 1:
		return "tomorrow"
	}
	return "in " + explain.Number(days) + " days"
}

// undated is an item's text for a place that says by itself how far off it is.
func undated(item agenda.Item) string {
	if item.Kind == agenda.Course {
		return "The course in " + item.Subject + " ends"
	}
	return item.Text
}

// oneLine says whom an item concerns, and what it is.
func oneLine(item agenda.Item) string {
	switch {
	case item.Who == "":
		return item.Text
	case item.Kind == agenda.Course:
		return item.Who + ": " + item.Subject
	}
	return item.Who + ": " + item.Text
}
