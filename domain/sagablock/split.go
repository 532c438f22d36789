// Package sagablock reads the stat blocks of Ars Magica, as its books lay them out, into saga sheets.
package sagablock

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"muster/domain/entity"
)

// Block is one character or creature.
type Block struct {
	Name string
	// Line is where its first label is, counting from 1.
	Line   int
	values []value
}

type value struct {
	label string
	lines []string
}

const labels = `characteristics|size|age|decrepitude|warping(?: score)?|confidence(?: score)?|` +
	`virtues (?:and|&) flaws|virtues|flaws|(?:(?:magic|magical|mundane) )?qualities(?: (?:and|&) inferiorities)?|` +
	`(?:magic(?:al)? )?inferiorities|personality(?: traits?)?|reputations?|combat|soak|fatigue(?: levels)?|body levels|` +
	`wound penalties|abilities|pretenses|arts|twilight scars|equipment|encumbrance|spells(?: known)?|powers|vis|appearance|` +
	`natural weapons|customi[sz]ation notes|season|(?:magic|faerie|infernal|divine) might|might`

var (
	label     = regexp.MustCompile(`(?i)\b(` + labels + `) ?:`)
	firstMark = regexp.MustCompile(`(?s)^(?:[*_:\s\x{a0}]|</?\w+>){1,8}(?:int|cun).{1,200}\b(?:qik|qui)`)
	// notAName is a heading that may stand between a name and its block.
	notAName = regexp.MustCompile(`(?i)^(?:(?:game |character )?(?:statistics|stats|sheet)|stat block|description|story seed.*)$`)
	// inProse marks a line that is too like figures, or a sentence, to be a name.
	inProse    = regexp.MustCompile(`[:+]|-\d|\d,|[.,;]$|^\PL*$`)
	brokenWord = regexp.MustCompile(`(\pL)-\n(\pL)`)
	// beforeScores are the labels that may stand above a block's Characteristics.
	beforeScores = []string{"magic might", "faerie might", "infernal might", "divine might", "might", "season"}
	// inParagraphs are the labels whose text goes on after an empty line.
	inParagraphs = []string{"combat", "powers", "spells", "spells known"}
)

// FoundIn reports whether a text has a list of Characteristics, from Intelligence or Cunning to Quickness.
func FoundIn(text string) bool {
	return slices.ContainsFunc(strings.Split(strings.ToLower(text), "characteristics")[1:], firstMark.MatchString)
}

// splitter gathers blocks line by line.
type splitter struct {
	blocks []*Block
	// open is the block that is being read, and inValue whether its last value may go on.
	open    *Block
	inValue bool
	// title is the last heading, or else the last short line that stood by itself.
	title        string
	titleIsSure  bool
	afterGap     bool
	titleIsTaken bool
}

// Split finds the blocks of a text. Each is named by the heading, or the short line, above it.
func Split(text string) []*Block {
	s := splitter{afterGap: true}
	for i, line := range strings.Split(text, "\n") {
		for _, plain := range plainLines(line) {
			s.readLine(i+1, plain)
			s.afterGap = plain == ""
		}
	}
	// A book also uses the labels to explain them.
	return slices.DeleteFunc(s.blocks, func(b *Block) bool { return len(readScores(b.text("characteristics"))) < 2 })
}

func (s *splitter) readLine(number int, line string) {
	if heading, isHeading := strings.CutPrefix(line, "#"); isHeading {
		line = strings.Trim(heading, "# ")
		if found := label.FindStringIndex(line); found == nil || found[0] > 0 {
			s.open = nil
			s.setTitle(line, true)
			return
		}
	}
	var found [][]int
	if strings.Contains(line, ":") {
		found = label.FindAllStringSubmatchIndex(line, -1)
	}
	if s.open != nil && s.open.last().label == "powers" {
		// The account of a power may say "yields vis: 2 pawns".
		found = slices.DeleteFunc(found, func(mark []int) bool { return mark[0] > 0 && unicode.IsLower(rune(line[mark[0]])) })
	}
	if len(found) == 0 {
		s.readUnlabelled(line)
		return
	}
	s.readUnlabelled(strings.Trim(line[:found[0][0]], "-•:. "))
	for i, mark := range found {
		end := len(line)
		if i+1 < len(found) {
			end = found[i+1][0]
		}
		s.startValue(number, strings.ToLower(line[mark[2]:mark[3]]), line[mark[1]:end])
	}
}

func (s *splitter) setTitle(title string, isHeading bool) {
	if (isHeading || !s.titleIsSure || s.titleIsTaken) && !notAName.MatchString(title) {
		s.title = entity.Tidy(title)
		s.titleIsSure = isHeading
		s.titleIsTaken = false
	}
}

// readUnlabelled takes text for more of the last value, and perhaps for the name of the next block.
func (s *splitter) readUnlabelled(text string) {
	const mostWords = 8
	if text == "" {
		return
	}
	mayBeName := strings.Count(text, " ") < mostWords && !inProse.MatchString(text)
	if mayBeName {
		s.setTitle(text, false)
	}
	if s.open == nil || !s.inValue {
		return
	}
	last := s.open.last()
	if s.afterGap && !last.isUnfinished() && !slices.Contains(inParagraphs, last.label) {
		s.inValue = false
		return
	}
	last.lines = append(last.lines, text)
}

// isUnfinished reports whether a value breaks off, as it does at the foot of a page.
func (v *value) isUnfinished() bool {
	line := v.lines[len(v.lines)-1]
	switch {
	case line == "", strings.HasSuffix(line, ","), strings.HasSuffix(line, ";"):
		return true
	case v.label == "abilities":
		return !strings.ContainsAny(line[len(line)-1:], "0123456789).") && !strings.EqualFold(line, "none")
	}
	return false
}

func (s *splitter) startValue(number int, name, text string) {
	opens := name == "characteristics" || slices.Contains(beforeScores, name) && !s.titleIsTaken
	if opens && (s.open == nil || s.open.has("characteristics")) {
		s.openBlock(number)
	}
	if s.open != nil {
		s.open.values = append(s.open.values, value{name, []string{strings.TrimSpace(text)}})
		s.inValue = true
	}
}

// openBlock starts a block, whose name may have been taken for the end of the one before.
func (s *splitter) openBlock(number int) {
	if s.open != nil {
		last := s.open.last()
		if end := len(last.lines) - 1; end > 0 && entity.Tidy(last.lines[end]) == s.title {
			last.lines = last.lines[:end]
		}
	}
	s.open = &Block{Name: entity.Shorten(s.title), Line: number}
	s.blocks = append(s.blocks, s.open)
	s.titleIsTaken = true
}

func (b *Block) last() *value { return &b.values[len(b.values)-1] }

func (b *Block) has(name string) bool {
	return slices.ContainsFunc(b.values, func(v value) bool { return v.label == name })
}

// text is the first value whose label starts with a name.
func (b *Block) text(name string) string {
	for _, v := range b.values {
		if strings.HasPrefix(v.label, name) {
			return v.text()
		}
	}
	return ""
}

// text has the value's lines as they were, except that a word which was hyphenated over two is whole.
func (v value) text() string {
	text := strings.TrimSpace(strings.Join(v.lines, "\n"))
	// No more is read than a character's notes could hold.
	text = strings.ToValidUTF8(text[:min(len(text), entity.MaxText)], "")
	return brokenWord.ReplaceAllString(text, "$1$2")
}
