// Package sagablock reads the stat blocks of Ars Magica, as its books lay them out, into saga sheets.
package sagablock

import (
	"regexp"
	"slices"
	"strings"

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
	`virtues (?:and|&) flaws|virtues|flaws|(?:magic )?qualities(?: and inferiorities)?|personality(?: traits?)?|reputations?|` +
	`combat|soak|fatigue(?: levels)?|wound penalties|abilities|pretenses|arts|twilight scars|equipment|encumbrance|` +
	`spells(?: known)?|powers|vis|appearance|natural weapons|season|(?:magic|faerie|infernal|divine) might|might`

var (
	label     = regexp.MustCompile(`(?i)\b(` + labels + `) ?:`)
	firstMark = regexp.MustCompile(`(?s)^[*_: \n]{1,8}(?:int|cun).{1,200}\b(?:qik|qui)`)
	boldLine  = regexp.MustCompile(`^[> ]*\*\*([^*:]+)\*\* *$`)
	markdown  = strings.NewReplacer("*", "", "_", "", `\`, "", "–", "-", "−", "-", "—", "-", "<br>", " ", "\u00a0", " ", "\t", " ")
	// beforeScores are the labels that may stand above a block's Characteristics.
	beforeScores = []string{"magic might", "faerie might", "infernal might", "divine might", "might", "season"}
	// prose are the labels whose text is not figures, and ends at an empty line.
	prose = []string{"appearance", "vis", "equipment", "encumbrance", "abilities", "pretenses"}
)

// FoundIn reports whether a text has a list of Characteristics, from Intelligence or Cunning to Quickness.
func FoundIn(text string) bool {
	for _, after := range strings.Split(strings.ToLower(text), "characteristics")[1:] {
		if firstMark.MatchString(after) {
			return true
		}
	}
	return false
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
		plain := strings.Trim(markdown.Replace(line), "> ")
		if boldLine.MatchString(line) {
			s.setTitle(plain, true)
		}
		s.readLine(i+1, plain)
	}
	return slices.DeleteFunc(s.blocks, func(b *Block) bool { return b.text("characteristics") == "" })
}

func (s *splitter) readLine(number int, line string) {
	if line == "" {
		s.afterGap = true
		return
	}
	defer func() { s.afterGap = false }()
	if heading, isHeading := strings.CutPrefix(line, "#"); isHeading {
		line = strings.Trim(heading, "# ")
		if !label.MatchString(line) {
			s.open = nil
			s.setTitle(line, true)
			return
		}
	}
	var marks [][]int
	if strings.Contains(line, ":") {
		marks = label.FindAllStringSubmatchIndex(line, -1)
	}
	if marks == nil {
		s.readUnlabelled(line)
		return
	}
	s.readUnlabelled(strings.Trim(line[:marks[0][0]], "-•:. "))
	for i, mark := range marks {
		end := len(line)
		if i+1 < len(marks) {
			end = marks[i+1][0]
		}
		s.startValue(number, strings.ToLower(line[mark[2]:mark[3]]), line[mark[1]:end])
	}
}

func (s *splitter) setTitle(title string, isHeading bool) {
	if isHeading || !s.titleIsSure || s.titleIsTaken {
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
	isShort := len(strings.Fields(text)) <= mostWords && !strings.ContainsAny(text, ":+") && !strings.HasSuffix(text, ".")
	if isShort {
		s.setTitle(text, false)
	}
	if s.open == nil || !s.inValue {
		return
	}
	last := &s.open.values[len(s.open.values)-1]
	if s.afterGap && (isShort || slices.Contains(prose, last.label)) {
		s.inValue = false
		return
	}
	last.lines = append(last.lines, text)
}

func (s *splitter) startValue(number int, name, text string) {
	opens := name == "characteristics" || slices.Contains(beforeScores, name) && !s.titleIsTaken
	if opens && (s.open == nil || s.open.has("characteristics")) {
		s.open = &Block{Name: s.title, Line: number}
		s.blocks = append(s.blocks, s.open)
		s.titleIsTaken = true
	}
	if s.open != nil {
		s.open.values = append(s.open.values, value{name, []string{strings.TrimSpace(text)}})
		s.inValue = true
	}
}

func (b *Block) has(name string) bool {
	return slices.ContainsFunc(b.values, func(v value) bool { return v.label == name })
}

// text is the first value whose label starts with a name, with its lines as they were.
func (b *Block) text(name string) string {
	for _, v := range b.values {
		if strings.HasPrefix(v.label, name) {
			return strings.TrimSpace(strings.Join(v.lines, "\n"))
		}
	}
	return ""
}
