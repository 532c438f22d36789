package persistence

import (
	"bytes"
	"database/sql/driver"
	"encoding/json"
	"fmt"
)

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

// nestedType marks the JSON columns among a model's fields.
const nestedType = "json"

// GormDataType keeps GORM from taking the value for a relation.
func (nested[T]) GormDataType() string { return nestedType }

// Value writes the column.
func (n nested[T]) Value() (driver.Value, error) {
	text, err := json.Marshal(n.value)
	return string(text), err
}

// Scan reads the column. It replaces the value whole, where decoding would merge.
func (n *nested[T]) Scan(column any) error {
	text, isText := column.(string)
	if !isText {
		return fmt.Errorf("a JSON column holds a %T", column)
	}
	*n = nested[T]{}
	return decodeStrictly([]byte(text), &n.value)
}
