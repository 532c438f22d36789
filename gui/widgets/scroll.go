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

// scrollInDialog brings a field of the open dialog into view, through every scroller that holds it.
func scrollInDialog(field *Field) {
	if c := canvasOf(field); c != nil && c.Overlays().Top() != nil {
		Reveal(c.Overlays().Top(), field)
	}
}

// Reveal scrolls whatever is under root no further than brings a target into view. Fyne does not follow the keyboard by itself.
func Reveal(root, target fyne.CanvasObject) { reveal(root, target) }

// reveal is Reveal, and gives how far below the top of root the target then is.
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
			bottom := top + target.Size().Height
			offset := max(scroll.Offset.Y, bottom-scroll.Size().Height)
			scroll.ScrollToOffset(fyne.NewPos(0, min(offset, top)))
		}
		return top + part.Position().Y, true
	}
	return 0, false
}
