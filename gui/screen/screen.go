// Package screen keeps a window within its screen, of which Fyne knows nothing.
package screen

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
)

// frame is a window as the desktop sees it. Its figures are pixels, and leave out the title bar and borders.
type frame struct {
	corner image.Point
	// room is the part of its screen that the window may cover.
	room   image.Rectangle
	moveTo func(x, y int)
}

// MostScale is the largest scale at which the least size of a shown window fits its screen. Like Fyne's scales, it is
// in tenths. It is never under 1, since type is not shrunk to fit, and is endless for a window that is on no screen.
func MostScale(w fyne.Window, least fyne.Size) float32 {
	f, onScreen := frameOf(w)
	if !onScreen {
		return float32(math.Inf(1))
	}
	return f.mostScale(least)
}

func (f frame) mostScale(least fyne.Size) float32 {
	tenths := min(10*f.room.Dx()/int(least.Width), 10*f.room.Dy()/int(least.Height))
	return float32(max(tenths, 10)) / 10
}

// Fit gives a shown window a size, or as much of it as there is room for, and brings the whole of it into view.
func Fit(w fyne.Window, size fyne.Size) {
	f, onScreen := frameOf(w)
	if !onScreen || w.FullScreen() {
		return
	}
	size, corner := f.fit(size, w.Canvas().Scale())
	w.Resize(size)
	if corner != f.corner {
		f.moveTo(corner.X, corner.Y)
	}
}

func (f frame) fit(wanted fyne.Size, scale float32) (size fyne.Size, corner image.Point) {
	units := func(pixels int) float32 { return float32(int(float32(pixels) / scale)) }
	pixels := func(units float32) int { return int(math.Ceil(float64(units * scale))) }
	size = wanted.Min(fyne.NewSize(units(f.room.Dx()), units(f.room.Dy())))
	corner.X = max(f.room.Min.X, min(f.corner.X, f.room.Max.X-pixels(size.Width)))
	corner.Y = max(f.room.Min.Y, min(f.corner.Y, f.room.Max.Y-pixels(size.Height)))
	return size, corner
}
