package persistence

import (
	"bytes"
	"encoding/json"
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
	// highestID keeps an imported id far from overflowing.
	highestID = 1 << 48
)

// exportable is a table's part in a campaign as JSON, where it is a list of rows under its name.
type exportable interface {
	// dump writes every row, by id.
	dump(session) (map[entity.ID]json.RawMessage, error)
	// unpack adds to an import what it takes to make the table hold just these rows.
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

// Export writes the whole campaign as JSON: every table, and the rules that its fights began with.
// The undo history is left out.
func (s *Store) Export() ([]byte, error) {
	var out bytes.Buffer
	fmt.Fprintf(&out, `{%q:%d`, exportFormatKey, s.format.version())
	err := s.read(func(tx session) error {
		for _, t := range tables {
			rows, err := t.dump(tx)
			if err != nil {
				return err
			}
			fmt.Fprintf(&out, `,%q:[`, t.layout().Table)
			for i, id := range slices.Sorted(maps.Keys(rows)) {
				if i > 0 {
					out.WriteByte(',')
				}
				out.Write(rows[id])
			}
			out.WriteByte(']')
		}
		var stored []ruleSetRow
		if err := tx.Find(&stored).Error; err != nil {
			return err
		}
		used := map[string]json.RawMessage{}
		for _, set := range stored {
			if bytes.Contains(out.Bytes(), []byte(set.Hash)) {
				used[set.Hash] = json.RawMessage(set.Body)
			}
		}
		sets, err := json.Marshal(used)
		fmt.Fprintf(&out, `,%q:%s}`, exportRuleSetsKey, sets)
		return err
	})
	if err != nil {
		return nil, err
	}
	var readable bytes.Buffer
	err = json.Indent(&readable, out.Bytes(), "", " ")
	return append(readable.Bytes(), '\n'), err
}
