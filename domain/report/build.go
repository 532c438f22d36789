package report

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"muster/domain/explain"
)

func subtitle(parts ...string) string { return strings.Join(parts, " · ") }

func (d *Document) add(blocks ...Block) { d.Blocks = append(d.Blocks, blocks...) }

// addTable adds a table under a heading, unless it has no rows.
func (d *Document) addTable(heading string, table Table) {
	if len(table.Rows) > 0 {
		d.add(Heading{heading}, table)
	}
}

// addList adds a list under a heading, unless it is empty.
func (d *Document) addList(heading string, items []string) {
	if len(items) > 0 {
		d.add(Heading{heading}, List{items})
	}
}

// addNotes adds the GM's notes, unless there are none or the copy is the players'.
func (d *Document) addNotes(notes string, c Copy) {
	if notes != "" && !c.players {
		d.add(Heading{"GM's notes"}, Paragraph{Text: notes})
	}
}

func sideBySide(left, right Block) Pair { return Pair{[]Block{left}, []Block{right}} }

// newTable makes an empty table from runs of columns, as given by words and figures.
func newTable(columns ...[]Column) Table { return Table{Columns: slices.Concat(columns...)} }

func words(titles ...string) []Column   { return titledColumns(titles, false) }
func figures(titles ...string) []Column { return titledColumns(titles, true) }

func titledColumns(titles []string, figures bool) (columns []Column) {
	for _, title := range titles {
		columns = append(columns, Column{title, figures})
	}
	return columns
}

func (t *Table) addRow(cells ...string)   { t.Rows = append(t.Rows, Row{Cells: cells}) }
func (t *Table) addTotal(cells ...string) { t.Rows = append(t.Rows, Row{Cells: cells, Total: true}) }

// boldLastRowIf sets the last row as a total is set, if the condition holds.
func (t *Table) boldLastRowIf(bold bool) { t.Rows[len(t.Rows)-1].Total = bold }

// dash stands in a cell that has nothing to show.
const dash = "–"

func numberOrDash(n int) string {
	if n == 0 {
		return dash
	}
	return explain.Number(n)
}

// linesOrDash makes a cell of the texts that are not empty.
func linesOrDash(texts ...string) string { return cmp.Or(strings.Join(nonEmpty(texts), "\n"), dash) }

func nonEmpty(texts []string) []string {
	return slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return text == "" })
}

func rounded(figure float64) string { return explain.Number(int(math.Round(figure))) }

// withoutEmptyColumns drops the columns in which no row has anything to show.
func (t Table) withoutEmptyColumns() Table {
	kept := Table{Caption: t.Caption, Rows: make([]Row, len(t.Rows))}
	for i, column := range t.Columns {
		if !slices.ContainsFunc(t.Rows, func(row Row) bool { return row.Cells[i] != "" && row.Cells[i] != dash }) {
			continue
		}
		kept.Columns = append(kept.Columns, column)
		for j, row := range t.Rows {
			kept.Rows[j] = Row{Cells: append(kept.Rows[j].Cells, row.Cells[i]), Total: row.Total}
		}
	}
	return kept
}

// withRepeatsCounted gives each text once, with how many there are of any that is repeated.
func withRepeatsCounted(texts []string) (once []string) {
	counts := map[string]int{}
	for _, text := range texts {
		if counts[text] == 0 {
			once = append(once, text)
		}
		counts[text]++
	}
	for i, text := range once {
		if counts[text] > 1 {
			once[i] = text + " × " + explain.Number(counts[text])
		}
	}
	return once
}
