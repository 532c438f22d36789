package dueltab

import (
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
	warnings *widgets.Text
}

// NewBeginControls makes the controls, for the page to lay out.
func (v *View) NewBeginControls(label string) *BeginControls {
	warnings := widgets.Paragraph("")
	return &BeginControls{
		Notice: widgets.Notice(warnings), warnings: warnings,
		Refusal: widgets.Paragraph("").Right().Tinted(theme.ColorNameWarning),
		Button:  widgets.NewButton(label, v.Begin).Primary(),
	}
}

// Set shows the warnings, and enables the button if there is no refusal.
func (c *BeginControls) Set(warnings []string, refusal error) {
	c.warnings.Set(strings.Join(warnings, "\n"))
	widgets.ShowIf(warnings != nil, c.Notice)
	c.Refusal.Set(parts.Reason(refusal))
	widgets.EnableIf(refusal == nil, c.Button)
}
