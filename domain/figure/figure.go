// Package figure reads the figures of a character or a creature as books, spreadsheets and GMs write them. Each has one
// grammar, in a file of its name, which serves every import, the typed lines and the forms.
//
// A reader is given the text of one figure, without its label. For those who must first find that text among other words,
// a figure also has a Form: a pattern with no groups, to be matched in any letter case.
package figure

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"muster/domain/entity"
)

// Reading is what some text was taken for.
type Reading[T any] struct {
	Value T
	// Doubt, unless it is empty, says why the GM should check the value.
	Doubt string
	// SaysMore is set if the text holds more than the value, and so is worth keeping.
	SaysMore bool
}

var signs = strings.NewReplacer("–", "-", "—", "-", "−", "-", "‐", "-", "‑", "-", "⁄", "/", "’", "'")

// Normalise gives a figure ordinary signs and spaces, and small letters.
func Normalise(text string) string {
	return strings.ToLower(signs.Replace(width.Fold.String(entity.Tidy(text))))
}

// IsBlank reports whether a text only says that it has nothing to say.
func IsBlank(text string) bool {
	return len(text) < 8 && slices.Contains([]string{"", "-", "--", ".", "n/a", "na", "nil", "null"}, Normalise(text))
}

var digits = regexp.MustCompile(`\d+`)

// valueOf reads digits that a pattern has matched. None read as 0, and too many as a number that no figure may reach.
func valueOf(digits string) int {
	const beyondAnyFigure = 1_000_000_000
	n, _ := strconv.Atoi(digits)
	return min(n, beyondAnyFigure)
}
