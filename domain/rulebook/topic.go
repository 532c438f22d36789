package rulebook

import (
	"slices"

	"muster/domain/combat"
	"muster/domain/rules"
)

// Topic is a page of the book: some switches, some single figures, or one table.
type Topic struct {
	Chapter, Title, About string
	// Noun is what one row is called: "pass".
	Noun string
	// Switches names the switches on the page. A page that has any has nothing else.
	Switches []string

	games        []combat.Game
	document     int
	documentName string
	figures      []*Shape
	table        *Shape
	columns      []int
}

// TopicsFor lists the pages that some games read, chapter by chapter. A chapter that the guide gives to no game is read by all.
func (b *Book) TopicsFor(games combat.Games) []*Topic {
	return slices.DeleteFunc(slices.Clone(b.topics), func(t *Topic) bool { return !t.isReadBy(games) })
}

func (t *Topic) isReadBy(games combat.Games) bool { return t.games == nil || games.Plays(t.games...) }

// SwitchesFor keeps those of some switches that some games read.
func (b *Book) SwitchesFor(games combat.Games, switches rules.Switches) rules.Switches {
	var names []string
	for _, t := range b.TopicsFor(games) {
		names = append(names, t.Switches...)
	}
	return slices.DeleteFunc(slices.Clone(switches), func(sw rules.Switch) bool { return !slices.Contains(names, sw.Name) })
}

// hasNamedRows reports whether the topic is a table whose rows have names, and are changed one by one.
func (t *Topic) hasNamedRows() bool { return t.table != nil && t.table.keyField() >= 0 }

// CanAddRows reports whether the GM may add rows of their own.
func (t *Topic) CanAddRows() bool { return t.hasNamedRows() && !t.table.isClosed() }

// CanAddRows reports whether rows may be added to a list, and taken from it.
func (s *Shape) CanAddRows() bool { return !s.isClosed() }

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

// SameAs reports whether two entries are one, perhaps in different editions of the book.
func (e Entry) SameAs(other Entry) bool { return e.path == other.path && e.row == other.row }

// IsFixed reports whether a field of the entry cannot be changed: other things refer to a standard row by it.
func (e Entry) IsFixed(field int) bool {
	return e.row >= 0 && e.Standard != nil && field == e.Topic.table.keyField()
}

// entries lists a topic's entries.
func (b *Book) entries(t *Topic) (entries []Entry) {
	whole := func(s *Shape, title string) Entry {
		return Entry{Topic: t, Title: title, Value: b.valueAt(s.path),
			Standard: valueAt(b.standardDocs, s.path), path: s.path, row: -1}
	}
	for _, s := range t.figures {
		entries = append(entries, whole(s, s.Title))
	}
	if t.table == nil {
		return entries
	}
	table := whole(t.table, t.Title)
	if !t.hasNamedRows() {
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

func (b *Book) entriesWhere(keep func(Entry) bool) (entries []Entry) {
	for _, t := range b.topics {
		entries = append(entries, slices.DeleteFunc(b.entries(t), func(e Entry) bool { return !keep(e) })...)
	}
	return entries
}

// Changes lists the entries that differ from the standard rules.
func (b *Book) Changes() []Entry { return b.entriesWhere(Entry.Changed) }

// ChangesSince lists the entries that differ from another edition's.
func (b *Book) ChangesSince(old *Book) []Entry {
	return b.entriesWhere(func(e Entry) bool {
		was := old.valueAt(e.path)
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
