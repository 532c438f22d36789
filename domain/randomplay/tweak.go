package randomplay

import (
	"reflect"

	"muster/domain/dice"
)

// tweak flips a few of the ticks in a form, and types a small number in a few of its boxes.
func tweak[T any](g gm, form *T) {
	var fields []reflect.Value
	var gather func(reflect.Value)
	gather = func(v reflect.Value) {
		switch {
		case v.Type() == reflect.TypeFor[bool]() || v.Type() == reflect.TypeFor[int]():
			fields = append(fields, v)
		case v.Type() == reflect.TypeFor[dice.Expr]():
			// Dice are typed whole, so no form gives them one side.
		case v.Kind() == reflect.Array:
			for i := range v.Len() {
				gather(v.Index(i))
			}
		case v.Kind() == reflect.Struct:
			for field, value := range v.Fields() {
				if field.IsExported() {
					gather(value)
				}
			}
		}
	}
	gather(reflect.ValueOf(form).Elem())
	for range 1 + g.IntN(3) {
		if field := pick(g, fields); field.Kind() == reflect.Bool {
			field.SetBool(!field.Bool())
		} else {
			field.SetInt(int64(g.IntN(4)))
		}
	}
}

func tweaked[T any](g gm, form T) T {
	tweak(g, &form)
	return form
}
