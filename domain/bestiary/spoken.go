package bestiary

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"muster/domain/entity"
)

// Index finds things by their names as they are spoken, so that letter case, spaces, hyphens and plurals make no difference.
type Index[T any] map[string]T

// Add files a thing under some names, in place of whatever had them.
func (x Index[T]) Add(thing T, names ...string) {
	for _, name := range names {
		for _, key := range spokenKeys(name) {
			x[key] = thing
		}
	}
}

// Lookup finds the thing with a name.
func (x Index[T]) Lookup(name string) (thing T, found bool) {
	for _, key := range spokenKeys(name) {
		if thing, found = x[key]; found {
			break
		}
	}
	return thing, found
}

// spokenKeys are the two forms in which a name is compared. The first makes "battleaxes" a battle axe,
// and the second makes "men-at-arms" a man-at-arms.
func spokenKeys(name string) []string {
	words := strings.FieldsFunc(entity.Fold(name), func(r rune) bool { return unicode.IsSpace(r) || r == '-' })
	if len(words) == 0 {
		return nil
	}
	joined := Stem(strings.Join(words, ""))
	for i, word := range words {
		words[i] = Stem(word)
	}
	return []string{joined, strings.Join(words, "")}
}

var (
	irregularPlurals = [][2]string{
		{"men", "man"}, {"mice", "mouse"}, {"lice", "louse"}, {"geese", "goose"}, {"oxen", "ox"}, {"staves", "staff"},
	}
	// changingEnds are the last letters that a plural changes, as in harpies, wolves and pegasi.
	changingEnds = [][2]string{{"y", "i"}, {"v", "f"}, {"u", "i"}}
)

// Stem is what a word in lower case has in common with its plural. It need not be a word.
func Stem(word string) string {
	word = replaceEnd(word, irregularPlurals)
	if bare := strings.TrimRight(word, "es"); bare != "" {
		word = bare
	}
	return replaceEnd(word, changingEnds)
}

func replaceEnd(word string, ends [][2]string) string {
	for _, end := range ends {
		if start, has := strings.CutSuffix(word, end[0]); has {
			return start + end[1]
		}
	}
	return word
}

// plural makes a plural by the usual endings. A name that is not a plain noun stays as it is.
func plural(name string) string {
	last, _ := utf8.DecodeLastRuneInString(name)
	if !unicode.IsLetter(last) || strings.Contains(name, ",") || strings.Contains(name, " of ") {
		return name
	}
	ends := [][2]string{
		{"human", "humans"}, {"shaman", "shamans"}, {"man", "men"}, {"lf", "lves"}, {"arf", "arves"}, {"cyclops", "cyclopes"},
		{"cavalry", "cavalry"}, {"ey", "eys"}, {"ay", "ays"}, {"y", "ies"},
		{"s", "ses"}, {"x", "xes"}, {"ch", "ches"}, {"sh", "shes"}, {"", "s"},
	}
	return replaceEnd(name, ends)
}

// LooksPlural reports whether some words end as a plural does.
func LooksPlural(words string) bool {
	words = entity.Fold(words)
	for _, singular := range []string{"ss", "us", "cyclops", "rhinoceros", "man-at-arms", "man at arms"} {
		if strings.HasSuffix(words, singular) {
			return false
		}
	}
	return strings.HasSuffix(words, "s") || strings.HasSuffix(words, "men")
}

// Slips counts the slips of typing that part two words. Two neighbouring letters that have changed places are one.
func Slips(a, b string) int {
	if len(a) == len(b) {
		for i := 1; i < len(a); i++ {
			if a[i-1] != b[i-1] && a[i-1] == b[i] && a[i] == b[i-1] && a[:i-1] == b[:i-1] && a[i+1:] == b[i+1:] {
				return 1
			}
		}
	}
	return levenshtein.ComputeDistance(a, b)
}
