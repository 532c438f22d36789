package gui

import (
	"fyne.io/fyne/v2"

	"muster/gui/widgets"
)

func (t *table) editCalendar() {
	c := t.book.Campaign()
	today, months := widgets.NewInput(c.Date()), widgets.NewInput(c.Settings.Calendar.List()).Lines(12)
	widgets.Form{
		Title: "Calendar",
		Body: []fyne.CanvasObject{
			widgets.Labelled("Today: day, month and year", today),
			widgets.Labelled("The months in order, each with its days", months),
			widgets.Paragraph("This only renames days: no time passes.").Tinted(widgets.Muted),
		},
		Fields: []*widgets.Field{today}, Verb: "Set the calendar",
		Submit: func() error { return t.book.SetCalendar(months.Text, today.Text) },
	}.Open(t.env.Window)
}
