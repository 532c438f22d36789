// Package rulebook is the rules as a book that the GM can read and write in: every
// document's tables under titles, and the GM's own rules as the differences from
// them. It works from the documents' Go types, so a new table needs no code here.
package rulebook

import (
	"encoding"
	"maps"
	"reflect"
	"slices"
	"strings"

	"muster/domain/rules"
)

// Kind is what a value is made of.
type Kind int

// The kinds. Those before List are written as one piece of text.
const (
	Number Kind = iota
	Flag
	Words
	// Dice is anything with a notation of its own.
	Dice
	List
	Record
)

// Shape describes a figure, a column or a table.
type Shape struct {
	Kind         Kind
	Title, About string
	// Noun is what one item of a list is called: "pass".
	Noun string
	// Item is the shape of a list's items, and Fields are a record's.
	Item   *Shape
	Fields []*Shape
	// Length is that of a list that can be no longer or shorter, or 0.
	Length int
	// Long is for words that run to sentences.
	Long bool

	// key is the TOML key, and path the keys from the document's name down.
	key, path string
	goType    reflect.Type
	// optional tells a blank from zero, and required allows no blank.
	optional, required bool
	// sparse is for a key of a map that only some rows have.
	sparse bool
	// closed is for a table whose rows the rules count or number.
	closed bool
	// choices are as the guide gives them.
	choices []string
	// onlyWith, if set, are the values of its row's first field for which this one matters.
	onlyWith []string
	// least and most bound a number.
	least, most int
}

var textType = reflect.TypeFor[encoding.TextUnmarshaler]()

// shapeOf describes a Go type. A map has the keys that samples, its standard values, have.
func shapeOf(t reflect.Type, key, path string, samples []any) *Shape {
	s := &Shape{key: key, path: path, optional: t.Kind() == reflect.Pointer}
	if s.optional {
		t = t.Elem()
	}
	s.goType = t
	switch kind := t.Kind(); {
	case reflect.PointerTo(t).Implements(textType):
		s.Kind = Dice
	case kind == reflect.Bool:
		s.Kind = Flag
	case kind == reflect.String:
		s.Kind, s.Long = Words, slices.ContainsFunc(samples, func(v any) bool { text, _ := v.(string); return len(text) > 60 })
	case kind == reflect.Slice || kind == reflect.Array:
		var items []any
		for _, sample := range samples {
			list, _ := sample.([]any)
			items = append(items, list...)
		}
		if s.Kind, s.Item = List, shapeOf(t.Elem(), key, path, items); kind == reflect.Array {
			s.Length = t.Len()
		}
	case kind == reflect.Struct || kind == reflect.Map:
		s.Kind, s.Fields = Record, fieldsOf(t, path, samples)
	default:
		// A figure a hundred times the standard is a slip, and as a count of dice would stall the game.
		s.most = 1000
		positive := len(samples) > 0
		for _, sample := range samples {
			n, _ := sample.(int64)
			s.most = max(s.most, int(min(100*max(n, -n), 1_000_000_000)))
			positive = positive && n >= 0
		}
		if s.least = -s.most; positive && strings.HasSuffix(key, "die") {
			s.least = 1
		}
	}
	return s
}

func fieldsOf(t reflect.Type, path string, samples []any) (fields []*Shape) {
	under := map[string][]any{}
	for _, sample := range samples {
		table, _ := sample.(map[string]any)
		for key, value := range table {
			under[key] = append(under[key], value)
		}
	}
	if t.Kind() == reflect.Map {
		for _, key := range slices.Sorted(maps.Keys(under)) {
			field := shapeOf(t.Elem(), key, path+"."+key, under[key])
			field.optional, field.sparse, fields = true, len(under[key]) < len(samples), append(fields, field)
		}
		return fields
	}
	for f := range t.Fields() {
		key, _, _ := strings.Cut(f.Tag.Get("toml"), ",")
		switch {
		case key == "" && f.Anonymous && f.Type.Kind() == reflect.Struct:
			fields = append(fields, fieldsOf(f.Type, path, samples)...)
		case key != "-" && f.IsExported():
			if key == "" {
				key = strings.ToLower(f.Name)
			}
			field := shapeOf(f.Type, key, path+"."+key, under[key])
			// What every standard row fills in, the rules may count on.
			field.required = (field.Kind == Dice || key == "name") && len(under[key]) == len(samples) && len(samples) > 0
			fields = append(fields, field)
		}
	}
	return fields
}

// Inline reports whether a value is written as one piece of text, as a list of figures or words is.
func (s *Shape) Inline() bool { return s.Kind < List || s.Kind == List && s.Item.Kind < List }

func (s *Shape) field(key string) int {
	return slices.IndexFunc(s.Fields, func(f *Shape) bool { return f.key == key })
}

// keyField is the field by which a list's rows are known, or -1 if they are known only by their order.
func (s *Shape) keyField() int {
	if s.Kind == List && s.Length == 0 {
		for _, key := range []string{"id", "name"} {
			if i := s.Item.field(key); i >= 0 && s.Item.Fields[i].Kind == Words {
				return i
			}
		}
	}
	return -1
}

// internal reports whether a field is one that Muster fills in: the id of a row that has a name.
func (s *Shape) internal(field int) bool { return s.Fields[field].key == "id" && s.field("name") >= 0 }

func (s *Shape) isSwitches() bool { return s.goType == reflect.TypeFor[rules.Switches]() }

// walk visits a shape and all within it.
func (s *Shape) walk(visit func(*Shape)) {
	if visit(s); s.Item != nil {
		s.Item.walk(visit)
	}
	for _, f := range s.Fields {
		f.walk(visit)
	}
}

// Required reports whether a value may not be left blank.
func (s *Shape) Required() bool { return s.required }
