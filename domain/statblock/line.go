package statblock

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"muster/domain/entity"
	"muster/domain/importplan"
)

// line is a line of text that is not empty, and what it looks like.
type line struct {
	number int
	text   string
	// label is the one with which the line starts, if any, and value is the rest of the line.
	label importplan.Label
	value string
	// afterGap is set under an empty line, and goesOn if the line finishes the one above.
	afterGap, goesOn bool
	isHeading        bool
}

func (l line) place() string { return "line " + strconv.Itoa(l.number) }

func (l line) hasLabel() bool { return l.label.Text != "" }

// These are the kinds of furniture.
const (
	pageNumber         = `\W*page \d+(?: of \d+)?\W*`
	runningHead        = `(?:chapter|appendix) [^;]*|\d+ \| [^|]*|[^|]* \| \d+`
	headingOfCreatures = `(?:new |wandering )?(?:monsters|creatures|npcs|encounters)|bestiary`
	headingOfFigures   = `(?:game |combat )?(?:stats|statistics)|stat block|combat|abilities|ability scores|attributes`
)

var (
	// typography undoes what books, PDFs and web pages put in place of plain letters.
	typography = strings.NewReplacer("–", "-", "—", "-", "−", "-", "‐", "-", "‑", "-",
		"“", `"`, "”", `"`, "″", `"`, "’", "'", "‘", "'", "′", "'",
		"ﬁ", "fi", "ﬂ", "fl", "ﬀ", "ff", "\u00ad", "", "；", ";", "：", ":", "，", ",", "**", "", "__", "")
	ruledLine = regexp.MustCompile("^(?:[-=_*~+| \t]{3,}|```\\w*)$")
	// furniture is a page's number or running head, or a heading that names no creature.
	furniture = regexp.MustCompile(`(?i)^(?:` + pageNumber + `|` + runningHead + `|` + headingOfCreatures + `|` + headingOfFigures + `)$`)
	// headingMark is Markdown's, or the label of a name.
	headingMark = regexp.MustCompile(`(?i)^(?:#+ +)?(?:(?:name|monster|creature|title)(?::\s*|\t))?`)
	listMark    = regexp.MustCompile(`^[-*•] `)
	// smallLabel is told from a word by its capitals, which a text that has none is given.
	smallLabel = regexp.MustCompile(`\b(?:ac|hd|al|mv)(?:\b|\d)|(?:^|[;,] )[siwdc] ?\d+\b|; d `)
	// leader is the dots between a label and its value.
	leader = regexp.MustCompile(`^[: ]*(?:…|\. ?\.)[. …]*`)
	// columnLabel is too common a word to be a label anywhere but at the start of a line.
	columnLabel = regexp.MustCompile(`(?i)^(gold|weapon|max hp)[:\t]\s*`)
)

// readLines gives a text's lines, without those that are empty or only furniture.
func readLines(text string) (lines []line) {
	hasCapitals := strings.ContainsFunc(text, unicode.IsUpper)
	number := 0
	afterGap := true
	for written := range strings.Lines(text) {
		number++
		l := line{number: number, afterGap: afterGap}
		l.text = strings.TrimSpace(strings.TrimLeft(typography.Replace(written), "> \t"))
		if l.text == "" || ruledLine.MatchString(l.text) {
			afterGap = true
			continue
		}
		if !hasCapitals {
			l.text = smallLabel.ReplaceAllStringFunc(l.text, strings.ToUpper)
		}
		if last := len(lines) - 1; !afterGap && breaksLabel(lines[last].text, l.text) {
			lines[last].text += " " + l.text
			lines[last].classify(hasCapitals)
			continue
		}
		l.classify(hasCapitals)
		if (afterGap || !startsSmall(l.text)) && furniture.MatchString(l.text) && !FoundIn(l.text) {
			continue
		}
		if len(lines) > 0 && !l.hasLabel() && !l.isHeading {
			l.goesOn = lines[len(lines)-1].isUnfinished() || !afterGap && hasCapitals && startsSmall(l.text)
		}
		lines = append(lines, l)
		afterGap = false
	}
	return lines
}

// breaksLabel reports whether a line is only the first word of a label, which the next finishes: "HIT" and "DICE 3".
func breaksLabel(first, next string) bool {
	if strings.Contains(first, " ") || IsLabel(first) {
		return false
	}
	label, _ := importplan.LabelAt(first + " " + next)
	return len(label.Text) > len(first)+2
}

// classify finds the line's label, or takes off its mark of a heading.
func (l *line) classify(hasCapitals bool) {
	l.label, l.value = labelOfLine(l.text, hasCapitals)
	mark := headingMark.FindString(l.text)
	if rest := l.text[len(mark):]; mark != "" && rest != "" && !l.hasLabel() {
		l.text = rest
		l.isHeading = len(rest) <= maxPhrase && !strings.Contains(rest, "\t") && !FoundIn(rest)
	}
}

func (l line) isNumber() bool { return strings.Trim(l.text, "0123456789") == "" }

func (l line) isProse() bool {
	const mostWordsOfValue = 6
	return !l.goesOn && len(strings.Fields(l.text)) > mostWordsOfValue && !otherLabel.MatchString(l.text)
}

func (l line) isUnfinished() bool {
	return strings.ContainsAny(l.text[len(l.text)-1:], ",/") || l.hasLabel() && l.value == ""
}

func startsSmall(text string) bool { return 'a' <= text[0] && text[0] <= 'z' }

func isInCapitals(text string) bool { return text == strings.ToUpper(text) }

// labelOfLine gives the label with which a line starts, and its value. A label that stands alone has its value on the next line.
func labelOfLine(text string, hasCapitals bool) (label importplan.Label, value string) {
	text = text[len(listMark.FindString(text)):]
	if m := columnLabel.FindStringSubmatch(text); m != nil {
		field, _ := importplan.FieldOf(m[1])
		return importplan.Label{Field: field, Text: m[1]}, text[len(m[0]):]
	}
	label, found := importplan.LabelAt(text)
	rest := text[len(label.Text):]
	value = strings.TrimLeft(rest[len(leader.FindString(rest)):], " \t:=")
	isWord := len(label.Text) > 3
	mayBeLabel := found && (!startsSmall(text) || !hasCapitals && len(label.Text) > 2)
	switch {
	case value != "" && (value == rest || strings.ContainsAny(value[:1], ",;.)")):
		// The label only starts a longer word, or a sentence goes on from it.
	case found && strings.ContainsAny(rest[:len(rest)-len(value)], ":\t=.…"):
		return label, value
	case !mayBeLabel:
	case value == "" && isWord && !label.Prose, startsWithFigure.MatchString(value):
		return label, value
	case value == "", label.Field == importplan.Class && isInCapitals(text):
		// It is a heading.
	case isInCapitals(label.Text) && (!isInCapitals(value) || len(value) < 3):
		return label, value
	case isWord && label.Field != importplan.Remark && !label.Prose && label.Field != importplan.Level:
		return label, value
	}
	return importplan.Label{}, ""
}

// IsLabel reports whether a cell of a table is a stat block's label and nothing else.
func IsLabel(cell string) bool {
	cell = strings.Trim(cell, " :")
	label, found := importplan.LabelAt(cell)
	return found && label.Text == cell
}

var (
	// otherLabel is one that Muster does not know.
	otherLabel = regexp.MustCompile(`^\p{Lu}[\pL /]{1,24}: \S`)
	// brokenWord is a figure or a word that the end of a line has cut in two.
	brokenWord = regexp.MustCompile(`(\d[-/+])\n(\d)|(\p{Ll})-\n(\p{Ll})`)
)

// joinLines runs lines together.
func joinLines(lines []line) string {
	texts := make([]string, len(lines))
	for i, l := range lines {
		texts[i] = l.text
	}
	return unwrap(strings.Join(texts, "\n"))
}

func unwrap(text string) string {
	if strings.Contains(text, "-\n") || strings.Contains(text, "/\n") || strings.Contains(text, "+\n") {
		text = brokenWord.ReplaceAllString(text, "$1$2$3$4")
	}
	return entity.Tidy(text)
}
