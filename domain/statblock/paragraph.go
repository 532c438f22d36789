// Package statblock reads stat blocks, as adventures print them, into records for importplan.
//
// Split cuts text into paragraphs. A block's figures either start on a line below its name (column.go) or run on from it (run_on.go).
// It has a head (its name, number and class) and clauses of a label and a value: "3 Orcs: AC 6; HD 1; hp 4, 7, 5".
package statblock

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"muster/domain/explain"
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

const (
	// labelAndFigure is "AC 6". A scanner may have taken the figure for a letter.
	labelAndFigure = `(?:a\.?c\.?|armou?r class|h\.?d\.?|hit dice|hp|hit points|thac[0o]|mv)[\s:=]*-? ?(?:[\d½]|[lIO]\b)`
	// labelAndColon starts a line of a bestiary, and figureAndLabel is "2 HD,".
	labelAndColon  = `(?:armou?r class|hit dice) ?:|frequency ?:|climate/terrain ?:`
	figureAndLabel = `\d[\d+/-]* ?(?:hd|hp)\s*(?:each)?[;,)]`

	sureLabels = labelAndFigure + `|` + labelAndColon + `|` + figureAndLabel
)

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
