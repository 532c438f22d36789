package exchange

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/domain/entity"
	"muster/domain/importplan"
)

// headingDepth is how many rows of titles may stand above the headings.
const headingDepth = 40

// Table is rows under one row of headings.
type Table struct {
	// Sheet is its sheet's name, in a workbook that has several.
	Sheet   string
	Columns []Column
	// titles are the rows above the headings, and first the number of the row below them.
	titles, rows [][]string
	first        int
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

// known counts the different fields that a row's cells would be headings of.
func known(row []string) int {
	var fields []importplan.Field
	for _, cell := range row {
		if f, is := importplan.FieldOf(cell); is && !slices.Contains(fields, f) {
			fields = append(fields, f)
		}
	}
	return len(fields)
}

// tablesOf finds the headings in a sheet. Fresh headings after an empty row start another table.
func tablesOf(sheet string, rows [][]string) []*Table {
	top, score, looked := -1, 0, 0
	for i := 0; i < len(rows) && looked < headingDepth && score < 3; i++ {
		if len(rows[i]) > 0 {
			looked++
		}
		if n := known(rows[i]); n > score {
			top, score = i, n
		}
	}
	if looked == 0 {
		return nil
	}
	// One word that happens to be a heading, deep in a sheet, is only a cell.
	if score == 1 && slices.ContainsFunc(rows[:top], func(row []string) bool { return len(row) >= len(rows[top]) }) {
		top = -1
	}
	tables := []*Table{{Sheet: sheet, titles: rows[:max(top, 0)], first: top + 2}}
	headings := [][]string{nil}
	if top >= 0 {
		headings[0] = rows[top]
	}
	for i := top + 1; i < len(rows); i++ {
		if afterGap := i > 1 && (len(rows[i-1]) <= 1); afterGap && known(rows[i]) >= 3 && !slices.Equal(rows[i], headings[len(headings)-1]) {
			tables, headings = append(tables, &Table{Sheet: sheet, first: i + 2}), append(headings, rows[i])
			continue
		}
		t := tables[len(tables)-1]
		t.rows = append(t.rows, rows[i])
	}
	for i, t := range tables {
		t.head(headings[i])
	}
	return tables
}

// head gives each column the field that its heading names, unless an earlier column has it.
func (t *Table) head(headings []string) {
	for _, row := range append([][]string{headings}, t.rows...) {
		for len(t.Columns) < len(row) {
			t.Columns = append(t.Columns, Column{Letter: columnName(len(t.Columns))})
		}
	}
	for _, row := range t.rows[:min(len(t.rows), 200)] {
		for i, cell := range row {
			if t.Columns[i].Sample == "" && !ruled.MatchString(cell) {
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
	units := t.has(importplan.Army)
	for i, c := range t.Columns {
		switch {
		case units && c.Field == importplan.Str && !t.has(importplan.Count), units && c.Field == importplan.Size && !t.has(importplan.Count):
			t.Columns[i].Field = importplan.Count
		case units && c.Field == importplan.Level && !t.has(importplan.HitDice):
			t.Columns[i].Field = importplan.HitDice
		case units && c.Field == importplan.Remark && !t.has(importplan.Count) && entity.Fold(c.Heading) == "troops":
			t.Columns[i].Field = importplan.Count
		}
	}
}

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

func (t *Table) place(row int) string {
	if t.Sheet == "" {
		return "row " + strconv.Itoa(row)
	}
	return fmt.Sprintf("%s, row %d", t.Sheet, row)
}

var (
	// ruled is a cell of the line that Markdown draws under headings.
	ruled  = regexp.MustCompile(`^\s*(:?[-=]{3,}:?)?\s*$`)
	totals = regexp.MustCompile(`(?i)^((grand |sub-?)?totals?|sum|summe|gesamt|average)\s*:?$`)
)

// records gives a record for each row that holds anything.
func (t *Table) records(o Options) (records []importplan.Record) {
	army, units := "", t.HoldsUnits()
	for i, row := range t.rows {
		if !slices.ContainsFunc(row, func(cell string) bool { return !ruled.MatchString(cell) }) || t.repeatsHeadings(row) {
			continue
		}
		record := t.record(i, row)
		record.Kind = string(o.Kind)
		name, ownArmy := record.Cell(importplan.Name).Text, record.Cell(importplan.Army).Text
		lone := len(record.Cells) == 1 && len(t.Columns) > 2
		switch first := strings.TrimSpace(record.Cells[0].Text); {
		case totals.MatchString(first) && record.Cell(importplan.Kind).Text == "" && record.Cell(importplan.Present).Text == "":
			record.Skip = importplan.Quote(first) + " is a row of totals"
		case lone && (strings.HasPrefix(first, "#") || strings.Contains(first, ": ") || len(strings.Fields(first)) > 6), lone && name == "" && ownArmy == "":
			record.Skip = importplan.Quote(first) + " is a remark with no figures"
		case units && ownArmy != "":
			army = ownArmy
		case units && cmp.Or(army, o.Army) == "":
			record.Skip = "it names no army"
		case units:
			// Merged cells, and lists that name each army once, leave the rest blank.
			record.Add(importplan.Army, cmp.Or(army, o.Army))
			record.Warnings = append(record.Warnings, "it names no army, so it joins "+entity.Tidy(cmp.Or(army, o.Army)))
		case name == "":
			record.Skip = "it has no name; its first cell is " + importplan.Quote(first)
		case o.Army != "":
			record.Add(importplan.Army, o.Army)
		}
		records = append(records, record)
	}
	return records
}

func (t *Table) record(i int, row []string) importplan.Record {
	record := importplan.Record{Place: t.place(t.first + i), Cells: make([]importplan.Cell, 0, len(row)+1)}
	for j, text := range row {
		c, text := t.Columns[j], strings.TrimSpace(text)
		if text == "" {
			continue
		}
		cell := importplan.Cell{Field: c.Field, Heading: cmp.Or(c.Heading, "Column "+c.Letter), Column: c.Letter, Text: text}
		if c.Field == importplan.Remark && c.Heading == "" && j > 0 && t.Columns[0].Heading != "" {
			record.Warnings = append(record.Warnings, fmt.Sprintf("column %s has no heading, so %s goes to the notes", c.Letter, importplan.Quote(text)))
		}
		record.Cells = append(record.Cells, cell)
	}
	return record
}

// repeatsHeadings knows the headings that a long sheet repeats on every page.
func (t *Table) repeatsHeadings(row []string) bool {
	for i, cell := range row {
		if !strings.EqualFold(strings.TrimSpace(cell), t.Columns[i].Heading) {
			return false
		}
	}
	return len(row) > 1
}
