package statblock

import (
	"regexp"
	"slices"
	"strings"
)

const (
	// thenFigure follows a label, as far as the first digit of its figure.
	thenFigure = `[ :]*-?\d`
	acOrHD     = `(?:AC|HD)` + thenFigure
	// nameOfBlock is any text with a colon or a bracket in it, or else a few plain words.
	nameOfBlock = `\pL(?:[^;:]*[:(\[].*|[\pL ,'-]{2,40})`
)

var (
	// blockStart is a line that starts with a name and goes on to its figures.
	blockStart = regexp.MustCompile(`^[\d\s.)*•-]*` + nameOfBlock + `\b` + acOrHD)
	// moreThanAnAside tells a stat line from a mention of someone's armour class.
	moreThanAnAside = regexp.MustCompile(`;|HD|\b(?:hp|HP) ?\d`)
	// onlyOnce is a figure that a creature has once, so that a second is another's.
	onlyOnce = regexp.MustCompile(`\b(AC|HD)` + thenFigure)
	// roomHeading is "Room 12. The well" or "12. THE WELL".
	roomHeading = regexp.MustCompile(`^(?:(?i:room|area) \d+[a-z]?(?:[.:]? [\pL' ]*)?|\d+[a-z]?[.)] \p{Lu}[\p{Lu}' ]{2,})$`)
	countedName = regexp.MustCompile(`^\d+ \pL`)
)

// startsBlock reports whether the line has both a name and figures.
func (l line) startsBlock() bool {
	isMidSentence := l.goesOn && startsSmall(l.text) && !strings.Contains(l.text, ": AC") && !strings.Contains(l.text, ": HD")
	if l.hasLabel() || isMidSentence {
		return false
	}
	return givenOnce(l.text) != nil && blockStart.MatchString(l.text) && moreThanAnAside.MatchString(l.text)
}

// givenOnce lists the labels, AC and HD, with which a text gives a figure.
func givenOnce(text string) (labels []string) {
	if strings.Contains(text, "AC") || strings.Contains(text, "HD") {
		for _, m := range onlyOnce.FindAllStringSubmatch(text, 2) {
			labels = append(labels, m[1])
		}
	}
	return labels
}

// splitRunOn cuts lines into prose, and blocks whose figures run on from their names. It does not matter where such a block wraps.
func splitRunOn(lines []line) (paragraphs []Paragraph) {
	heading := ""
	for len(lines) > 0 {
		if lines[0].isHeading {
			heading = lines[0].text
			lines = lines[1:]
			continue
		}
		length := paragraphLength(lines)
		for _, part := range splitAtNames(joinLines(lines[:length])) {
			for _, text := range splitProse(part) {
				paragraphs = append(paragraphs, Paragraph{Place: lines[0].place(), text: text, heading: heading})
			}
		}
		heading = ""
		lines = lines[length:]
	}
	return paragraphs
}

// paragraphLength counts the lines up to the next empty one, heading or block.
func paragraphLength(lines []line) int {
	given := map[string]bool{}
	isSecond := func(l line) bool {
		return l.startsBlock() && slices.ContainsFunc(givenOnce(l.text), func(label string) bool { return given[label] })
	}
	for i := 1; i < len(lines); i++ {
		l := lines[i]
		above := lines[i-1]
		for _, label := range givenOnce(above.text) {
			given[label] = true
		}
		countsNext := l.isNumber() && i+1 < len(lines) && strings.HasSuffix(above.text, ")") && isSecond(lines[i+1])
		isUnderTitle := l.startsBlock() && (roomHeading.MatchString(above.text) || above.isTitle() && countedName.MatchString(l.text))
		isNextRoom := len(given) > 0 && roomHeading.MatchString(l.text)
		if l.afterGap || l.isHeading || isSecond(l) || countsNext || isUnderTitle || isNextRoom {
			return i
		}
	}
	return len(lines)
}

var nameAfterSentence = regexp.MustCompile(`\. ([^.;:]+): ?` + acOrHD)

// splitAtNames cuts a paragraph before each sentence that is another block: "Orc: AC 6; HD 1. Ogre: AC 5; HD 4".
func splitAtNames(text string) (blocks []string) {
	start := 0
	for _, m := range nameAfterSentence.FindAllStringSubmatchIndex(text, -1) {
		if givenOnce(text[start:m[2]]) != nil && !IsLabel(text[m[2]:m[3]]) {
			blocks = append(blocks, text[start:m[2]-1])
			start = m[2]
		}
	}
	return append(blocks, text[start:])
}

// bracketedBlock is the start of "(AC 6; HD 1)", in which other figures may come first.
var bracketedBlock = regexp.MustCompile(`[(\[](?:[^()\[\]]*[;,] ?)?AC` + thenFigure + `[^()]{0,20}(?:\([^()]*\))?[;,]`)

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
