package figure

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"muster/domain/entity"
	"muster/domain/explain"
)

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

// NumberWords spells out the numbers from least to most.
func NumberWords(least, most int) (words []string) {
	for n := least; n <= most; n++ {
		words = append(words, explain.Spelled(n))
	}
	return words
}

// OpenBrackets is how many more brackets, round or square, a text opens than it closes.
func OpenBrackets(text string) int {
	opened := strings.Count(text, "(") + strings.Count(text, "[")
	closed := strings.Count(text, ")") + strings.Count(text, "]")
	return opened - closed
}

// isOutside reports whether a place in a text is outside all brackets.
func isOutside(text string, place int) bool { return OpenBrackets(text[:place]) <= 0 }

// splitOutside cuts a text at each separator that is outside all brackets.
func splitOutside(text string, separator *regexp.Regexp) (parts []string) {
	start := 0
	for _, span := range separator.FindAllStringIndex(text, -1) {
		if isOutside(text, span[0]) {
			parts = append(parts, strings.TrimSpace(text[start:span[0]]))
			start = span[1]
		}
	}
	return append(parts, strings.TrimSpace(text[start:]))
}
