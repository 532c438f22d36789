package widgets

import (
	"cmp"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

func canvasOf(o fyne.CanvasObject) fyne.Canvas { return fyne.CurrentApp().Driver().CanvasForObject(o) }

func escapeFrom(o fyne.CanvasObject) {
	if c := canvasOf(o); c != nil {
		Escape(c)
	}
}

// Escape closes a side pane that has been folded out or, failing that, the topmost dialog.
func Escape(c fyne.Canvas) {
	if !closeFold(cmp.Or(c.Overlays().Top(), c.Content())) {
		Dismiss(c)
	}
}

// Dismiss closes the topmost dialog or pop-up, if there is one.
func Dismiss(c fyne.Canvas) {
	top := c.Overlays().Top()
	if d := dialogOf(top); d != nil {
		d.Hide()
	} else if pop, is := top.(*widget.PopUp); is {
		pop.Hide()
	}
}

// Submit presses the main button of the topmost dialog, if that is a form.
func Submit(c fyne.Canvas) {
	if d := dialogOf(c.Overlays().Top()); d != nil && d.submit != nil {
		d.submit()
	}
}

// dialogMargin is the least that shows of the window on each side of a dialog.
const dialogMargin = 10

// Dialog is a form or a page that lies over the window. It is never larger than the window, and follows its size.
type Dialog struct {
	*widget.PopUp
	// OnClosed, if set, runs however the dialog is closed. It is for stopping work whose results nobody would see.
	OnClosed func()
	// submit is what a form's main button does. A page has none.
	submit func()
}

// dialogLayout is the layout of a Dialog's content, and the way back to the Dialog from Fyne's overlay.
type dialogLayout struct {
	sizedStack
	dialog *Dialog
}

// openDialog shows content at the size that it wants, if there is room.
func openDialog(w fyne.Window, wanted func() fyne.Size, content fyne.CanvasObject) *Dialog {
	d := new(Dialog)
	size := func() fyne.Size {
		return wanted().Min(w.Canvas().Size().Subtract(fyne.NewSquareSize(2 * dialogMargin)))
	}
	d.PopUp = widget.NewModalPopUp(container.New(dialogLayout{size, d}, Rewrapping(content)), w.Canvas())
	d.Show()
	// Wrapped text knows its height only once it has its width.
	Reflow(d.Content)
	d.Refresh()
	return d
}

// dialogOf gives the Dialog that an overlay shows, or nil.
func dialogOf(overlay fyne.CanvasObject) *Dialog {
	pop, is := overlay.(*widget.PopUp)
	if !is {
		return nil
	}
	box, is := pop.Content.(*fyne.Container)
	if !is {
		return nil
	}
	layout, _ := box.Layout.(dialogLayout)
	return layout.dialog
}

// Hide closes the dialog, and with it any that lie over it.
func (d *Dialog) Hide() {
	overlays := slices.Clone(d.Canvas.Overlays().List())
	place := slices.Index(overlays, fyne.CanvasObject(d.PopUp))
	d.PopUp.Hide()
	if place < 0 {
		return
	}
	for _, overlay := range overlays[place:] {
		if closed := dialogOf(overlay); closed != nil && closed.OnClosed != nil {
			closed.OnClosed()
		}
	}
}

// OpenPage shows a large page over the window, as wide as asked if there is room.
func OpenPage(w fyne.Window, title string, width float32, content fyne.CanvasObject) *Dialog {
	var page *Dialog
	done := NewButton("Close", func() { page.Hide() })
	fullHeight := func() fyne.Size { return fyne.NewSize(width, math.MaxFloat32) }
	page = openDialog(w, fullHeight, Inset(10, WithHeader(LeadRow(Line(title).Large(), done), content)))
	w.Canvas().Focus(done)
	return page
}
