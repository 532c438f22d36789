package statblock

import (
	"regexp"
	"strings"

	"muster/domain/importplan"
)

// proseLabels are the labels whose values are words.
const proseLabels = `special attacks?|special defen[cs]es?|special|spells?|sa|sd|sq|equipment|possessions|gear`

// labels are those of every dialect, as patterns without regard to letter case. A Remark only ends the value before it.
var labels = []struct {
	field   importplan.Field
	pattern string
}{
	{importplan.THAC0, `t(?:h|ii|l-l) ?ac ?[0oø]`},
	{importplan.AC, `armou?r class|a\.c\.?|ac`},
	{importplan.HitDice, `hit dice|hit die|h\.d\.?|h ?d|iid`},
	{importplan.HP, `hit points|h\.p\.?|hps?|hits|lip`},
	{importplan.Attacks, `(?:no\.? ?(?:of )?|number of |# ?(?:of )?)(?:attacks|att?k?s?)|attacks|atks?|att|at`},
	{importplan.Damage, `damage ?/ ?attack|damage|dmg|dam|dm|d/a`},
	{importplan.XP, `level ?/ ?x\.?p\.?(?: value)?|cl ?/ ?xp|x\.?p\.?(?: value)?|exp`},
	{importplan.Level, `level|lvl?`},
	{importplan.Class, `class`},
	{importplan.Count, `no\.? ?(?:appearing|enc(?:ountered|\.)?)|na`},
	{importplan.Str, `strength|str`},
	{importplan.Dex, `dexterity|dex`},
	{importplan.Con, `constitution|con|co`},
	{importplan.Int, `intelligence|int|in`},
	{importplan.Wis, `wisdom|wis`},
	{importplan.Cha, `charisma|cha|chr|ch`},
	{importplan.Size, `size|sz`},
	{importplan.Remark, `movement|move|mv|morale|ml|alignment|al|saving throws?|save as|saves?|sv|magic resistance|mr|` +
		`treasure type|treasure|tt|aac|bhb|ab|frequency|% in lair|lair probability|climate/terrain|organi[sz]ation|` +
		`activity cycle|diet|psionic ability`},
	{importplan.Remark, proseLabels},
}

// anyLabel has a group for each row of labels, and a last one for the capitals that are labels by themselves.
var anyLabel = func() *regexp.Regexp {
	groups := make([]string, len(labels))
	for i, l := range labels {
		groups[i] = "(" + l.pattern + ")"
	}
	pattern := regexp.MustCompile(`^(?:(?i:` + strings.Join(groups, "|") + `)|([SIWDC]))`)
	pattern.Longest()
	return pattern
}()

// startsWithFigure allows for a 1 or a 0 that was scanned as a letter.
var startsWithFigure = regexp.MustCompile(`^\.? ?(?:[+-]? ?[\d½¼]|[lI|O](?:[\dO]|d\d|[-+/]\d|\b)|d\d)`)

// isLetter takes every byte outside ASCII for part of a letter.
func isLetter(b byte) bool { return 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z' || b >= 0x80 }

// labelAt reads a label from the start of text, if one is there. After punctuation nearly any label will do.
// Elsewhere it needs a colon or, outside prose, a figure or capitals: "at" and "special" are also words.
func labelAt(text string, afterPunctuation, inProse bool) (c clause, found bool) {
	m := anyLabel.FindStringSubmatch(text)
	if m == nil {
		return c, false
	}
	c.label = m[0]
	for i, l := range labels {
		if m[i+1] != "" {
			c.field = l.field
			c.prose = l.pattern == proseLabels
		}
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
	// valueFirst is a clause such as "14 hp", "5, 9 hp each" or "2 attacks". After a comma the value cannot be a list.
	valueFirst = regexp.MustCompile(`(?i)(^ ?|[;:(\[.] ?)(\d[\d+/, -]*?|½)` + labelAfterValue +
		`|(, )(\d{1,3}(?:,\d{3})*|\d[\d+/-]*|½)` + labelAfterValue)
	// hpInBrackets follows Hit Dice: "HD 2 (hp 9)".
	hpInBrackets = regexp.MustCompile(`(?i)\((hp [^()]*)\)`)
)

// putLabelsFirst puts each label before its value, and frees hit points from their brackets.
func putLabelsFirst(body string) string {
	// A match takes the punctuation that the next one starts with, so neighbours need a second round.
	for range 2 {
		body = valueFirst.ReplaceAllString(body, "$1$6$3$8 $2$7$4$9$5${10}")
	}
	return hpInBrackets.ReplaceAllString(body, "; $1;")
}
