package widgets

import "fyne.io/fyne/v2"

// Rows is a column of rows of one kind. Rows are made when first needed and then
// reused, since Fyne is slow to free widgets.
type Rows[R Row] struct {
	Box    *fyne.Container
	rows   []R
	newRow func() R
}

// Row is one of Rows.
type Row interface{ Content() fyne.CanvasObject }

// NewRows makes rows that will stand in box.
func NewRows[R Row](box *fyne.Container, newRow func() R) *Rows[R] {
	return &Rows[R]{Box: box, newRow: newRow}
}

// Show has n rows shown, and fills each.
func (r *Rows[R]) Show(n int, fill func(i int, row R)) {
	for len(r.rows) < n {
		r.rows = append(r.rows, r.newRow())
	}
	changed := len(r.Box.Objects) != n
	objects := make([]fyne.CanvasObject, n)
	for i, row := range r.rows[:n] {
		fill(i, row)
		objects[i] = row.Content()
	}
	r.Box.Objects = objects
	if changed {
		r.Box.Refresh()
	}
}

// Shown lists the rows in view.
func (r *Rows[R]) Shown() []R { return r.rows[:len(r.Box.Objects)] }
