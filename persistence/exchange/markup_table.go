package exchange

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"muster/domain/importplan"
)

// dieHeading heads the first column of a table to roll on.
var dieHeading = regexp.MustCompile(`(?i)^(?:\d*d(?:\d+|%)|roll|die|die roll)$`)

// holdsTable reports whether a table only lays out others.
func holdsTable(table *html.Node) bool {
	for n := range table.Descendants() {
		if n.Type == html.ElementNode && n.Data == "table" {
			return true
		}
	}
	return false
}

func (p *page) readTable(table *html.Node) {
	p.tablesSeen++
	rows, err := cellsOf(table)
	top := findHeadings(rows)
	switch {
	case err != nil:
		p.err = err
	case !isSideways(rows) && top >= 0 && countHeadings(rows[top]) > 1 && slices.ContainsFunc(rows[top], isNameHeading):
		p.tables = append(p.tables, findTables(fmt.Sprint("table ", p.tablesSeen), rows)...)
	case len(rows) == 2 && top == 0 && countHeadings(rows[0]) >= sureHeadings:
		// One creature's figures, under their labels.
		p.text.WriteString("\n\n")
		for i, value := range rows[1][:min(len(rows[0]), len(rows[1]))] {
			p.text.WriteString(rows[0][i] + ": " + value + "\n")
		}
		p.text.WriteString("\n")
	case !isSideways(rows) && len(rows) > 0 && len(rows[0]) > 1 && dieHeading.MatchString(rows[0][0]):
		// A table to roll on has an encounter to a row.
		for _, row := range rows[1:] {
			p.text.WriteString("\n\n" + strings.Join(row[min(1, len(row)):], " ") + "\n\n")
		}
	default:
		p.text.WriteString("\n\n" + linesOf(rows) + "\n")
	}
}

func isNameHeading(cell string) bool {
	field, _ := importplan.FieldOf(cell)
	return field == importplan.Name
}

// cellsOf gives a table's rows. A cell that spans several rows counts for each, and one that spans columns keeps the rest in their places.
func cellsOf(table *html.Node) (rows [][]string, err error) {
	size := sheetSize{rowLimit: maxRows + maxTitleRows}
	// spans has, by column, the cell above and the number of rows that it has still to fill.
	type span struct {
		text string
		rows int
	}
	spans := map[int]span{}
	for n := range table.Descendants() {
		if n.Type != html.ElementNode || n.Data != "tr" {
			continue
		}
		var row []string
		fillFromAbove := func() {
			for above := spans[len(row)]; above.rows > 0; above = spans[len(row)] {
				spans[len(row)] = span{above.text, above.rows - 1}
				row = append(row, above.text)
			}
		}
		for cell := range n.ChildNodes() {
			fillFromAbove()
			if cell.Type == html.ElementNode && len(row) <= maxColumns {
				text := textOf(cell)
				spans[len(row)] = span{text, spanOf(cell, "rowspan") - 1}
				row = append(row, text)
				row = append(row, make([]string, spanOf(cell, "colspan")-1)...)
			}
		}
		fillFromAbove()
		rows, err = size.appendRow(rows, row)
		if err != nil {
			return nil, err
		}
	}
	return rows, nil
}

// spanOf is how many rows or columns a cell spans.
func spanOf(cell *html.Node, attribute string) int {
	for _, a := range cell.Attr {
		if n, err := strconv.Atoi(a.Val); a.Key == attribute && err == nil {
			return min(max(n, 1), maxColumns)
		}
	}
	return 1
}
