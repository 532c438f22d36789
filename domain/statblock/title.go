package statblock

import (
	"regexp"
	"slices"
	"strings"

	"muster/domain/figure"
)

// mostBlurbLines is how many lines may stand between a name and its figures.
const mostBlurbLines = 15

var (
	// notTitle is a sentence, a field, a row of a table or a list of spells.
	notTitle = regexp.MustCompile(`[.!?;,]$|: |\t|   |^[^\pL\d*•"'(-]|^\PL*\pL?\PL*$`)
	// subtitle describes a creature, and follows its name.
	subtitle = regexp.MustCompile(`^(?i:(?:\S+[ -])?level\b)|^(?i:an?) \p{Ll}|^(?:\S+ ){6}`)
	// someFigures are part of a stat block that is run on.
	someFigures   = regexp.MustCompile(`\b` + acOrHD + `|\d\S*[;,] ?(?:\p{Lu}\p{Lu}|hp|#)|;$`)
	notPartOfName = regexp.MustCompile(`\d|\t|: |\.$|\S \S`)
)

// isTitle reports whether the line could be a name.
func (l line) isTitle() bool {
	if l.isHeading {
		return true
	}
	isPlain := !l.goesOn && !l.hasLabel() && len(l.text) <= maxPhrase
	return isPlain && !notTitle.MatchString(l.text) && !sentenceEnd.MatchString(l.text) && !FoundIn(l.text)
}

// findTitle gives the index of the line that names a creature, among those above its figures, or -1.
// touching is set if no empty line stands between them and the figures.
func findTitle(above []line, touching bool) int {
	last := len(above) - 1
	if last < 0 || touching && leadsIntoFigures(above[last]) {
		return -1
	}
	const fewWords = 3
	nearest := above[last]
	isNameWithFullStop := strings.HasSuffix(nearest.text, ".") && len(strings.Fields(nearest.text)) <= fewWords
	if touching && nearest.afterGap && isNameWithFullStop {
		return last
	}
	title := -1
	for i := last; i >= max(last-mostBlurbLines, 0); i-- {
		l := above[i]
		switch {
		case l.isHeading:
			return i
		case someFigures.MatchString(l.text):
			return title
		case !l.isTitle():
		case touching && !subtitle.MatchString(l.text):
			return topOfTitle(above[:i+1])
		case title < 0 || subtitle.MatchString(above[title].text):
			title = topOfTitle(above[:i+1])
		}
		touching = touching && !l.afterGap
	}
	return title
}

// leadsIntoFigures reports whether a line is the start of a block that is run on, and has only wrapped.
func leadsIntoFigures(l line) bool {
	isOpen := figure.OpenBrackets(l.text) > 0
	introduces := strings.HasSuffix(l.text, ":") && !l.isTitle()
	return isOpen || introduces || l.isUnfinished() || FoundIn(l.text) && !strings.HasSuffix(l.text, ".")
}

// topOfTitle gives the index of the first of the titles that end some lines. A name in capitals starts with the capitals.
func topOfTitle(lines []line) int {
	top := len(lines) - 1
	for top > 0 && !lines[top].afterGap && !lines[top].isHeading && lines[top-1].isTitle() {
		if isInCapitals(lines[top].text) && !isInCapitals(lines[top-1].text) && !lines[top-1].afterGap {
			break
		}
		top--
	}
	return top
}

// cutTitles parts a name from the lines that describe it. A word on a line of its own is part of the name.
func cutTitles(titles []line) (head string, subtitles []line) {
	isApart := func(l line) bool { return titles[0].isHeading || l.afterGap || notPartOfName.MatchString(l.text) }
	end := len(titles)
	if i := slices.IndexFunc(titles[1:], isApart); i >= 0 {
		end = i + 1
	}
	return joinLines(titles[:end]), titles[end:]
}
