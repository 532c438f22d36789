package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// wheelRelay lies over a field, whose own scroller would swallow the mouse wheel, and passes it on to the page.
type wheelRelay struct {
	widget.BaseWidget
	field *Field
	// own is the field's scroller. In a field of several lines it goes first, for as long as it can move.
	own *container.Scroll
}

func newWheelRelay(field *Field, entry fyne.WidgetRenderer) *wheelRelay {
	r := &wheelRelay{field: field}
	for _, part := range entry.Objects() {
		if scroll, is := part.(*container.Scroll); is {
			r.own = scroll
		}
	}
	r.ExtendBaseWidget(r)
	return r
}

// CreateRenderer implements fyne.Widget.
func (r *wheelRelay) CreateRenderer() fyne.WidgetRenderer {
	return newShapeRenderer(r, fyne.Size{}, func(fyne.Size) []fyne.CanvasObject { return nil })
}

// Scrolled implements fyne.Scrollable.
func (r *wheelRelay) Scrolled(turn *fyne.ScrollEvent) {
	defer RecoverPanic()
	if r.field.MultiLine && scrollBy(r.own, turn) {
		return
	}
	c := canvasOf(r.field)
	if c == nil {
		return
	}
	root := c.Overlays().Top()
	if root == nil {
		root = c.Content()
	}
	pointer := fyne.CurrentApp().Driver().AbsolutePositionForObject(r.field).Add(turn.Position)
	scrollInnermost(root, pointer, turn)
}

// scrollBy turns the wheel on a scroller, and reports whether that moved it.
func scrollBy(scroll *container.Scroll, turn *fyne.ScrollEvent) bool {
	before := scroll.Offset
	scroll.Scrolled(turn)
	return scroll.Offset != before
}

// scrollInnermost turns the wheel on the innermost page or list under o that lies at a point and can move.
// The point is measured as o's own position is. Fyne's objects do not know their parents, so the search is from the top.
func scrollInnermost(o fyne.CanvasObject, at fyne.Position, turn *fyne.ScrollEvent) (moved bool) {
	if !o.Visible() {
		return false
	}
	at = at.Subtract(o.Position())
	isAtPoint := at.X >= 0 && at.Y >= 0 && at.X < o.Size().Width && at.Y < o.Size().Height
	switch o := o.(type) {
	case *widget.PopUp:
		return scrollInnermost(o.Content, at, turn)
	case *container.Scroll:
		return isAtPoint && (scrollInnermost(o.Content, at, turn) || scrollBy(o, turn))
	case *FyneList:
		if isAtPoint {
			o.ScrollToOffset(o.GetScrollOffset() - turn.Scrolled.DY)
		}
		return isAtPoint
	case *fyne.Container:
		for _, child := range o.Objects {
			if scrollInnermost(child, at, turn) {
				return true
			}
		}
	}
	return false
}
