package persistence

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"muster/domain/desk"
	"muster/domain/entity"
	"muster/persistence/upgrade"
)

// Unpack reads what Export wrote, as the change that would make this campaign equal to it.
// It writes nothing, and may be called from any goroutine.
func (s *Store) Unpack(data []byte) (*desk.CampaignImport, error) {
	var parts map[string]json.RawMessage
	if err := json.Unmarshal(data, &parts); err != nil {
		if broken, is := errors.AsType[*json.SyntaxError](err); is {
			before := data[:min(int(broken.Offset), len(data))]
			return nil, fmt.Errorf("its JSON is broken at line %d: %w", 1+bytes.Count(before, []byte("\n")), err)
		}
		return nil, errors.New("it is not a campaign that Muster exported")
	}
	if err := s.format.acceptExport(parts); err != nil {
		return nil, err
	}
	// The file's rule sets are read into a cache of their own, and stored under their true hashes when a fight is.
	sets := newRuleSets()
	if err := json.Unmarshal(parts[exportRuleSetsKey], &sets.inMemory); err != nil || sets.inMemory == nil {
		return nil, fmt.Errorf("its %s are missing", exportRuleSetsKey)
	}
	delete(parts, exportFormatKey)
	delete(parts, exportRuleSetsKey)
	imported := new(desk.CampaignImport)
	// A fault in the export is kept apart from the read's error, which would count as damage to the open file.
	var fault error
	err := s.read(func(tx session) error {
		h, err := tx.head()
		if err != nil {
			return err
		}
		imported.Revision = h.Revision
		tx.rules = sets
		fault = tx.unpackTables(parts, imported)
		return nil
	})
	return imported, entity.FirstError(err, fault)
}

// acceptExport brings an export of an older format up to date, and refuses one of a newer.
func (f format) acceptExport(parts map[string]json.RawMessage) error {
	var version int
	if json.Unmarshal(parts[exportFormatKey], &version) != nil || version < 1 {
		return fmt.Errorf("its %s must be a whole number from 1 to %d", exportFormatKey, f.version())
	}
	if version > f.version() {
		return fmt.Errorf("it is in format %d, and this Muster reads up to format %d: a newer Muster may have made it", version, f.version())
	}
	if version < upgrade.Format {
		return upgradeExport(parts)
	}
	return nil
}

func malformedListError(table string) error {
	return fmt.Errorf("its list of %s is missing or malformed", table)
}

func (tx session) unpackTables(parts map[string]json.RawMessage, into *desk.CampaignImport) error {
	for _, t := range tables {
		name := t.layout().Table
		var rows []json.RawMessage
		if json.Unmarshal(parts[name], &rows) != nil || name == settings.layout().Table && len(rows) != 1 {
			return malformedListError(name)
		}
		if err := t.unpack(tx, rows, into); err != nil {
			return err
		}
		delete(parts, name)
	}
	if len(parts) > 0 {
		return fmt.Errorf("it has %q, which is no part of a campaign", slices.Min(slices.Collect(maps.Keys(parts))))
	}
	return nil
}

func (m mapping[E, R]) unpack(tx session, rows []json.RawMessage, into *desk.CampaignImport) error {
	present, err := m.dump(tx)
	if err != nil {
		return err
	}
	delta := m.delta(&into.Change)
	counts := desk.TableCounts{Table: m.layout().Table}
	seen := map[entity.ID]bool{}
	for i, text := range rows {
		e, text, err := m.unpackRow(tx, text)
		if err == nil && seen[(*e).Key()] {
			err = fmt.Errorf("the id %d is used twice", (*e).Key())
		}
		if err != nil {
			return fmt.Errorf("%s, entry %d: %w", m.layout().Table, i+1, err)
		}
		id := (*e).Key()
		seen[id] = true
		into.LastID = max(into.LastID, id)
		switch old, has := present[id]; {
		case bytes.Equal(old, text):
			counts.Unchanged++
			continue
		case has:
			counts.Updated++
		default:
			counts.Added++
		}
		delta.Put = append(delta.Put, e)
	}
	slices.SortFunc(delta.Put, func(a, b *E) int { return int((*a).Key() - (*b).Key()) })
	delta.Removed = slices.DeleteFunc(slices.Sorted(maps.Keys(present)), func(id entity.ID) bool { return seen[id] })
	// A table drops its last row the quickest.
	slices.Reverse(delta.Removed)
	counts.Removed = len(delta.Removed)
	into.Counts = append(into.Counts, counts)
	return nil
}

// unpackRow decodes an exported row, and also gives it as dump would write it.
func (m mapping[E, R]) unpackRow(tx session, text []byte) (*E, []byte, error) {
	var row R
	if err := m.layout().decode(text, reflect.ValueOf(&row).Elem()); err != nil {
		return nil, nil, err
	}
	e, err := m.fromRow(tx, row)
	if err != nil {
		return nil, nil, err
	}
	if id := (*e).Key(); id < 1 || id > highestID {
		return nil, nil, fmt.Errorf("%d cannot be an id", id)
	}
	columns, err := m.layout().encode(row)
	return e, columns.text(), err
}

// decode fills a model from an object that has every column and nothing else.
func (l layout) decode(text []byte, row reflect.Value) error {
	var columns map[string]json.RawMessage
	if json.Unmarshal(text, &columns) != nil {
		return errors.New("it is not an object")
	}
	for _, field := range l.Fields {
		value, has := columns[field.DBName]
		if !has {
			return fmt.Errorf("it has no %q", field.DBName)
		}
		var err error
		into := row.FieldByName(field.Name).Addr().Interface()
		if column, isJSON := into.(sql.Scanner); isJSON {
			err = column.Scan(string(value))
		} else {
			err = json.Unmarshal(value, into)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", field.DBName, err)
		}
		delete(columns, field.DBName)
	}
	if len(columns) > 0 {
		return fmt.Errorf("%q is unknown", slices.Min(slices.Collect(maps.Keys(columns))))
	}
	return nil
}
