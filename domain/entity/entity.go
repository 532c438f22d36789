// Package entity is what all things with an identity share: ids, names, limits
// on their figures, and the immutable table that holds them.
package entity

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"muster/domain/explain"
)

// ID identifies a thing within its campaign and is never reused. Zero is nothing.
type ID int64

const (
	maxName = 80
	// MaxText is the most letters that notes may have.
	MaxText = 20_000
)

// Tidy trims a name and folds its white space and control characters to single spaces.
func Tidy(name string) string {
	if isPlain(name) {
		return name
	}
	words := strings.FieldsFunc(strings.ToValidUTF8(name, "\uFFFD"), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r)
	})
	return norm.NFC.String(strings.Join(words, " "))
}

// isPlain reports whether a name is ASCII and tidy already. Most are, which keeps a search fast.
func isPlain(name string) bool {
	last := byte(' ')
	for _, b := range []byte(name) {
		if b < ' ' || b > '~' || b == ' ' && last == ' ' {
			return false
		}
		last = b
	}
	return last != ' '
}

// Fold gives the form in which names are compared: letter case and the shape
// of an apostrophe make no difference.
func Fold(name string) string {
	if isPlain(name) {
		return strings.ToLower(name)
	}
	return strings.ReplaceAll(cases.Fold().String(Tidy(name)), "’", "'")
}

// CheckName refuses an empty or overlong name; what is "a character", "an army".
func CheckName(what, name string) error {
	if Tidy(name) == "" {
		return Refuse(ErrNoName, "%s needs a name", what)
	}
	if n := utf8.RuneCountInString(name); n > maxName {
		return Refuse(ErrTooLong, "a name may have %d letters, and this has %d", maxName, n)
	}
	return nil
}

// Shorten cuts a name that Muster has put together to the length allowed.
func Shorten(name string) string {
	letters := []rune(name)
	return Tidy(string(letters[:min(len(letters), maxName)]))
}

// CheckText refuses overlong notes.
func CheckText(what, text string) error {
	if n := utf8.RuneCountInString(text); n > MaxText {
		return Refuse(ErrTooLong, "%s may have %s letters, not %s", what, explain.Number(MaxText), explain.Number(n))
	}
	return nil
}

// CheckRange refuses a figure outside its bounds.
func CheckRange(what string, n, low, high int) error {
	if n >= low && n <= high {
		return nil
	}
	return Refuse(ErrOutOfRange, "%s must be from %s to %s, not %d", what, explain.Number(low), explain.Number(high), n)
}

// CheckOneOf refuses a word that is not among those allowed.
func CheckOneOf[T ~string](what string, word T, allowed ...T) error {
	if slices.Contains(allowed, word) {
		return nil
	}
	words := make([]string, len(allowed))
	for i, a := range allowed {
		words[i] = string(a)
	}
	return Refuse(ErrNotOneOf, "%s must be %s, not %q", what, explain.List(words, "or"), word)
}

// FirstError returns the first of several checks that failed.
func FirstError(checks ...error) error {
	for _, err := range checks {
		if err != nil {
			return err
		}
	}
	return nil
}

var groupedNumber = regexp.MustCompile(`^[+-]?\d{1,3}([, ]\d{3})+$`)

// ReadNumber reads a whole number as people type it, such as "1,200" or "+3".
func ReadNumber(text string) (int, error) {
	bare := strings.ReplaceAll(Tidy(text), "−", "-")
	if groupedNumber.MatchString(bare) {
		bare = strings.NewReplacer(",", "", " ", "").Replace(bare)
	}
	n, err := strconv.Atoi(bare)
	switch {
	case bare == "":
		return 0, Refuse(ErrNotANumber, "a number is needed here")
	case errors.Is(err, strconv.ErrRange):
		return 0, Refuse(ErrOutOfRange, "%s is too large a number", bare)
	case err != nil:
		return 0, Refuse(ErrNotANumber, "%q is not a whole number", text)
	}
	return n, nil
}

// Find picks the thing with a name, in any letter case. The error for a near
// miss suggests the nearest name.
func Find[T any](what, name string, things []T, nameOf func(T) string) (T, error) {
	want := Fold(name)
	nearest := ""
	// A name this many edits away, or more, is too far off to suggest.
	distance := max(2, utf8.RuneCountInString(want)/3) + 1
	for _, thing := range things {
		have := Fold(nameOf(thing))
		if have == want {
			return thing, nil
		}
		d := levenshtein.ComputeDistance(have, want)
		if len(want) > 2 && strings.Contains(have, want) {
			d = min(d, 2)
		}
		if d < distance {
			nearest = nameOf(thing)
			distance = d
		}
	}
	var none T
	if nearest != "" {
		return none, Refuse(ErrUnknownName, "there is no %s called %q: did you mean %q?", what, name, nearest)
	}
	return none, Refuse(ErrUnknownName, "there is no %s called %q", what, name)
}

var trailingNumber = regexp.MustCompile(` \d+$`)

// UniqueName returns name if it is free, or else the first free one of "name 2",
// "name 3" and so on, replacing any number that name ends in.
func UniqueName(name string, taken []string) string {
	used := make(map[string]bool, len(taken))
	for _, t := range taken {
		used[Fold(t)] = true
	}
	name = Tidy(name)
	stem := []rune(trailingNumber.ReplaceAllString(name, ""))
	for n := 2; used[Fold(name)]; n++ {
		suffix := " " + strconv.Itoa(n)
		name = Tidy(string(stem[:min(len(stem), maxName-len(suffix))]) + suffix)
	}
	return name
}
