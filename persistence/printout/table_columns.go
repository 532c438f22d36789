package printout

import (
	"math"
	"strings"

	"muster/domain/report"
)

// roominess grades how much room a column gets.
type roominess int

const (
	tight roominess = iota // figures and short cells whole; long words may be cut
	easy                   // words whole, and a few of them to a line
	loose                  // nothing wraps
)

// cellPad is the space on each side of a cell's text, in ems.
const cellPad = 0.45

// column is a table column measured against its contents.
type column struct {
	report.Column
	index  int
	needs  [loose + 1]float64 // width at each comfort, padding included
	weight float64            // claim on room that is short
	width  float64
	gutter float64 // of the width, the part kept clear to the right of figures
}

// tableColumns adds untitled columns for any cells beyond the declared ones.
func tableColumns(table report.Table) []report.Column {
	count := len(table.Columns)
	for _, row := range table.Rows {
		count = max(count, len(row.Cells))
	}
	columns := make([]report.Column, count)
	copy(columns, table.Columns)
	return columns
}

func cellText(row report.Row, index int) string {
	if index < len(row.Cells) {
		return row.Cells[index]
	}
	return ""
}

func rowStyle(row report.Row, s style) style {
	if row.Total {
		return s.bold()
	}
	return s
}

// extent is the widest word and line of some text, and the length of it all.
type extent struct{ word, line, length float64 }

func (t *typesetter) measure(e extent, text string, s style) extent {
	for _, l := range splitWords(text) {
		for _, word := range l {
			e.word = max(e.word, t.width(word, s))
		}
		width := t.width(strings.Join(l, " "), s)
		e.line = max(e.line, width)
		e.length += width
	}
	return e
}

func (t *typesetter) measureColumns(table report.Table, s style) []column {
	const (
		short         = 6  // A cell of up to this many ems is never wrapped.
		longestFigure = 20 // Nor is a figure of up to this many.
		prose         = 9  // Prose wants a line of this many ems.
	)
	var columns []column
	for i, declared := range tableColumns(table) {
		title := t.measure(extent{}, declared.Title, s.bold())
		var cells extent
		for _, row := range table.Rows {
			cells = t.measure(cells, cellText(row, i), rowStyle(row, s))
		}
		c := column{Column: declared, index: i}
		whole := cells.line <= short*s.size || c.Figures && cells.line <= longestFigure*s.size
		c.needs[tight] = max(s.size, min(max(title.word, cells.word), short*s.size))
		if whole {
			c.needs[tight] = max(c.needs[tight], cells.line)
		}
		c.needs[easy] = max(c.needs[tight], title.word, cells.word, min(cells.line, prose*s.size))
		c.needs[loose] = max(c.needs[easy], title.line, cells.line)
		for level := range c.needs {
			c.needs[level] += 2 * cellPad * s.size
		}
		// Widths in proportion to the root of each column's text give the fewest lines.
		c.weight = math.Sqrt(1 + title.length + cells.length)
		columns = append(columns, c)
	}
	return columns
}

func totalWidth(columns []column, level roominess) float64 {
	var sum float64
	for _, c := range columns {
		sum += c.needs[level]
	}
	return sum
}

// setColumnWidths sets the widths of columns that fit when tight, so that they fill width.
func setColumnWidths(columns []column, width float64) {
	switch {
	case totalWidth(columns, loose) <= width:
		shareSpareWidth(columns, width)
	case totalWidth(columns, easy) <= width:
		shareShortWidth(columns, width, easy, loose)
	default:
		shareShortWidth(columns, width, tight, easy)
	}
}

// shareSpareWidth hands out spare room evenly, except that figures take only a little
// where there is text to take the rest: they compare best close together.
func shareSpareWidth(columns []column, width float64) {
	spare := width - totalWidth(columns, loose)
	var figures, texts float64
	for _, c := range columns {
		if c.Figures {
			figures++
		} else {
			texts++
		}
	}
	forFigure := spare / (figures + texts)
	if texts > 0 {
		forFigure = min(forFigure, 20)
	}
	for i, c := range columns {
		extra := forFigure
		if !c.Figures {
			extra = (spare - figures*forFigure) / texts
		}
		columns[i].width = c.needs[loose] + extra
		if c.Figures && i+1 < len(columns) && !columns[i+1].Figures {
			// Otherwise flush-right figures would crowd the flush-left text after them.
			columns[i].gutter = extra * 0.7
		}
	}
}

// shareShortWidth gives each column a width between its needs at two comforts, by
// bisecting on the room that one unit of weight can be given.
func shareShortWidth(columns []column, width float64, least, most roominess) {
	deal := func(unit float64) (sum float64) {
		for i, c := range columns {
			columns[i].width = min(max(unit*c.weight, c.needs[least]), c.needs[most])
			sum += columns[i].width
		}
		return sum
	}
	low, high := 0.0, width
	for range 40 {
		if mid := (low + high) / 2; deal(mid) > width {
			high = mid
		} else {
			low = mid
		}
	}
	deal(low)
}

// splitColumns parts columns into sets that fit width when tight. Each set starts
// with the first column, which names the rows.
func splitColumns(columns []column, width float64) [][]column {
	all := [][]column{{columns[0]}}
	for _, c := range columns[1:] {
		if band := all[len(all)-1]; len(band) > 1 && totalWidth(band, tight)+c.needs[tight] > width {
			all = append(all, []column{columns[0]})
		}
		all[len(all)-1] = append(all[len(all)-1], c)
	}
	return all
}
