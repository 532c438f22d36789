package gui

import (
	"fyne.io/fyne/v2"

	"muster/gui/kit"
)

func (t *table) editCalendar() {
	c := t.book.Campaign()
	today, months := kit.NewInput(c.Date()), kit.NewInput(c.Settings.Calendar.List()).Lines(12)
	kit.Form{
		Title: "Calendar",
		Body: []fyne.CanvasObject{
			kit.Labelled("Today: day, month and year", today),
			kit.Labelled("The months in order, each with its days", months),
			kit.Paragraph("This only renames days: no time passes.").Tinted(kit.Muted),
		},
		Fields: []*kit.Field{today}, Verb: "Set the calendar",
		Submit: func() error { return t.book.SetCalendar(months.Text, today.Text) },
	}.Open(t.env.Window)
}
