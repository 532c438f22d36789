package widgets

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Cell is text in a List.
type Cell struct {
	Text string
	Tint fyne.ThemeColorName // the ordinary colour if left out
}

// List is rows of text in columns. It draws only those in view, so it serves for any number.
type List struct {
	Widget *FyneList
	rows   int
	cells  func(row int) []Cell
	// binding is set while the selection is being shown rather than made.
	binding bool
}

// FyneList is Fyne's list, as NewFyneList makes it.
type FyneList struct {
	widget.List
	pressWatcher
}

// NewList makes an empty list whose first column is bold. pick may be nil.
func NewList(columns Columns, pick func(row int)) *List {
	l := &List{}
	l.Widget = NewFyneList(
		func() int { return l.rows },
		func() fyne.CanvasObject {
			texts := []fyne.CanvasObject{Line("").Bold()}
			for range columns[1:] {
				texts = append(texts, Line(""))
			}
			return ListRow(columns.Row(texts...))
		},
		func(row int, item fyne.CanvasObject) {
			texts := item.(*fyne.Container).Objects[0].(*fyne.Container).Objects
			for i, cell := range l.cells(row) {
				texts[i].(*Text).SetTinted(cell.Text, cmp.Or(cell.Tint, theme.ColorNameForeground))
			}
		},
	)
	l.Widget.OnSelected = func(row int) {
		defer RecoverPanic()
		switch {
		case l.binding:
		case pick == nil:
			l.Widget.UnselectAll()
		default:
			pick(row)
		}
	}
	return l
}

// NewFyneList is widget.NewList for a list that reports presses of keys, which shortcuts need while it has the keyboard.
func NewFyneList(length func() int, create func() fyne.CanvasObject, update func(int, fyne.CanvasObject)) *FyneList {
	l := &FyneList{List: widget.List{Length: length, CreateItem: create, UpdateItem: update}}
	l.ExtendBaseWidget(l)
	return l
}

// ListRow gives a row of titles the margins of a list's rows.
func ListRow(row fyne.CanvasObject) *fyne.Container { return Padded(3, 3, 6, 6, row) }

// Set shows so many rows, with one selected, or none for -1.
func (l *List) Set(rows, selected int, cells func(row int) []Cell) {
	wasEmpty := l.rows == 0
	l.rows = rows
	l.cells = cells
	l.binding = true
	l.Widget.Refresh()
	if selected < 0 {
		l.Widget.UnselectAll()
	} else {
		l.Widget.Select(selected)
	}
	// A list that has no height yet scrolls past the row that it selects.
	if wasEmpty && selected == 0 {
		l.Widget.ScrollToTop()
	}
	l.binding = false
}
