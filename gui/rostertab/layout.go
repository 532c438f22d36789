package rostertab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

const (
	// leastColumn is the narrowest that a column of the sheet may be.
	leastColumn = 440
	columnGap   = 18
)

// sideBySide is the layout of the sheet's two halves: beside each other if there is room, and otherwise one below the other.
type sideBySide struct{ box *fyne.Container }

func newSideBySide(first, second fyne.CanvasObject) *fyne.Container {
	l := new(sideBySide)
	l.box = container.New(l, first, second)
	return l.box
}

func fitsBoth(width float32) bool { return width >= 2*leastColumn+columnGap }

func (l *sideBySide) MinSize(halves []fyne.CanvasObject) fyne.Size {
	first, second := halves[0].MinSize(), halves[1].MinSize()
	size := first.Max(second)
	if !fitsBoth(l.box.Size().Width) {
		size.Height = first.Height + columnGap + second.Height
	}
	return size
}

func (l *sideBySide) Layout(halves []fyne.CanvasObject, size fyne.Size) {
	width := size.Width
	if fitsBoth(width) {
		width = (width - columnGap) / 2
	}
	for _, half := range halves {
		half.Resize(fyne.NewSize(width, half.MinSize().Height))
	}
	if fitsBoth(size.Width) {
		halves[1].Move(fyne.NewPos(width+columnGap, 0))
	} else {
		halves[1].Move(fyne.NewPos(0, halves[0].Size().Height+columnGap))
	}
}
