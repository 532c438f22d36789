package rulebook

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"muster/domain/entity"
)

// Topic is a page of the book: some switches, some single figures, or one table.
type Topic struct {
	Chapter, Title, About string
	// Noun is what one row is called: "pass".
	Noun string
	// Switches names the switches of a page that has them, and nothing else.
	Switches []string

	document     int
	documentName string
	figures      []*Shape
	table        *Shape
	columns      []int
}

// Topics lists the book's pages, chapter by chapter.
func (b *Book) Topics() []*Topic { return b.topics }

// named reports whether the topic is a table whose rows have names, and are changed one by one.
func (t *Topic) named() bool { return t.table != nil && t.table.keyField() >= 0 }

// Open reports whether the GM may add rows of their own.
func (t *Topic) Open() bool { return t.named() && !t.table.closed }

// Open reports whether rows may be added to a list, and taken from it.
func (s *Shape) Open() bool { return s.Length == 0 && !s.closed }

// Entry is what is changed or reset as one: a figure, a row that has a name, or the whole of any other table.
type Entry struct {
	Topic *Topic
	Title string
	Value *Value
	// Standard is nil for a row of the GM's own.
	Standard *Value

	path string
	// row is its place in its table, or -1.
	row int
}

// Changed reports whether the entry differs from the standard rules.
func (e Entry) Changed() bool { return e.Standard == nil || !e.Value.equal(e.Standard) }

// Same reports whether two entries are one, perhaps in different editions of the book.
func (e Entry) Same(other Entry) bool { return e.path == other.path && e.row == other.row }

// Fixed reports whether a field of the entry cannot be changed: other things refer to a standard row by it.
func (e Entry) Fixed(field int) bool {
	return e.row >= 0 && e.Standard != nil && field == e.Topic.table.keyField()
}

// entries lists a topic's entries.
func (b *Book) entries(t *Topic) (entries []Entry) {
	whole := func(s *Shape, title string) Entry {
		return Entry{Topic: t, Title: title, Value: b.at(s.path), Standard: valueAt(b.written, s.path), path: s.path, row: -1}
	}
	for _, s := range t.figures {
		entries = append(entries, whole(s, s.Title))
	}
	if t.table == nil {
		return entries
	}
	table := whole(t.table, t.Title)
	if !t.named() {
		return []Entry{table}
	}
	for i, row := range table.Value.Parts {
		e := Entry{Topic: t, Title: row.name(), Value: row, path: table.path, row: i}
		if i < len(table.Standard.Parts) {
			e.Standard = table.Standard.Parts[i]
		}
		entries = append(entries, e)
	}
	return entries
}

// Fresh is a row for the GM to fill in, blank or copied from another.
func (b *Book) Fresh(t *Topic, from *Value) Entry {
	row := t.table.Item.Blank()
	if from != nil {
		row = from.Clone()
		// Two rows cannot share a name, nor the faces of a die.
		row.part("id").Text, row.part("name").Text, row.part("up_to").Text = "", "", ""
	}
	for _, field := range row.Parts {
		if choices := b.Choices(field.Shape); field.Shape.required && field.Text == "" && len(choices) > 0 {
			field.Text = choices[0].Value
		}
	}
	return Entry{Topic: t, Value: row, path: t.table.path, row: len(b.at(t.table.path).Parts)}
}

// Offshoots are fresh rows of the tables whose rows must each belong to one such as this: a school's pass.
func (b *Book) Offshoots(e Entry) (fresh []Entry) {
	for _, t := range b.topics {
		if !t.Open() || !e.Topic.Open() {
			continue
		}
		for i, field := range t.table.Item.Fields {
			if field.required && slices.Equal(field.choices, []string{"@" + e.path}) {
				fresh = append(fresh, b.Fresh(t, nil))
				fresh[len(fresh)-1].Value.Parts[i].Text = e.Value.Parts[e.Topic.table.keyField()].Text
			}
		}
	}
	return fresh
}

func (b *Book) where(keep func(Entry) bool) (entries []Entry) {
	for _, t := range b.topics {
		entries = append(entries, slices.DeleteFunc(b.entries(t), func(e Entry) bool { return !keep(e) })...)
	}
	return entries
}

// Changes lists the entries that differ from the standard rules.
func (b *Book) Changes() []Entry { return b.where(Entry.Changed) }

// Since lists the entries that differ from another edition's.
func (b *Book) Since(old *Book) []Entry {
	return b.where(func(e Entry) bool {
		was := old.at(e.path)
		if e.row < 0 {
			return !e.Value.equal(was)
		}
		return e.row >= len(was.Parts) || !e.Value.equal(was.Parts[e.row])
	})
}

// About explains a figure or a whole table.
func (e Entry) About() string {
	if e.row >= 0 {
		return ""
	}
	return e.Value.Shape.About
}

// Put gives the book with an entry changed or added.
func (b *Book) Put(e Entry, v *Value) (*Book, error) {
	v = v.Clone()
	return b.edit(e, func(target *Value) error {
		if e.row < 0 {
			*target = *v
			return nil
		}
		if v.part("name").Text = entity.Tidy(v.part("name").Text); entity.Tidy(v.name()) == "" || v.Shape.field("name") >= 0 && v.part("name").Text == "" {
			return errors.New("it needs a name")
		}
		if effect := v.part("effect"); strings.TrimSpace(effect.Text) == "" {
			effect.Text = b.sayEffect(v)
		}
		target.keyOf(v)
		for i, other := range target.Parts {
			if i != e.row && (target.keyOf(other) == target.keyOf(v) || entity.Fold(other.name()) == entity.Fold(v.name())) {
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
	played := slices.Clone(b.played)
	played[e.Topic.document] = played[e.Topic.document].Clone()
	if err := change(valueAt(played, e.path)); err != nil {
		return nil, err
	}
	next, err := b.replay(played)
	if f, is := errors.AsType[*fault](err); is {
		// In the editor, a place is known by its titles and not by its keys.
		return nil, &fault{b.titles(f.place), f.err}
	}
	return next, err
}

func (b *Book) titles(place []string) (titles []string) {
	s := b.at(place[0]).Shape
	for _, step := range place[1:] {
		if s.Kind == List {
			s, titles = s.Item, append(titles, step)
		} else {
			s = s.Fields[s.field(step)]
			titles = append(titles, s.Title)
		}
	}
	return titles
}
