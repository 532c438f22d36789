package dueltab

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/gui/parts"
	"muster/gui/widgets"
)

// BeginControls are the foot of a set-up page: its warnings, why the fight cannot begin yet, and the button that begins it.
type BeginControls struct {
	Notice   *fyne.Container
	Refusal  *widgets.Text
	Button   *widgets.Button
	view     *View
	busy     *widgets.BusyNotice
	warnings *widgets.Text
	warned   *fyne.Container
}

// NewBeginControls makes the controls, for the page to lay out.
func (v *View) NewBeginControls(label string) *BeginControls {
	warnings := widgets.Paragraph("")
	busy, warned := v.NewBusyNotice(), widgets.Notice(widgets.ScrollPast(76, warnings))
	return &BeginControls{
		Notice: widgets.VBox(busy.Box, warned), view: v, busy: busy, warnings: warnings, warned: warned,
		Refusal: widgets.Paragraph("").Right().Tinted(theme.ColorNameWarning),
		Button:  widgets.NewButton(label, v.Begin).Primary(),
	}
}

// Set shows the warnings, and enables the button if there is no refusal and everyone is free.
func (c *BeginControls) Set(warnings []string, refusal error) {
	if hurt := c.view.StillHurt(c.view.ID); hurt != "" {
		warnings = append(slices.Clip(warnings), hurt)
	}
	c.warnings.Set(strings.Join(warnings, "\n"))
	allFree := c.busy.Set(c.view.CheckAllFree(c.view.ID))
	widgets.ShowIf(warnings != nil, c.warned)
	widgets.ShowIf(warnings != nil || !allFree, c.Notice)
	c.Refusal.Set(parts.Reason(refusal))
	widgets.EnableIf(refusal == nil && allFree, c.Button)
}
