package gui_test

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"muster/domain/must"
	"muster/gui/widgets"
)

// slack forgives rounding.
const slack = 1

// fortyLetters is a name as long as any screen must take.
const fortyLetters = "Wilhelmina Marguerite von Hohenzollerner"

// smallScreen gives the window its least size, 1090x580 less the menu bar that a test's window lacks.
func (r *robot) smallScreen() *robot {
	r.muster.Window().Resize(r.canvas().Content().MinSize())
	r.settle()
	return r
}

// settle lays everything out again, as the real window does for a frame or two after text has wrapped.
func (r *robot) settle() {
	awaitJobs()
	for range 3 {
		layOut(r.canvas().Content())
		for _, dialog := range r.canvas().Overlays().List() {
			dialog.Refresh()
			layOut(dialog)
		}
	}
}

func layOut(o fyne.CanvasObject) {
	if !o.Visible() {
		return
	}
	var parts []fyne.CanvasObject
	switch o := o.(type) {
	case *fyne.Container:
		if o.Layout != nil {
			o.Layout.Layout(o.Objects, o.Size())
		}
		parts = o.Objects
	case *container.Scroll, *widget.PopUp, *widgets.Tile, *widgets.Chip:
		renderer := test.WidgetRenderer(o.(fyne.Widget))
		renderer.Layout(o.Size())
		parts = renderer.Objects()
	}
	for _, part := range parts {
		layOut(part)
	}
}

// fits gives the window its least size, and fails for whatever then spills out of its box, or has less room than it
// needs. What scrolls may be as long as it likes. While a dialog is open, only that is looked at.
func (r *robot) fits() {
	r.Helper()
	r.smallScreen()
	root := r.canvas().Content()
	if dialog, isOpen := r.canvas().Overlays().Top().(*widget.PopUp); isOpen {
		root = dialog.Content
	}
	if faults := misfits(root, r.canvas().Size()); len(faults) > 0 {
		r.Errorf("on a small screen:\n%s", strings.Join(faults, "\n"))
	}
}

// fitsAfter taps each label in turn, and holds every screen on the way to the small window.
func (r *robot) fitsAfter(labels ...string) {
	r.Helper()
	for _, label := range labels {
		r.tap(label)
		r.fits()
	}
}

// dialogFits opens a dialog by some taps, checks it and closes it.
func (r *robot) dialogFits(taps ...string) {
	r.Helper()
	r.tap(taps...)
	r.fits()
	widgets.Dismiss(r.canvas())
}

// inView reports whether the whole of something lies within the window and above its status line.
func (r *robot) inView(o fyne.CanvasObject) bool {
	const statusHeight = 20
	top := r.app.Driver().AbsolutePositionForObject(o).Y
	return top >= 0 && top+o.Size().Height <= r.canvas().Size().Height-statusHeight
}

// misfits describes what does not fit, of an object in a box of some size and of all that is in the object.
func misfits(o fyne.CanvasObject, box fyne.Size) (faults []string) {
	if !o.Visible() {
		return nil
	}
	size := o.Size()
	end := o.Position().Add(size)
	if min(o.Position().X, o.Position().Y) < -slack || exceeds(fyne.NewSize(end.X, end.Y), box) {
		faults = append(faults, fmt.Sprintf("%s lies from %.0f to %.0f in a box of %.0f", describe(o), o.Position(), end, box))
	}
	var parts []fyne.CanvasObject
	switch o := o.(type) {
	case *fyne.Container:
		parts = o.Objects
	case *container.Scroll:
		return append(faults, misfitsInScroller(o)...)
	case *widgets.Tile, *widgets.Chip:
		parts = test.WidgetRenderer(o.(fyne.Widget)).Objects()
	case fyne.Widget:
		if exceeds(o.MinSize(), size) {
			faults = append(faults, fmt.Sprintf("%s needs %.0f and has %.0f", describe(o), o.MinSize(), size))
		}
	}
	for _, part := range parts {
		faults = append(faults, misfits(part, size)...)
	}
	return faults
}

func misfitsInScroller(scroll *container.Scroll) (faults []string) {
	content := scroll.Content
	if exceeds(scroll.MinSize().Min(content.MinSize()), scroll.Size()) {
		const fault = "the scroller of %s needs %.0f and has %.0f"
		faults = append(faults, fmt.Sprintf(fault, describe(content), scroll.MinSize(), scroll.Size()))
	}
	if box, is := content.(*fyne.Container); is {
		for _, part := range box.Objects {
			faults = append(faults, misfits(part, box.Size())...)
		}
	}
	return faults
}

func exceeds(size, room fyne.Size) bool {
	return size.Width > room.Width+slack || size.Height > room.Height+slack
}

func describe(o fyne.CanvasObject) string {
	return fmt.Sprintf("%T %q", o, widgets.Clip(joinTexts(textsIn(o, nil)), 60))
}

func TestWhatDoesNotFitIsFound(t *testing.T) {
	firstRun(t)
	room := fyne.NewSize(200, 100)
	faultsOf := func(o fyne.CanvasObject) string {
		o.Resize(room)
		return strings.Join(misfits(o, room), "\n")
	}
	long := strings.Repeat("word ", 200)
	must.Contain(t, faultsOf(widgets.HBox(widgets.Words(long))), "in a box of")
	must.Contain(t, faultsOf(widgets.Columns{20}.Row(widgets.NewButton("Charge", nil))), `"Charge" needs`)
	must.Contain(t, faultsOf(widgets.Scrolled(widgets.HBox(widgets.Words(long)))), "in a box of")
	must.Equal(t, "the faults of a long text that scrolls", faultsOf(widgets.Scrolled(widgets.Paragraph(long))), "")
}

func TestASidePaneFoldsWhereThereIsNoRoom(t *testing.T) {
	r := firstRun(t)
	fold := widgets.SidePane{Label: "Log", Width: 300, FoldBelow: 1200}.Beside(widgets.Line("The board"), widgets.Line("A hit"))
	widgets.OpenPage(r.muster.Window(), "A fight", 1300, fold.Box)
	r.sees("The board", "A hit")
	r.seesNo("Log")

	r.fits()
	r.seesNo("A hit")
	r.tap("Log")
	r.sees("A hit")
	r.fits()
	r.tap("Log")
	r.seesNo("A hit")

	r.tap("Log")
	r.escape()
	r.seesNo("A hit")
	r.sees("The board")
	r.escape()
	r.seesNo("The board")
}
