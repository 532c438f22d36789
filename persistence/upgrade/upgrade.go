// Package upgrade turns the rows of format 1 into those of format 2. It serves a file's tables, its undo history
// and exported campaigns. It knows only JSON and imports no domain type, so no later change to the rules can alter it.
package upgrade

import (
	"encoding/json"
	"fmt"
)

// Format is the format that this package brings rows to.
const Format = 2

// Row is a table's row, with each column as JSON.
type Row map[string]json.RawMessage

// Campaign is what an upgrade may know beyond the row in hand.
type Campaign struct {
	// Tables names the table of every id, those that are now only in the history included.
	Tables map[int64]string
	// FormerNames are those that the history tells of. An export has no history, and so none.
	FormerNames []FormerName
}

// upgrades holds a function for each table whose rows change.
var upgrades = map[string]func(Campaign, Row) error{
	"armies":     army,
	"battle_log": battleEntry,
	"battles":    battle,
	"characters": character,
	"chronicle":  chronicleEntry,
	"duels":      duel,
	"melees":     melee,
	"fight_log":  fightEntry,
	"settings":   settings,
	"students":   student,
	"studies":    study,
	"units":      unit,
}

// Changes reports whether the rows of a table differ between the two formats.
func Changes(table string) bool { return upgrades[table] != nil }

// Upgrade brings a row up to date in place. The same row always gives the same result.
func (c Campaign) Upgrade(table string, row Row) error {
	if !Changes(table) {
		return nil
	}
	if err := upgrades[table](c, row); err != nil {
		return fmt.Errorf("row %s of %s: %w", row["id"], table, err)
	}
	return nil
}

// read decodes a row into a struct that has a tagged field for each column that is wanted.
func read[T any](row Row) (columns T, err error) {
	text, err := json.Marshal(row)
	if err == nil {
		err = json.Unmarshal(text, &columns)
	}
	return columns, err
}

// write sets a column.
func write[T any](row Row, column string, value T) (err error) {
	row[column], err = json.Marshal(value)
	return err
}
