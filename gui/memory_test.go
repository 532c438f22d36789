package gui

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"muster/domain/must"
)

// glWindow counts the times that its OpenGL context is taken.
type glWindow struct {
	fyne.Window
	contexts int
}

func (w *glWindow) RunWithContext(work func()) {
	w.contexts++
	work()
}

func TestDrawnTextIsDroppedAfterManyRedrawsAndAPauseIsAwaited(t *testing.T) {
	w := &glWindow{Window: test.NewTempApp(t).NewWindow("")}
	h := housekeeper{atPause: time.NewTimer(time.Hour)}
	h.atPause.Stop()
	for range 3*redrawsKept - 1 {
		h.followRedraw([]fyne.Window{w})
	}
	must.Equal(t, "times dropped", w.contexts, 2)
	must.Hold(t, "a redraw has set the timer", h.atPause.Stop())
}
