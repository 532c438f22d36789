package rulebook

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"muster/domain/entity"
	"muster/domain/rules"
)

// longestBook is the most bytes of TOML that house rules may have.
const longestBook = 2 << 20

// Book is the standard rules with a GM's changes. It is immutable: a change gives a new Book.
type Book struct {
	standard *rules.Set
	// written and played hold each document as published and as changed.
	written, played []*Value
	topics          []*Topic
	rules           *rules.Set
	index           index
}

// Standard is the book of the rules as written. What their guide leaves
// out is named after its key and explained by its comment.
func Standard(standard *rules.Set) (*Book, error) {
	g, err := readGuide(standard.Guide)
	if err != nil {
		return nil, fmt.Errorf("the guide to the rules: %w", err)
	}
	b := &Book{standard: standard, rules: standard}
	for _, source := range standard.Sources {
		var data map[string]any
		if err := toml.Unmarshal(source.Text, &data); err != nil {
			return nil, err
		}
		document := shapeOf(source.Type, source.Name, source.Name, []any{data}).Blank()
		if err := document.read(data); err != nil {
			return nil, at(source.Name, err)
		}
		g.describe(document.Shape, string(source.Text))
		b.topics = append(b.topics, g.topics(len(b.written), document)...)
		b.written = append(b.written, document)
	}
	b.played = b.written
	g.sort(b.topics)
	return b, nil
}

// Rules are the rules as the book has them, with every switch at its default.
func (b *Book) Rules() *rules.Set { return b.rules }

// Plain is the book with none of the GM's changes.
func (b *Book) Plain() *Book {
	return &Book{standard: b.standard, written: b.written, played: b.written, topics: b.topics, rules: b.standard}
}

// With lays house rules over the book. It also returns the switches that they set, by name.
func (b *Book) With(text string) (*Book, map[string]string, error) {
	if len(text) > longestBook {
		return nil, nil, fmt.Errorf("house rules may have %d MB", longestBook>>20)
	}
	var data map[string]any
	if err := toml.Unmarshal([]byte(text), &data); err != nil {
		if broken, is := errors.AsType[*toml.DecodeError](err); is {
			line, column := broken.Position()
			return nil, nil, fmt.Errorf("line %d, column %d: %s", line, column, strings.TrimPrefix(err.Error(), "toml: "))
		}
		return nil, nil, err
	}
	switches := map[string]string{}
	if table, is := data["switches"].(map[string]any); is {
		for name, value := range table {
			switches[name] = fmt.Sprint(value)
		}
		delete(data, "switches")
	}
	played := slices.Clone(b.played)
	for _, name := range slices.Sorted(maps.Keys(data)) {
		document, err := entity.Find("part of the rules", name, played, func(d *Value) string { return d.Shape.key })
		if err != nil {
			return nil, nil, err
		}
		i := slices.Index(played, document)
		played[i] = document.Clone()
		if err := played[i].overlay(data[name]); err != nil {
			return nil, nil, at(name, err)
		}
	}
	next, err := b.replay(played)
	return next, switches, err
}

// overlay changes what the TOML names and leaves the rest. Rows that have names are
// changed or added one by one; any other list is replaced.
func (v *Value) overlay(data any) error {
	table, isTable := data.(map[string]any)
	rows, isList := data.([]any)
	switch {
	case v.Shape.isSwitches():
		return errors.New("switches are set by name, under [switches]")
	case isTable && v.Shape.Kind == Record:
		return v.readFields(table, (*Value).overlay)
	case !isList || v.Shape.keyField() < 0:
		return v.read(data)
	case len(rows) > longestList:
		return entity.CheckRange("the number of rows", len(rows), 0, longestList)
	}
	var seen []string
	for i, data := range rows {
		row := v.Shape.Item.Blank()
		if err := row.read(data); err != nil {
			return at(placeOf(row, i), err)
		}
		old := v.find(row)
		key := v.keyOf(row)
		switch {
		case key == "":
			return at(placeOf(row, i), errors.New("it needs a name"))
		case slices.Contains(seen, key):
			return at(placeOf(row, i), errors.New("it is listed twice"))
		case old < 0:
			v.Parts = append(v.Parts, row)
		default:
			spelling := v.Parts[old].Parts[v.Shape.keyField()].Text
			_ = v.Parts[old].read(data) // it has just been read without fault
			v.Parts[old].Parts[v.Shape.keyField()].Text = spelling
		}
		seen = append(seen, key)
	}
	return nil
}

// keyOf is the key of a row of a list whose rows have names. A row with a name but no id is given one.
func (v *Value) keyOf(row *Value) string {
	key := row.Parts[v.Shape.keyField()]
	if key.Text == "" {
		key.Text = strings.ReplaceAll(entity.Fold(row.name()), " ", "-")
	}
	return entity.Fold(key.Text)
}

// find is the place in such a list of the row with the same id or, failing an id, the same name; or -1.
func (v *Value) find(row *Value) int {
	field := v.Shape.keyField()
	if want := row.Parts[field].Text; want != "" {
		return slices.IndexFunc(v.Parts, func(other *Value) bool { return strings.EqualFold(other.Parts[field].Text, want) })
	}
	return slices.IndexFunc(v.Parts, func(other *Value) bool {
		return strings.EqualFold(other.name(), row.name()) || other.Parts[field].Text == strings.ReplaceAll(entity.Fold(row.name()), " ", "-")
	})
}

// replay makes the book of some documents, provided that they make sound rules.
func (b *Book) replay(played []*Value) (*Book, error) {
	next := b.Plain()
	next.played = played
	texts := map[string][]byte{}
	for i, document := range played {
		name := document.Shape.key
		if texts[name] = b.standard.Sources[i].Text; document.equal(b.written[i]) {
			continue
		}
		if document == b.played[i] {
			// Its choices may depend on another document, and checking writes to it.
			played[i] = document.Clone()
		}
		if err := next.check(played[i], b.written[i]); err != nil {
			return nil, at(name, err)
		}
		texts[name] = played[i].document()
	}
	var err error
	if next.rules, err = rules.Parse(func(name string) ([]byte, error) { return texts[name], nil }); err != nil {
		return nil, err
	}
	return next, nil
}
