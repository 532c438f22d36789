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

// mostSqueeze is how much wider than its room a table may be, and still be read when it is squeezed into it.
const mostSqueeze = 1.15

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

// set shows a table with a row selected. Changed rows are tinted, unless the table is an index.
func (g *grid) set(shown rulebook.Grid, selected int, index bool, room float32) {
	g.shown = shown
	widgets.ShowIf(len(shown.Rows) > 0, g.pages.Box)
	if len(shown.Rows) == 0 {
		return
	}
	columns := widgets.Columns{-3, -2, -4}
	if !index {
		columns = columnWidths(shown, room)
	}
	headings := shown.Headings[:len(columns)]
	l := g.lists[fmt.Sprint(columns)]
	if l == nil {
		l = &gridList{headings: columns.Titles(headings...)}
		l.list = widgets.NewList(columns, func(row int) { g.pick(g.shown.Entries[row], row) })
		l.box = widgets.WithHeader(widgets.ListRow(l.headings), l.list.Widget)
		g.lists[fmt.Sprint(columns)] = l
	}
	for i, heading := range headings {
		l.headings.Objects[i].(*widgets.Text).Set(heading)
	}
	g.pages.ShowPage(l.box)
	l.list.Set(len(shown.Rows), selected, func(row int) []widgets.Cell {
		cells := make([]widgets.Cell, len(headings))
		changed := !index && shown.Entries[row].Changed()
		for i, text := range shown.Rows[row][:len(headings)] {
			cells[i].Text = text
			if changed {
				cells[i].Tint = theme.ColorNameWarning
			}
		}
		return cells
	})
}

// columnWidths fits each column to its longest cell. Columns of sentences share what is left.
// The last columns are left out if there is no room for them, and are read in the side pane.
func columnWidths(g rulebook.Grid, room float32) widgets.Columns {
	const wide = 230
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
		headingSize := fyne.MeasureText(heading, theme.CaptionTextSize(), fyne.TextStyle{})
		cellSize := fyne.MeasureText(widgets.Clip(longest, 100), theme.TextSize(), fyne.TextStyle{Bold: i == 0})
		width := 16 + max(headingSize.Width, cellSize.Width)
		columns[i] = min(width, wide)
		needed := columns[i] + 6
		if width > wide && i > 0 {
			columns[i] = -min(width, 2*wide) // a negative width is a share of what is left
			needed = 120
		}
		if i > 1 && fixed+needed > room*mostSqueeze {
			columns = columns[:i]
			break
		}
		fixed += needed
	}
	if fixed > room {
		// The columns do not fit, so all become shares. Those of sentences count half.
		for i, width := range columns {
			columns[i] = -max(width, -width/2)
		}
	}
	return columns
}
