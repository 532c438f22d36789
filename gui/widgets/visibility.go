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
	for _, part := range partsOf(root) {
		Reflow(part)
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
