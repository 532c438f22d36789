package statblock

import (
	"regexp"
	"slices"
	"strings"

	"muster/domain/importplan"
)

var (
	// plainFigure is a value that no words of a sentence follow.
	plainFigure = regexp.MustCompile(`(?i)^[^\s,]+(?:, ?\d\S*)*(?:$| ?[(\[+/x×]| (?:each|or|and \d|to \d|hp)\b)`)
	spellLabel  = regexp.MustCompile(`(?i)\b(?:duration|casting time|area of effect|components):`)
	coins       = regexp.MustCompile(`(?i)\d ?(?:[cegps]p|gems?)\b`)
	// fixture has an armour class and hit points only so that it can be broken.
	fixture = regexp.MustCompile(`(?i)\b(?:door|gate|portcullis|wall|lock|chest|bar|rope|chain|web|window|shutter|bridge|boat)s?\W*$`)
)

func (p Paragraph) isBlock() bool { return p.describesCreature(p.cut()) }

// describesCreature tells a creature's figures from prose that mentions some. It takes two plain figures, or more that are not plain.
// A few words that are no sentence need less.
func (p Paragraph) describesCreature(cut parts) bool {
	var given, plain []importplan.Field
	for _, c := range cut.clauses {
		isSign := !slices.Contains([]importplan.Field{importplan.Remark, importplan.XP, importplan.Level, importplan.Count}, c.field)
		if !isSign || !strings.ContainsAny(c.value, "0123456789½¼") || slices.Contains(given, c.field) {
			continue
		}
		given = append(given, c.field)
		if c.field == importplan.Damage || c.field == importplan.Attacks || plainFigure.MatchString(c.value) {
			plain = append(plain, c.field)
		}
	}
	hasHitDice := slices.Contains(plain, importplan.HitDice)
	switch {
	case len(given) == 0, len(given) <= 2 && spellLabel.MatchString(p.text):
		return false
	case len(given) <= 2 && !hasHitDice && fixture.MatchString(cut.head):
		return false
	case len(p.text) <= maxPhrase && !strings.HasSuffix(p.text, "."):
		return len(given) > 1 || hasHitDice || plain != nil && strings.ContainsAny(p.text, ":;(")
	}
	return len(given)+len(plain) >= 4
}

// looksLike says what a text with no creatures is.
func looksLike(lines []line) string {
	spells, treasure := 0, 0
	for _, l := range lines {
		if spellLabel.MatchString(l.text) {
			spells++
		} else if coins.MatchString(l.text) {
			treasure++
		}
	}
	switch {
	case spells > 0 && 20*spells >= len(lines):
		return "a list of spells"
	case 2*treasure > len(lines):
		return "a list of treasure or prices"
	}
	return "prose"
}
