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

const labelAfterValue = ` ?(hd|hp|xp|ac|hit dice|hit points|attacks?)( each)?( ?(?:[;,.()\]]|$))`

var (
	// valueFirst is a clause such as "14 hp", "5, 9 hp each", "5 of 12 hp" or "2 attacks". After a comma the value cannot be a list.
	valueFirst = regexp.MustCompile(`(?i)(^ ?|[;:(\[.] ?)(\d[\d+/, -]*?|\d+ (?:out )?of \d+|½)` + labelAfterValue +
		`|(, )(\d{1,3}(?:,\d{3})*|\d[\d+/-]*|\d+ (?:out )?of \d+|½)` + labelAfterValue)
	// hpInBrackets follows Hit Dice: "HD 2 (hp 9)".
	hpInBrackets = regexp.MustCompile(`(?i)\((hp [^()]*)\)`)
)

var (
	perHitPoint = regexp.MustCompile(`(?i)(\d) ?\+ ?(\d+) ?(?:/|per) ?(?:h\.?p\b|hit points?)`)
	// bar parts two fields. Among digits it is a badly scanned 1.
	bar = regexp.MustCompile(` [|•·] | ?[|•·] ?(\pL\pL|#)`)
	// flatDamage is the "claws (1 hp)" of an attackList, which is not the creature's own hit points.
	flatDamage = regexp.MustCompile(`(?i)(\pL{3} \(\d) ?hps?\)`)
	attackList = regexp.MustCompile(`(?i)\b(?:atks?|att|attacks?)\b[^;.]*`)
	// pointsAsValue is "Hit Dice: 1 hp", in which hp is no label.
	pointsAsValue = regexp.MustCompile(`(?i)\b(hit dice|hd|damage|dmg): ?(\d+) ?hp\b`)
	// savesAs is the class that a creature saves as, where it has no label but stands before the morale.
	savesAs = regexp.MustCompile(`,([A-Z]{1,2}\d\d?,ML)`)
	// appearing is the number appearing, where it has no label but follows the XP.
	appearing = regexp.MustCompile(`(XP[\d,]*\d),(\d*d\d|\d\d?/)`)
	// savingThrows are five, each after its letter: "D12 W13 P14 B15 S16".
	savingThrows = regexp.MustCompile(`\bD ?\d\d?[ ,]+W ?\d\d?[ ,]+P ?\d\d?[ ,]+B ?\d\d?[ ,]+S ?\d\d?`)
)

// readClauses cuts figures into clauses, having first put aside what only looks like a label.
func readClauses(body string) []clause {
	body = attacksAs.ReplaceAllString(bar.ReplaceAllString(body, "; $1"), "")
	body = attackList.ReplaceAllStringFunc(body, func(list string) string { return flatDamage.ReplaceAllString(list, "$1)") })
	body = pointsAsValue.ReplaceAllString(body, "$1 ${2}hp")
	body = appearing.ReplaceAllString(body, "$1,NA $2")
	body = savesAs.ReplaceAllString(body, ",SV $1")
	body = perHitPoint.ReplaceAllString(savingThrows.ReplaceAllString(body, "-"), "$1+$2/point")
	return splitClauses(putLabelsFirst(body))
}

// putLabelsFirst puts each label before its value, and frees hit points from their brackets.
func putLabelsFirst(body string) string {
	// A match takes the punctuation that the next one starts with, so neighbours need a second round.
	for range 2 {
		body = valueFirst.ReplaceAllString(body, "$1$6$3$8 $2$7$4$9$5${10}")
	}
	return hpInBrackets.ReplaceAllString(body, "; $1;")
}
