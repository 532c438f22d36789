// Package statblock reads stat blocks, as adventures print them, into records for importplan.
//
// Split cuts text into paragraphs. A block's figures either start on a line below its name (column.go) or run on from it (run_on.go).
// It has a head (its name, number and class) and clauses of a label and a value: "3 Orcs: AC 6; HD 1; hp 4, 7, 5".
package statblock

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"muster/domain/explain"
	"muster/domain/importplan"
)

const (
	// MaxLength is the length, in bytes, of the longest paragraph that is read as a stat block.
	MaxLength     = 10_000
	maxParagraphs = 100_000
	maxLines      = 1_000_000
	maxBlockLines = 200
	// maxPhrase is the length of the longest text that is taken for a name or a class, and not for prose.
	maxPhrase = 80
)

// Paragraph is one stat block, or the prose between two.
type Paragraph struct {
	// Place is where it starts: "line 7".
	Place string
	// text is all its lines run together, and heading the one above it.
	text, heading string
	// titles are the lines above the figures, if those start on a line. The figures are then a column, or else run on as a body.
	titles, column []line
	body           string
	// army is set for a line of an order of battle.
	army     string
	warnings []string
}

const sureLabels = `(?:a\.?c\.?|armou?r class|h\.?d\.?|hit dice|hp|hit points|thac[0o]|mv)[\s:=]*-? ?(?:[\d½]|[lIO]\b)` +
	`|(?:armou?r class|hit dice) ?:|frequency ?:|climate/terrain ?:` +
	`|\d[\d+/-]* ?(?:hd|hp)\s*(?:each)?[;,)]`

var (
	// sureLabel finds a label that surely belongs to a stat block, with its figure after or before it.
	sureLabel           = regexp.MustCompile(`(?i)(?:^|[^\pL#])(` + sureLabels + `)`)
	startsWithSureLabel = regexp.MustCompile(`(?i)^(?:` + sureLabels + `)`)
)

// FoundIn reports whether a text has a label and figure that surely belong to a stat block.
func FoundIn(text string) bool { return sureLabel.MatchString(text) }

// Split cuts text into stat blocks and the prose between them, or into the lines of an order of battle. Any other text is an error.
func Split(text string) ([]Paragraph, error) {
	if strings.Count(text, "\n") > maxLines {
		return nil, fmt.Errorf("it has more than the limit of %s lines", explain.Number(maxLines))
	}
	lines := readLines(text)
	if troops := splitOrderOfBattle(lines); troops != nil {
		return troops, nil
	}
	paragraphs := splitBlocks(lines)
	switch {
	case len(paragraphs) > maxParagraphs:
		return nil, fmt.Errorf("it has more than the limit of %s paragraphs", explain.Number(maxParagraphs))
	case slices.ContainsFunc(paragraphs, Paragraph.isBlock):
		return paragraphs, nil
	}
	const lacks = `: it has no stat block, such as "4 Orcs: AC 6; HD 1; hp 5 each", and no row of headings`
	return nil, errors.New("it looks like " + looksLike(lines) + lacks)
}

func splitBlocks(lines []line) (paragraphs []Paragraph) {
	spans := findSpans(lines)
	done := 0
	for i, s := range spans {
		limit := len(lines)
		if i+1 < len(spans) {
			limit = spans[i+1].title
		}
		blocks, end := s.paragraphs(lines[:limit])
		paragraphs = append(paragraphs, splitRunOn(lines[done:s.title])...)
		paragraphs = append(paragraphs, blocks...)
		done = end
	}
	return append(paragraphs, splitRunOn(lines[done:])...)
}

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
	`(\d+(?:[+-]\d+)?)[ -]?(?:hd|hit[ -]di[c]?e)(?: monsters?| creatures?)?`)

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
