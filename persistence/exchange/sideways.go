package exchange

import (
	"slices"
	"strings"

	"muster/domain/entity"
	"muster/domain/importplan"
	"muster/domain/statblock"
)

// isSideways reports whether a table has its labels down the side, and so a creature to a column.
func isSideways(rows [][]string) bool {
	var labels []string
	for _, row := range rows[:min(len(rows), maxTitleRows)] {
		if len(row) > 1 && statblock.IsLabel(row[0]) && !statblock.IsLabel(row[1]) {
			labels = append(labels, row[0])
		}
	}
	isVital := func(label string) bool {
		field, _ := importplan.FieldOf(label)
		return field == importplan.AC || field == importplan.HitDice || field == importplan.HP
	}
	return countHeadings(labels) > 1 && slices.ContainsFunc(labels, isVital)
}

// linesOf writes rows as the lines of a stat block, with tabs between the cells.
func linesOf(rows [][]string) string {
	var text strings.Builder
	for _, row := range rows {
		for i, cell := range row {
			cell = strings.Join(strings.Fields(cell), " ")
			if i > 0 {
				text.WriteString("\t")
			}
			// An empty cell must hold its place.
			if cell == "" && i > 0 {
				cell = "-"
			}
			text.WriteString(cell)
		}
		text.WriteString("\n")
	}
	return text.String()
}

// turned gives a sideways table, from its row of names down, with a creature to a row. It gives none unless there is just one such row.
func turned(rows [][]string) (columns [][]string) {
	isNames := func(row []string) bool { return len(row) > 1 && entity.Fold(strings.Trim(row[0], " :")) == "name" }
	top := slices.IndexFunc(rows, isNames)
	if top < 0 || len(rows) > maxColumns || slices.ContainsFunc(rows[top+1:], isNames) {
		return nil
	}
	for c := range rows[top] {
		column := make([]string, len(rows))
		for r := top; r < len(rows); r++ {
			if c < len(rows[r]) {
				column[r] = rows[r][c]
			}
		}
		columns = append(columns, column[top:])
	}
	return columns
}

// addSheet takes the tables of a sheet. One that is sideways is turned or, with no row of names, read as stat blocks.
func (s *Source) addSheet(name string, rows [][]string) error {
	if !isSideways(rows) {
		s.Tables = append(s.Tables, findTables(name, rows)...)
		return nil
	}
	if columns := turned(rows); columns != nil {
		table := &Table{Sheet: name, rows: columns[1:], firstRow: 2, isTurned: true}
		table.setColumns(columns[0])
		s.Tables = append(s.Tables, table)
		return nil
	}
	blocks, err := statblock.Split(linesOf(rows))
	s.blocks = append(s.blocks, blocks...)
	return err
}

// readCells reads text with separators between its cells.
func (s *Source) readCells(text string) error {
	rows, err := readDelimited(text)
	if err != nil {
		return err
	}
	if err := s.addSheet("", rows); err != nil {
		return err
	}
	return s.checkTables()
}
