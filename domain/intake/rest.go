package intake

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"reflect"
	"slices"

	"muster/domain/roster"
)

// writeRest writes, as JSON, the parts of a sheet that differ from what its columns alone give.
// So whatever a sheet holds, or comes to hold, survives a spreadsheet.
func writeRest(whole, fromColumns *roster.Character) (string, error) {
	rest := map[string]json.RawMessage{}
	others := reflect.ValueOf(fromColumns).Elem()
	for field, value := range reflect.ValueOf(whole).Elem().Fields() {
		if field.Name == "ID" || alike(value, others.FieldByIndex(field.Index)) {
			continue
		}
		var err error
		if rest[field.Name], err = json.Marshal(value.Interface()); err != nil {
			return "", err
		}
	}
	if len(rest) == 0 {
		return "", nil
	}
	text, err := json.Marshal(rest)
	return string(text), err
}

// alike is reflect.DeepEqual, but for an empty list being no list.
func alike(a, b reflect.Value) bool {
	return a.Kind() == reflect.Slice && a.Len() == 0 && b.Len() == 0 || reflect.DeepEqual(a.Interface(), b.Interface())
}

func readRest(s *sheet, text string) error {
	broken := errors.New("it is not as Muster wrote it")
	var rest map[string]json.RawMessage
	if json.Unmarshal([]byte(text), &rest) != nil {
		return broken
	}
	for _, name := range slices.Sorted(maps.Keys(rest)) {
		field := reflect.ValueOf(&s.Character).Elem().FieldByName(name)
		if !field.CanSet() || name == "ID" || name == "Name" {
			return broken
		}
		// A fresh value, since the sheet's pointers are shared with the published character.
		value, decoder := reflect.New(field.Type()), json.NewDecoder(bytes.NewReader(rest[name]))
		if decoder.DisallowUnknownFields(); decoder.Decode(value.Interface()) != nil {
			return broken
		}
		field.Set(value.Elem())
	}
	return s.settle()
}
