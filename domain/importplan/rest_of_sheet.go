package importplan

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"

	"muster/domain/roster"
)

// writeRest writes, as JSON, the parts of a sheet that differ from what its columns alone give.
// So whatever a sheet holds, or comes to hold, survives a spreadsheet.
func writeRest(whole, fromColumns *roster.Character, was exported) (string, error) {
	rest := map[string]any{exportedKey: was}
	others := reflect.ValueOf(fromColumns).Elem()
	for field, value := range reflect.ValueOf(whole).Elem().Fields() {
		key := field.Tag.Get("json")
		if key == "-" || alike(value, others.FieldByIndex(field.Index)) {
			continue
		}
		rest[key] = value.Interface()
	}
	text, err := json.Marshal(rest)
	return string(text), err
}

// alike reports whether two values are deeply equal. An empty list equals a nil one.
func alike(a, b reflect.Value) bool {
	return a.Kind() == reflect.Slice && a.Len() == 0 && b.Len() == 0 || reflect.DeepEqual(a.Interface(), b.Interface())
}

var errBrokenRest = errors.New("it is not as Muster wrote it")

// readRest lays what writeRest wrote over a sheet.
func readRest(c *characterRow, text string) error {
	var rest map[string]json.RawMessage
	if json.Unmarshal([]byte(text), &rest) != nil {
		return errBrokenRest
	}
	delete(rest, exportedKey)
	dropOtherClassesAsText(rest)
	for field, value := range reflect.ValueOf(&c.Character).Elem().Fields() {
		key := field.Tag.Get("json")
		if key == "-" || rest[key] == nil {
			continue
		}
		// The value is cleared first, since the sheet's pointers are shared with the published character.
		value.SetZero()
		decoder := json.NewDecoder(bytes.NewReader(rest[key]))
		decoder.DisallowUnknownFields()
		if decoder.Decode(value.Addr().Interface()) != nil {
			return errBrokenRest
		}
		delete(rest, key)
	}
	if len(rest) > 0 {
		return errBrokenRest
	}
	// Only a copy is validated, since that would drop a ransom or a buckler whose column is still to come.
	return new(c.clone()).validate()
}

// dropOtherClassesAsText takes out the other classes as the first release wrote them. The Class column has them too.
func dropOtherClassesAsText(rest map[string]json.RawMessage) {
	var arms map[string]json.RawMessage
	if json.Unmarshal(rest["Arms"], &arms) != nil || arms["also_class"] == nil {
		return
	}
	delete(arms, "also_class")
	// What has just been decoded can be encoded.
	rest["Arms"], _ = json.Marshal(arms)
}
