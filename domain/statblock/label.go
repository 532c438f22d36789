package statblock

import (
	"regexp"
	"strings"

	"muster/domain/importplan"
)

// startsWithFigure allows for a 1 or a 0 that was scanned as a letter.
var startsWithFigure = regexp.MustCompile(`^\.? ?(?:[+-]? ?[\d½¼]|[lI|O](?:[\dO]|d\d|[-+/]\d|\b)|d\d)`)

// smallDamage is the label D written small, which only its dice tell from a die.
var smallDamage = regexp.MustCompile(`^d:? \d+[-d]\d`)

// isLetter takes every byte outside ASCII for part of a letter.
func isLetter(b byte) bool { return 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z' || b >= 0x80 }

// startsLongerWord reports whether a label is followed by a letter that is no badly scanned figure.
func startsLongerWord(text, label string) bool {
	rest := text[len(label):]
	return rest != "" && isLetter(rest[0]) && !startsWithFigure.MatchString(rest)
}

// labelAt reads a label from the start of text, if one is there. After punctuation nearly any label will do.
// Elsewhere it needs a colon or, outside prose, a figure or capitals: "at" and "special" are also words.
func labelAt(text string, afterPunctuation, inProse bool) (c clause, found bool) {
	label, found := importplan.LabelAt(text)
	switch {
	case afterPunctuation && !inProse && smallDamage.MatchString(text):
		return clause{field: importplan.Damage, label: "d"}, true
	case found && !startsLongerWord(text, label.Text):
		c = clause{field: label.Field, label: label.Text, prose: label.Prose}
	case text != "" && abilityLetters[text[:1]] != "":
		c.label = text[:1]
	default:
		return c, false
	}
	rest := text[len(c.label):]
	figureFollows := startsWithFigure.MatchString(rest)
	letterFollows := rest != "" && isLetter(rest[0]) && !strings.HasPrefix(rest, "½")
	inCapitals := c.label == strings.ToUpper(c.label)
	oneLetter := len(c.label) == 1
	// In "Dld4" or "ACl0" the letter that follows is a badly scanned figure. Otherwise the label only starts a word.
	if letterFollows && (!figureFollows || !inCapitals || oneLetter && rest[0] != 'l') {
		return c, false
	}
	switch {
	case strings.HasPrefix(strings.TrimLeft(rest, " ."), ":"):
		return c, true
	case oneLetter:
		return c, afterPunctuation && (figureFollows || c.label == "D") || figureFollows && !inProse
	case afterPunctuation && (figureFollows || inCapitals || len(c.label) > 2):
		return c, true
	}
	unlikeAWord := len(c.label) > 2 || c.field == importplan.HP || c.label[0] <= 'Z'
	return c, !inProse && (inCapitals || figureFollows && unlikeAWord)
}
