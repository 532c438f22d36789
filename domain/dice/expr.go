// Package dice reads dice notation, checks throws made at the table, and rolls
// from a generator whose state can be stored.
package dice

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/domain/entity"
)

// The kinds of refusal, beside entity.ErrOutOfRange for too many dice or sides.
var (
	ErrNotDice  = errors.New("that is not dice notation")
	ErrBadThrow = errors.New("the dice cannot show that")
)

const (
	// MaxCount is as many dice as one throw can have.
	MaxCount  = 100
	maxSides  = 1000
	maxFigure = 1_000_000
)

// Expr is (Count dice of Sides + Plus) x Times. With no dice it is the
// constant Plus, and a Times of 0 counts as 1.
type Expr struct {
	Count, Sides, Plus, Times int
	// Also are dice of other kinds that are added, as in 4d8+2d10. An expression has these or a Keep, never both.
	Also [2]Pool
	Keep Keep
}

// D is one die.
func D(sides int) Expr { return Expr{Count: 1, Sides: sides} }

var (
	notation = regexp.MustCompile(`^(?:(\d*)d(\d+|%)([+-]\d+)?|(\d+)-(\d+)|(\d+))(?:x(\d+))?$`)
	spelling = strings.NewReplacer("×", "x", "*", "x", "–", "-", "−", "-", "—", "-", "+-", "-")
	brackets = regexp.MustCompile(`^\((.*)\)(x\d+)?$`)
	// twoFigures have only a space between them, and are not thousands.
	twoFigures = regexp.MustCompile(`\d\s+(?:\d\d?|\d{4,})(?:\D|$)|[dD]\d+\s+\d`)
	grouped    = regexp.MustCompile(`,(\d{3})`)
)

// The groups of notation, in order.
const (
	countGroup = iota + 1
	sidesGroup
	plusGroup
	lowGroup
	highGroup
	constantGroup
	timesGroup
)

// Parse reads NdM+K, d%, 1d00, 1d6 x 100, a range such as 2-8, a constant, a sum such as 4d8+2d10, or 4d6kh3.
func Parse(text string) (Expr, error) {
	if twoFigures.MatchString(text) {
		return Expr{}, fmt.Errorf("%q is not dice: %w", text, errNoSum)
	}
	bare := spelling.Replace(strings.ToLower(strings.Join(strings.Fields(text), "")))
	bare = grouped.ReplaceAllString(bare, "$1")
	parts := notation.FindStringSubmatch(brackets.ReplaceAllString(bare, "$1$2"))
	if parts == nil {
		e, err := parseSum(bare)
		if err != nil {
			return e, fmt.Errorf("%q is not dice: %w", text, err)
		}
		return e, nil
	}
	has := func(group int) bool { return parts[group] != "" }
	figures := make([]int, len(parts))
	for group := countGroup; group <= timesGroup; group++ {
		// A missing figure reads as 0, and one that overflows as the largest int.
		figures[group], _ = strconv.Atoi(parts[group])
		if figures[group] > maxFigure || figures[group] < -maxFigure {
			return Expr{}, entity.Refuse(entity.ErrOutOfRange, "%q has a figure over %d", text, maxFigure)
		}
	}
	e := Expr{Count: figures[countGroup], Sides: figures[sidesGroup], Plus: figures[plusGroup]}
	switch {
	case has(constantGroup):
		e = Expr{Plus: figures[constantGroup]}
	case has(lowGroup):
		e = fromRange(figures[lowGroup], figures[highGroup])
	case parts[sidesGroup] == "%" || parts[sidesGroup] == "00":
		e.Sides = 100
	}
	if has(sidesGroup) && !has(countGroup) {
		e.Count = 1
	}
	if !has(constantGroup) && (e.Count < 1 || e.Count > MaxCount || e.Sides < 2 || e.Sides > maxSides) {
		return Expr{}, entity.Refuse(entity.ErrOutOfRange, "%q must be 1 to %d dice of 2 to %d sides", text, MaxCount, maxSides)
	}
	if has(timesGroup) && figures[timesGroup] == 0 {
		return Expr{}, entity.Refuse(ErrNotDice, "%q multiplies by nothing", text)
	}
	if figures[timesGroup] > 1 {
		e.Times = figures[timesGroup]
	}
	return e, nil
}

// fromRange finds the dice that old books mean by a range: plain dice if the
// ends allow it (2-8 is 2d4), else the fewest real dice and a bonus (2-7 is 1d6+1).
// Nobody means a handful of d2, so 3-6 is 1d4+2.
func fromRange(low, high int) Expr {
	if low > 0 && high%low == 0 && high/low > 2 && isRealDie(high/low) {
		return Expr{Count: low, Sides: high / low}
	}
	span := high - low
	for count := 1; count <= max(low, 1) && count <= MaxCount; count++ {
		if span%count == 0 && isRealDie(span/count+1) {
			return Expr{Count: count, Sides: span/count + 1, Plus: low - count}
		}
	}
	return Expr{Count: 1, Sides: span + 1, Plus: low - 1}
}

func isRealDie(sides int) bool { return slices.Contains([]int{2, 3, 4, 6, 8, 10, 12, 20, 100}, sides) }

// Total is the result when the dice show pips in all.
func (e Expr) Total(pips int) int { return (pips + e.Plus) * max(e.Times, 1) }

// IsZero reports whether the expression is absent.
func (e Expr) IsZero() bool { return e == Expr{} }

// String writes the expression so that Parse reads it back.
func (e Expr) String() string {
	s := strconv.Itoa(e.Plus)
	if e.Count > 0 {
		s = fmt.Sprintf("%dd%d%s", e.Count, e.Sides, e.afterFirstDice())
		if e.Plus != 0 {
			s += fmt.Sprintf("%+d", e.Plus)
		}
	}
	if e.Times <= 1 {
		return s
	}
	if e.Count > 0 && e.Plus != 0 || e.Also[0].Count > 0 {
		s = "(" + s + ")"
	}
	return fmt.Sprintf("%s x %d", s, e.Times)
}

// DiceOnly names only the dice to pick up: "d20" or "3d6".
func (e Expr) DiceOnly() string {
	if e.Count == 1 {
		return fmt.Sprintf("d%d%s", e.Sides, e.afterFirstDice())
	}
	return fmt.Sprintf("%dd%d%s", e.Count, e.Sides, e.afterFirstDice())
}

// MarshalText stores an expression in its notation.
func (e Expr) MarshalText() ([]byte, error) { return marshalChecked(e.String(), Parse) }

// marshalChecked refuses to write what could not be read again, so that no saved file holds it.
func marshalChecked[T any](text string, parse func(string) (T, error)) ([]byte, error) {
	_, err := parse(text)
	return []byte(text), err
}

// UnmarshalText reads an expression as Parse does.
func (e *Expr) UnmarshalText(text []byte) (err error) {
	*e, err = Parse(string(text))
	return err
}
