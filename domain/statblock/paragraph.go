// Package statblock reads stat blocks, as adventures print them, into records for importplan.
//
// Split cuts text into paragraphs. A paragraph has a head (its name, number and class) and a body,
// which is cut into clauses of a label and a value: "3 Orcs: AC 6; HD 1; hp 4, 7, 5".
package statblock

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"muster/domain/entity"
	"muster/domain/explain"
)

const (
	// MaxLength is the length, in bytes, of the longest paragraph that is read as a stat block.
	MaxLength     = 10_000
	maxParagraphs = 100_000
	// maxPhrase is the length of the longest text that is taken for a name or a class, and not for prose.
	maxPhrase = 80
)

// Paragraph is one stat block, or the prose between two.
type Paragraph struct {
	firstLine int
	text      string
}

var (
	// typography undoes what books, PDFs and web pages put in place of plain letters.
	typography = strings.NewReplacer("–", "-", "—", "-", "−", "-", "‐", "-", "‑", "-",
		"“", `"`, "”", `"`, "″", `"`, "’", "'", "‘", "'", "′", "'",
		"ﬁ", "fi", "ﬂ", "fl", "ﬀ", "ff", "\u00ad", "", "；", ";", "：", ":", "，", ",", "**", "", "__", "")
	// sureLabel finds a label that surely belongs to a stat block, with its figure after or before it.
	sureLabel = regexp.MustCompile(`(?i)(?:^|[^\pL#])(` +
		`(?:a\.?c\.?|armou?r class|h\.?d\.?|hit dice|hp|hit points|thac[0o]|mv)[\s:=]*-? ?(?:[\d½]|[lIO]\b)` +
		`|frequency ?:|climate/terrain ?:` +
		`|\d[\d+/-]* ?(?:hd|hp)\s*(?:each)?[;,)])`)
	// blockStart is a line that starts with a name and goes on to an armour class or Hit Dice.
	blockStart  = regexp.MustCompile(`^[\d\s.)*•-]*\p{Lu}[^;:]*[:(\[].*\b(?:AC|HD)[ :]*-?\d`)
	armourClass = regexp.MustCompile(`\bAC[ :]*-?\d`)
	// brokenWord is a figure or a word that the end of a line has cut in two.
	brokenWord = regexp.MustCompile(`(\d[-/+])\n(\d)|(\p{Ll})-\n(\p{Ll})`)
)

// FoundIn reports whether a text has a label and figure that surely belong to a stat block.
func FoundIn(text string) bool { return sureLabel.MatchString(text) }

// Split cuts text at empty lines, and where a list has a stat block to a line. Text with no stat block is an error.
func Split(text string) ([]Paragraph, error) {
	var s splitter
	number := 0
	for line := range strings.Lines(text) {
		number++
		s.addLine(number, strings.TrimSpace(strings.TrimLeft(typography.Replace(line), "> \t")))
		if len(s.paragraphs) > maxParagraphs {
			return nil, fmt.Errorf("it has more than the limit of %s paragraphs", explain.Number(maxParagraphs))
		}
	}
	s.endParagraph()
	if !s.foundBlock {
		return nil, errors.New(`it has no stat block, such as "4 Orcs: AC 6; HD 1; hp 5 each", and no row of headings`)
	}
	return s.paragraphs, nil
}

type splitter struct {
	paragraphs []Paragraph
	foundBlock bool
	// These describe the paragraph that is still open.
	lines     []string
	firstLine int
	hasAC     bool
}

func (s *splitter) addLine(number int, line string) {
	givesAC := strings.Contains(line, "AC") && armourClass.MatchString(line)
	if line == "" || givesAC && s.hasAC && blockStart.MatchString(line) {
		s.endParagraph()
	}
	if line == "" {
		return
	}
	if len(s.lines) == 0 {
		s.firstLine = number
	}
	s.lines = append(s.lines, line)
	s.hasAC = s.hasAC || givesAC
}

func (s *splitter) endParagraph() {
	if len(s.lines) == 0 {
		return
	}
	text := entity.Tidy(brokenWord.ReplaceAllString(strings.Join(s.lines, "\n"), "$1$2$3$4"))
	s.lines = nil
	s.hasAC = false
	label := sureLabel.FindStringIndex(text[:min(len(text), MaxLength)])
	s.foundBlock = s.foundBlock || label != nil
	// A block that starts with its figures may have its name above an empty line.
	if label != nil && label[0] == 0 && len(s.paragraphs) > 0 {
		above := &s.paragraphs[len(s.paragraphs)-1]
		if len(above.text) <= maxPhrase && !FoundIn(above.text) {
			above.text = strings.TrimSuffix(above.text, ":") + ": " + text
			return
		}
	}
	s.paragraphs = append(s.paragraphs, Paragraph{s.firstLine, text})
}
