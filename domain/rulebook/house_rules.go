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

// maxBookBytes is the most bytes of TOML that house rules may have.
const maxBookBytes = 2 << 20

// WithHouseRules lays house rules over the book. It also returns the switches that they set, by name.
func (b *Book) WithHouseRules(text string) (*Book, map[string]string, error) {
	return b.layOver(text, b.hasFault)
}

// WithStoredHouseRules lays a campaign's own house rules over the book. An earlier release may have stored
// figures that are out of bounds. The book keeps those as typed, and its Rules list them as Faults.
func (b *Book) WithStoredHouseRules(text string) (*Book, error) {
	next, _, err := b.layOver(text, func(rules.Fault) bool { return true })
	return next, err
}

func (b *Book) layOver(text string, tolerated func(rules.Fault) bool) (*Book, map[string]string, error) {
	if len(text) > maxBookBytes {
		return nil, nil, fmt.Errorf("house rules may have %d MB", maxBookBytes>>20)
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
	documents := slices.Clone(b.houseDocs)
	for _, name := range slices.Sorted(maps.Keys(data)) {
		document, err := entity.Find("part of the rules", name, documents, func(d *Value) string { return d.Shape.key })
		if err != nil {
			return nil, nil, err
		}
		i := slices.Index(documents, document)
		documents[i] = document.Clone()
		if err := documents[i].overlay(data[name]); err != nil {
			return nil, nil, errorAt(name, err)
		}
	}
	next, err := b.withDocuments(documents, tolerated)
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
	case len(rows) > maxRows:
		return entity.CheckRange("the number of rows", len(rows), 0, maxRows)
	}
	var seen []string
	for i, data := range rows {
		row := v.Shape.Item.Blank()
		if err := row.read(data); err != nil {
			return errorAt(placeOf(row, i), err)
		}
		old := v.indexOfRow(row)
		key := v.ensureKey(row)
		switch {
		case key == "":
			return errorAt(placeOf(row, i), errors.New("it needs a name"))
		case slices.Contains(seen, key):
			return errorAt(placeOf(row, i), errors.New("it is listed twice"))
		case old < 0:
			v.Parts = append(v.Parts, row)
		default:
			name := v.Parts[old].Parts[v.Shape.keyField()].Text
			_ = v.Parts[old].read(data) // it has just been read without fault
			// The row keeps the standard spelling of its name.
			v.Parts[old].Parts[v.Shape.keyField()].Text = name
		}
		seen = append(seen, key)
	}
	return nil
}

// ensureKey is the key of a row of a list whose rows have names. A row with a name but no id is given one.
func (v *Value) ensureKey(row *Value) string {
	key := row.Parts[v.Shape.keyField()]
	if key.Text == "" {
		key.Text = row.idFromName()
	}
	return entity.Fold(key.Text)
}

func (v *Value) idFromName() string { return strings.ReplaceAll(entity.Fold(v.name()), " ", "-") }

// indexOfRow finds in such a list the row with the same id or, failing an id, the same name. It returns -1 for none.
func (v *Value) indexOfRow(row *Value) int {
	field := v.Shape.keyField()
	if want := row.Parts[field].Text; want != "" {
		return slices.IndexFunc(v.Parts, func(other *Value) bool { return strings.EqualFold(other.Parts[field].Text, want) })
	}
	return slices.IndexFunc(v.Parts, func(other *Value) bool {
		return strings.EqualFold(other.name(), row.name()) || other.Parts[field].Text == row.idFromName()
	})
}
