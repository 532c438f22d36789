package persistence

import (
	"cmp"
	"encoding"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"muster/domain/must"

	gocmp "github.com/google/go-cmp/cmp"
)

var update = flag.Bool("update", false, "rewrite the golden list of stored fields")

const goldenFields = "testdata/fields.txt"

// inventory lists what is stored: a line for each column, and for each field of the JSON in it.
// It holds no Go name, so only a change to the format changes it.
type inventory struct {
	strings.Builder
	// first is where each struct was listed.
	first map[reflect.Type]string
	// paths is where each column, and each field of those structs, was last listed.
	paths map[structField]string
}

func newInventory() *inventory {
	return &inventory{first: map[reflect.Type]string{}, paths: map[structField]string{}}
}

func (v *inventory) value(path string, t reflect.Type) {
	switch is := reflect.PointerTo(t).Implements; {
	case is(reflect.TypeFor[json.Marshaler]()):
		fmt.Fprintln(&v.Builder, path, "json")
	case is(reflect.TypeFor[encoding.TextMarshaler]()):
		fmt.Fprintln(&v.Builder, path, "text")
	case t.Kind() == reflect.Pointer:
		v.value(path+"?", t.Elem())
	case t.Kind() == reflect.Slice:
		v.value(path+"[]", t.Elem())
	case t.Kind() == reflect.Array:
		v.value(fmt.Sprintf("%s[%d]", path, t.Len()), t.Elem())
	case t.Kind() == reflect.Map:
		v.value(path+"{}", t.Elem())
	case t.Kind() != reflect.Struct:
		fmt.Fprintln(&v.Builder, path, t.Kind())
	case v.first[t] != "":
		fmt.Fprintln(&v.Builder, path, "as", v.first[t])
	default:
		v.first[t] = path
		v.fields(path, t)
	}
}

func (v *inventory) fields(path string, t reflect.Type) {
	for field := range t.Fields() {
		switch key, _, _ := strings.Cut(field.Tag.Get("json"), ","); {
		case key == "" && field.Anonymous && field.Type.Kind() == reflect.Struct:
			v.fields(path, field.Type)
		case key != "-" && field.IsExported():
			fieldPath := path + "." + cmp.Or(key, field.Name)
			v.paths[structField{t, field.Name}] = fieldPath
			v.value(fieldPath, field.Type)
		}
	}
}

// columns lists the fields of the JSON in a table's columns.
func (v *inventory) columns(l layout) {
	for _, column := range l.Fields {
		path := l.Table + "." + column.DBName
		v.paths[structField{l.ModelType, column.Name}] = path
		if column.GORMDataType == jsonType {
			v.value(path, column.FieldType.Field(0).Type)
		}
	}
}

func storedFields(t *testing.T) string {
	v := newInventory()
	fmt.Fprintln(&v.Builder, "format", current.version())
	var columns []string
	must.Succeed(t, create(t, tempPath(t)).db.Raw(`
		SELECT concat_ws(' ', t.name || '.' || c.name, c.type, iif(c."notnull" OR c.pk, NULL, 'or null'), 'of ' || k."table")
		FROM sqlite_schema t, pragma_table_info(t.name) c LEFT JOIN pragma_foreign_key_list(t.name) k ON k."from" = c.name
		WHERE t.type = 'table' AND t.name NOT IN ('goose_db_version', 'sqlite_sequence') ORDER BY t.name, c.cid`).Scan(&columns).Error)
	fmt.Fprintln(&v.Builder, strings.Join(columns, "\n"))
	layouts := []layout{layoutOf[stepRow]()}
	for _, table := range tables {
		layouts = append(layouts, table.layout())
	}
	for _, l := range layouts {
		v.columns(l)
	}
	for cache := range reflect.TypeFor[ruleSets]().Fields() {
		if strings.HasPrefix(cache.Type.Name(), "ruleCache[") {
			sets, _ := cache.Type.FieldByName("sets")
			v.value("rule_sets.body("+cache.Name+")", sets.Type.Elem().Elem())
		}
	}
	return v.String()
}

func TestTheStoredFieldsAreThoseOfTheGoldenList(t *testing.T) {
	got := storedFields(t)
	if *update {
		must.Succeed(t, os.WriteFile(goldenFields, []byte(got), 0o666))
	}
	want := strings.ReplaceAll(string(contents(goldenFields)), "\r\n", "\n")
	if diff := gocmp.Diff(strings.Split(want, "\n"), strings.Split(got, "\n")); diff != "" {
		t.Errorf("The file format has changed (-was +is). If that is meant, see that a migration covers it, and run\n"+
			"\tgo test ./persistence -run Golden -update\n%s", diff)
	}
}
