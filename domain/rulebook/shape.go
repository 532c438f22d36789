// Package rulebook is the rules as a book that the GM can read and write in: every
// document's tables with titles, and the GM's own rules as the differences from
// them. It works from the documents' Go types, so a new table needs no code here.
package rulebook

import (
	"encoding"
	"maps"
	"reflect"
	"slices"
	"strings"

	"muster/domain/dice"
	"muster/domain/explain"
	"muster/domain/rules"
)

// Kind is what a value is made of.
type Kind int

// The kinds. Number, Flag, Words and Dice are single values, written as one piece of text.
const (
	Number Kind = iota
	Flag
	Words
	// Dice is anything with a notation of its own.
	Dice
	List
	Record
)

func (k Kind) isSingle() bool { return k != List && k != Record }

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
	// optional means that a blank differs from zero. required allows no blank.
	optional, required bool
	// sparse is for a key of a map that only some rows have.
	sparse bool
	// choices are as the guide gives them.
	choices []string
	// onlyWith, if set, lists the values of the row's first field for which this field applies.
	onlyWith []string
	// bounds are those of the field in the rules' Go type.
	bounds rules.Bounds
}

var textType = reflect.TypeFor[encoding.TextUnmarshaler]()

// shapeOf describes a Go type. samples are its values in the standard rules, from which a map takes its keys.
func shapeOf(t reflect.Type, key, path string, bounds rules.Bounds, samples []any) *Shape {
	s := &Shape{key: key, path: path, bounds: bounds, optional: t.Kind() == reflect.Pointer}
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
		s.Kind = Words
		for _, sample := range samples {
			text, _ := sample.(string)
			s.Long = s.Long || len(text) > 60
		}
	case kind == reflect.Slice || kind == reflect.Array:
		var items []any
		for _, sample := range samples {
			list, _ := sample.([]any)
			items = append(items, list...)
		}
		s.Kind = List
		s.Item = shapeOf(t.Elem(), key, path, bounds.OfItems(), items)
		if kind == reflect.Array {
			s.Length = t.Len()
		}
	case kind == reflect.Struct || kind == reflect.Map:
		s.Kind = Record
		s.Fields = fieldsOf(t, path, bounds, samples)
	default:
		s.Kind = Number
	}
	return s
}

func fieldsOf(t reflect.Type, path string, bounds rules.Bounds, samples []any) (fields []*Shape) {
	samplesByKey := map[string][]any{}
	for _, sample := range samples {
		table, _ := sample.(map[string]any)
		for key, value := range table {
			samplesByKey[key] = append(samplesByKey[key], value)
		}
	}
	if t.Kind() == reflect.Map {
		for _, key := range slices.Sorted(maps.Keys(samplesByKey)) {
			field := shapeOf(t.Elem(), key, path+"."+key, bounds.For(key), samplesByKey[key])
			field.optional = true
			field.sparse = len(samplesByKey[key]) < len(samples)
			fields = append(fields, field)
		}
		return fields
	}
	for f := range t.Fields() {
		key, _, _ := strings.Cut(f.Tag.Get("toml"), ",")
		switch {
		case key == "" && f.Anonymous && f.Type.Kind() == reflect.Struct:
			fields = append(fields, fieldsOf(f.Type, path, bounds, samples)...)
		case key != "-" && f.IsExported():
			if key == "" {
				key = strings.ToLower(f.Name)
			}
			field := shapeOf(f.Type, key, path+"."+key, bounds.OfField(f), samplesByKey[key])
			// What every standard row fills in, the rules may count on.
			alwaysFilled := len(samples) > 0 && len(samplesByKey[key]) == len(samples)
			field.required = alwaysFilled && (field.Kind == Dice || key == "name")
			fields = append(fields, field)
		}
	}
	return fields
}

// Inline reports whether a value is written as one piece of text, as a list of figures or words is.
func (s *Shape) Inline() bool { return s.Kind.isSingle() || s.Kind == List && s.Item.Kind.isSingle() }

// IsTable reports whether a value is a list of rows or of lists, which no one piece of text can hold.
func (s *Shape) IsTable() bool { return s.Kind == List && !s.Inline() }

// isClosed reports whether a list is one whose rows the rules count or number.
func (s *Shape) isClosed() bool { return s.Length > 0 || s.bounds.Rows().Least == s.bounds.Rows().Most }

// Limits says in a sentence what a figure, or each in a list, may be. It is empty for anything else.
func (s *Shape) Limits() string {
	switch {
	case s.Kind == List:
		return s.Item.Limits()
	case s.goType == reflect.TypeFor[dice.Expr]():
		return "Dice that roll " + s.bounds.Figures().String() + "."
	case s.goType == reflect.TypeFor[dice.HitDice]():
		return "Hit Dice, such as 4 or 4+1."
	case s.Kind == Number || s.Kind == Dice:
		return explain.Sentence(s.bounds.Figures().String())
	}
	return ""
}

func (s *Shape) fieldIndex(key string) int {
	return slices.IndexFunc(s.Fields, func(f *Shape) bool { return f.key == key })
}

// keyField is the field by which a list's rows are known, or -1 if they are known only by their order.
func (s *Shape) keyField() int {
	if s.Kind == List && s.Length == 0 {
		for _, key := range []string{"id", "name"} {
			if i := s.Item.fieldIndex(key); i >= 0 && s.Item.Fields[i].Kind == Words {
				return i
			}
		}
	}
	return -1
}

// isGeneratedID reports whether a field is one that Muster fills in: the id of a row that has a name.
func (s *Shape) isGeneratedID(field int) bool {
	return s.Fields[field].key == "id" && s.fieldIndex("name") >= 0
}

func (s *Shape) isSwitches() bool { return s.goType == reflect.TypeFor[rules.Switches]() }

// walk visits a shape and all within it.
func (s *Shape) walk(visit func(*Shape)) {
	visit(s)
	if s.Item != nil {
		s.Item.walk(visit)
	}
	for _, f := range s.Fields {
		f.walk(visit)
	}
}

// Required reports whether a value may not be left blank.
func (s *Shape) Required() bool { return s.required }
