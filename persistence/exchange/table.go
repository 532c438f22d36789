package exchange

import (
	"slices"

	"muster/domain/entity"
	"muster/domain/importplan"
)

// maxTitleRows is how many rows of titles may stand above the headings.
const maxTitleRows = 40

// sureHeadings is how many known headings make a row surely the headings of a table.
const sureHeadings = 3

// Table is rows under one row of headings.
type Table struct {
	// Sheet is its sheet's name, in a workbook that has several.
	Sheet   string
	Columns []Column
	// titles are above the headings, and rows below them. firstRow is the spreadsheet's number for rows[0].
	titles, rows [][]string
	firstRow     int
	// isTurned is set if these rows are the sheet's columns.
	isTurned bool
}

// Column is a column of a table. Changing its Field remaps it.
type Column struct {
	// Letter is the column's name in a spreadsheet, and Sample its first cell that holds anything.
	Letter, Heading, Sample string
	Field                   importplan.Field
}

func columnName(i int) string {
	if i < 26 {
		return string(rune('A' + i))
	}
	return columnName(i/26-1) + columnName(i%26)
}

// countHeadings counts the different fields that a row's cells would be headings of.
func countHeadings(row []string) int {
	var fields []importplan.Field
	for _, cell := range row {
		if f, is := importplan.FieldOf(cell); is && !slices.Contains(fields, f) {
			fields = append(fields, f)
		}
	}
	return len(fields)
}

// findHeadings gives the index of a sheet's row of headings, or -1 if it has none.
func findHeadings(rows [][]string) int {
	best, bestCount := -1, 0
	filledRows := 0
	for i := 0; i < len(rows) && filledRows < maxTitleRows && bestCount < sureHeadings; i++ {
		if len(rows[i]) > 0 {
			filledRows++
		}
		if count := countHeadings(rows[i]); count > bestCount {
			best, bestCount = i, count
		}
	}
	// Headings may be in two tiers, of which the lower says more.
	if best >= 0 && best+1 < len(rows) && countHeadings(rows[best+1]) > bestCount {
		return best + 1
	}
	// One word that happens to be a heading, deep in a sheet, is only a cell.
	if bestCount == 1 && slices.ContainsFunc(rows[:best], func(row []string) bool { return len(row) >= len(rows[best]) }) {
		return -1
	}
	return best
}

// findTables cuts a sheet into tables. Fresh headings after an empty row or a title start another.
func findTables(sheet string, rows [][]string) (tables []*Table) {
	if !slices.ContainsFunc(rows, func(row []string) bool { return len(row) > 0 }) {
		return nil
	}
	top := findHeadings(rows)
	table := &Table{Sheet: sheet, firstRow: top + 2}
	var headings []string
	if top >= 0 {
		table.titles = rows[:top]
		headings = rows[top]
	}
	for i := top + 1; i < len(rows); i++ {
		afterGap := i > 1 && len(rows[i-1]) <= 1
		if afterGap && countHeadings(rows[i]) >= sureHeadings && !slices.Equal(rows[i], headings) {
			table.setColumns(headings)
			tables = append(tables, table)
			table = &Table{Sheet: sheet, firstRow: i + 2}
			headings = rows[i]
		} else {
			table.rows = append(table.rows, rows[i])
		}
	}
	table.setColumns(headings)
	return append(tables, table)
}

// setColumns gives each column the field that its heading names, unless an earlier column has it.
func (t *Table) setColumns(headings []string) {
	for _, row := range append([][]string{headings}, t.rows...) {
		for len(t.Columns) < len(row) {
			t.Columns = append(t.Columns, Column{Letter: columnName(len(t.Columns))})
		}
	}
	for _, row := range t.rows[:min(len(t.rows), 200)] {
		for i, cell := range row {
			if t.Columns[i].Sample == "" && !ruledLine.MatchString(cell) {
				t.Columns[i].Sample = entity.Tidy(cell[:min(len(cell), 200)])
			}
		}
	}
	// A column headed "Name" is the name, wherever one headed "Monster" or "NPC" stands.
	named := slices.IndexFunc(headings, func(h string) bool { return entity.Fold(h) == "name" })
	for i, heading := range headings {
		t.Columns[i].Heading = entity.Tidy(heading[:min(len(heading), 200)])
		if f, _ := importplan.FieldOf(heading); !t.has(f) && (f != importplan.Name || named < 0 || named == i) {
			t.Columns[i].Field = f
		}
	}
	if t.HoldsUnits() {
		t.useUnitMeanings()
	}
}

// useUnitMeanings reads a unit's Strength, Size or Troops as its headcount, and its Level as its Hit Dice.
func (t *Table) useUnitMeanings() {
	for i, c := range t.Columns {
		isTroops := c.Field == importplan.Remark && entity.Fold(c.Heading) == "troops"
		switch {
		case (c.Field == importplan.Str || c.Field == importplan.Size || isTroops) && !t.has(importplan.Count):
			t.Columns[i].Field = importplan.Count
		case c.Field == importplan.Level && !t.has(importplan.HitDice):
			t.Columns[i].Field = importplan.HitDice
		}
	}
}

func (t *Table) hasNames() bool { return t.has(importplan.Name) }

func (t *Table) has(f importplan.Field) bool {
	return slices.ContainsFunc(t.Columns, func(c Column) bool { return c.Field == f })
}

// HoldsUnits reports whether the table has a column of armies.
func (t *Table) HoldsUnits() bool { return t.has(importplan.Army) }

// Remap gives a column a field, which any other column that had it loses.
func (t *Table) Remap(column int, f importplan.Field) {
	for i, c := range t.Columns {
		if c.Field == f && f != importplan.LeftOut {
			t.Columns[i].Field = importplan.Remark
		}
	}
	t.Columns[column].Field = f
}
