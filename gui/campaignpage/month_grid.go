package campaignpage

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/domain/agenda"
	"muster/domain/calendar"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// A leaf of the grid is a month, or so many days of one that is longer.
const (
	daysARow  = 7
	daysALeaf = 6 * daysARow
)

// monthGrid shows a month, with today and the days on which anything is due marked.
type monthGrid struct {
	*page
	box   *fyne.Container
	title *widgets.Text
	cells *widgets.Rows[*dayCell]
	// first and last are the days in view. They go back to today's month when the date changes from shownOn.
	first, last calendar.Day
	shownOn     string
}

type dayCell struct {
	parts.Row
	day    calendar.Day
	number *widgets.Text
	patch  *widgets.Swatch
}

func newMonthGrid(p *page) *monthGrid {
	g := &monthGrid{page: p, title: widgets.Line("").Bold().Aligned(fyne.TextAlignCenter)}
	g.cells = widgets.NewRows(widgets.Grid(daysARow), g.newCell)
	turn := func(icon fyne.Resource, to func() calendar.Day) *widgets.Button {
		return widgets.NewButton("", func() {
			g.first = to()
			p.Redraw()
		}).Quiet().WithIcon(icon)
	}
	back := turn(theme.NavigateBackIcon(), func() calendar.Day { return g.first - 1 })
	on := turn(theme.NavigateNextIcon(), func() calendar.Day { return g.last + 1 })
	g.box = widgets.TightVBox(widgets.Columns{widgets.Fit, widgets.Rest, widgets.Fit}.Row(back, g.title, on), g.cells.Box)
	return g
}

func (g *monthGrid) newCell() *dayCell {
	cell := &dayCell{number: widgets.Line("").Aligned(fyne.TextAlignCenter), patch: widgets.Dot(theme.ColorNamePrimary)}
	link := widgets.NewLink(cell.number, func() { g.open(cell) })
	cell.Box = widgets.Inset(1, container.NewStack(cell.patch, widgets.Padded(3, 3, 0, 0, link)))
	return cell
}

func (g *monthGrid) refresh() {
	c := g.calendar()
	if today := g.Campaign().Date(); g.shownOn != today {
		g.shownOn = today
		g.first = g.today()
	}
	g.first -= calendar.Day((c.Date(g.first).Day - 1) % daysALeaf)
	start := c.Date(g.first)
	days := min(c.MonthDays(start)-start.Day+1, daysALeaf)
	g.last = g.first + calendar.Day(days-1)
	title := fmt.Sprintf("%s, year %d", c.Months[start.Month].Name, start.Year)
	if c.IsFestival(start.Month) {
		title += ", a festival"
	}
	g.title.Set(title)
	busy := map[calendar.Day]bool{}
	for _, item := range g.dueInView() {
		busy[item.Day] = true
	}
	today := g.today()
	g.cells.Show(days, func(i int, cell *dayCell) {
		cell.day = g.first + calendar.Day(i)
		ink := theme.ColorNameForeground
		switch {
		case cell.day == today:
			ink = theme.ColorNameForegroundOnPrimary
			cell.patch.Tint(theme.ColorNamePrimary)
		case cell.day < today:
			ink = theme.ColorNameDisabled
		case busy[cell.day]:
			cell.patch.Tint(theme.ColorNameSelection)
		}
		marked := cell.day == today || busy[cell.day]
		cell.number.SetTinted(strconv.Itoa(start.Day+i), ink)
		cell.number.SetBold(marked)
		widgets.ShowIf(marked, cell.patch)
	})
}

// dueInView lists what is coming, with each occurrence of the GM's events up to the last day in view.
func (g *monthGrid) dueInView() agenda.Items {
	items := g.Agenda().Where(func(item agenda.Item) bool { return !item.Now && item.Kind != agenda.Event })
	for _, e := range g.Campaign().Settings.Events {
		for _, day := range e.DaysUntil(g.calendar(), g.last) {
			items = append(items, agenda.Item{Kind: agenda.Event, Day: day, Text: e.Text})
		}
	}
	return items
}

// open finds a past day in the chronicle. For one to come, it says what is due, and offers to go there or to add an event.
func (g *monthGrid) open(cell *dayCell) {
	day := cell.day
	if day <= g.today() {
		g.records.search.SetText(g.calendar().Format(day))
		return
	}
	items := []*fyne.MenuItem{
		widgets.MenuItem("Advance "+g.howFar(day), g.PendingLearning() == "", func() { g.Try(g.advanceTo(day, g.pace)) }),
		widgets.MenuItem("Add an event on "+g.shortDate(day)+"…", true, func() { g.askEvent(calendar.Event{First: day}) }),
	}
	due := g.dueInView().Where(func(item agenda.Item) bool { return item.Day == day }).Folded()
	for i, item := range due[:min(len(due), rowsAtFirst)] {
		if i == 0 {
			items = append(items, fyne.NewMenuItemSeparator())
		}
		items = append(items, widgets.MenuItem(widgets.Clip(oneLine(item), 70), false, nil))
	}
	below := fyne.NewPos(0, cell.Box.Size().Height)
	widget.ShowPopUpMenuAtRelativePosition(fyne.NewMenu("", items...), g.Window.Canvas(), below, cell.Box)
}
