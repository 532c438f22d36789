//go:build !ci

package screen

import (
	"image"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"
)

func frameOf(w fyne.Window) (f frame, onScreen bool) {
	// Fyne keeps its GLFW window to itself, but GLFW names the one that is being drawn.
	var native *glfw.Window
	if drawn, is := w.(interface{ RunWithContext(func()) }); is {
		drawn.RunWithContext(func() { native = glfw.GetCurrentContext() })
	}
	if native == nil {
		return frame{}, false
	}
	f.corner = image.Pt(native.GetPos())
	area := workAreaUnder(image.Rectangle{Max: image.Pt(native.GetSize())}.Add(f.corner))
	left, top, right, bottom := native.GetFrameSize()
	f.room = image.Rectangle{Min: area.Min.Add(image.Pt(left, top)), Max: area.Max.Sub(image.Pt(right, bottom))}
	f.moveTo = native.SetPos
	return f, !f.room.Empty()
}

// workAreaUnder is the monitor that shows the most of a window, or else the first, less the desktop's own bars.
func workAreaUnder(window image.Rectangle) (best image.Rectangle) {
	mostShown := -1
	for _, monitor := range glfw.GetMonitors() {
		x, y, width, height := monitor.GetWorkarea()
		area := image.Rect(x, y, x+width, y+height)
		shown := area.Intersect(window)
		if pixels := shown.Dx() * shown.Dy(); pixels > mostShown {
			mostShown = pixels
			best = area
		}
	}
	return best
}
