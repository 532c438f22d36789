package campaignview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/domain/ask"
	"muster/gui/widgets"
)

// The widths of the header's parts.
const (
	tabsWidth     = 440 // of the tab bar, with the campaign's page open
	mostDateWidth = 180
	diceModeWidth = 176
	mostUndoWidth = 400
)

// header is the controls that show over every tab: the date, who throws the dice, Undo and Redo.
type header struct {
	box              *fyne.Container
	date, undo, redo *widgets.Button
	diceMode         *widgets.Picker[ask.Mode]
	// The labels are kept whole, and cut to the room that there is.
	dateLabel, undoLabel string
}

func (v *View) newHeader() *header {
	h := &header{
		date:     widgets.NewButton("", v.ToggleCampaignPage).WithIcon(theme.CalendarIcon()),
		diceMode: widgets.NewPicker(widgets.Options(ask.Modes()), func(m ask.Mode) { v.Env.Try(v.File.SetDiceMode(m)) }),
		undo:     widgets.NewButton("", v.Undo).WithIcon(theme.ContentUndoIcon()),
		redo:     widgets.NewButton("Redo", v.Redo).WithIcon(theme.ContentRedoIcon()),
	}
	h.undo.Alignment = widget.ButtonAlignLeading
	h.box = container.New(h, h.date, h.diceMode, h.undo, h.redo)
	return h
}

// MinSize implements fyne.Layout.
func (h *header) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, max(h.redo.MinSize().Height, h.diceMode.MinSize().Height))
}

// Layout sets the controls flush right, and gives Undo the room that the others leave.
func (h *header) Layout(controls []fyne.CanvasObject, size fyne.Size) {
	const gap = 6
	h.date.SetWithin(h.dateLabel, max(mostDateWidth, size.Width/4))
	dateWidth := h.date.MinSize().Width
	redoWidth := h.redo.MinSize().Width
	others := dateWidth + diceModeWidth + redoWidth + 3*gap
	undoWidth := min(size.Width-others, mostUndoWidth)
	h.undo.SetWithin(h.undoLabel, undoWidth)
	x := size.Width - others - undoWidth
	for i, width := range []float32{dateWidth, diceModeWidth, undoWidth, redoWidth} {
		controls[i].Move(fyne.NewPos(x, 0))
		controls[i].Resize(fyne.NewSize(width, size.Height))
		x += width + gap
	}
}

func (v *View) refreshHeader() {
	h := v.header
	h.dateLabel = v.File.Campaign().Date()
	if v.CurrentTabName() == widgets.CampaignPage {
		h.date.SetImportance(widget.HighImportance)
	} else {
		h.date.SetImportance(widget.MediumImportance)
	}
	h.diceMode.Bind(v.File.Campaign().Settings.DiceMode)
	history := v.File.History()
	gmLooking := !v.playersLooking()
	switch {
	case !gmLooking:
		h.undoLabel = "Undo"
	case history.Undo == "":
		h.undoLabel = "Nothing to undo"
	default:
		h.undoLabel = "Undo: " + history.Undo
	}
	widgets.EnableIf(gmLooking && history.Undo != "", h.undo)
	widgets.EnableIf(gmLooking && history.Redo != "", h.redo)
	widgets.Reflow(h.box)
}

// playersLooking reports whether the laptop is in a player's hands, or on its way there.
func (v *View) playersLooking() bool {
	tab, shared := v.CurrentTab().(widgets.SharedScreen)
	return shared && tab.PlayersLooking()
}

// Undo takes back what is being typed or, if nothing is, the last action.
func (v *View) Undo() {
	if field, typing := v.focusedField(); typing && field.Dirty() {
		field.Revert()
	} else {
		v.moveInHistory(v.File.Undo, "Undone")
	}
}

// Redo repeats the action last undone.
func (v *View) Redo() { v.moveInHistory(v.File.Redo, "Redone") }

// moveInHistory undoes or redoes a step. A player may not, nor read its name.
func (v *View) moveInHistory(move func() (label string, err error), done string) {
	if v.playersLooking() {
		v.Say("Undo and Redo work in the GM's view.")
		return
	}
	label, err := move()
	switch {
	case !v.Env.Try(err):
	case v.playersLooking():
		v.Say(done + ".")
	default:
		v.Say(done + ": " + label + ".")
	}
}
