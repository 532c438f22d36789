package rules

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
)

// Fault is a figure, or the length of a list, that is out of bounds. As an error it is an entity.ErrOutOfRange.
type Fault struct {
	// Place leads to it: the document, and then keys, the quoted names of rows, and places such as "number 2".
	Place []string
	// Problem gives the range and the figure: "it must be from 2 to 100, not 1".
	Problem string
	// InPlay is what Muster plays by until it is mended.
	InPlay string
}

func (f Fault) Error() string { return strings.Join(f.Place, ", ") + ": " + f.Problem }
func (f Fault) Unwrap() error { return entity.ErrOutOfRange }

// Describe tells the fault by its key, and what is in play.
func (f Fault) Describe() string { return f.Error() + ". Muster plays by " + f.InPlay + "." }

// SameAs reports whether two faults are the same figure in the same place.
func (f Fault) SameAs(other Fault) bool { return f.Error() == other.Error() }

// inspection is one walk through a document in search of faults.
type inspection struct {
	// mends has each fault replaced: by what the standard rules have in its place or, failing that, by the nearest bound.
	mends  bool
	place  []string
	faults []Fault
}

// findFaults lists the faults of one document, leaving out the others that it includes. standard may be nil.
func findFaults(doc, standard document) []Fault {
	var in inspection
	in.document(reflect.ValueOf(doc), reflect.ValueOf(standard))
	return in.faults
}

// mendFaults replaces and lists the faults of a document, and of all that it includes.
func mendFaults(doc, standard document) []Fault {
	in := inspection{mends: true}
	in.document(reflect.ValueOf(doc), reflect.ValueOf(standard))
	return in.faults
}

func (in *inspection) document(doc, standard reflect.Value) {
	outer := in.place
	in.place = nil
	in.value(documentName(doc.Type()), doc.Elem(), reflect.Indirect(standard), Bounds{})
	in.place = outer
}

// value inspects what stands one step further in. standard is its counterpart, or invalid if it has none.
func (in *inspection) value(step string, v, standard reflect.Value, bounds Bounds) {
	in.place = append(in.place, step)
	v, standard = reflect.Indirect(v), reflect.Indirect(standard)
	switch kind := v.Kind(); {
	case kind == reflect.Int || kind == reflect.Float64 || kind == reflect.Struct && v.Type() == reflect.TypeFor[dice.Expr]():
		in.figure(v, standard, bounds.Figures())
	case kind == reflect.Struct:
		in.record(v, standard, bounds)
	case kind == reflect.Slice || kind == reflect.Array:
		in.list(v, standard, bounds)
	case kind == reflect.Map:
		in.figuresByKey(v, standard, bounds)
	}
	in.place = in.place[:len(in.place)-1]
}

func (in *inspection) record(v, standard reflect.Value, bounds Bounds) {
	for i := range v.NumField() {
		value := v.Field(i)
		if kind := value.Kind(); kind == reflect.String || kind == reflect.Bool {
			continue
		}
		var counterpart reflect.Value
		if standard.IsValid() {
			counterpart = standard.Field(i)
		}
		field := v.Type().Field(i)
		fieldBounds := bounds.OfField(field)
		if v.Type() == reflect.TypeFor[EffectStep]() {
			fieldBounds = fieldBounds.For(v.FieldByName("Do").String())
		}
		switch key := field.Tag.Get("toml"); {
		case !field.IsExported() || field.Tag.Get("json") == "-":
		case key != "-":
			in.value(key, value, counterpart, fieldBounds)
		case !in.mends:
			// What comes from another document is reported there.
		case value.Kind() != reflect.Pointer:
			key, _, _ = strings.Cut(field.Tag.Get("json"), ",")
			in.value(key, value, counterpart, fieldBounds)
		case !value.IsNil():
			in.document(value, counterpart)
		}
	}
}

func (in *inspection) list(v, standard reflect.Value, bounds Bounds) {
	rows := bounds.Rows()
	if length := rows.nearest(v.Len()); v.Kind() == reflect.Slice && length != v.Len() {
		problem := fmt.Sprintf("it must have %s entries, not %d", rows, v.Len())
		if standard.IsValid() {
			in.report(v, standard, problem, "the standard ones")
			return
		}
		resized := reflect.MakeSlice(v.Type(), length, length)
		reflect.Copy(resized, v)
		in.report(v, resized, problem, explain.Count(length, "entry", "entries"))
	}
	if v.Type().Elem().Kind() == reflect.String {
		return
	}
	itemBounds := bounds.OfItems()
	for i := range v.Len() {
		number := strconv.Itoa(i + 1)
		step := "number " + number
		if name := cmp.Or(textField(v.Index(i), "Name"), textField(v.Index(i), "ID")); name != "" {
			step = strconv.Quote(name)
		}
		in.value(step, v.Index(i), standardRow(v, standard, i), itemBounds.For(number))
	}
}

// standardRow is the counterpart of a row: the one of its name or, in a list of the standard length, the one in its place.
func standardRow(list, standard reflect.Value, i int) reflect.Value {
	key := func(row reflect.Value) string { return cmp.Or(textField(row, "ID"), textField(row, "Name")) }
	name := key(list.Index(i))
	switch {
	case !standard.IsValid():
	case name == "" && list.Len() == standard.Len(), name != "" && i < standard.Len() && key(standard.Index(i)) == name:
		return standard.Index(i)
	case name != "":
		for _, row := range standard.Seq2() {
			if key(row) == name {
				return row
			}
		}
	}
	return reflect.Value{}
}

// textField is a field of a row, or "" if it has no such field.
func textField(row reflect.Value, name string) string {
	if row.Kind() != reflect.Struct {
		return ""
	}
	if field := row.FieldByName(name); field.IsValid() {
		return field.String()
	}
	return ""
}

// figuresByKey inspects a map. A key that only the standard has is read as 0, as the games read it.
func (in *inspection) figuresByKey(v, standard reflect.Value, bounds Bounds) {
	figures, _ := reflect.TypeAssert[map[string]int](v)
	var usual map[string]int
	if standard.IsValid() {
		usual, _ = reflect.TypeAssert[map[string]int](standard)
	}
	all := map[string]int{}
	for key := range usual {
		all[key] = 0
	}
	maps.Copy(all, figures)
	for _, key := range slices.Sorted(maps.Keys(all)) {
		var counterpart reflect.Value
		if figure, has := usual[key]; has {
			counterpart = reflect.ValueOf(figure)
		}
		figure := all[key]
		in.value(key, reflect.ValueOf(&figure), counterpart, bounds.For(key))
		if figure != all[key] {
			all[key] = figure
			v.Set(reflect.ValueOf(all))
		}
	}
}

func (in *inspection) figure(v, standard reflect.Value, r Range) {
	var low, high float64
	var nearest reflect.Value
	subject := "it"
	switch figure := v.Interface().(type) {
	case int:
		low, high = float64(figure), float64(figure)
		nearest = reflect.ValueOf(r.nearest(figure))
	case Fraction:
		low, high = float64(figure), float64(figure)
		nearest = reflect.ValueOf(Fraction(r.nearest(int(figure))))
	case AttackRate:
		low = float64(figure) / float64(OneAttack)
		high = low
		nearest = reflect.ValueOf(AttackRate(r.nearest(int(low))) * OneAttack)
	case dice.Expr:
		subject = "every roll"
		low, high = float64(figure.Total(figure.FewestPips())), float64(figure.Total(figure.MostPips()))
		// Dice have no notation for a figure below 0.
		nearest = reflect.ValueOf(dice.Expr{Plus: max(r.nearest(int(low+high)/2), 0)})
	}
	if r.allows(low, high) {
		return
	}
	if standard.IsValid() {
		nearest = standard
	}
	in.report(v, nearest, fmt.Sprintf("%s must be %s, not %v", subject, r, v.Interface()), fmt.Sprint(nearest.Interface()))
}

func (in *inspection) report(v, replacement reflect.Value, problem, inPlay string) {
	in.faults = append(in.faults, Fault{Place: slices.Clone(in.place), Problem: problem, InPlay: inPlay})
	if in.mends {
		v.Set(replacement)
	}
}
