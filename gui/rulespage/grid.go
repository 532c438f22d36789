package rulespage

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/rulebook"
	"muster/gui/widgets"
)

// grid shows a table. It keeps a list for each set of widths, since a list cannot change its own.
type grid struct {
	pages widgets.Pages
	pick  func(rulebook.Entry, int)
	lists map[string]*gridList
	shown rulebook.Grid
}

type gridList struct {
	box      *fyne.Container
	headings *fyne.Container
	list     *widgets.List
}

func newGrid(pick func(rulebook.Entry, int)) *grid {
	return &grid{pages: widgets.NewPages(), pick: pick, lists: map[string]*gridList{}}
}

// set shows a table with a row selected. In an index, being changed is nothing to point out.
func (g *grid) set(shown rulebook.Grid, selected int, index bool) {
	g.shown = shown
	if widgets.ShowIf(len(shown.Rows) > 0, g.pages.Box); len(shown.Rows) == 0 {
		return
	}
	n, columns := len(shown.Headings), widgets.Columns{200, 190, widgets.Rest}
	if !index {
		columns = widths(shown)
	}
	l := g.lists[fmt.Sprint(columns)]
	if l == nil {
		l = &gridList{headings: columns.Titles(shown.Headings...)}
		l.list = widgets.NewList(columns, func(row int) { g.pick(g.shown.Entries[row], row) })
		l.box = widgets.Under(widgets.ListRow(l.headings), l.list.Widget)
		g.lists[fmt.Sprint(columns)] = l
	}
	for i, heading := range shown.Headings {
		l.headings.Objects[i].(*widgets.Text).Set(heading)
	}
	g.pages.Turn(l.box)
	l.list.Set(len(shown.Rows), selected, func(row int) []widgets.Cell {
		cells := make([]widgets.Cell, n)
		changed := !index && shown.Entries[row].Changed()
		for i, text := range shown.Rows[row] {
			if cells[i].Text = text; changed {
				cells[i].Tint = theme.ColorNameWarning
			}
		}
		return cells
	})
}

// widths fits each column to its longest cell. Columns of sentences share what is left.
func widths(g rulebook.Grid) widgets.Columns {
	const wide, room = 230, 690
	columns := make(widgets.Columns, len(g.Headings))
	var fixed float32
	for i, heading := range g.Headings {
		cells := make([]string, len(g.Rows))
		for j, row := range g.Rows {
			cells[j] = row[i]
		}
		slices.SortFunc(cells, func(a, b string) int { return len(a) - len(b) })
		longest := cells[len(cells)-1]
		if 0 < i && i < len(columns)-1 && len(longest) > 40 && len(cells[len(cells)*2/3]) < 20 {
			// A few long lists among short figures are cut off, and read in the side pane.
			longest = strings.Repeat("n", 14)
		}
		columns[i] = 16 + max(fyne.MeasureText(heading, theme.CaptionTextSize(), fyne.TextStyle{}).Width,
			fyne.MeasureText(widgets.Clip(longest, 100), theme.TextSize(), fyne.TextStyle{Bold: i == 0}).Width)
		switch {
		case columns[i] > wide && i > 0:
			columns[i] = -min(columns[i], 2*wide)
			fixed += 120
		default:
			columns[i] = min(columns[i], wide)
			fixed += columns[i] + 6
		}
	}
	if fixed > room {
		for i, width := range columns {
			columns[i] = -max(width, -width/2)
		}
	}
	return columns
}
