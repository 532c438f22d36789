package rulebook

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// documentTOML writes a whole document as TOML.
func (v *Value) documentTOML() []byte {
	var text bytes.Buffer
	for _, field := range v.Parts {
		if !field.isBlank() {
			fmt.Fprintf(&text, "%s = %s\n", field.Shape.key, field.inlineTOML())
		}
	}
	return text.Bytes()
}

// TOML is the house rules: only what differs from the standard ones, and any switches given.
func (b *Book) TOML(switches map[string]string) string {
	var text strings.Builder
	if len(switches) > 0 {
		text.WriteString("\n[switches]\n")
		for _, name := range slices.Sorted(maps.Keys(switches)) {
			fmt.Fprintf(&text, "%s = %s\n", tomlKey(name), tomlString(switches[name]))
		}
	}
	for i, document := range b.houseDocs {
		writeChanges(&text, document.Shape.key, document, b.standardDocs[i])
	}
	return strings.TrimPrefix(text.String(), "\n")
}

func writeChanges(text *strings.Builder, path string, record, standard *Value) {
	var own, below strings.Builder
	for i, field := range record.Parts {
		was := standard.Parts[i]
		path := path + "." + tomlKey(field.Shape.key)
		switch {
		case field.equal(was):
		case field.Shape.Kind == Record:
			writeChanges(&below, path, field, was)
		case field.Shape.keyField() >= 0:
			writeRows(&below, path, field, was)
		default:
			writeField(&own, field)
		}
	}
	if own.Len() > 0 {
		fmt.Fprintf(text, "\n[%s]\n%s", path, own.String())
	}
	text.WriteString(below.String())
}

// writeRows writes each changed row's key and the fields that differ. The GM's own rows follow the standard ones.
func writeRows(text *strings.Builder, path string, list, standard *Value) {
	for i, row := range list.Parts {
		was := list.Shape.Item.Blank()
		if i < len(standard.Parts) {
			was = standard.Parts[i]
		}
		if row.equal(was) {
			continue
		}
		fmt.Fprintf(text, "\n[[%s]]\n", path)
		for j, field := range row.Parts {
			if j == list.Shape.keyField() || !field.equal(was.Parts[j]) {
				writeField(text, field)
			}
		}
	}
}

func writeField(text *strings.Builder, field *Value) {
	value := field.inlineTOML()
	if field.Shape.IsTable() && len(field.Parts) > 1 {
		value = "[\n"
		for _, item := range field.Parts {
			value += "  " + item.inlineTOML() + ",\n"
		}
		value += "]"
	}
	fmt.Fprintf(text, "%s = %s\n", tomlKey(field.Shape.key), value)
}

// inlineTOML writes a value on one line.
func (v *Value) inlineTOML() string {
	var parts []string
	switch s := v.Shape; {
	case s.Kind == List:
		for _, item := range v.Parts {
			parts = append(parts, item.inlineTOML())
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case s.Kind == Record:
		for _, field := range v.Parts {
			if !field.isBlank() {
				parts = append(parts, tomlKey(field.Shape.key)+" = "+field.inlineTOML())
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
