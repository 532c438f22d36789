package house

import (
	"encoding"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"muster/domain/entity"
)

const (
	longestList = 2000
	longestText = 2000
)

// Value is a figure, a row or a table. Those of a Book must not be edited: edit a Clone.
type Value struct {
	Shape *Shape
	// Text is a single value as it is typed, and empty for none.
	Text string
	// Parts are a list's items, or a record's fields in the order of its shape.
	Parts []*Value
}

// Blank is a value with nothing filled in.
func (s *Shape) Blank() *Value {
	v := &Value{Shape: s}
	for _, f := range s.Fields {
		v.Parts = append(v.Parts, f.Blank())
	}
	return v
}

// Clone returns a copy that is safe to edit.
func (v *Value) Clone() *Value {
	clone := &Value{Shape: v.Shape, Text: v.Text, Parts: make([]*Value, len(v.Parts))}
	for i, part := range v.Parts {
		clone.Parts[i] = part.Clone()
	}
	return clone
}

// IsBlank reports whether nothing is filled in.
func (v *Value) IsBlank() bool {
	return v.Text == "" && (len(v.Parts) == 0 || v.Shape.Kind == Record && !slices.ContainsFunc(v.Parts, func(p *Value) bool { return !p.IsBlank() }))
}

func (v *Value) equal(other *Value) bool {
	text := func(v *Value) string {
		if !v.Shape.optional && v.Shape.Kind == Number && v.Text == "0" {
			return ""
		}
		return v.Text
	}
	return text(v) == text(other) && slices.EqualFunc(v.Parts, other.Parts, (*Value).equal)
}

// Matters reports whether a record's field is worth showing: a step that is no check has no ability to check.
func (v *Value) Matters(field int) bool {
	only := v.Shape.Fields[field].onlyWith
	return !v.Shape.internal(field) && (only == nil || slices.Contains(only, v.Parts[0].Text) || slices.Contains(only, v.Parts[0].Text+"?"))
}

// Varies reports whether the fields that matter differ from one such record to another.
func (s *Shape) Varies() bool {
	return slices.ContainsFunc(s.Fields, func(f *Shape) bool { return f.onlyWith != nil })
}

// Prune blanks the fields of a record that the GM's last choice has made idle.
func (v *Value) Prune() {
	for i, field := range v.Shape.Fields {
		if field.onlyWith != nil && !v.Matters(i) {
			v.Parts[i] = field.Blank()
		}
	}
}

// part is a record's field, or a blank if it has none of that key.
func (v *Value) part(key string) *Value {
	if i := v.Shape.field(key); i >= 0 {
		return v.Parts[i]
	}
	return &Value{Shape: &Shape{Kind: Words}}
}

// name is what a row is called.
func (v *Value) name() string {
	for _, key := range []string{"name", "title", "id"} {
		if text := v.part(key).Text; text != "" {
			return text
		}
	}
	return ""
}

// Typed is an inline value as it stands in a field.
func (v *Value) Typed() string {
	if v.Shape.Kind != List {
		return v.Text
	}
	items := make([]string, len(v.Parts))
	for i, part := range v.Parts {
		items[i] = part.Text
	}
	if strings.Contains(strings.Join(items, ""), ",") {
		return strings.Join(items, "; ")
	}
	return strings.Join(items, ", ")
}

// Type sets an inline value from what was typed. It is checked when it is put in a book.
func (v *Value) Type(text string) {
	if v.Shape.Kind != List {
		v.Text = text
		return
	}
	marks := ","
	if strings.Contains(text, ";") {
		marks = ";"
	} else if v.Shape.Item.Kind == Number {
		marks = ", "
	}
	v.Parts = nil
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(marks, r) }) {
		if item = strings.TrimSpace(item); item != "" {
			v.Parts = append(v.Parts, &Value{Shape: v.Shape.Item, Text: item})
		}
	}
}

// fault is an error with its place in the rules.
type fault struct {
	place []string
	err   error
}

func (f *fault) Error() string { return strings.Join(f.place, ", ") + ": " + f.err.Error() }

// at adds to the front of an error's place.
func at(place string, err error) error {
	if f, is := errors.AsType[*fault](err); is {
		return &fault{append([]string{place}, f.place...), f.err}
	}
	if err != nil {
		return &fault{[]string{place}, err}
	}
	return nil
}

// placeOf names a list's item for an error.
func placeOf(item *Value, i int) string {
	if item.name() != "" {
		return strconv.Quote(item.name())
	}
	return "number " + strconv.Itoa(i+1)
}

// read fills in a value from decoded TOML. A record keeps the fields that the TOML leaves out.
func (v *Value) read(data any) error {
	s := v.Shape
	switch data := data.(type) {
	case map[string]any:
		if s.Kind == Record {
			return v.readFields(data, func(field *Value, data any) error {
				*field = *field.Shape.Blank()
				return field.read(data)
			})
		}
	case []any:
		if s.Kind != List {
			break
		}
		v.Parts = make([]*Value, len(data))
		for i, item := range data {
			v.Parts[i] = s.Item.Blank()
			if err := v.Parts[i].read(item); err != nil {
				return at(placeOf(v.Parts[i], i), err)
			}
		}
		return nil
	default:
		if s.Kind < List {
			v.Text = fmt.Sprint(data)
			return v.tidy()
		}
	}
	return errors.New("this must be " + map[Kind]string{Number: "a number", Flag: "true or false", Words: "text", Dice: "dice", List: "a list", Record: "a table"}[s.Kind])
}

// readFields reads every field that it can, so that a row has its name even when it has a fault.
func (v *Value) readFields(data map[string]any, read func(field *Value, data any) error) (first error) {
	for _, key := range slices.Sorted(maps.Keys(data)) {
		var err error
		if i := v.Shape.field(key); i >= 0 {
			err = at(key, read(v.Parts[i], data[key]))
		} else if _, err = entity.Find("key", key, v.Shape.Fields, func(f *Shape) string { return f.key }); err == nil {
			err = fmt.Errorf("the key %q must be in small letters", key)
		}
		first = entity.FirstError(first, err)
	}
	return first
}

// tidy writes a single value in its one proper way, or says what is wrong with it.
func (v *Value) tidy() error {
	s := v.Shape
	if v.Text = entity.Tidy(v.Text); v.Text == "" {
		return nil
	}
	switch s.Kind {
	case Number:
		n, err := entity.ReadNumber(v.Text)
		if err == nil {
			v.Text = strconv.Itoa(n)
		}
		return err
	case Flag:
		if v.Text == "false" {
			v.Text = ""
			return nil
		}
		return entity.CheckOneOf("it", v.Text, "true", "false")
	case Dice:
		value := reflect.New(s.goType).Interface()
		if err := value.(encoding.TextUnmarshaler).UnmarshalText([]byte(v.Text)); err != nil {
			return err
		}
		if writer, can := value.(encoding.TextMarshaler); can {
			text, err := writer.MarshalText()
			v.Text = string(text)
			return err
		}
	}
	return entity.CheckRange("the number of letters", len([]rune(v.Text)), 0, longestText)
}

// toml writes a value on one line.
func (v *Value) toml() string {
	var parts []string
	switch s := v.Shape; {
	case s.Kind == List:
		for _, item := range v.Parts {
			parts = append(parts, item.toml())
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case s.Kind == Record:
		for _, field := range v.Parts {
			if !field.IsBlank() {
				parts = append(parts, tomlKey(field.Shape.key)+" = "+field.toml())
			}
		}
		return strings.Replace("{ "+strings.Join(parts, ", ")+" }", "{  }", "{}", 1)
	case s.Kind == Flag:
		return strconv.FormatBool(v.Text != "")
	case s.Kind == Number && v.Text != "":
		return v.Text
	case s.Kind == Number && !s.optional:
		return "0"
	}
	return tomlString(v.Text)
}

// tomlString quotes tidy text, which has no control characters.
func tomlString(text string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(text) + `"`
}

func tomlKey(key string) string {
	if strings.Trim(strings.ToLower(key), "abcdefghijklmnopqrstuvwxyz0123456789_-") == "" && key != "" {
		return key
	}
	return tomlString(key)
}
