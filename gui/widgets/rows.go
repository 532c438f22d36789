package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Reflow lays out afresh everything visible under root, without redrawing it.
// Fyne does so by itself only when a least size changes, which misses a
// widget that is shown or hidden in a row.
func Reflow(root fyne.CanvasObject) {
	if !root.Visible() {
		return
	}
	switch o := root.(type) {
	case *container.Scroll:
		Reflow(o.Content)
	case *fyne.Container:
		if o.Layout != nil {
			o.Layout.Layout(o.Objects, o.Size())
		}
		for _, child := range o.Objects {
			Reflow(child)
		}
	}
}

// Pages shows one of several pages at a time.
type Pages struct{ Box *fyne.Container }

// NewPages makes Pages that show nothing yet.
func NewPages() Pages { return Pages{container.NewStack()} }

// Turn shows a page.
func (p Pages) Turn(page fyne.CanvasObject) {
	if len(p.Box.Objects) == 0 || p.Box.Objects[0] != page {
		p.Box.Objects = []fyne.CanvasObject{page}
		p.Box.Refresh()
	}
}

// Rows is a column of like rows. Rows are made when first needed and then
// reused, since Fyne is slow to free widgets.
type Rows[R Row] struct {
	Box  *fyne.Container
	rows []R
	make func() R
}

// Row is one of Rows.
type Row interface{ Content() fyne.CanvasObject }

// NewRows makes rows that will stand in box.
func NewRows[R Row](box *fyne.Container, makeRow func() R) *Rows[R] {
	return &Rows[R]{Box: box, make: makeRow}
}

// Show has n rows shown, and fills each.
func (r *Rows[R]) Show(n int, fill func(i int, row R)) {
	for len(r.rows) < n {
		r.rows = append(r.rows, r.make())
	}
	changed := len(r.Box.Objects) != n
	objects := make([]fyne.CanvasObject, n)
	for i, row := range r.rows[:n] {
		fill(i, row)
		objects[i] = row.Content()
	}
	if r.Box.Objects = objects; changed {
		r.Box.Refresh()
	}
}

// Shown lists the rows in view.
func (r *Rows[R]) Shown() []R { return r.rows[:len(r.Box.Objects)] }
