package importplan

import (
	"errors"
	"slices"
	"strings"

	"muster/domain/entity"
	"muster/domain/explain"
)

// column is how one field of a thing is written and read back.
type column[T any] struct {
	field Field
	// write is nil for a field that is only read.
	write func(*T) string
	read  func(*T, string) error
}

func fieldsOf[T any](columns []column[T]) []Field {
	fields := make([]Field, len(columns))
	for i, c := range columns {
		fields[i] = c.field
	}
	return fields
}

// reading is what is left over from a record's cells.
type reading struct{ warnings, notes []string }

func (r *reading) note(c Cell) { r.notes = append(r.notes, c.Heading+": "+entity.Tidy(c.Text)) }

// fill reads a record into a thing, column by column. A cell that cannot be read, or that settle
// refuses, changes nothing: it is reported and goes to the notes.
func fill[T any](thing T, record *Record, columns []column[T], clone func(T) T, settle func(*T) error) (T, reading) {
	// Nearly every record is sound, so the first try settles only once.
	filled, left := fillOnce(thing, record, columns, clone, func(*T) error { return nil })
	if settle(&filled) != nil {
		filled, left = fillOnce(thing, record, columns, clone, func(tried *T) error { return settle(new(clone(*tried))) })
		_ = settle(&filled) // Every cell that was kept has passed this check.
	}
	return filled, left
}

func fillOnce[T any](thing T, record *Record, columns []column[T], clone func(T) T, settle func(*T) error) (T, reading) {
	var left reading
	thing = clone(thing)
	for _, col := range columns {
		cell := record.Cell(col.field)
		if blank(cell.Text) || col.write != nil && col.write(&thing) == cell.Text {
			continue
		}
		tried := clone(thing)
		err := col.read(&tried, cell.Text)
		if wasRead(err) {
			if refused := settle(&tried); refused != nil {
				err = refused
			}
		}
		switch {
		case !wasRead(err):
			left.warnings = append(left.warnings, cell.about()+" is not read, and is kept in the notes: "+clip(err.Error(), 200))
			left.note(cell)
			continue
		case errors.Is(err, errKept):
			left.note(cell)
		case err != nil:
			left.warnings = append(left.warnings, cell.about()+": "+err.Error())
		}
		thing = tried
	}
	return thing, left
}

// leftovers notes the cells that no column reads, and those that repeat a field.
func (r *reading) leftovers(record *Record, read []Field) {
	if record.Quoted {
		r.notes = nil
		return
	}
	var seen []Field
	for _, cell := range record.Cells {
		switch {
		case cell.Field == LeftOut:
		case !slices.Contains(read, cell.Field) || slices.Contains(seen, cell.Field):
			if !blank(cell.Text) {
				r.note(cell)
			}
		default:
			seen = append(seen, cell.Field)
		}
	}
}

// mergeNotes adds to notes what they lack, and loses nothing that the GM wrote. A line such as
// "Morale: 8" replaces the one with its label.
func mergeNotes(notes, text string, labelled []string) string {
	if strings.Contains(text, notes) {
		notes = text
	} else if !strings.Contains(notes, text) {
		notes += "\n" + text
	}
	if len(labelled) == 0 {
		return notes
	}
	var lines []string
	if notes != "" {
		lines = strings.Split(notes, "\n")
	}
	labelOf := func(line string) string { label, _, _ := strings.Cut(line, ": "); return label }
	places := map[string][]int{}
	for i, line := range lines {
		if strings.Contains(line, ": ") {
			places[labelOf(line)] = append(places[labelOf(line)], i)
		}
	}
	for _, line := range labelled {
		if at := places[labelOf(line)]; len(at) > 0 {
			lines[at[0]], places[labelOf(line)] = line, at[1:]
		} else {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}

// fitNotes cuts notes down to what a sheet can hold, and says so.
func (r *reading) fitNotes(notes string) string {
	if entity.CheckText("notes", notes) == nil {
		return notes
	}
	r.warnings = append(r.warnings, "the notes are cut short at "+explain.Number(entity.MaxText)+" letters")
	return string([]rune(notes)[:entity.MaxText])
}
