package persistence

import (
	"bytes"
	"database/sql/driver"
	"encoding/json"
	"fmt"

	"muster/domain/entity"
)

// image is one row before and after a step. A side is absent where there was
// no row; where there are both, they hold only the columns that differ.
type image struct {
	Table  string    `json:"table"`
	Row    entity.ID `json:"row"`
	Before columns   `json:"before,omitempty"`
	After  columns   `json:"after,omitempty"`
}

type columns map[string]json.RawMessage

func columnsOf[R model](row *R) (cols columns, err error) {
	text, err := json.Marshal(row)
	if err != nil {
		return nil, err
	}
	return cols, json.Unmarshal(text, &cols)
}

// compare makes the image of a change to a row. It has neither side if nothing changed.
func compare[R model](old, next *R) (im image, err error) {
	if im.Before, err = columnsOf(old); err != nil {
		return im, err
	}
	if im.After, err = columnsOf(next); err != nil || old == nil || next == nil {
		return im, err
	}
	for name, was := range im.Before {
		if bytes.Equal(was, im.After[name]) {
			delete(im.Before, name)
			delete(im.After, name)
		}
	}
	if len(im.After) == 0 {
		return image{}, nil
	}
	return im, nil
}

// overlay returns a row with some columns replaced, or nil if there are none.
func overlay[R model](old *R, cols columns) (*R, error) {
	if cols == nil {
		return nil, nil
	}
	var row R
	if old != nil {
		row = *old
	}
	text, err := json.Marshal(cols)
	if err != nil {
		return nil, err
	}
	return &row, decodeStrictly(text, &row)
}

// decodeStrictly refuses unknown keys, so that a renamed field is an error
// rather than a figure that quietly loads as zero.
func decodeStrictly[T any](text []byte, into *T) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	return decoder.Decode(into)
}

// nested is a JSON column.
type nested[T any] struct{ value T }

func nest[T any](value T) nested[T] { return nested[T]{value} }

// GormDataType keeps GORM from taking the value for a relation.
func (nested[T]) GormDataType() string { return "text" }

// Value writes the column.
func (n nested[T]) Value() (driver.Value, error) {
	text, err := n.MarshalJSON()
	return string(text), err
}

// Scan reads the column.
func (n *nested[T]) Scan(column any) error {
	text, isText := column.(string)
	if !isText {
		return fmt.Errorf("a JSON column holds a %T", column)
	}
	return n.UnmarshalJSON([]byte(text))
}

// MarshalJSON writes the value as itself in an image.
func (n nested[T]) MarshalJSON() ([]byte, error) { return json.Marshal(n.value) }

// UnmarshalJSON replaces the value whole, where decoding would merge.
func (n *nested[T]) UnmarshalJSON(text []byte) error {
	*n = nested[T]{}
	return decodeStrictly(text, &n.value)
}
