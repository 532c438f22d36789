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

// jsonColumn is a column that holds a value as JSON.
type jsonColumn[T any] struct{ value T }

func asJSON[T any](value T) jsonColumn[T] { return jsonColumn[T]{value} }

// jsonType marks the JSON columns among a model's fields.
const jsonType = "json"

// GormDataType keeps GORM from taking the value for a relation.
func (jsonColumn[T]) GormDataType() string { return jsonType }

// Value writes the column.
func (n jsonColumn[T]) Value() (driver.Value, error) {
	text, err := json.Marshal(n.value)
	return string(text), err
}

// Scan reads the column. It replaces the value whole, where decoding would merge.
func (n *jsonColumn[T]) Scan(column any) error {
	text, isText := column.(string)
	if !isText {
		return fmt.Errorf("a JSON column holds a %T", column)
	}
	*n = jsonColumn[T]{}
	return decodeStrictly([]byte(text), &n.value)
}
