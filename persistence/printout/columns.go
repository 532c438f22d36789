package printout

import (
	"math"
	"strings"

	"muster/domain/report"
)

// comfort grades how much room a column gets.
type comfort int

const (
	tight comfort = iota // figures and short cells whole; long words may be cut
	easy                 // words whole, and a few of them to a line
	loose                // nothing wraps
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

func cell(row report.Row, index int) string {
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

func (t *typesetter) extend(e extent, text string, s style) extent {
	for _, l := range words(text) {
		for _, word := range l {
			e.word = max(e.word, t.width(word, s))
		}
		width := t.width(strings.Join(l, " "), s)
		e.line, e.length = max(e.line, width), e.length+width
	}
	return e
}

func (t *typesetter) columns(table report.Table, s style) []column {
	// In ems: a cell this short is never wrapped, nor a figure this long, and
	// prose wants a line of this length.
	const short, longestFigure, prose = 6, 20, 9
	var columns []column
	for i, declared := range tableColumns(table) {
		title := t.extend(extent{}, declared.Title, s.bold())
		var cells extent
		for _, row := range table.Rows {
			cells = t.extend(cells, cell(row, i), rowStyle(row, s))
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

func total(columns []column, level comfort) float64 {
	var sum float64
	for _, c := range columns {
		sum += c.needs[level]
	}
	return sum
}

// share sets the widths of columns that fit when tight, so that they fill width.
func share(columns []column, width float64) {
	switch {
	case total(columns, loose) <= width:
		stretch(columns, width)
	case total(columns, easy) <= width:
		ration(columns, width, easy, loose)
	default:
		ration(columns, width, tight, easy)
	}
}

// stretch hands out spare room evenly, except that figures take only a little
// where there is text to take the rest: they compare best close together.
func stretch(columns []column, width float64) {
	spare := width - total(columns, loose)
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

// ration gives each column a width between its needs at two comforts, by
// bisecting on the room that one unit of weight can be given.
func ration(columns []column, width float64, least, most comfort) {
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

// bands parts columns into sets that fit width when tight. Each set starts
// with the first column, which names the rows.
func bands(columns []column, width float64) [][]column {
	all := [][]column{{columns[0]}}
	for _, c := range columns[1:] {
		if band := all[len(all)-1]; len(band) > 1 && total(band, tight)+c.needs[tight] > width {
			all = append(all, []column{columns[0]})
		}
		all[len(all)-1] = append(all[len(all)-1], c)
	}
	return all
}
