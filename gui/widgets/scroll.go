package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Scrolled lets tall content scroll, keeping it clear of the scroll bar.
func Scrolled(content fyne.CanvasObject) *container.Scroll {
	return container.NewVScroll(Columns{Rest, 1}.Panes(content, Blank()))
}

// Capped lets content scroll once it is taller than height.
func Capped(height float32, content fyne.CanvasObject) *fyne.Container {
	return container.New(capped{height, content}, Scrolled(content))
}

// scrollTo scrolls a capped box until a row of its content is in view. Fyne does not follow the keyboard by itself.
func scrollTo(box *fyne.Container, row fyne.CanvasObject) {
	scroll := box.Objects[0].(*container.Scroll)
	top := row.Position().Y
	bottom := top + row.Size().Height
	offset := max(scroll.Offset.Y, bottom-scroll.Size().Height)
	scroll.ScrollToOffset(fyne.NewPos(0, min(offset, top)))
}

type capped struct {
	height  float32
	content fyne.CanvasObject
}

func (c capped) MinSize([]fyne.CanvasObject) fyne.Size {
	size := c.content.MinSize()
	return fyne.NewSize(size.Width, min(size.Height, c.height))
}

func (capped) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }
