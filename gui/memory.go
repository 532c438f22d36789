package gui

import (
	"runtime/debug"
	"time"
	_ "unsafe" // for go:linkname

	"fyne.io/fyne/v2"
)

const (
	gcPercent   = 35              // how far the heap may grow between collections, where Go would let it double
	pause       = 2 * time.Second // so long without a redraw is a pause in play
	redrawsKept = 40              // the drawn text of so many redraws may pile up
)

// housekeeper hands back the memory that play has finished with. Redraws drive it, so it does nothing in an idle window.
type housekeeper struct {
	// atPause is nil until the window runs.
	atPause *time.Timer
	redraws int
}

func (h *housekeeper) start() {
	// Starting makes much garbage, and is not to be slowed.
	time.AfterFunc(time.Second/2, func() { debug.SetGCPercent(gcPercent) })
	// Left to itself, Go would take minutes to hand memory back.
	h.atPause = time.AfterFunc(pause, debug.FreeOSMemory)
}

func (h *housekeeper) followRedraw(windows []fyne.Window) {
	if h.atPause == nil {
		return
	}
	h.atPause.Reset(pause)
	h.redraws++
	if h.redraws%redrawsKept == 0 {
		for _, w := range windows {
			dropDrawnText(w)
		}
	}
}

// dropDrawnText frees the pictures that Fyne has made of a window's lines of text. It draws again those still in view.
// Fyne keeps every one for a minute, with no limit on their number, and a turn of play makes dozens.
func dropDrawnText(w fyne.Window) {
	if gl, hasContext := w.(interface{ RunWithContext(func()) }); hasContext {
		gl.RunWithContext(func() { deleteTextTextures(w.Canvas()) })
	}
}

// deleteTextTextures is Fyne's own, which it offers no public way to call. If a new Fyne lacks it, the build fails.
//
//go:linkname deleteTextTextures fyne.io/fyne/v2/internal/cache.DeleteTextTexturesFor
func deleteTextTextures(fyne.Canvas)
