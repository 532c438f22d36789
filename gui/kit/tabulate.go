package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"muster/domain/report"
)

// Tabulate sets a small table of figures in columns, with its total rows in
// bold. It is for a dialog: it makes its widgets afresh, and they never change.
func Tabulate(widths Columns, t report.Table) *fyne.Container {
	line := func(texts []string, style func(string) *Text) *fyne.Container {
		cells := make([]fyne.CanvasObject, len(texts))
		for i, text := range texts {
			cell := style(text)
			if cells[i] = cell; t.Columns[i].Figures {
				cell.Right()
			}
		}
		return widths.Row(cells...)
	}
	titles := make([]string, len(t.Columns))
	for i, c := range t.Columns {
		titles[i] = c.Title
	}
	box := Tight(line(titles, Caption), widget.NewSeparator())
	for _, r := range t.Rows {
		style := Line
		if r.Total {
			style = func(text string) *Text { return Line(text).Bold() }
		}
		box.Objects = append(box.Objects, line(r.Cells, style))
	}
	return box
}
