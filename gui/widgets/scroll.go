package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// scrollBarRoom is the width that Scrolled keeps clear.
const scrollBarRoom = gap + 1

// Scrolled lets tall content scroll, keeping it clear of the scroll bar.
func Scrolled(content fyne.CanvasObject) *container.Scroll {
	return container.NewVScroll(Columns{Rest, scrollBarRoom - gap}.Panes(content, Blank()))
}

// ScrollPast lets content scroll once it is taller than height.
func ScrollPast(height float32, content fyne.CanvasObject) *fyne.Container {
	return container.New(cappedAt(height, content), Scrolled(content))
}

// cappedAt is the layout of a scroller that is as tall as its content, up to some height.
func cappedAt(height float32, content fyne.CanvasObject) sizedStack {
	return func() fyne.Size {
		size := content.MinSize()
		return fyne.NewSize(size.Width, min(size.Height, height))
	}
}

// scrollTo scrolls a capped box until a row of its content is in view. Fyne does not follow the keyboard by itself.
func scrollTo(box *fyne.Container, row fyne.CanvasObject) {
	top := row.Position().Y
	scrollBetween(box.Objects[0].(*container.Scroll), top, top+row.Size().Height)
}

func scrollBetween(scroll *container.Scroll, top, bottom float32) {
	offset := max(scroll.Offset.Y, bottom-scroll.Size().Height)
	scroll.ScrollToOffset(fyne.NewPos(0, min(offset, top)))
}

// scrollInDialog brings a field of the open dialog into view, through every scroller that holds it.
func scrollInDialog(field *Field) {
	if c := canvasOf(field); c != nil && c.Overlays().Top() != nil {
		reveal(c.Overlays().Top(), field)
	}
}

// Reveal scrolls no further than brings a row into view.
func Reveal(scroll *container.Scroll, row fyne.CanvasObject) { reveal(scroll, row) }

// reveal scrolls whatever is under root until a target is in view, and gives how far below the top of root that then is.
func reveal(root, target fyne.CanvasObject) (top float32, found bool) {
	if root == target {
		return 0, true
	}
	for _, part := range partsOf(root) {
		top, found := reveal(part, target)
		if !found {
			continue
		}
		if scroll, is := root.(*container.Scroll); is {
			scrollBetween(scroll, top, top+target.Size().Height)
		}
		return top + part.Position().Y, true
	}
	return 0, false
}
