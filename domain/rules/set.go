// Package rules holds the games' tables and switches, typed and validated.
// A Set and everything in it is immutable.
package rules

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"muster/domain/entity"
)

// Origin is what a Set was made from, which house rules are laid over.
type Origin struct {
	Sources []Source
	// Guide is the TOML files that give the tables titles and explanations. Parse leaves it to its caller.
	Guide [][]byte
}

// Source is one document as written, and the Go type that it fills.
type Source struct {
	Name string
	Text []byte
	Type reflect.Type
}

// Parse builds a set from TOML documents, which read supplies by name.
func Parse(read func(name string) ([]byte, error)) (*Set, error) {
	s, documents := blank()
	for _, doc := range documents {
		text, err := read(doc.name)
		if err == nil {
			err = decode(text, doc.into)
		}
		if err != nil {
			return nil, fmt.Errorf("the %s rules: %w", doc.name, err)
		}
		s.Sources = append(s.Sources, Source{doc.name, text, reflect.TypeOf(doc.into).Elem()})
	}
	return s, nil
}

// document is a table file. Once decoded, settle fills in what follows from
// it and refuses what is broken.
type document interface{ settle() error }

func decode(text []byte, into document) error {
	err := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(into)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		return errors.New(unknown.String())
	}
	if err != nil {
		return err
	}
	return into.settle()
}

// Step is a row of a table that holds from a score or level up to the next row.
type Step struct {
	From  int `toml:"from" json:"from"`
	Value int `toml:"value" json:"value"`
}

// Steps is such a table, in rising order.
type Steps []Step

// At reads the table. Below its first row, that row holds.
func (s Steps) At(n int) int { return rowFrom(s, n, func(s Step) int { return s.From }).Value }

func rowFrom[T any](rows []T, n int, from func(T) int) T {
	found := rows[0]
	for _, row := range rows {
		if from(row) <= n {
			found = row
		}
	}
	return found
}

// rowUpTo reads a die table whose rows give their highest face.
func rowUpTo[T any](rows []T, face int, upTo func(T) int) T {
	for _, row := range rows {
		if face <= upTo(row) {
			return row
		}
	}
	return rows[len(rows)-1]
}

func checkRising[T any](table string, rows []T, key func(T) int) error {
	if len(rows) == 0 {
		return fmt.Errorf("%s has no rows", table)
	}
	for i := 1; i < len(rows); i++ {
		if key(rows[i]) <= key(rows[i-1]) {
			return fmt.Errorf("%s: row %d is out of order", table, i+1)
		}
	}
	return nil
}

func checkDie[T any](table string, rows []T, sides int, upTo func(T) int) error {
	if err := checkRising(table, rows, upTo); err != nil {
		return err
	}
	if last := upTo(rows[len(rows)-1]); last != sides {
		return fmt.Errorf("%s ends at %d, but is rolled on a d%d", table, last, sides)
	}
	return entity.CheckRange(table+": the roll of row 1", upTo(rows[0]), 1, sides)
}

func (s Steps) check(table string) error {
	return checkRising(table, s, func(s Step) int { return s.From })
}

// findLoosely is entity.Find that also takes whole words found in only one
// name, so that "dwarven" is the Dwarven style.
func findLoosely[T any](what, name string, things []T, nameOf func(T) string) (T, error) {
	found, err := entity.Find(what, name, things, nameOf)
	if err == nil {
		return found, nil
	}
	words := " " + entity.Fold(name) + " "
	partial := slices.DeleteFunc(slices.Clone(things), func(t T) bool { return !strings.Contains(" "+entity.Fold(nameOf(t))+" ", words) })
	if len(partial) == 1 {
		return partial[0], nil
	}
	return found, err
}

func checkUnique[T any](table string, rows []T, name func(T) string) error {
	seen := map[string]bool{}
	for _, row := range rows {
		if seen[entity.Fold(name(row))] {
			return fmt.Errorf("%s: %s is listed twice", table, name(row))
		}
		seen[entity.Fold(name(row))] = true
	}
	return nil
}
