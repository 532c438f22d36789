package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"muster/domain/rules"
	"muster/gui/kit"
)

// openRules shows the Rules page.
func (t *table) openRules() {
	page := kit.Down(kit.Paragraph("Where the house rules can be read in more than one way, you choose. " +
		"A change applies to the whole campaign at once; a fight that has begun keeps the rules it began with.").Tinted(kit.Muted))
	for _, sw := range t.book.Rules().Switches() {
		page.Add(widget.NewSeparator())
		page.Add(t.switchRow(sw))
	}
	kit.OpenPage(t.env.Window, "Rules", 920, kit.Scrolled(page))
}

func (t *table) switchRow(sw rules.Switch) fyne.CanvasObject {
	problem := kit.NewProblem()
	var control fyne.CanvasObject
	var bind func(value string)
	set := func(value string) error {
		if err := t.book.SetSwitch(sw.Name, value); err != nil {
			return err
		}
		now, err := t.book.Rules().Switch(sw.Name)
		bind(now.Value)
		return err
	}
	if len(sw.Choices) == 0 {
		field := kit.NewField(problem, set)
		control, bind = kit.Columns{90}.Row(field), func(value string) { field.Bind(0, value) }
	} else {
		options := kit.OptionsOf(sw.Choices, func(c rules.Choice) (string, string) { return c.Value, c.Label })
		segments := kit.NewSegments(options, func(value string) { problem.Report(set(value)) })
		control, bind = segments.Box, segments.Bind
	}
	bind(sw.Value)
	usual := sw
	usual.Value = sw.Default
	return kit.Columns{kit.Rest, 310}.Row(
		kit.Tight(kit.Line(sw.Title).Bold(), kit.Paragraph(sw.About).Tinted(kit.Muted), problem.Text),
		kit.Tight(control, kit.Caption("Default: "+usual.Label())),
	)
}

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
