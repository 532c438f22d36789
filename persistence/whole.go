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
)

// The keys of an exported campaign, beside one for each table.
const (
	exportFormatKey   = "muster_campaign"
	exportRuleSetsKey = "rule_sets"
	// exportFormat is the value of the mark.
	exportFormat = 1
	// highestID keeps an imported id far from overflowing.
	highestID = 1 << 48
)

// exportable is a table's part in a campaign as JSON, where it is a list of rows under its name.
type exportable interface {
	// dump writes every row, by id.
	dump(session) (map[entity.ID]json.RawMessage, error)
	// unpack adds to a whole what it takes to make the table hold just these rows.
	unpack(tx session, rows []json.RawMessage, into *desk.CampaignImport) error
}

func (m mapping[E, R]) dump(tx session) (map[entity.ID]json.RawMessage, error) {
	var rows []R
	l := m.layout()
	if err := tx.Find(&rows).Error; err != nil {
		return nil, fmt.Errorf("%s: %w", l.Table, err)
	}
	dumped := make(map[entity.ID]json.RawMessage, len(rows))
	for _, row := range rows {
		columns, err := l.encode(row)
		if err != nil {
			return nil, err
		}
		dumped[entity.ID(reflect.ValueOf(row).FieldByName("ID").Int())] = columns.text()
	}
	return dumped, nil
}

func (m mapping[E, R]) unpack(tx session, rows []json.RawMessage, into *desk.CampaignImport) error {
	present, err := m.dump(tx)
	if err != nil {
		return err
	}
	delta, tally, seen := m.delta(&into.Change), desk.TableCounts{Table: m.layout().Table}, map[entity.ID]bool{}
	for i, text := range rows {
		e, text, err := m.unpackRow(tx, text)
		if err == nil && seen[(*e).Key()] {
			err = fmt.Errorf("the id %d is used twice", (*e).Key())
		}
		if err != nil {
			return fmt.Errorf("%s, entry %d: %w", m.layout().Table, i+1, err)
		}
		id := (*e).Key()
		seen[id], into.LastID = true, max(into.LastID, id)
		switch old, has := present[id]; {
		case bytes.Equal(old, text):
			tally.Unchanged++
			continue
		case has:
			tally.Updated++
		default:
			tally.Added++
		}
		delta.Put = append(delta.Put, e)
	}
	slices.SortFunc(delta.Put, func(a, b *E) int { return int((*a).Key() - (*b).Key()) })
	delta.Removed = slices.DeleteFunc(slices.Sorted(maps.Keys(present)), func(id entity.ID) bool { return seen[id] })
	// A table drops its last row the quickest.
	slices.Reverse(delta.Removed)
	tally.Removed = len(delta.Removed)
	into.Tallies = append(into.Tallies, tally)
	return nil
}

// unpackRow also gives the row as dump would write it.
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

// Export writes the whole campaign as JSON: every table, and the rules that its fights began with.
// The undo history is left out.
func (s *Store) Export() ([]byte, error) {
	var whole bytes.Buffer
	fmt.Fprintf(&whole, `{%q:%d`, exportFormatKey, exportFormat)
	err := s.read(func(tx session) error {
		for _, t := range tables {
			rows, err := t.dump(tx)
			if err != nil {
				return err
			}
			fmt.Fprintf(&whole, `,%q:[`, t.layout().Table)
			for i, id := range slices.Sorted(maps.Keys(rows)) {
				whole.WriteString(","[:min(i, 1)])
				whole.Write(rows[id])
			}
			whole.WriteByte(']')
		}
		var stored []ruleSetRow
		if err := tx.Find(&stored).Error; err != nil {
			return err
		}
		used := map[string]json.RawMessage{}
		for _, set := range stored {
			if bytes.Contains(whole.Bytes(), []byte(set.Hash)) {
				used[set.Hash] = json.RawMessage(set.Body)
			}
		}
		sets, err := json.Marshal(used)
		fmt.Fprintf(&whole, `,%q:%s}`, exportRuleSetsKey, sets)
		return err
	})
	if err != nil {
		return nil, err
	}
	var readable bytes.Buffer
	err = json.Indent(&readable, whole.Bytes(), "", " ")
	return append(readable.Bytes(), '\n'), err
}

// Unpack reads what Export wrote, as the change that would make this campaign equal to it.
// It writes nothing, and may be called from any goroutine.
func (s *Store) Unpack(data []byte) (*desk.CampaignImport, error) {
	var parts map[string]json.RawMessage
	if err := json.Unmarshal(data, &parts); err != nil {
		if broken, is := errors.AsType[*json.SyntaxError](err); is {
			return nil, fmt.Errorf("its JSON is broken at line %d: %w", 1+bytes.Count(data[:min(int(broken.Offset), len(data))], []byte("\n")), err)
		}
		return nil, errors.New("it is not a campaign that Muster exported")
	}
	var format float64
	if json.Unmarshal(parts[exportFormatKey], &format) != nil {
		return nil, fmt.Errorf("its %s must be the number %d", exportFormatKey, exportFormat)
	} else if format != exportFormat {
		return nil, fmt.Errorf("it is in format %s, and this Muster reads format %d: a newer Muster may have made it", parts[exportFormatKey], exportFormat)
	}
	// The file's rule sets are read into a cache of their own, and stored under their true hashes when a fight is.
	carried := newRuleSets()
	if err := json.Unmarshal(parts[exportRuleSetsKey], &carried.inMemory); err != nil || carried.inMemory == nil {
		return nil, fmt.Errorf("its %s are missing", exportRuleSetsKey)
	}
	delete(parts, exportFormatKey)
	delete(parts, exportRuleSetsKey)
	whole := new(desk.CampaignImport)
	var fault error
	err := s.read(func(tx session) error {
		tx.rules = carried
		h, err := tx.head()
		if err != nil {
			return err
		}
		whole.Revision = h.Revision
		for _, t := range tables {
			name := t.layout().Table
			var rows []json.RawMessage
			if json.Unmarshal(parts[name], &rows) != nil || name == settings.layout().Table && len(rows) != 1 {
				fault = fmt.Errorf("its list of %s is missing or malformed", name)
			} else {
				fault = t.unpack(tx, rows, whole)
			}
			if delete(parts, name); fault != nil {
				return nil
			}
		}
		if len(parts) > 0 {
			fault = fmt.Errorf("it has %q, which is no part of a campaign", slices.Min(slices.Collect(maps.Keys(parts))))
		}
		return nil
	})
	return whole, entity.FirstError(err, fault)
}
