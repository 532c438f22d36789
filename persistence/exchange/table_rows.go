package exchange

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/importplan"
)

func (t *Table) place(row int) string {
	place := "row " + strconv.Itoa(row)
	if t.isTurned {
		place = "column " + columnName(row-1)
	}
	if t.Sheet == "" {
		return place
	}
	return t.Sheet + ", " + place
}

var (
	// ruledLine is a cell of the line that Markdown draws under headings.
	ruledLine = regexp.MustCompile(`^\s*(:?[-=+]{3,}:?)?\s*$`)
	totals    = regexp.MustCompile(`(?i)^((grand |sub-?)?totals?|sum|summe|gesamt|average)\s*:?$`)
)

// remarks tells what of the table is left out.
func (t *Table) remarks() (remarks []string) {
	if !t.hasNames() {
		return []string{fmt.Sprintf("The table from %s is left out: %v.", t.place(t.firstRow), ErrNoNames)}
	}
	for i, row := range t.titles {
		if len(row) > 0 {
			title := importplan.Quote(strings.Join(row, " "))
			remarks = append(remarks, explain.Capital(t.place(i+1))+", "+title+", stands above the headings and is left out.")
		}
	}
	return remarks
}

// records gives a record for each row that holds anything.
func (t *Table) records(o Options) (records []importplan.Record) {
	units := t.HoldsUnits()
	lastArmy := o.Army
	origin := importplan.FromRow
	mostlyFull := t.isMostlyFull()
	otherList := t.otherList()
	for i, row := range t.rows {
		if !slices.ContainsFunc(row, func(cell string) bool { return !ruledLine.MatchString(cell) }) || t.repeatsHeadings(row) {
			continue
		}
		record := t.record(i, row)
		record.Kind = o.Kind
		if record.Text(importplan.Army) != "" {
			origin = importplan.FromArmyRow
		}
		record.Origin = origin
		first := record.Cells[0].Text
		if name := record.Text(importplan.Name); totals.MatchString(name) {
			first = name
		}
		switch {
		case otherList != "":
			record.Skip = "it is in what looks like a list of " + otherList
		case totals.MatchString(first) && record.Text(importplan.Kind) == "" && record.Text(importplan.Present) == "":
			record.Skip = importplan.Quote(first) + " is a row of totals"
		case t.isRemark(&record):
			record.Skip = importplan.Quote(first) + " is a remark with no figures"
		case record.HasOnlyName() && mostlyFull:
			record.Skip = importplan.Quote(first) + " is a sub-heading, with no figures"
		case units && record.Text(importplan.Army) != "":
			lastArmy = record.Text(importplan.Army)
		case units && lastArmy == "":
			record.Skip = "it names no army"
		case units:
			// Merged cells, and lists that name each army once, leave the rest blank.
			record.Add(importplan.Army, lastArmy)
			record.Warn("it names no army, so it joins %s", entity.Tidy(lastArmy))
		case record.Text(importplan.Name) == "":
			record.Skip = "it has no name; its first cell is " + importplan.Quote(first)
		default:
			record.Add(importplan.Army, o.Army)
		}
		records = append(records, record)
	}
	return records
}

// isMostlyFull reports whether a row with only a name is out of place, because at least as many rows have several figures.
func (t *Table) isMostlyFull() bool {
	const fewestCells = 3
	full, bare := 0, 0
	for _, row := range t.rows {
		filled := 0
		for _, cell := range row {
			filled += min(len(strings.TrimSpace(cell)), 1)
		}
		if filled >= fewestCells {
			full++
		} else if filled == 1 {
			bare++
		}
	}
	return full >= bare
}

// isRemark reports whether a row of a wide table is a single cell that is no name.
func (t *Table) isRemark(record *importplan.Record) bool {
	if len(record.Cells) > 1 || len(t.Columns) <= 2 {
		return false
	}
	cell := record.Cells[0]
	isProse := strings.HasPrefix(cell.Text, "#") || strings.Contains(cell.Text, ": ") || len(strings.Fields(cell.Text)) > 6
	return isProse || cell.Field != importplan.Name && cell.Field != importplan.Army
}

func (t *Table) record(i int, row []string) importplan.Record {
	record := importplan.Record{Place: t.place(t.firstRow + i), Cells: make([]importplan.Cell, 0, len(row)+1)}
	for j, text := range row {
		text = strings.TrimSpace(text)
		if text == "" {
			continue
		}
		c := t.Columns[j]
		cell := importplan.Cell{Field: c.Field, Heading: cmp.Or(c.Heading, "Column "+c.Letter), Column: c.Letter, Text: text}
		if t.isTurned {
			cell.Column = ""
		} else if c.Field == importplan.Remark && c.Heading == "" && j > 0 && t.Columns[0].Heading != "" {
			record.Warn("column %s has no heading, so %s goes to the notes", c.Letter, importplan.Quote(text))
		}
		record.Cells = append(record.Cells, cell)
	}
	return record
}

// repeatsHeadings reports whether a row is the headings again, as a long sheet has them on every page.
func (t *Table) repeatsHeadings(row []string) bool {
	for i, cell := range row {
		if !strings.EqualFold(strings.TrimSpace(cell), t.Columns[i].Heading) {
			return false
		}
	}
	return len(row) > 1
}
