package rulebook

import (
	"encoding"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"muster/domain/entity"
)

const (
	maxRows    = 2000
	maxLetters = 2000
)

// placedError is an error with its place in the rules.
type placedError struct {
	place []string
	err   error
}

func (f *placedError) Error() string { return strings.Join(f.place, ", ") + ": " + f.err.Error() }
func (f *placedError) Unwrap() error { return f.err }

// errorAt adds to the front of an error's place.
func errorAt(place string, err error) error {
	if f, is := errors.AsType[*placedError](err); is {
		return &placedError{append([]string{place}, f.place...), f.err}
	}
	if err != nil {
		return &placedError{[]string{place}, err}
	}
	return nil
}

// placeOf names a list's item for an error.
func placeOf(item *Value, i int) string {
	if item.name() != "" {
		return strconv.Quote(item.name())
	}
	return "number " + strconv.Itoa(i+1)
}

// read fills in a value from decoded TOML. A record keeps the fields that the TOML leaves out.
func (v *Value) read(data any) error {
	s := v.Shape
	switch data := data.(type) {
	case map[string]any:
		if s.Kind == Record {
			return v.readFields(data, func(field *Value, data any) error {
				*field = *field.Shape.Blank()
				return field.read(data)
			})
		}
	case []any:
		if s.Kind != List {
			break
		}
		v.Parts = make([]*Value, len(data))
		for i, item := range data {
			v.Parts[i] = s.Item.Blank()
			if err := v.Parts[i].read(item); err != nil {
				return errorAt(placeOf(v.Parts[i], i), err)
			}
		}
		return nil
	default:
		if s.Kind.isSingle() {
			v.Text = fmt.Sprint(data)
			return v.normalise()
		}
	}
	return errors.New("this must be " + kindNames[s.Kind])
}

var kindNames = map[Kind]string{
	Number: "a number", Flag: "true or false", Words: "text", Dice: "dice", List: "a list", Record: "a table",
}

// readFields reads every field that it can, so that a row has its name even when it has a fault.
func (v *Value) readFields(data map[string]any, read func(field *Value, data any) error) (first error) {
	for _, key := range slices.Sorted(maps.Keys(data)) {
		if i := v.Shape.fieldIndex(key); i >= 0 {
			err := read(v.Parts[i], data[key])
			first = entity.FirstError(first, errorAt(key, err))
		} else if first == nil {
			first = v.Shape.unknownKey(key)
		}
	}
	return first
}

func (s *Shape) unknownKey(key string) error {
	if _, err := entity.Find("key", key, s.Fields, func(f *Shape) string { return f.key }); err != nil {
		return err
	}
	return fmt.Errorf("the key %q must be in small letters", key)
}

// normalise writes a single value in its one proper way, or says what is wrong with it.
func (v *Value) normalise() error {
	s := v.Shape
	v.Text = entity.Tidy(v.Text)
	if v.Text == "" {
		return nil
	}
	switch s.Kind {
	case Number:
		n, err := entity.ReadNumber(v.Text)
		if err == nil {
			v.Text = strconv.Itoa(n)
		}
		return err
	case Flag:
		if v.Text == "false" {
			v.Text = ""
			return nil
		}
		return entity.CheckOneOf("it", v.Text, "true", "false")
	case Dice:
		value := reflect.New(s.goType).Interface()
		if err := value.(encoding.TextUnmarshaler).UnmarshalText([]byte(v.Text)); err != nil {
			return err
		}
		if writer, can := value.(encoding.TextMarshaler); can {
			text, err := writer.MarshalText()
			v.Text = string(text)
			return err
		}
	}
	return entity.CheckRange("the number of letters", len([]rune(v.Text)), 0, maxLetters)
}
