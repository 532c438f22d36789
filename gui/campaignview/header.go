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
	v.date = widgets.NewButton("", v.ToggleCampaignPage).WithIcon(theme.CalendarIcon())
	v.diceMode = widgets.NewPicker(widgets.Options(ask.Modes()), func(m ask.Mode) { v.Env.Try(v.File.SetDiceMode(m)) })
	v.undo = widgets.NewButton("", v.Undo).WithIcon(theme.ContentUndoIcon())
	v.undo.Alignment = widget.ButtonAlignLeading
	v.redo = widgets.NewButton("Redo", v.Redo).WithIcon(theme.ContentRedoIcon())
	columns := widgets.Columns{widgets.Rest, widgets.Fit, 186, 320, widgets.Fit}
	return container.NewVBox(columns.Row(widgets.Blank(), v.date, v.diceMode, v.undo, v.redo))
}

func (v *View) refreshHeader() {
	v.date.Set(widgets.Clip(v.File.Campaign().Date(), 28))
	if v.CurrentTabName() == widgets.CampaignPage {
		v.date.SetImportance(widget.HighImportance)
	} else {
		v.date.SetImportance(widget.MediumImportance)
	}
	v.diceMode.Bind(v.File.Campaign().Settings.DiceMode)
	history := v.File.History()
	gmLooking := !v.playersLooking()
	switch {
	case !gmLooking:
		v.undo.Set("Undo")
	case history.Undo == "":
		v.undo.Set("Nothing to undo")
	default:
		v.undo.Set(widgets.Clip("Undo: "+history.Undo, 37))
	}
	widgets.EnableIf(gmLooking && history.Undo != "", v.undo)
	widgets.EnableIf(gmLooking && history.Redo != "", v.redo)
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
