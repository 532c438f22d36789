package rulebook

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"muster/domain/explain"
)

// describe puts a value into words, on one line.
func (b *Book) describe(v *Value) string {
	var parts []string
	switch s := v.Shape; s.Kind {
	case Flag:
		if v.Text == "" {
			return ""
		}
		return "yes"
	case List:
		if s.Inline() {
			for _, item := range v.Parts {
				parts = append(parts, b.describe(item))
			}
			return joinItems(parts)
		}
		return strings.Join(b.describeRows(v), "; ")
	case Record:
		for i, field := range v.Parts {
			if !field.isBlank() && !s.isGeneratedID(i) {
				parts = append(parts, b.describeField(field, len(parts) == 0))
			}
		}
		return strings.Join(parts, ", ")
	}
	if v.Text != "" {
		for _, c := range b.Choices(v.Shape) {
			if c.Value == v.Text {
				return c.Label
			}
		}
	}
	return v.Text
}

// describeField leaves out the title of a field that speaks for itself.
func (b *Book) describeField(field *Value, first bool) string {
	s := field.Shape
	title := s.Title
	// Initials, such as AC, keep their capitals.
	if len(title) > 1 && title[1] >= 'a' {
		title = explain.Lower(title)
	}
	switch {
	case s.Kind == Flag:
		return title
	case s.Long || slices.Contains([]string{"name", "value", "do", "condition"}, s.key) || first && s.key == "saves":
		return b.describe(field)
	}
	return title + " " + b.describe(field)
}

// describeEffect describes a pass or a spell from its damage and steps, for a GM who gave no words of their own.
func (b *Book) describeEffect(row *Value) string {
	var sentences []string
	for _, part := range append([]*Value{row.part("damage")}, row.part("steps").Parts...) {
		if !part.isBlank() {
			sentences = append(sentences, explain.Sentence(b.describe(part)))
		}
	}
	return strings.Join(sentences, " ")
}

// describeRows puts each row of a list into words. A row that holds over a range starts with that range.
func (b *Book) describeRows(list *Value) []string {
	rows := make([]string, len(list.Parts))
	for i, row := range list.Parts {
		if !list.Shape.hasRanges() {
			rows[i] = cmp.Or(b.describe(row), "nothing")
			continue
		}
		rest := row.Clone()
		rest.Parts[0].Text = ""
		rows[i] = rangeOfRow(list, i) + ": " + cmp.Or(b.describe(rest), "nothing")
	}
	return rows
}

// hasRanges reports whether the first field of a list's rows is where a range starts or ends.
func (s *Shape) hasRanges() bool {
	if len(s.Item.Fields) == 0 || s.keyField() >= 0 {
		return false
	}
	first := s.Item.Fields[0]
	return first.Kind == Number && (strings.HasPrefix(first.key, "from") || first.key == "up_to")
}

// rangeOfRow is the range over which a row of such a list holds: "4-6", "19+".
func rangeOfRow(list *Value, i int) string {
	figure := func(i int) int {
		n, _ := strconv.Atoi(list.Parts[i].Parts[0].Text)
		return n
	}
	low, high := figure(i), figure(i)
	switch upTo := list.Shape.Item.Fields[0].key == "up_to"; {
	case upTo && i == 0:
		low = min(1, high)
	case upTo:
		low = figure(i-1) + 1
	case i == len(list.Parts)-1:
		return strconv.Itoa(low) + "+"
	default:
		high = figure(i+1) - 1
	}
	switch {
	case low >= high:
		return strconv.Itoa(figure(i))
	case low < 0:
		return strconv.Itoa(low) + " to " + strconv.Itoa(high)
	}
	return strconv.Itoa(low) + "-" + strconv.Itoa(high)
}

// Location names an entry's chapter and, unless it is the whole of it, its topic.
func (e Entry) Location() string {
	if e.row < 0 || e.Topic.Title == e.Topic.Chapter {
		return e.Topic.Chapter
	}
	return e.Topic.Chapter + ": " + explain.Lower(e.Topic.Title)
}

// Summary is an entry in a line: its own description if it has one, and otherwise its figures.
func (b *Book) Summary(e Entry) string {
	if e.row < 0 {
		return b.describe(e.Value)
	}
	rest := e.Value.Clone()
	rest.part("name").Text = ""
	return cmp.Or(e.Value.part("effect").Text, e.Value.part("about").Text, b.describe(rest))
}

// Fact is a field of an entry, in words.
type Fact struct{ Title, Text, Standard string }

// Facts spells out an entry: a row field by field, and anything else as one fact.
// Standard is filled in where the standard rules differ.
func (b *Book) Facts(e Entry) (facts []Fact) {
	addFact := func(title string, v, standard *Value) {
		fact := Fact{Title: title, Text: b.describe(v)}
		if v.Shape.IsTable() {
			fact.Text = strings.Join(b.describeRows(v), "\n")
		}
		if standard != nil && !v.equal(standard) {
			fact.Text = cmp.Or(fact.Text, "none")
			fact.Standard = cmp.Or(b.describe(standard), "none")
		}
		if fact.Text != "" {
			facts = append(facts, fact)
		}
	}
	if e.Value.Shape.Kind != Record {
		addFact("", e.Value, e.Standard)
		return facts
	}
	for i, field := range e.Value.Parts {
		var standard *Value
		if e.Standard != nil {
			standard = e.Standard.Parts[i]
		}
		if !e.Value.Shape.isGeneratedID(i) && (field.Text != e.Title || standard != nil && !field.equal(standard)) {
			addFact(field.Shape.Title, field, standard)
		}
	}
	return facts
}

// RowFacts spells out one row of an entry that is a whole table.
func (b *Book) RowFacts(e Entry, row int) []Fact { return b.Facts(Entry{Value: e.Value.Parts[row]}) }

// Difference tells how an entry differs from the standard rules.
func (b *Book) Difference(e Entry) string {
	if b.Faults(e) != nil {
		return "Out of bounds. " + b.differenceAsTyped(e)
	}
	return b.differenceAsTyped(e)
}

func (b *Book) differenceAsTyped(e Entry) string {
	if e.Standard == nil {
		return "Your own. " + explain.Capital(b.Summary(e))
	}
	if s := e.Value.Shape; s.IsTable() {
		was := b.describeRows(e.Standard)
		now := slices.DeleteFunc(b.describeRows(e.Value), func(row string) bool { return slices.Contains(was, row) })
		return "Now " + cmp.Or(strings.Join(now, "; "), "with other rows, or fewer")
	}
	var differences []string
	for _, fact := range b.Facts(e) {
		if fact.Standard != "" {
			now := fact.Title + " " + strings.ReplaceAll(fact.Text, "\n", "; ")
			differences = append(differences, strings.TrimSpace(now+", in place of "+fact.Standard))
		}
	}
	return cmp.Or(strings.Join(differences, "; "), "As the standard rules")
}
