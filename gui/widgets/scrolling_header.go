package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// WithScrollingHeader is WithHeader for a head that scrolls rather than leave the body less than the least height.
func WithScrollingHeader(head, body fyne.CanvasObject, least float32) *fyne.Container {
	// Fyne lays a box out afresh only when a child's minimum size changes, which a scroller's does not.
	scroller := container.New(sizedStack(head.MinSize), container.NewVScroll(head))
	return container.New(scrollingHeader{head, least}, scroller, body)
}

type scrollingHeader struct {
	head  fyne.CanvasObject
	least float32
}

func (s scrollingHeader) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, s.least) }

func (s scrollingHeader) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	scroller, body := objects[0], objects[1]
	var top float32
	// Wrapped text that has just been shown knows its height only once it has its width.
	Reflow(s.head)
	height := min(s.head.MinSize().Height, size.Height-s.least-gap)
	ShowIf(height > 0, scroller)
	if height > 0 {
		scroller.Resize(fyne.NewSize(size.Width, height))
		top = height + gap
	}
	body.Move(fyne.NewPos(0, top))
	body.Resize(size.SubtractWidthHeight(0, top))
}
