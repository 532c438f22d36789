package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"muster/domain/report"
)

// TableView is a small table of figures, with its total rows in bold.
type TableView struct {
	Box     *fyne.Container
	widths  Columns
	columns []report.Column
	rows    *Rows[*tableRow]
}

type tableRow struct {
	box   *fyne.Container
	cells []*Text
}

func (r *tableRow) Content() fyne.CanvasObject { return r.box }

// NewTableView makes an empty table. The last of its widths serves for any further columns.
func NewTableView(widths ...float32) *TableView { return &TableView{Box: TightVBox(), widths: widths} }

// StaticTable lays out a table that will not change.
func StaticTable(widths Columns, t report.Table) *fyne.Container {
	table := NewTableView(widths...)
	table.Set(t)
	return table.Box
}

// Set shows a table, in place if its columns are the same as the last one's.
func (t *TableView) Set(table report.Table) {
	if !slices.Equal(t.columns, table.Columns) {
		t.columns = table.Columns
		titles := t.newRow(Caption)
		for i, c := range t.columns {
			titles.cells[i].Set(c.Title)
		}
		t.rows = NewRows(TightVBox(), func() *tableRow { return t.newRow(Line) })
		t.Box.Objects = []fyne.CanvasObject{titles.box, widget.NewSeparator(), t.rows.Box}
		defer t.Box.Refresh()
	}
	t.rows.Show(len(table.Rows), func(i int, r *tableRow) {
		row := table.Rows[i]
		for j, cell := range r.cells {
			cell.SetBold(row.Total)
			cell.Set(row.Cells[j])
		}
	})
}

func (t *TableView) newRow(style func(string) *Text) *tableRow {
	r := new(tableRow)
	var widths Columns
	var cells []fyne.CanvasObject
	for i, c := range t.columns {
		cell := style("")
		if c.Figures {
			cell.Right()
		}
		r.cells = append(r.cells, cell)
		cells = append(cells, cell)
		widths = append(widths, t.widths[min(i, len(t.widths)-1)])
	}
	r.box = widths.Row(cells...)
	return r
}
