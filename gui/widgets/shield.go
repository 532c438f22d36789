package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// shield is a patch of colour that keeps clicks from what lies beneath it.
type shield struct {
	Swatch
	tap func()
}

func newShield(fill fyne.ThemeColorName, tap func()) *shield {
	s := &shield{Swatch: Swatch{fill: fill, edge: fill}, tap: tap}
	s.ExtendBaseWidget(s)
	return s
}

// Tapped implements fyne.Tappable.
func (s *shield) Tapped(*fyne.PointEvent) {
	defer RecoverPanic()
	s.tap()
}

// Cursor implements desktop.Cursorable.
func (s *shield) Cursor() desktop.Cursor { return desktop.DefaultCursor }
