// Package statblock reads stat blocks, as adventures print them, into records for importplan.
//
// Split cuts text into paragraphs. A paragraph has a head (its name, number and class) and a body,
// which is cut into clauses of a label and a value: "3 Orcs: AC 6; HD 1; hp 4, 7, 5".
package statblock

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/importplan"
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
	// Place is where it starts: "line 7".
	Place string
	// text is its lines run together.
	text  string
	lines []string
	// army is set for a line of an order of battle.
	army string
}

func placeOfLine(number int) string { return "line " + strconv.Itoa(number) }

func joinLines(lines []string) string {
	return entity.Tidy(brokenWord.ReplaceAllString(strings.Join(lines, "\n"), "$1$2$3$4"))
}

var (
	// typography undoes what books, PDFs and web pages put in place of plain letters.
	typography = strings.NewReplacer("–", "-", "—", "-", "−", "-", "‐", "-", "‑", "-",
		"“", `"`, "”", `"`, "″", `"`, "’", "'", "‘", "'", "′", "'",
		"ﬁ", "fi", "ﬂ", "fl", "ﬀ", "ff", "\u00ad", "", "；", ";", "：", ":", "，", ",", "**", "", "__", "")
	// sureLabel finds a label that surely belongs to a stat block, with its figure after or before it.
	sureLabel = regexp.MustCompile(`(?i)(?:^|[^\pL#])(` +
		`(?:a\.?c\.?|armou?r class|h\.?d\.?|hit dice|hp|hit points|thac[0o]|mv)[\s:=]*-? ?(?:[\d½]|[lIO]\b)` +
		`|(?:armou?r class|hit dice) ?:|frequency ?:|climate/terrain ?:` +
		`|\d[\d+/-]* ?(?:hd|hp)\s*(?:each)?[;,)])`)
	// blockStart is a line that starts with a name and goes on to an armour class or Hit Dice.
	blockStart  = regexp.MustCompile(`^[\d\s.)*•-]*\p{Lu}[^;:]*[:(\[].*\b(?:AC|HD)[ :]*-?\d`)
	armourClass = regexp.MustCompile(`\bAC[ :]*-?\d`)
	// brokenWord is a figure or a word that the end of a line has cut in two.
	brokenWord = regexp.MustCompile(`(\d[-/+])\n(\d)|(\p{Ll})-\n(\p{Ll})`)
)

// FoundIn reports whether a text has a label and figure that surely belong to a stat block.
func FoundIn(text string) bool { return sureLabel.MatchString(text) }

// isBlock reports whether the paragraph is a creature's figures, and not prose that mentions one of them.
func (p Paragraph) isBlock() bool {
	if len(p.text) > MaxLength || !FoundIn(p.text) {
		return false
	}
	if len(p.text) <= maxPhrase && !strings.HasSuffix(p.text, ".") {
		return true
	}
	var figures []importplan.Field
	for _, c := range p.cut().clauses {
		if c.field != importplan.Remark && digits.MatchString(c.value) && !slices.Contains(figures, c.field) {
			figures = append(figures, c.field)
		}
	}
	return len(figures) > 1
}

// Split cuts text into stat blocks and the prose between them, or into the lines of an order of battle. Any other text is an error.
func Split(text string) ([]Paragraph, error) {
	var s splitter
	number := 0
	hasCapitals := strings.ContainsFunc(text, unicode.IsUpper)
	for line := range strings.Lines(text) {
		number++
		if !hasCapitals {
			line = capitaliseLabel(line)
		}
		s.addLine(number, strings.TrimSpace(strings.TrimLeft(typography.Replace(line), "> \t")))
		if len(s.runs) > maxParagraphs {
			return nil, fmt.Errorf("it has more than the limit of %s paragraphs", explain.Number(maxParagraphs))
		}
	}
	s.endRun()
	var paragraphs []Paragraph
	for _, r := range s.runs {
		paragraphs = append(paragraphs, r.paragraphs()...)
	}
	if slices.ContainsFunc(paragraphs, Paragraph.isBlock) {
		return paragraphs, nil
	}
	if troops := splitOrderOfBattle(text); troops != nil {
		return troops, nil
	}
	return nil, errors.New(`it looks like prose: it has no stat block, such as "4 Orcs: AC 6; HD 1; hp 5 each", and no row of headings`)
}

// capitaliseLabel gives a label at the start of a line the capital that tells it from the rest of a wrapped sentence.
func capitaliseLabel(line string) string {
	if label, found := importplan.LabelAt(line); found && len(label.Text) > 2 && strings.HasPrefix(line[len(label.Text):], " ") {
		return explain.Capital(line)
	}
	return line
}

// run is lines that belong together.
type run struct {
	firstLine int
	lines     []string
}

type splitter struct {
	runs []run
	// These describe the run that is still open.
	open      run
	hasAC     bool
	firstKey  string
	lastIsKey bool
}

func (s *splitter) addLine(number int, line string) {
	givesAC := strings.Contains(line, "AC") && armourClass.MatchString(line)
	key := labelKey(line)
	switch {
	case line == "":
		s.endRun()
		return
	case givesAC && s.hasAC && key == "" && blockStart.MatchString(line):
		s.endRun()
	case key != "" && key == s.firstKey && !s.lastIsKey && isTitle(s.open.lines[len(s.open.lines)-1]) && s.open.endsInName():
		// The column starts again, so the line above is the next creature's name.
		last := len(s.open.lines) - 1
		name := s.open.lines[last]
		s.open.lines = s.open.lines[:last]
		s.endRun()
		s.open = run{number - 1, []string{name}}
	}
	if len(s.open.lines) == 0 {
		s.open.firstLine = number
	}
	s.open.lines = append(s.open.lines, line)
	s.hasAC = s.hasAC || givesAC
	s.firstKey = cmp.Or(s.firstKey, key)
	s.lastIsKey = key != ""
}

// endsInName reports whether the last line is not the end of a value that has wrapped.
func (r run) endsInName() bool {
	last := len(r.lines) - 1
	return last > 1 && !isUnfinished(r.lines[last-1]) && !strings.ContainsAny(r.lines[last], ";:")
}

// endRun closes the open run. One that starts with figures belongs to the figures or the name above the empty line.
func (s *splitter) endRun() {
	r := s.open
	*s = splitter{runs: s.runs}
	if len(r.lines) == 0 {
		return
	}
	if above := s.findStart(r); above < len(s.runs) {
		whole := s.runs[above]
		for _, next := range append(s.runs[above+1:], r) {
			whole.lines = append(whole.lines, next.lines...)
		}
		r = whole
		s.runs = s.runs[:above]
	}
	s.runs = append(s.runs, r)
}

const (
	// mostBlurbs is how many paragraphs may stand between a name and its figures.
	mostBlurbs = 3
	// mostLines is the length of the longest column that is gathered from between empty lines.
	mostLines = 100
)

// findStart gives the index of the earlier run with which a run's stat block starts, or the number of runs if there is none.
func (s *splitter) findStart(r run) int {
	start := len(s.runs)
	key := labelKey(r.lines[0])
	if key == "" && len(r.lines) == 1 && hasOtherLabel(r.lines[0]) {
		key = r.lines[0]
	}
	sure := sureLabel.FindStringIndex(joinLines(r.lines[:min(len(r.lines), 3)]))
	isTable := len(r.lines) > 1 && strings.Contains(r.lines[0], "\t") && hasLabel(r.lines[1])
	if key == "" && !isTable && (sure == nil || sure[0] > 0) {
		return start
	}
	for i := len(s.runs) - 1; i >= max(len(s.runs)-1-mostBlurbs, 0); i-- {
		lines := s.runs[i].lines
		switch {
		case len(lines) > mostLines:
			return start
		case slices.ContainsFunc(lines, hasLabel):
			isRepeat := slices.ContainsFunc(lines, func(line string) bool { return labelKey(line) == key })
			if i == len(s.runs)-1 && !isRepeat && !isTable {
				return i
			}
			return start
		case FoundIn(joinLines(lines)) && !strings.HasSuffix(lines[len(lines)-1], "."):
			return start
		case strings.HasPrefix(lines[0], "#"):
			return i
		case isTitle(lines[0]) && (start == len(s.runs) || isSubtitle(s.runs[start].lines[0])):
			start = i
		}
	}
	return start
}

var otherLabel = regexp.MustCompile(`^\p{Lu}[\pL /]{1,24}: \S`)

// hasOtherLabel reports whether a line is a label that Muster does not know, and its value.
func hasOtherLabel(line string) bool {
	return len(line) <= maxPhrase && otherLabel.MatchString(line) && !nameLabel.MatchString(line) && !FoundIn(line)
}

var subtitle = regexp.MustCompile(`(?i)\blevel\b|^an? |^(?:\S+ ){6}`)

func isSubtitle(line string) bool { return subtitle.MatchString(line) }

// paragraphs are the one that a run makes, or one for each creature of a table or of a room's description.
func (r run) paragraphs() (paragraphs []Paragraph) {
	place := placeOfLine(r.firstLine)
	for _, lines := range splitSideBySide(r.lines) {
		text := joinLines(lines)
		blocks := splitProse(text)
		if len(blocks) == 1 {
			paragraphs = append(paragraphs, Paragraph{Place: place, text: text, lines: lines})
			continue
		}
		for _, block := range blocks {
			paragraphs = append(paragraphs, Paragraph{Place: place, text: block})
		}
	}
	return paragraphs
}

var bracketedBlock = regexp.MustCompile(`[(\[](?:[^()\[\]]*[;,] ?)?AC[ :]*-?\d[^()]{0,20}(?:\([^()]*\))?[;,]`)

// splitProse cuts a paragraph after each block in brackets, if another follows it.
func splitProse(text string) (blocks []string) {
	start, end := 0, 0
	for _, found := range bracketedBlock.FindAllStringIndex(text, -1) {
		if found[0] < end {
			continue
		}
		if end > 0 {
			blocks = append(blocks, strings.TrimLeft(text[start:end], " ,.;"))
			start = end
		}
		end = endOfBrackets(text, found[0])
	}
	return append(blocks, strings.TrimLeft(text[start:], " ,.;"))
}

// endOfBrackets is the place after the bracket that closes the one at start, or else the end of the text.
func endOfBrackets(text string, start int) int {
	depth := 0
	for i := start; i < len(text); i++ {
		switch text[i] {
		case '(', '[':
			depth++
		case ')', ']':
			depth--
		}
		if depth == 0 {
			return i + 1
		}
	}
	return len(text)
}
