package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// ShowIf shows or hides things, and leaves alone those already so.
func ShowIf(visible bool, objects ...fyne.CanvasObject) {
	for _, o := range objects {
		switch {
		case o.Visible() == visible:
		case visible:
			o.Show()
			o.Refresh()
		default:
			o.Hide()
		}
	}
}

// EnableIf enables or disables things, and leaves alone those already so.
func EnableIf(enabled bool, widgets ...fyne.Disableable) {
	for _, w := range widgets {
		switch {
		case w.Disabled() != enabled:
		case enabled:
			w.Enable()
		default:
			w.Disable()
		}
	}
}

// Reflow lays out afresh everything visible under root, without redrawing it.
// Fyne does so by itself only when a minimum size changes, which misses a
// widget that is shown or hidden in a row.
func Reflow(root fyne.CanvasObject) {
	if !root.Visible() {
		return
	}
	if box, is := root.(*fyne.Container); is && box.Layout != nil {
		box.Layout.Layout(box.Objects, box.Size())
	}
	if scroll, is := root.(*container.Scroll); is {
		scroll.Content.Resize(scroll.Content.MinSize().Max(scroll.Size()))
	}
	for _, part := range partsOf(root) {
		Reflow(part)
	}
}

// Rewrapping lays its content out a second time whenever its width changes. A box asks wrapped text for its height
// before giving it the new width, and Fyne does not always go back to put that right.
func Rewrapping(content fyne.CanvasObject) *fyne.Container {
	return container.New(new(rewrapping), content)
}

type rewrapping struct{ width float32 }

func (*rewrapping) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func (r *rewrapping) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	content := objects[0]
	content.Resize(size)
	if size.Width != r.width {
		r.width = size.Width
		Reflow(content)
	}
}

// partsOf gives what is laid out inside an object.
func partsOf(o fyne.CanvasObject) []fyne.CanvasObject {
	switch o := o.(type) {
	case *widget.PopUp:
		return []fyne.CanvasObject{o.Content}
	case *container.Scroll:
		return []fyne.CanvasObject{o.Content}
	case *Chip:
		return []fyne.CanvasObject{o.body}
	case *Tile:
		if o.body != nil {
			return []fyne.CanvasObject{o.body}
		}
	case *fyne.Container:
		return o.Objects
	}
	return nil
}

// Pages shows one of several pages at a time.
type Pages struct{ Box *fyne.Container }

// NewPages makes Pages that show nothing yet.
func NewPages() Pages { return Pages{container.NewStack()} }

// ShowPage shows a page.
func (p Pages) ShowPage(page fyne.CanvasObject) {
	if len(p.Box.Objects) == 0 || p.Box.Objects[0] != page {
		p.Box.Objects = []fyne.CanvasObject{page}
		p.Box.Refresh()
	}
}
