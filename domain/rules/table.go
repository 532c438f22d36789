package rules

import (
	"fmt"
	"slices"
	"strings"

	"muster/domain/entity"
)

// Threshold is a row of a table that holds from a score or level up to the next row.
type Threshold struct {
	From  int `toml:"from" json:"from" range:"0..10000"`
	Value int `toml:"value" json:"value"`
}

// Thresholds is such a table, in rising order.
type Thresholds []Threshold

// At reads the table. Below its first row, that row holds.
func (s Thresholds) At(n int) int {
	return rowFrom(s, n, func(s Threshold) int { return s.From }).Value
}

// rowFrom reads a table whose rows give the lowest score that they hold for.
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

// checkDie refuses a die table whose rows do not rise to the highest face.
func checkDie[T any](table string, rows []T, sides int, upTo func(T) int) error {
	if err := checkRising(table, rows, upTo); err != nil {
		return err
	}
	if last := upTo(rows[len(rows)-1]); last != sides {
		return fmt.Errorf("%s ends at %d, but is rolled on a d%d", table, last, sides)
	}
	return nil
}

func (s Thresholds) check(table string) error {
	return checkRising(table, s, func(s Threshold) int { return s.From })
}

// findLoosely is entity.Find that also takes whole words found in only one
// name, so that "dwarven" is the Dwarven style.
func findLoosely[T any](what, name string, things []T, nameOf func(T) string) (T, error) {
	for i := range things {
		if nameOf(things[i]) == name {
			return things[i], nil
		}
	}
	found, err := entity.Find(what, name, things, nameOf)
	if err == nil {
		return found, nil
	}
	words := " " + entity.Fold(name) + " "
	lacksWords := func(t T) bool { return !strings.Contains(" "+entity.Fold(nameOf(t))+" ", words) }
	partial := slices.DeleteFunc(slices.Clone(things), lacksWords)
	if len(partial) == 1 {
		return partial[0], nil
	}
	return found, err
}

// findByIDOrName finds a row by its exact id, or by its name in any letter case.
func findByIDOrName[T any](what, name string, rows []T, names func(T) (id, name string)) (T, error) {
	for _, row := range rows {
		if id, _ := names(row); id == name {
			return row, nil
		}
	}
	return entity.Find(what, name, rows, func(row T) string {
		_, name := names(row)
		return name
	})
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

func checkCount(things string, have, want int) error {
	return entity.CheckRange("the number of "+things, have, want, want)
}

// FirstReaching is the first level or score at which a table gives at least value.
func (s Thresholds) FirstReaching(value int) (from int, ever bool) {
	for _, step := range s {
		if step.Value >= value {
			return step.From, true
		}
	}
	return 0, false
}

func hyphenated(name string) string { return strings.ReplaceAll(entity.Tidy(name), " ", "-") }
