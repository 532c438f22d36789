// Package importplan turns what a GM brings (rows of a spreadsheet, stat blocks,
// exported actors) into characters and units, and writes them out as rows again.
// Every importer yields Records of plain text, so each figure is read in one way.
package importplan

import (
	"fmt"
	"slices"

	"muster/domain/entity"
	"muster/domain/figure"
	"muster/domain/roster"
	"muster/domain/saga"
)

// Cell is one piece of text.
type Cell struct {
	Field Field
	// Heading is what the source calls it, and Column its letter in a spreadsheet.
	Heading, Column, Text string
}

// Origin is the sort of thing that a record was read from.
type Origin int

// The origins.
const (
	FromRow Origin = iota
	// FromArmyRow is a row that names its army, or joins that of a row above.
	FromArmyRow
	// FromStatBlock has the whole of its source in its notes, so that no cell need be added to them.
	FromStatBlock
	FromActor
)

// Record is one character or, if it names an Army, one unit.
type Record struct {
	// Place is where it was found: "row 7".
	Place string
	Cells []Cell
	// Kind is the kind of a new character, if its cells do not tell.
	Kind roster.Kind
	// Warnings are what the reader could not make out.
	Warnings []string
	Origin   Origin
	// Numbered is set for one of several that a stat block makes, whose name ends in its place among them.
	Numbered bool
	// Skip says why the record is not to be imported.
	Skip string
	// InUse are the weapon, suit, shield and helm in use, where the source tells them from the rest of the gear.
	InUse []roster.Item
	// Saga is the saga sheet of a character from Ars Magica.
	Saga *saga.Profile
}

// Cell is the record's first cell of a field. Its Text is empty if there is none.
func (r *Record) Cell(f Field) Cell {
	if i := slices.IndexFunc(r.Cells, func(c Cell) bool { return c.Field == f }); i >= 0 {
		return r.Cells[i]
	}
	return Cell{}
}

// Text is the text of the record's first cell of a field.
func (r *Record) Text(f Field) string { return r.Cell(f).Text }

func (r *Record) name() string { return entity.Tidy(r.Text(Name)) }

func (r *Record) lacks(f Field) bool { return figure.IsBlank(r.Text(f)) }

// HasOnlyName reports whether every cell but the name is empty, or a mark that stands for nothing.
func (r *Record) HasOnlyName() bool {
	return r.Text(Name) != "" && !slices.ContainsFunc(r.Cells, func(c Cell) bool { return c.Field != Name && !figure.IsBlank(c.Text) })
}

// Warn adds a warning, which is written as by fmt.Sprintf.
func (r *Record) Warn(format string, args ...any) {
	r.Warnings = append(r.Warnings, fmt.Sprintf(format, args...))
}

// Add gives the record a cell, unless the text is empty.
func (r *Record) Add(f Field, text string) {
	if text != "" {
		r.Cells = append(r.Cells, Cell{Field: f, Heading: string(f), Text: text})
	}
}

// describe starts a warning with the cell's column and content.
func (c Cell) describe() string {
	if c.Column == "" {
		return fmt.Sprintf("%s %s", c.Heading, Quote(c.Text))
	}
	return fmt.Sprintf("column %s (%s) %s", c.Column, c.Heading, Quote(c.Text))
}

// Quote puts text in quotation marks, on one line and cut short if it is long.
func Quote(text string) string { return `"` + clip(text, 60) + `"` }

func clip(text string, letters int) string {
	text = entity.Tidy(text[:min(len(text), 8*letters)])
	if runes := []rune(text); len(runes) > letters {
		return string(runes[:letters-1]) + "…"
	}
	return text
}
