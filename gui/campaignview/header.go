package campaignview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/domain/ask"
	"muster/gui/widgets"
)

// newHeader makes the controls that show over every tab: the date, who throws the dice, Undo and Redo.
func (v *View) newHeader() fyne.CanvasObject {
	v.date = widgets.NewButton("", v.EditCalendar).Quiet().WithIcon(theme.CalendarIcon())
	v.diceMode = widgets.NewPicker(widgets.Options(ask.Modes()), func(m ask.Mode) { v.Env.Try(v.File.SetDiceMode(m)) })
	v.undo = widgets.NewButton("", v.Undo).WithIcon(theme.ContentUndoIcon())
	v.undo.Alignment = widget.ButtonAlignLeading
	v.redo = widgets.NewButton("Redo", v.Redo).WithIcon(theme.ContentRedoIcon())
	columns := widgets.Columns{widgets.Rest, widgets.Fit, 186, 320, widgets.Fit}
	return container.NewVBox(columns.Row(widgets.Blank(), v.date, v.diceMode, v.undo, v.redo))
}

func (v *View) refreshHeader() {
	v.date.Set(widgets.Clip(v.File.Campaign().Date(), 28))
	v.diceMode.Bind(v.File.Campaign().Settings.DiceMode)
	history := v.File.History()
	if history.Undo == "" {
		v.undo.Set("Nothing to undo")
	} else {
		v.undo.Set(widgets.Clip("Undo: "+history.Undo, 37))
	}
	widgets.EnableIf(history.Undo != "", v.undo)
	widgets.EnableIf(history.Redo != "", v.redo)
}

// Undo takes back what is being typed or, if nothing is, the last action.
func (v *View) Undo() {
	if field, typing := v.focusedField(); typing && field.Dirty() {
		field.Revert()
	} else if label, err := v.File.Undo(); v.Env.Try(err) {
		v.Say("Undone: " + label + ".")
	}
}

// Redo repeats the action last undone.
func (v *View) Redo() {
	if label, err := v.File.Redo(); v.Env.Try(err) {
		v.Say("Redone: " + label + ".")
	}
}

// EditCalendar opens the form for today's date and the months.
func (v *View) EditCalendar() {
	c := v.File.Campaign()
	today := widgets.NewInput(c.Date())
	months := widgets.NewInput(c.Settings.Calendar.MonthLines()).Lines(12)
	widgets.Form{
		Title: "Calendar", Verb: "Set the calendar", Fields: []*widgets.Field{today},
		Body: []fyne.CanvasObject{
			widgets.Labelled("Today: day, month and year", today),
			widgets.Labelled("The months in order, each with its days", months),
			widgets.Paragraph("This only renames days: no time passes.").Tinted(widgets.Muted),
		},
		Submit: func() error { return v.File.SetCalendar(months.Text, today.Text) },
	}.Open(v.Env.Window)
}
