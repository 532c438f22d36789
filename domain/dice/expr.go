// Package dice reads dice notation, checks throws made at the table, and rolls
// from a generator whose state can be stored.
package dice

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

const (
	maxCount  = 100
	maxSides  = 1000
	maxFigure = 1_000_000
)

// Expr is (Count dice of Sides + Plus) x Times. With no dice it is the
// constant Plus, and a Times of 0 counts as 1.
type Expr struct {
	Count, Sides, Plus, Times int
}

// D is one die.
func D(sides int) Expr { return Expr{Count: 1, Sides: sides} }

var (
	notation = regexp.MustCompile(`^(?:(\d*)d(\d+|%)([+-]\d+)?|(\d+)-(\d+)|(\d+))(?:x(\d+))?$`)
	spelling = strings.NewReplacer("×", "x", "*", "x", "–", "-", "−", "-")
	brackets = regexp.MustCompile(`^\((.*)\)(x\d+)$`)
	grouped  = regexp.MustCompile(`,(\d{3})`)
)

// Parse reads NdM+K, d%, 1d00, 1d6 x 100, a range such as 2-8, or a constant.
func Parse(text string) (Expr, error) {
	bare := spelling.Replace(strings.ToLower(strings.Join(strings.Fields(text), "")))
	bare = brackets.ReplaceAllString(grouped.ReplaceAllString(bare, "$1"), "$1$2")
	m := notation.FindStringSubmatch(bare)
	if m == nil {
		return Expr{}, fmt.Errorf("%q is not dice: write them as 2d6+1, d%%, 1d6 x 100 or 2-8", text)
	}
	var n [8]int
	for i, part := range m {
		if i == 0 || part == "" || part == "%" {
			continue
		}
		var err error
		if n[i], err = strconv.Atoi(part); err != nil || max(n[i], -n[i]) > maxFigure || n[i] < -maxFigure {
			return Expr{}, fmt.Errorf("%q has a figure over %d", text, maxFigure)
		}
	}
	e := Expr{Count: n[1], Sides: n[2], Plus: n[3]}
	switch {
	case m[6] != "":
		e = Expr{Plus: n[6]}
	case m[4] != "":
		e = fromRange(n[4], n[5])
	case m[2] == "%" || m[2] == "00":
		e.Sides = 100
	}
	if m[2] != "" && m[1] == "" {
		e.Count = 1
	}
	if m[6] == "" && (e.Count < 1 || e.Count > maxCount || e.Sides < 2 || e.Sides > maxSides) {
		return Expr{}, fmt.Errorf("%q must be 1 to %d dice of 2 to %d sides", text, maxCount, maxSides)
	}
	if m[7] != "" && n[7] == 0 {
		return Expr{}, fmt.Errorf("%q multiplies by nothing", text)
	}
	if n[7] > 1 {
		e.Times = n[7]
	}
	return e, nil
}

// fromRange finds the dice that old books mean by a range: plain dice if the
// ends allow it (2-8 is 2d4), else the fewest real dice and a bonus (2-7 is 1d6+1).
// Nobody means a handful of d2, so 3-6 is 1d4+2.
func fromRange(low, high int) Expr {
	if low > 0 && high%low == 0 && high/low > 2 && isReal(high/low) {
		return Expr{Count: low, Sides: high / low}
	}
	span := high - low
	for count := 1; count <= max(low, 1) && count <= maxCount; count++ {
		if span%count == 0 && isReal(span/count+1) {
			return Expr{Count: count, Sides: span/count + 1, Plus: low - count}
		}
	}
	return Expr{Count: 1, Sides: span + 1, Plus: low - 1}
}

func isReal(sides int) bool {
	switch sides {
	case 2, 3, 4, 6, 8, 10, 12, 20, 100:
		return true
	}
	return false
}

// Total is the result when the dice show pips in all.
func (e Expr) Total(pips int) int { return (pips + e.Plus) * max(e.Times, 1) }

// IsZero reports whether the expression is absent.
func (e Expr) IsZero() bool { return e == Expr{} }

// String writes the expression so that Parse reads it back.
func (e Expr) String() string {
	s := strconv.Itoa(e.Plus)
	if e.Count > 0 {
		s = fmt.Sprintf("%dd%d", e.Count, e.Sides)
		if e.Plus != 0 {
			s += fmt.Sprintf("%+d", e.Plus)
		}
	}
	if e.Times <= 1 {
		return s
	}
	if e.Count > 0 && e.Plus != 0 {
		s = "(" + s + ")"
	}
	return fmt.Sprintf("%s x %d", s, e.Times)
}

// Bare names only the dice to pick up: "d20" or "3d6".
func (e Expr) Bare() string {
	if e.Count == 1 {
		return fmt.Sprintf("d%d", e.Sides)
	}
	return fmt.Sprintf("%dd%d", e.Count, e.Sides)
}

// MarshalText stores an expression in its notation.
func (e Expr) MarshalText() ([]byte, error) { return legible(e.String(), Parse) }

// legible refuses to write what could not be read again, so that no saved file holds it.
func legible[T any](text string, parse func(string) (T, error)) ([]byte, error) {
	_, err := parse(text)
	return []byte(text), err
}

// UnmarshalText reads an expression as Parse does.
func (e *Expr) UnmarshalText(text []byte) (err error) {
	*e, err = Parse(string(text))
	return err
}
