package gui

import (
	"strings"

	"fyne.io/fyne/v2"

	"muster/gui/kit"
	"muster/resources"
)

// showAbout opens the version and the credits. A paragraph that is not indented is a heading.
func (s *Shell) showAbout() {
	credits := kit.Down()
	for paragraph := range strings.SplitSeq(strings.TrimSpace(resources.Credits), "\n\n") {
		if text := strings.Join(strings.Fields(paragraph), " "); strings.HasPrefix(paragraph, " ") {
			credits.Add(kit.Paragraph(text))
		} else {
			credits.Add(kit.Line(text).Bold())
		}
	}
	kit.Form{Title: "Muster " + resources.Version, Width: 720, Verb: "Close", Body: []fyne.CanvasObject{kit.Capped(470, credits)}}.Open(s.window)
}
