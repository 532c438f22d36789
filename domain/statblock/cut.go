package statblock

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"muster/domain/importplan"
)

// parts are a stat block cut up.
type parts struct {
	// head has the name, and subtitles are the lines between it and the figures.
	head      string
	subtitles []line
	clauses   []clause
	// attacksAs is the Hit Dice in "attacks as a 5 HD monster".
	attacksAs string
}

var attacksAs = regexp.MustCompile(`(?i)\b(?:attacks?|fights?|strikes?|hits) as (?:if |an? )*` +
	`(\d+(?:[+-]\d+)?)[ -]?(?:hd|hit[ -]dic?e)(?: monsters?| creatures?)?`)

// cut finds the name and the clauses of a paragraph. Prose that has no sure label has none.
func (p Paragraph) cut() (cut parts) {
	figures := p.body
	switch {
	case len(p.text) > MaxLength:
		return cut
	case p.titles != nil:
		cut.head, cut.subtitles = cutTitles(p.titles)
	case FoundIn(p.text):
		cut.head, figures = cutHead(p.text)
		cut.head = cmp.Or(strings.TrimSpace(cut.head), p.heading)
	}
	cut.clauses = append(readClauses(figures), readColumn(p.column)...)
	// The description under a column tells of leaders and young, who fight as others.
	if p.column != nil && slices.ContainsFunc(cut.clauses, func(c clause) bool { return c.field == importplan.HitDice }) {
		figures = joinLines(p.column)
	} else {
		figures = p.text
	}
	if m := attacksAs.FindStringSubmatch(figures); m != nil {
		cut.attacksAs = m[1]
	}
	return cut
}

// cutHead parts a block's name, with whatever describes it, from its figures. These start after the
// last colon or open bracket before the first sure label, or else at that label.
func cutHead(text string) (head, body string) {
	sure := sureLabel.FindStringSubmatchIndex(text)[2]
	var open []int
	colon, early := -1, -1
	for i, b := range []byte(text[:sure]) {
		switch {
		case early < 0 && len(open) == 0 && (b == ';' || i > 0 && text[i-1] == ' ' && isEarlyLabel(text, i)):
			early = i
		case b == '(' || b == '[':
			open = append(open, i)
		case (b == ')' || b == ']') && len(open) > 0:
			open = open[:len(open)-1]
		case b == ':' && colon < 0 && len(open) == 0:
			colon = i
		}
	}
	switch {
	case len(open) > 0:
		return text[:open[0]], withoutStory(text[open[0]:])
	case colon >= 0 && (early < 0 || colon < early || text[early] == ';'):
		// In "Orc Size: M", the colon is a label's.
		for i := 1; i < colon; i++ {
			c, found := labelAt(text[i:], false, true)
			if found && text[i-1] == ' ' && i+len(c.label) == colon && len(c.label) > 1 {
				return text[:i], text[i:]
			}
		}
		return text[:colon], text[colon+1:]
	}
	if early >= 0 {
		return text[:early], text[early:]
	}
	return text[:sure], text[sure:]
}

var (
	alignment  = regexp.MustCompile(`(?i)^al:? [lnc][gne]?[;,]`)
	shortValue = regexp.MustCompile(`^:? [^;:]{1,20};`)
)

// isEarlyLabel reports whether a label in capitals, such as AL, starts at a place before the first sure one.
func isEarlyLabel(text string, i int) bool {
	c, found := labelAt(text[i:], false, false)
	afterPunctuation := i > 1 && strings.IndexByte(".,)", text[i-2]) >= 0
	isShort := len(c.label) == 2 || len(c.label) == 3
	label, _ := importplan.LabelAt(text[i:])
	startsFields := len(label.Text) > 2 && i > 1 && text[i-2] == '.' && shortValue.MatchString(text[i+len(label.Text):])
	if startsFields || afterPunctuation && alignment.MatchString(text[i:]) {
		return true
	}
	return found && isShort && c.label == strings.ToUpper(c.label) && (afterPunctuation || c.label == "AL" && text != strings.ToUpper(text))
}

// withoutStory gives the figures in brackets at the start of a text, and what follows them unless it is prose.
func withoutStory(text string) string {
	const mostWords = 3
	end := endOfBrackets(text, 0)
	after := strings.TrimLeft(text[end:], " ,.;:")
	if _, isFigure := labelAt(after, false, false); !isFigure && len(strings.Fields(after)) > mostWords {
		return text[1:end]
	}
	return text[1:]
}
