package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// overlayRenderer renders a widget with one more object over the whole of it.
type overlayRenderer struct {
	fyne.WidgetRenderer
	over fyne.CanvasObject
}

func (r overlayRenderer) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	r.over.Resize(size)
}

func (r overlayRenderer) Objects() []fyne.CanvasObject {
	return append(slices.Clip(r.WidgetRenderer.Objects()), r.over)
}

// shapeRenderer renders a widget by a function that places its shapes for a size.
type shapeRenderer struct {
	owner   fyne.Widget
	minSize fyne.Size
	draw    func(fyne.Size) []fyne.CanvasObject
	shapes  []fyne.CanvasObject
}

func newShapeRenderer(owner fyne.Widget, minSize fyne.Size, draw func(fyne.Size) []fyne.CanvasObject) *shapeRenderer {
	return &shapeRenderer{owner: owner, minSize: minSize, draw: draw, shapes: draw(owner.Size())}
}

func (r *shapeRenderer) Destroy()                     {}
func (r *shapeRenderer) Layout(size fyne.Size)        { r.shapes = r.draw(size) }
func (r *shapeRenderer) MinSize() fyne.Size           { return r.minSize }
func (r *shapeRenderer) Objects() []fyne.CanvasObject { return r.shapes }

func (r *shapeRenderer) Refresh() {
	r.Layout(r.owner.Size())
	for _, shape := range r.shapes {
		shape.Refresh()
	}
	canvas.Refresh(r.owner)
}

// sizeCache remembers a widget's minimum size for as long as the key, which is what the size depends on, stays the same.
// Fyne asks for the size once for each enclosing container, in every frame.
type sizeCache[K comparable] struct {
	key  K
	size fyne.Size
}

func (c *sizeCache[K]) get(key K, measure func() fyne.Size) fyne.Size {
	if c.key != key || c.size.IsZero() {
		c.key, c.size = key, measure()
	}
	return c.size
}
