package persistence

import (
	"bytes"
	"context"
	"database/sql/driver"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"gorm.io/gorm/schema"

	"muster/domain/entity"
)

// image takes one row to the other side of a step: back while the step is in
// force, and forward once it is undone. The side that the tables hold is
// never stored twice, so a log entry costs the history only its id.
type image struct {
	Table string          `json:"table"`
	Row   entity.ID       `json:"row"`
	Patch json.RawMessage `json:"patch"`
}

// record is a row as the members of a JSON object, or nil for no row. Rows are
// compared and patched in this form, which spares decoding their JSON columns.
type record []member

func (r record) text() []byte {
	if r == nil {
		return nil
	}
	return joinMembers('{', r)
}

// layout is a table's name and columns, as GORM reads them from its model.
type layout struct{ *schema.Schema }

var schemas sync.Map

func layoutOf[R model]() layout {
	parsed, err := schema.Parse(new(R), &schemas, schema.NamingStrategy{})
	if err != nil {
		panic(err) // the models are part of the program
	}
	return layout{parsed}
}

// record gathers the value of each column.
func (l layout) record(cell func(i int) (driver.Value, error)) (record, error) {
	r := make(record, len(l.Fields))
	for i, field := range l.Fields {
		value, err := cell(i)
		if err != nil {
			return nil, err
		}
		r[i].key = `"` + field.DBName + `"`
		if n, isNumber := value.(int64); isNumber && field.GORMDataType == schema.Bool {
			value = n != 0
		}
		if text, isText := value.(string); isText && field.GORMDataType == jsonType {
			r[i].value = []byte(text)
			continue
		}
		if n, isNumber := value.(int64); isNumber {
			r[i].value = strconv.AppendInt(nil, n, 10)
			continue
		}
		r[i].value, err = json.Marshal(value)
		if err != nil {
			return nil, err
		}
	}
	return r, nil
}

// encode makes the record of a model.
func (l layout) encode(row model) (record, error) {
	fields := reflect.ValueOf(row)
	return l.record(func(i int) (driver.Value, error) {
		value, _ := l.Fields[i].ValueOf(context.Background(), fields)
		return driver.DefaultParameterConverter.ConvertValue(value)
	})
}

// scanTargets makes room for a row's cells as SQLite gives them, and the pointers to scan them through.
func (l layout) scanTargets() (cells, into []any) {
	cells = make([]any, len(l.Fields))
	into = make([]any, len(l.Fields))
	for i := range cells {
		into[i] = &cells[i]
	}
	return cells, into
}

// get reads a row of this table, from the campaign ("main") or from an attached file.
func (l layout) get(tx session, file string, id entity.ID) (record, error) {
	rows, err := tx.Table(file+"."+l.Table).Select(l.DBNames).Where("id = ?", id).Rows()
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }() // only read from
	if !rows.Next() {
		return nil, rows.Err()
	}
	cells, into := l.scanTargets()
	if err := rows.Scan(into...); err != nil {
		return nil, err
	}
	return l.record(func(i int) (driver.Value, error) { return cells[i], nil })
}

// checkColumns refuses a record whose members are not the table's columns.
func (l layout) checkColumns(r record) error {
	isUnknown := func(m member) bool { return l.FieldsByDBName[strings.Trim(m.key, `"`)] == nil }
	if len(r) != len(l.Fields) || slices.ContainsFunc(r, isUnknown) {
		return errMismatch
	}
	return nil
}

// changedCells gives the columns of next that differ from old, as SQL values.
func (l layout) changedCells(old, next record) (map[string]any, error) {
	if err := l.checkColumns(next); err != nil {
		return nil, err
	}
	cells := map[string]any{}
	for i, field := range l.Fields {
		j := findMember(next, `"`+field.DBName+`"`, i)
		if j < 0 {
			return nil, errMismatch
		}
		var cell any
		switch value := next[j].value; {
		case old != nil && bytes.Equal(old[i].value, value):
			continue
		case field.GORMDataType == jsonType:
			cell = string(value)
		default:
			var err error
			cell, err = strconv.ParseInt(string(value), 10, 64)
			if err != nil {
				if err := json.Unmarshal(value, &cell); err != nil {
					return nil, err
				}
			}
		}
		cells[field.DBName] = cell
	}
	return cells, nil
}

// rowPatch is the patch that takes a row from one record to another, or nil if they are the same.
func rowPatch(from, to record) []byte {
	switch {
	case from == nil && to == nil:
		return nil
	case from == nil || to == nil:
		return slices.Concat([]byte("["), to.text(), []byte("]"))
	}
	return diffMembers(from, to)
}

// set takes a row from old to next, and adds the image that would take it back.
func (l layout) set(tx session, id entity.ID, old, next record, back *[]image) error {
	patch := rowPatch(next, old)
	if patch == nil {
		return nil
	}
	*back = append(*back, image{l.Table, id, patch})
	if next == nil {
		return tx.Exec("DELETE FROM "+l.Table+" WHERE id = ?", id).Error
	}
	cells, err := l.changedCells(old, next)
	switch {
	case err != nil:
		return err
	case old == nil:
		return tx.Table(l.Table).Create(cells).Error
	}
	return tx.Table(l.Table).Where("id = ?", id).Updates(cells).Error
}

// put reads a row, takes it to next, and adds the image that would take it back.
func (l layout) put(tx session, id entity.ID, next record, back *[]image) error {
	old, err := l.get(tx, "main", id)
	if err != nil {
		return err
	}
	return l.set(tx, id, old, next, back)
}

// patched is a row as its image leaves it.
func (im image) patched(old record) (record, error) {
	next, err := applyPatch(old.text(), im.Patch)
	isRow := next == nil || next[0] == '{'
	// Only a row that is not there may be given whole.
	if err != nil || !isRow || next != nil && old != nil && im.Patch[0] == '[' {
		return nil, fmt.Errorf("row %d of %s: %w", im.Row, im.Table, errMismatch)
	}
	return splitMembers(next), nil
}
