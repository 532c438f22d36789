package explain

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Count writes a number with its noun: "1 foe", "3 foes".
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return Number(n) + " " + many
}

// List joins words as in speech: "a, b and c".
func List(words []string, last string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " " + last + " " + words[len(words)-1]
}

// Capital gives text a capital first letter.
func Capital(text string) string { return mapFirst(text, unicode.ToUpper) }

// Lower gives text a small first letter, for use inside a sentence.
func Lower(text string) string { return mapFirst(text, unicode.ToLower) }

// WithArticle puts "a" or "an" before a noun in lower case.
func WithArticle(noun string) string {
	if strings.IndexAny(noun, "aeiou") == 0 {
		return "an " + noun
	}
	return "a " + noun
}

func mapFirst(text string, to func(rune) rune) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(to(first)) + text[size:]
}

// Sentence gives text a capital and a full stop.
func Sentence(text string) string {
	if text == "" || strings.ContainsAny(text[len(text)-1:], ".?!") {
		return Capital(text)
	}
	return Capital(text) + "."
}
