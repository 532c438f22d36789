package gui

import (
	"strings"

	"fyne.io/fyne/v2"

	"muster/gui/widgets"
	"muster/resources"
)

// showAbout opens the version and the credits. A paragraph that is not indented is a heading.
func (s *Shell) showAbout() {
	credits := widgets.Down()
	for paragraph := range strings.SplitSeq(strings.TrimSpace(resources.Credits), "\n\n") {
		if text := strings.Join(strings.Fields(paragraph), " "); strings.HasPrefix(paragraph, " ") {
			credits.Add(widgets.Paragraph(text))
		} else {
			credits.Add(widgets.Line(text).Bold())
		}
	}
	widgets.Form{Title: "Muster " + resources.Version, Width: 720, Verb: "Close", Body: []fyne.CanvasObject{widgets.Capped(470, credits)}}.Open(s.window)
}
