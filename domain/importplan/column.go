package importplan

import (
	"errors"
	"fmt"
	"strings"

	"muster/domain/figure"
)

// column is how one field of a thing is written and read back.
type column[T any] struct {
	field Field
	// write is nil for a field that is only read.
	write func(*T) string
	read  func(*T, string) error
}

// valueColumn is a column that holds one member of a thing and affects no other.
func valueColumn[T, V any](f Field, write func(V) string, read func(string) (V, error), member func(*T) *V) column[T] {
	return column[T]{
		field: f,
		write: func(thing *T) string { return write(*member(thing)) },
		read: func(thing *T, text string) (err error) {
			*member(thing), err = read(text)
			return err
		},
	}
}

func fieldsOf[T any](columns []column[T]) []Field {
	fields := make([]Field, len(columns))
	for i, c := range columns {
		fields[i] = c.field
	}
	return fields
}

// caveat is the error for a cell that was read, but in a way that the GM should check.
type caveat string

func (c caveat) Error() string { return string(c) }

// errKeepInNotes is the error for a cell that belongs in the notes, with nothing wrong in it.
var errKeepInNotes = errors.New("kept in the notes")

// keepInNotesIf has a cell that was read kept in the notes too, if it says more than was read.
func keepInNotesIf(saysMore bool, err error) error {
	if err == nil && saysMore {
		return errKeepInNotes
	}
	return err
}

// remarkOn turns a figure's doubt into a caveat. The cell is kept in the notes if it says more than the figure.
func remarkOn[T any](read figure.Reading[T], err error) error {
	if err != nil || read.Doubt == "" {
		return keepInNotesIf(read.SaysMore, err)
	}
	if read.SaysMore {
		return notedCaveat(read.Doubt)
	}
	return caveat(read.Doubt)
}

// notedCaveat is a caveat whose cell is kept in the notes.
func notedCaveat(why string) error { return errors.Join(caveat(why), errKeepInNotes) }

// wasRead reports whether an error from a column's reader leaves its value good.
func wasRead(err error) bool {
	_, isCaveat := errors.AsType[caveat](err)
	return err == nil || isCaveat || errors.Is(err, errKeepInNotes)
}

// fill reads a record into a thing, column by column. A cell that cannot be read, or that validate
// refuses, changes nothing: it is reported and goes to the notes.
func fill[T any](thing T, record *Record, columns []column[T], clone func(T) T, validate func(*T) error) (T, leftovers) {
	// Nearly every record is sound, so the first try validates only at the end.
	filled, left := fillOnce(thing, record, columns, clone, func(*T) error { return nil })
	if validate(&filled) != nil {
		filled, left = fillOnce(thing, record, columns, clone, func(tried *T) error { return validate(new(clone(*tried))) })
		_ = validate(&filled) // Every cell that was kept has passed this check.
	}
	return filled, left
}

func fillOnce[T any](thing T, record *Record, columns []column[T], clone func(T) T, validate func(*T) error) (T, leftovers) {
	var left leftovers
	thing = clone(thing)
	for _, col := range columns {
		cell := record.Cell(col.field)
		if figure.IsBlank(cell.Text) || col.write != nil && col.write(&thing) == cell.Text {
			continue
		}
		tried := clone(thing)
		err := col.read(&tried, cell.Text)
		if wasRead(err) {
			if refused := validate(&tried); refused != nil {
				err = refused
			}
		}
		if !wasRead(err) {
			left.reject(cell, err.Error())
			continue
		}
		if errors.Is(err, errKeepInNotes) {
			left.note(cell)
		}
		if doubt, has := errors.AsType[caveat](err); has {
			left.warn(cell.describe() + ": " + doubt.Error())
		}
		thing = tried
	}
	return thing, left
}

// describeChanges tells how the columns of a thing differ. It is empty if none does.
func describeChanges[T any](before, after *T, columns []column[T]) string {
	var changes []string
	for _, col := range columns {
		if col.write == nil {
			continue
		}
		was, now := col.write(before), col.write(after)
		switch was {
		case now:
		case "":
			changes = append(changes, fmt.Sprintf("%s %s", col.field, clip(now, 24)))
		default:
			changes = append(changes, fmt.Sprintf("%s from %s to %s", col.field, clip(was, 24), clip(now, 24)))
		}
	}
	return strings.Join(changes, ", ")
}
