package statblock

import (
	"regexp"
	"slices"
	"strings"

	"muster/domain/importplan"
)

const (
	// columnLabels is how many lines of one label and its value make a block a column, as a bestiary sets one.
	columnLabels = 3
	// mostWrappedLines is how many lines with no label may stand between two of a block's labels.
	mostWrappedLines = 12
)

// span is a stat block whose figures start on a line below its name. These are the indexes of the name, and of the first and last label.
type span struct{ title, first, last int }

// findSpans finds the blocks that are set out by lines.
func findSpans(lines []line) (spans []span) {
	// free is the first line that belongs to no span yet.
	free := 0
	for first := 0; first < len(lines); first++ {
		if !lines[first].hasLabel() && !startsWithSureLabel.MatchString(lines[first].text) {
			continue
		}
		title := findTitle(lines[free:first], !lines[first].afterGap)
		if title < 0 && first > free && strings.Contains(lines[first-1].text, "\t") && !lines[first-1].hasLabel() {
			// A table of creatures side by side may have no title but their names.
			title = first - 1 - free
		}
		if title < 0 {
			continue
		}
		last := first + lastLabel(lines[first:])
		if isWhole(lines[free+title : last+1]) {
			spans = append(spans, span{free + title, first, last})
			first = last
			free = last + 1
		}
	}
	return spans
}

// isWhole reports whether a title and the lines under it are a block, and not the end of one that has wrapped.
// In the middle of a paragraph it takes an armour class or Hit Dice.
func isWhole(lines []line) bool {
	if lines[0].afterGap || lines[0].isHeading {
		return slices.ContainsFunc(lines, line.isVital)
	}
	return slices.ContainsFunc(lines, func(l line) bool {
		return l.label.Field == importplan.AC || l.label.Field == importplan.HitDice || givenOnce(l.text) != nil
	})
}

func isVital(f importplan.Field) bool {
	return f == importplan.AC || f == importplan.HitDice || f == importplan.HP
}

// isVital reports whether the line gives an armour class, Hit Dice or hit points.
func (l line) isVital() bool { return isVital(l.label.Field) || FoundIn(l.text) }

// key is the same for lines that give the same thing.
func (l line) key() string {
	if l.label.Field == importplan.Remark {
		return strings.ToLower(l.label.Text)
	}
	return string(l.label.Field)
}

// lastLabel gives the index of the last label of the block whose figures start some lines.
func lastLabel(lines []line) (last int) {
	given := []string{lines[0].key()}
	// A title among the labels is taken for a wrapped value, unless the labels after it start again.
	beforeTitle := -1
	afterProse := false
	for i := 1; i < len(lines) && i-last <= mostWrappedLines && i < maxBlockLines; i++ {
		l := lines[i]
		isRepeat := l.hasLabel() && slices.Contains(given, l.key())
		switch {
		case isRepeat && beforeTitle >= 0:
			return beforeTitle
		case isRepeat && isVital(l.label.Field) && l.label.Field != importplan.HP:
			return last
		case l.hasLabel() && afterProse && !strings.Contains(l.text, ":"):
			return last
		case l.startsBlock(), startsAfresh(l, lines[i-1]):
			return last
		case l.hasLabel():
			given = append(given, l.key())
			last = i
		case l.isTitle():
			beforeTitle = last
		case l.isProse():
			afterProse = true
		}
	}
	return last
}

// startsAfresh reports whether a line is surely a title or a paragraph of its own, and not a value that has wrapped.
func startsAfresh(l, above line) bool {
	if !l.isTitle() {
		isField := l.hasLabel() || otherLabel.MatchString(l.text) && !FoundIn(l.text)
		return l.afterGap && !l.goesOn && !isField && !l.isNumber()
	}
	firstWord, _, _ := strings.Cut(l.text, " ")
	startsLikeLabel := IsLabel(firstWord)
	standsOut := isInCapitals(l.text) && !isInCapitals(above.text) && !digits.MatchString(l.text) && !startsLikeLabel
	afterSentence := strings.HasSuffix(above.text, ".") && strings.Contains(above.text, " ")
	return l.isHeading || l.afterGap || standsOut || afterSentence && !above.hasLabel()
}

// paragraphs gives the span's creature, or one for each that it sets side by side, and the index of the first line that is not theirs.
// The description that follows the figures is theirs, to be kept in the notes.
func (s span) paragraphs(lines []line) (paragraphs []Paragraph, end int) {
	end = s.last + 1
	length := len(joinLines(lines[s.title:end]))
	for end < len(lines) && !lines[end].endsDescription() && length+len(lines[end].text) < MaxLength {
		length += len(lines[end].text) + 1
		end++
	}
	p := Paragraph{Place: lines[s.title].place(), text: joinLines(lines[s.title:end]), titles: lines[s.title:s.first]}
	column := entriesOf(lines[s.first:end], s.last-s.first)
	if several := p.sideBySide(column, joinLines(lines[s.last+1:end])); several != nil {
		return several, end
	}
	if isColumn(lines[s.first : s.last+1]) {
		p.column = column
	} else {
		p.body = joinLines(lines[s.first:end])
	}
	return []Paragraph{p}, end
}

func (l line) endsDescription() bool {
	return l.afterGap && !l.goesOn || l.isHeading || l.startsBlock() || roomHeading.MatchString(l.text)
}

// severalFields marks a line that has more than one label.
var severalFields = regexp.MustCompile(`;|,$|, ?\p{Lu}\p{Lu}`)

func isColumn(lines []line) bool {
	count := 0
	for _, l := range lines {
		if l.hasLabel() && !severalFields.MatchString(l.text) {
			count++
		}
	}
	return count >= columnLabels
}

// entriesOf joins each line of a column to those into which it wraps. The description, below the last label, is left out.
func entriesOf(lines []line, lastLabel int) (entries []line) {
	for i, l := range lines {
		last := len(entries) - 1
		isPageNumber := last >= 0 && entries[last].value != "" && !lines[i-1].isUnfinished() && l.isNumber()
		switch {
		case isPageNumber:
		case i > lastLabel && l.isProse():
			return entries
		case last >= 0 && !l.hasLabel() && wraps(entries[last], l):
			entries[last].text += "\n" + l.text
			entries[last].value += "\n" + l.text
		case i > lastLabel:
			return entries
		default:
			entries = append(entries, l)
		}
	}
	return entries
}

var moreOfValue = regexp.MustCompile(`^(?:[\p{Ll}\d([+/]|AND |OR |PLUS )`)

// wraps reports whether a line with no label is more of the entry above it.
func wraps(entry, l line) bool {
	isOpen := strings.Count(entry.text, "(") > strings.Count(entry.text, ")")
	return l.goesOn || !l.afterGap && (isOpen || moreOfValue.MatchString(l.text))
}

// readColumn reads a label to a line.
func readColumn(entries []line) (clauses []clause) {
	// In "Armour Class - 7" the dash is no minus, if the Hit Dice have one too.
	hasDashes := slices.ContainsFunc(entries, func(entry line) bool {
		return entry.label.Field == importplan.HitDice && strings.HasPrefix(entry.value, "- ")
	})
	for _, entry := range entries {
		if hasDashes {
			entry.value = strings.TrimPrefix(entry.value, "- ")
		}
		text := unwrap(entry.text)
		if entry.hasLabel() && !IsLabel(entry.label.Text) {
			clauses = append(clauses, clause{field: entry.label.Field, label: entry.label.Text, value: unwrap(entry.value)})
			continue
		}
		if entry.hasLabel() {
			text = entry.label.Text + ": " + unwrap(entry.value)
		}
		first, startsWithLabel := labelAt(text, true, false)
		if !entry.hasLabel() && (!startsWithLabel || len(text) > maxPhrase || !digits.MatchString(text)) {
			continue
		}
		// In "Move: 90 ft; 180 ft flying", what follows the semicolon is more of the same remark.
		isMoreOfRemark := func(c clause) bool { return c.label == "" && first.field == importplan.Remark }
		clauses = append(clauses, slices.DeleteFunc(readClauses(text), isMoreOfRemark)...)
	}
	return clauses
}
