package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Scrolled lets tall content scroll, keeping it clear of the scroll bar.
func Scrolled(content fyne.CanvasObject) *container.Scroll {
	return container.NewVScroll(Columns{Rest, 1}.Panes(content, Blank()))
}

// ScrollPast lets content scroll once it is taller than height.
func ScrollPast(height float32, content fyne.CanvasObject) *fyne.Container {
	minSize := func() fyne.Size {
		size := content.MinSize()
		return fyne.NewSize(size.Width, min(size.Height, height))
	}
	return container.New(sizedStack(minSize), Scrolled(content))
}

// scrollTo scrolls a capped box until a row of its content is in view. Fyne does not follow the keyboard by itself.
func scrollTo(box *fyne.Container, row fyne.CanvasObject) {
	scroll := box.Objects[0].(*container.Scroll)
	top := row.Position().Y
	bottom := top + row.Size().Height
	offset := max(scroll.Offset.Y, bottom-scroll.Size().Height)
	scroll.ScrollToOffset(fyne.NewPos(0, min(offset, top)))
}
