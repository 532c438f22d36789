package rulebook

import (
	"slices"
	"strings"
)

// Value is a figure, a row or a table. A Book's own values must not be edited: edit a Clone.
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

// isBlank reports whether nothing is filled in.
func (v *Value) isBlank() bool {
	if v.Shape.Kind != Record {
		return v.Text == "" && len(v.Parts) == 0
	}
	return v.Text == "" && !slices.ContainsFunc(v.Parts, func(p *Value) bool { return !p.isBlank() })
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

// FieldApplies reports whether a record's field is worth showing: a step that is no check has no ability to check.
func (v *Value) FieldApplies(field int) bool {
	s := v.Shape.Fields[field]
	if v.Parts[field].isBlank() && (s.sparse || len(s.Fields) > 0 && s.Fields[0].sparse) {
		return false
	}
	first := v.Parts[0].Text
	applies := s.onlyWith == nil || slices.Contains(s.onlyWith, first) || slices.Contains(s.onlyWith, first+"?")
	return applies && !v.Shape.isGeneratedID(field)
}

// HasVaryingFields reports whether the first field of such a record decides which of the others apply.
func (s *Shape) HasVaryingFields() bool {
	return slices.ContainsFunc(s.Fields, func(f *Shape) bool { return f.onlyWith != nil })
}

// ClearUnusedFields blanks the fields of a record that no longer apply, now that its first field has changed.
func (v *Value) ClearUnusedFields() {
	for i, field := range v.Shape.Fields {
		if field.onlyWith != nil && !v.FieldApplies(i) {
			v.Parts[i] = field.Blank()
		}
	}
}

// part is a record's field, or a blank if it has none of that key.
func (v *Value) part(key string) *Value {
	if i := v.Shape.fieldIndex(key); i >= 0 {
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

// InlineText is an inline value as it stands in a field.
func (v *Value) InlineText() string {
	if v.Shape.Kind != List {
		return v.Text
	}
	items := make([]string, len(v.Parts))
	for i, part := range v.Parts {
		items[i] = part.Text
	}
	return joinItems(items)
}

// joinItems joins with commas, or with semicolons if an item has a comma of its own.
func joinItems(items []string) string {
	if strings.Contains(strings.Join(items, ""), ",") {
		return strings.Join(items, "; ")
	}
	return strings.Join(items, ", ")
}

// SetInlineText sets an inline value from what was typed. It is checked when it is put in a book.
func (v *Value) SetInlineText(text string) {
	if v.Shape.Kind != List {
		v.Text = text
		return
	}
	separators := ","
	if strings.Contains(text, ";") {
		separators = ";"
	} else if v.Shape.Item.Kind == Number {
		separators = ", "
	}
	v.Parts = nil
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		item = strings.TrimSpace(item)
		if item != "" {
			v.Parts = append(v.Parts, &Value{Shape: v.Shape.Item, Text: item})
		}
	}
}
