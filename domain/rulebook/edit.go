package rulebook

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"muster/domain/entity"
)

// NewRow is a row for the GM to fill in, blank or copied from another.
func (b *Book) NewRow(t *Topic, from *Value) Entry {
	row := t.table.Item.Blank()
	if from != nil {
		row = from.Clone()
		// Two rows cannot share a name, nor the faces of a die.
		for _, key := range []string{"id", "name", "up_to"} {
			row.part(key).Text = ""
		}
	}
	for _, field := range row.Parts {
		if choices := b.Choices(field.Shape); field.Shape.required && field.Text == "" && len(choices) > 0 {
			field.Text = choices[0].Value
		}
	}
	return Entry{Topic: t, Value: row, path: t.table.path, row: len(b.valueAt(t.table.path).Parts)}
}

// NewChildRows lists a new row for each table whose rows must belong to such an entry, as a pass belongs to a school.
func (b *Book) NewChildRows(e Entry) (fresh []Entry) {
	for _, t := range b.topics {
		if !t.CanAddRows() || !e.Topic.CanAddRows() {
			continue
		}
		for i, field := range t.table.Item.Fields {
			if field.required && slices.Equal(field.choices, []string{"@" + e.path}) {
				child := b.NewRow(t, nil)
				child.Value.Parts[i].Text = e.Value.Parts[e.Topic.table.keyField()].Text
				fresh = append(fresh, child)
			}
		}
	}
	return fresh
}

// Put gives the book with an entry changed or added.
func (b *Book) Put(e Entry, v *Value) (*Book, error) {
	v = v.Clone()
	return b.edit(e, func(target *Value) error {
		if e.row < 0 {
			*target = *v
			return nil
		}
		name := v.part("name")
		name.Text = entity.Tidy(name.Text)
		if entity.Tidy(v.name()) == "" || v.Shape.fieldIndex("name") >= 0 && name.Text == "" {
			return errors.New("it needs a name")
		}
		if effect := v.part("effect"); strings.TrimSpace(effect.Text) == "" {
			effect.Text = b.describeEffect(v)
		}
		key := target.ensureKey(v)
		for i, other := range target.Parts {
			if i != e.row && (target.ensureKey(other) == key || entity.Fold(other.name()) == entity.Fold(v.name())) {
				return fmt.Errorf("%s is already in this table", other.name())
			}
		}
		if e.row >= len(target.Parts) {
			target.Parts = append(target.Parts, v)
		} else {
			target.Parts[e.row] = v
		}
		return nil
	})
}

// Reset gives the book with an entry as the standard rules have it. A row of the GM's own is removed.
func (b *Book) Reset(e Entry) (*Book, error) {
	if e.Standard != nil {
		return b.Put(e, e.Standard)
	}
	return b.edit(e, func(table *Value) error {
		if e.row >= len(table.Parts) {
			return errors.New("that row is no longer there")
		}
		table.Parts = slices.Delete(table.Parts, e.row, e.row+1)
		return nil
	})
}

func (b *Book) edit(e Entry, change func(*Value) error) (*Book, error) {
	documents := slices.Clone(b.houseDocs)
	documents[e.Topic.document] = documents[e.Topic.document].Clone()
	if err := change(valueAt(documents, e.path)); err != nil {
		return nil, err
	}
	next, err := b.withDocuments(documents, b.hasFault)
	if f, is := errors.AsType[*placedError](err); is {
		// In the editor, a place is known by its titles and not by its keys.
		return nil, &placedError{b.titlesOfPlace(f.place), f.err}
	}
	return next, err
}

func (b *Book) titlesOfPlace(place []string) (titles []string) {
	s := b.valueAt(place[0]).Shape
	for _, step := range place[1:] {
		if s.Kind == List {
			s = s.Item
			titles = append(titles, step)
		} else {
			s = s.Fields[s.fieldIndex(step)]
			titles = append(titles, s.Title)
		}
	}
	return titles
}
