package persistence

import (
	"encoding/json"
	"os"
	"reflect"
	"slices"
	"strings"

	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/randomplay"
)

// structField is a field of a stored struct, wherever that struct is stored.
type structField struct {
	of   reflect.Type
	name string
}

// fieldsInUse are those that have held something other than zero.
type fieldsInUse map[structField]bool

// note marks the fields in use in a value, and says whether the value holds anything.
func (used fieldsInUse) note(v reflect.Value) (holds bool) {
	switch v.Kind() {
	case reflect.Pointer:
		// A fight's rules are stored apart, and are far larger than the rest.
		if !v.IsNil() && v.Type().Elem().Name() != "Rules" {
			used.note(v.Elem())
		}
	case reflect.Slice, reflect.Array, reflect.Map:
		for _, item := range v.Seq2() {
			used.note(item)
		}
		return !v.IsZero() && v.Len() > 0
	case reflect.Struct:
		for i := range v.NumField() {
			value := v.Field(i)
			if value.CanInterface() && !value.IsZero() && used.note(value) {
				used[structField{v.Type(), v.Type().Field(i).Name}] = true
			}
		}
	}
	return !v.IsZero()
}

// noteRow marks the columns in use in a row, and the fields of the JSON in them.
func (used fieldsInUse) noteRow(l layout, row record) error {
	for _, m := range row {
		column := l.LookUpField(m.key[1 : len(m.key)-1])
		if slices.Contains([]string{`""`, "0", "false", "null", "[]", "{}"}, string(m.value)) {
			continue
		}
		used[structField{l.ModelType, column.Name}] = true
		if column.GORMDataType != jsonType {
			continue
		}
		value := reflect.New(column.FieldType.Field(0).Type)
		if err := json.Unmarshal(m.value, value.Interface()); err != nil {
			return err
		}
		used.note(value)
	}
	return nil
}

// idleFields names the columns and JSON fields that are zero in every row, now and at every step of the history.
func (g *game) idleFields() (idle []string) {
	used := fieldsInUse{}
	layouts := allLayouts()
	g.eachRow(func(l layout, _ entity.ID, row record) { must.Succeed(g.t, used.noteRow(l, row)) })
	tx := session{DB: g.store.db}
	must.Succeed(g.t, tx.walkHistory(must.Have(tx.head()), layouts, func(_ stepRow, changes []rowChange) error {
		for _, change := range changes {
			must.Succeed(g.t, used.noteRow(layouts[change.Table], change.to))
		}
		return nil
	}))
	list := newInventory()
	for _, t := range tables {
		list.columns(t.layout())
	}
	for field, path := range list.paths {
		if !used[field] {
			idle = append(idle, path)
		}
	}
	slices.Sort(idle)
	return idle
}

// unexcusedFields are the idle fields that are not on the list of those which may be.
func (g *game) unexcusedFields() []string {
	excused := strings.Fields(string(contents(frozenPath("idle-fields.txt"))))
	return slices.DeleteFunc(g.idleFields(), func(field string) bool { return slices.Contains(excused, field) })
}

// playForVariety plays short stints at random until every field has been used, and keeps only those that use a further one.
func (g *game) playForVariety() {
	const movesAStint, mostStints, stintsBetweenLooks = 40, 4000, 50
	used := fieldsInUse{}
	kept := contents(g.path)
	for seed := range uint64(mostStints) {
		if seed%stintsBetweenLooks == 0 {
			idle := g.unexcusedFields()
			g.t.Logf("after %d stints, %d fields are idle, such as %q", seed, len(idle), idle[:min(len(idle), 8)])
			if len(idle) == 0 {
				return
			}
		}
		usedBefore := len(used)
		for n := range movesAStint {
			before := *g.Campaign()
			_ = randomplay.Dwell(g.Desk, seed, n)
			// What is undone would be lost from the history at the next move.
			g.redoAll()
			used.note(reflect.ValueOf(g.Campaign().ChangeSince(&before)))
			if len(used) > usedBefore {
				usedBefore = len(used)
				kept = contents(g.path)
			}
		}
		must.Succeed(g.t, g.store.Close())
		must.Succeed(g.t, os.WriteFile(g.path, kept, 0o600))
		g.use(must.Have(Open(g.path)))
	}
}
