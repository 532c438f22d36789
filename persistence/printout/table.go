package printout

import (
	"slices"

	"muster/domain/report"
)

// rowPad is the space above and below a row's text.
const rowPad = 1.5

// table sets a table across the frame. One with too many columns for that is
// set smaller and, failing that, continued in further grids below.
func (t *typesetter) table(table report.Table, f frame) []strip {
	caption := t.paragraph(table.Caption, captionStyle, 0, f.width)
	s := cellStyle
	columns := t.measureColumns(table, s)
	for _, scale := range []float64{0.9, 0.8} {
		if totalWidth(columns, tight) > f.width {
			s = cellStyle.scaled(scale)
			columns = t.measureColumns(table, s)
		}
	}
	if len(columns) == 0 {
		return withGapAbove(blockGap, caption)
	}
	strips := keptWithNext(caption)
	for i, band := range splitColumns(columns, f.width) {
		setColumnWidths(band, f.width)
		grid := t.grid(band, table.Rows, s, f)
		if i > 0 {
			grid = withGapAbove(blockGap, grid)
		}
		strips = append(strips, grid...)
	}
	return withGapAbove(blockGap, strips)
}

func (t *typesetter) grid(columns []column, rows []report.Row, s style, f frame) []strip {
	strips := t.columnTitles(columns, s, f)
	var head *strip
	// Titles that fill a third of the page would crowd out the rows if repeated.
	if whole := joinStrips(strips); whole.height <= f.height/3 {
		head = &whole
	}
	if len(rows) > 0 {
		keptWithNext(strips)
	}
	for i, row := range rows {
		lines := t.row(columns, rowStyle(row, s), func(c column) string { return cellText(row, c.index) })
		last := &lines[len(lines)-1]
		under := hairline(0, f.width, last.height)
		if i+1 < len(rows) && rows[i+1].Total {
			// A total opening a page would have nothing to be the total of.
			under = rule(0, f.width, last.height)
			last.keepWithNext = !row.Total
		}
		last.marks = append(last.marks, under)
		// Half a page leaves room for the heading, caption and titles tied to a first row.
		for _, l := range (frame{f.width, f.height * 0.7}).keepTogether(lines) {
			l.head = head
			strips = append(strips, l)
		}
	}
	return strips
}

// columnTitles is a shaded row, or just a rule when no column has a title.
func (t *typesetter) columnTitles(columns []column, s style, f frame) []strip {
	if !slices.ContainsFunc(columns, func(c column) bool { return c.Title != "" }) {
		return []strip{{marks: []mark{rule(0, f.width, 0.25)}, height: 0.5}}
	}
	lines := t.row(columns, s.bold(), func(c column) string { return c.Title })
	if f.worthKeepingWhole(heightOf(lines)) {
		// Shading line by line would show seams on a screen.
		lines = []strip{joinStrips(lines)}
		lines[0].marks = slices.Insert(lines[0].marks, 0, mark(box(0, 0, f.width, lines[0].height, shadeGrey)))
	}
	last := &lines[len(lines)-1]
	last.marks = append(last.marks, rule(0, f.width, last.height))
	return lines
}

// row has a strip for each line of its tallest cell, and at least one.
func (t *typesetter) row(columns []column, s style, text func(column) string) []strip {
	var lines []strip
	x := 0.0
	pad := cellPad * s.size
	for _, c := range columns {
		for i, l := range t.wrap(text(c), s, c.width-2*pad) {
			if i == len(lines) {
				lines = append(lines, strip{height: s.leading})
			}
			left := x + pad
			if c.Figures {
				left = x + c.width - c.gutter - pad - t.width(l, s)
			}
			lines[i].marks = append(lines[i].marks, t.setLine(l, s, left, 0)...)
		}
		x += c.width
	}
	lines[0].marks = moved(lines[0].marks, 0, rowPad)
	lines[0].height += rowPad
	lines[len(lines)-1].height += rowPad
	return lines
}
