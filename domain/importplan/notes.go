package importplan

import (
	"slices"
	"strings"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/figure"
)

// leftovers are the warnings and the notes that reading a record gives, beside its figures.
type leftovers struct{ warnings, notes []string }

func (l *leftovers) warn(text string) { l.warnings = append(l.warnings, text) }

func (l *leftovers) note(c Cell) { l.notes = append(l.notes, c.Heading+": "+entity.Tidy(c.Text)) }

func (l *leftovers) reject(c Cell, why string) {
	l.warn(c.describe() + " is not read, and is kept in the notes: " + clip(why, 200))
	l.note(c)
}

// noteOtherCells notes the cells whose field is not among those read, and those that repeat a field.
func (l *leftovers) noteOtherCells(record *Record, read []Field) {
	if record.Origin == FromStatBlock {
		l.notes = nil
		return
	}
	var seen []Field
	for _, cell := range record.Cells {
		if slices.Contains(read, cell.Field) && !slices.Contains(seen, cell.Field) {
			seen = append(seen, cell.Field)
		} else if cell.Field != LeftOut && !figure.IsBlank(cell.Text) {
			l.note(cell)
		}
	}
}

// fitNotes cuts notes down to what a sheet can hold, and warns if it had to.
func (l *leftovers) fitNotes(notes string) string {
	if entity.CheckText("notes", notes) == nil {
		return notes
	}
	l.warn("the notes are cut short at " + explain.Number(entity.MaxText) + " letters")
	return string([]rune(notes)[:entity.MaxText])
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
	linesByLabel := map[string][]int{}
	for i, line := range lines {
		if label, _, found := strings.Cut(line, ": "); found {
			linesByLabel[label] = append(linesByLabel[label], i)
		}
	}
	for _, line := range labelled {
		label, _, _ := strings.Cut(line, ": ")
		if old := linesByLabel[label]; len(old) > 0 {
			lines[old[0]] = line
			linesByLabel[label] = old[1:]
		} else {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}
