package rulebook

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"muster/domain/explain"
)

// say puts a value into words, on one line.
func (b *Book) say(v *Value) string {
	var parts []string
	switch s := v.Shape; s.Kind {
	case Flag:
		return map[bool]string{true: "yes"}[v.Text != ""]
	case List:
		if s.Inline() {
			for _, item := range v.Parts {
				parts = append(parts, b.say(item))
			}
			if strings.Contains(strings.Join(parts, ""), ",") {
				return strings.Join(parts, "; ")
			}
			return strings.Join(parts, ", ")
		}
		return strings.Join(b.sayRows(v), "; ")
	case Record:
		for i, field := range v.Parts {
			if !field.isBlank() && !s.internal(i) {
				parts = append(parts, b.sayField(field, len(parts) == 0))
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

// sayField leaves out the title of a field that speaks for itself.
func (b *Book) sayField(field *Value, first bool) string {
	s, title := field.Shape, field.Shape.Title
	if len(title) > 1 && title[1] >= 'a' {
		title = explain.Lower(title)
	}
	switch {
	case s.Kind == Flag:
		return title
	case s.Long || s.key == "name" || s.key == "value" || s.key == "do" || s.key == "condition" || first && s.key == "saves":
		return b.say(field)
	}
	return title + " " + b.say(field)
}

// sayEffect words a pass from its damage and steps, for a GM who gave no words of their own.
func (b *Book) sayEffect(row *Value) string {
	var sentences []string
	for _, part := range append([]*Value{row.part("damage")}, row.part("steps").Parts...) {
		if !part.isBlank() {
			sentences = append(sentences, explain.Sentence(b.say(part)))
		}
	}
	return strings.Join(sentences, " ")
}

// sayRows puts each row of a list into words. A row that holds over a range starts with that range.
func (b *Book) sayRows(list *Value) []string {
	rows := make([]string, len(list.Parts))
	for i, row := range list.Parts {
		field := rangeField(list.Shape)
		if field != 0 {
			rows[i] = cmp.Or(b.say(row), "nothing")
			continue
		}
		rest := row.Clone()
		rest.Parts[field].Text = ""
		rows[i] = span(list, i) + ": " + cmp.Or(b.say(rest), "nothing")
	}
	return rows
}

// rangeField is 0 if the first field of a list's rows is where a range starts or ends, and otherwise -1.
func rangeField(list *Shape) int {
	if fields := list.Item.Fields; len(fields) > 0 && fields[0].Kind == Number && list.keyField() < 0 && (strings.HasPrefix(fields[0].key, "from") || fields[0].key == "up_to") {
		return 0
	}
	return -1
}

// span is the range over which a row of such a list holds: "4-6", "19+".
func span(list *Value, i int) string {
	figure := func(i int) int { n, _ := strconv.Atoi(list.Parts[i].Parts[0].Text); return n }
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

// Grid is a topic, or some entries, set out as a table.
type Grid struct {
	Headings []string
	Rows     [][]string
	// Entries has the entry that each row belongs to.
	Entries []Entry
}

func (g *Grid) add(e Entry, cells ...string) {
	g.Rows, g.Entries = append(g.Rows, cells), append(g.Entries, e)
}

// Grid sets out a topic.
func (b *Book) Grid(t *Topic) Grid {
	entries := b.entries(t)
	if t.table == nil {
		g := Grid{Headings: []string{"Figure", "Value", "Meaning"}}
		for _, e := range entries {
			g.add(e, e.Title, b.say(e.Value), e.About())
		}
		return g
	}
	var g Grid
	list, ranged := b.at(t.table.path), rangeField(t.table) == 0
	numbered := !t.named() && !ranged
	if numbered {
		g.Headings = []string{"Row"}
	}
	for _, field := range t.columns {
		g.Headings = append(g.Headings, strings.TrimSuffix(t.table.Item.Fields[field].Title, " up to"))
	}
	if t.columns == nil {
		g.Headings = append(g.Headings, t.Title)
	}
	for i, row := range list.Parts {
		var cells []string
		if numbered {
			cells = []string{strconv.Itoa(i + 1)}
		}
		for _, field := range t.columns {
			if ranged && field == 0 {
				cells = append(cells, span(list, i))
			} else {
				cells = append(cells, b.say(row.Parts[field]))
			}
		}
		if t.columns == nil {
			cells = append(cells, b.say(row))
		}
		g.add(entries[min(i, len(entries)-1)], cells...)
	}
	return g
}

// Index sets out entries from anywhere in the book, each with what say makes of it.
func Index(entries []Entry, heading string, say func(Entry) string) Grid {
	g := Grid{Headings: []string{"Rule", "Where", heading}}
	for _, e := range entries {
		g.add(e, e.Title, e.Where(), say(e))
	}
	return g
}

// Where names an entry's chapter and, unless it is the whole of it, its topic.
func (e Entry) Where() string {
	if e.row < 0 || e.Topic.Title == e.Topic.Chapter {
		return e.Topic.Chapter
	}
	return e.Topic.Chapter + ": " + explain.Lower(e.Topic.Title)
}

// Gist is an entry in a line: its own description if it has one, and otherwise its figures.
func (b *Book) Gist(e Entry) string {
	if e.row < 0 {
		return b.say(e.Value)
	}
	rest := e.Value.Clone()
	rest.part("name").Text = ""
	return cmp.Or(e.Value.part("effect").Text, e.Value.part("about").Text, b.say(rest))
}

// Fact is a field of an entry, in words.
type Fact struct{ Title, Text, Standard string }

// Facts spells out an entry: a row field by field, and anything else as one fact.
// Standard is filled in where the standard rules differ.
func (b *Book) Facts(e Entry) (facts []Fact) {
	tell := func(title string, v, standard *Value) {
		fact := Fact{Title: title, Text: b.say(v)}
		if v.Shape.Kind == List && !v.Shape.Inline() {
			fact.Text = strings.Join(b.sayRows(v), "\n")
		}
		if standard != nil && !v.equal(standard) {
			fact.Text, fact.Standard = cmp.Or(fact.Text, "none"), cmp.Or(b.say(standard), "none")
		}
		if fact.Text != "" {
			facts = append(facts, fact)
		}
	}
	if e.Value.Shape.Kind != Record {
		tell("", e.Value, e.Standard)
		return facts
	}
	for i, field := range e.Value.Parts {
		var standard *Value
		if e.Standard != nil {
			standard = e.Standard.Parts[i]
		}
		if !e.Value.Shape.internal(i) && (field.Text != e.Title || standard != nil && !field.equal(standard)) {
			tell(field.Shape.Title, field, standard)
		}
	}
	return facts
}

// RowFacts spells out one row of an entry that is a whole table.
func (b *Book) RowFacts(e Entry, row int) []Fact { return b.Facts(Entry{Value: e.Value.Parts[row]}) }

// Difference tells how an entry differs from the standard rules.
func (b *Book) Difference(e Entry) string {
	if e.Standard == nil {
		return "Your own. " + explain.Capital(b.Gist(e))
	}
	if s := e.Value.Shape; s.Kind == List && !s.Inline() {
		was := b.sayRows(e.Standard)
		now := slices.DeleteFunc(b.sayRows(e.Value), func(row string) bool { return slices.Contains(was, row) })
		return "Now " + cmp.Or(strings.Join(now, "; "), "with other rows, or fewer")
	}
	var told []string
	for _, fact := range b.Facts(e) {
		if fact.Standard != "" {
			told = append(told, strings.TrimSpace(fact.Title+" "+strings.ReplaceAll(fact.Text, "\n", "; ")+", in place of "+fact.Standard))
		}
	}
	return cmp.Or(strings.Join(told, "; "), "As the standard rules")
}
