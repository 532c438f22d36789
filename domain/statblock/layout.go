package statblock

import (
	"regexp"
	"slices"
	"strings"

	"muster/domain/importplan"
)

// columnLabels is how many lines of a label and its value make a block a column, as a bestiary sets one.
const columnLabels = 3

// labelOfLine gives the label with which a line starts, if the line also has its value.
func labelOfLine(line string) (label importplan.Label, value string, found bool) {
	line = listMark.ReplaceAllString(line, "")
	label, found = importplan.LabelAt(line)
	if !found {
		return label, "", false
	}
	rest := line[len(label.Text):]
	value = strings.TrimLeft(rest, " \t:=")
	if value == "" || value == rest || strings.ContainsAny(value[:1], ",;.)") {
		return label, "", false
	}
	isMarked := strings.ContainsAny(rest[:len(rest)-len(value)], ":\t=")
	isCapitalised := line[0] <= 'Z'
	standsOut := label.Text == strings.ToUpper(label.Text) && (value != strings.ToUpper(value) || len(value) < 3)
	isFigure := len(label.Text) > 3 && label.Field != importplan.Remark && !label.Prose && label.Field != importplan.Level
	return label, value, isMarked || isCapitalised && (startsWithFigure.MatchString(value) || standsOut || isFigure)
}

// IsLabel reports whether a cell of a table is a stat block's label and nothing else.
func IsLabel(cell string) bool {
	cell = strings.Trim(cell, " :")
	label, found := importplan.LabelAt(cell)
	return found && label.Text == cell
}

func hasLabel(line string) bool {
	_, _, found := labelOfLine(line)
	return found
}

// labelKey is the same for lines that give the same thing, and empty for a line with no label.
func labelKey(line string) string {
	switch label, _, found := labelOfLine(line); {
	case !found:
		return ""
	case label.Field == importplan.Remark:
		return strings.ToLower(label.Text)
	default:
		return string(label.Field)
	}
}

func isColumn(lines []string) bool {
	count := 0
	for _, line := range lines {
		if !strings.Contains(line, ";") && hasLabel(line) {
			count++
		}
	}
	return count >= columnLabels
}

var (
	listMark  = regexp.MustCompile(`^[-*•] `)
	nameLabel = regexp.MustCompile(`(?i)^(?:name|monster|creature)[:\t]\s*`)
	cellGap   = regexp.MustCompile(` *\t *| {2,}`)
)

// isTitle reports whether a line could be a name, and is no sentence.
func isTitle(line string) bool {
	endsSentence := strings.HasSuffix(line, ".") && strings.Count(line, " ") > 2
	isMidSentence := 'a' <= line[0] && line[0] <= 'z' && len(line) > maxPhrase/2
	return len(line) <= maxPhrase && !endsSentence && !isMidSentence
}

// parts are a stat block cut up.
type parts struct {
	// head has the name, and subtitles are the lines between it and the figures.
	head      string
	subtitles []string
	clauses   []clause
	// attacksAs is the Hit Dice in "attacks as a 5 HD monster".
	attacksAs string
}

var attacksAs = regexp.MustCompile(`(?i)\b(?:attacks?|fights?|strikes?|hits) as (?:if |an? )*` +
	`(\d+(?:[+-]\d+)?)[ -]?(?:hd|hit[ -]di[c]?e)(?: monsters?| creatures?)?`)

// cut finds the name and the clauses of a paragraph: by its lines if its figures start on one, and else by its punctuation.
func (p Paragraph) cut() (cut parts) {
	if m := attacksAs.FindStringSubmatch(p.text); m != nil {
		cut.attacksAs = m[1]
	}
	first := slices.IndexFunc(p.lines, hasLabel)
	if first < 1 || !standsAboveFigures(p.lines[:first]) {
		var body string
		cut.head, body = cutHead(p.text)
		cut.clauses = readClauses(body)
		return cut
	}
	cut.head, cut.subtitles = cutTitles(p.lines[:first])
	if lines := p.lines[first:]; isColumn(lines) {
		cut.clauses = readColumn(lines)
	} else {
		cut.clauses = readClauses(joinLines(lines))
	}
	return cut
}

// standsAboveFigures reports whether some lines are only a name and what describes it, and not the start of a block that wraps.
func standsAboveFigures(lines []string) bool {
	text := nameLabel.ReplaceAllString(joinLines(lines), "")
	isOpen := strings.Count(text, "(")+strings.Count(text, "[") > strings.Count(text, ")")+strings.Count(text, "]")
	_, afterColon, _ := strings.Cut(nameLabel.ReplaceAllString(lines[0], ""), ":")
	return !isOpen && afterColon == "" && !sureLabel.MatchString(lines[0]) && !strings.HasSuffix(text, ";")
}

// cutTitles finds the name among the lines above the figures. A few more words on the next line are part of it.
func cutTitles(lines []string) (head string, subtitles []string) {
	first := max(slices.IndexFunc(lines, isTitle), 0)
	head = nameLabel.ReplaceAllString(lines[first], "")
	subtitles = lines[first+1:]
	for len(subtitles) > 0 && !strings.HasPrefix(head, "#") && !notPartOfName.MatchString(subtitles[0]) {
		head += " " + subtitles[0]
		subtitles = subtitles[1:]
	}
	return joinLines([]string{head}), subtitles
}

var notPartOfName = regexp.MustCompile(`\d|\t|: |\.$|\S \S`)

// readColumn reads a label to a line. A line with no label goes on from the one above, unless it starts a sentence of its own.
func readColumn(lines []string) (clauses []clause) {
	var entries []string
	for _, line := range lines {
		label, value, found := labelOfLine(line)
		last := len(entries) - 1
		switch {
		case found:
			entries = append(entries, label.Text+": "+value)
		case 'A' <= line[0] && line[0] <= 'Z' && !isUnfinished(entries[last]):
			entries = append(entries, line)
		default:
			entries[last] += "\n" + line
		}
	}
	for _, entry := range entries {
		entry = joinLines([]string{entry})
		first, startsWithLabel := labelAt(entry, true, false)
		if !hasLabel(entry) && (!startsWithLabel || len(entry) > maxPhrase || !digits.MatchString(entry)) {
			continue
		}
		// In "Move: 90 ft; 180 ft flying", what follows the semicolon is more of the same remark.
		isMoreOfRemark := func(c clause) bool { return c.label == "" && first.field == importplan.Remark }
		clauses = append(clauses, slices.DeleteFunc(readClauses(entry), isMoreOfRemark)...)
	}
	return clauses
}

func isUnfinished(entry string) bool {
	return strings.ContainsAny(entry[len(entry)-1:], ",/:") || strings.Count(entry, "(") > strings.Count(entry, ")")
}

// splitSideBySide makes a block of each column of a table whose labels run down its side. Any other lines stay as they are.
func splitSideBySide(lines []string) [][]string {
	var rows [][]string
	width := 0
	for _, line := range lines {
		if label, value, found := labelOfLine(line); found {
			cells := cellGap.Split(value, maxSideBySide)
			if slices.ContainsFunc(cells[1:], func(cell string) bool { return IsLabel(cell) || hasLabel(cell) }) {
				return [][]string{lines}
			}
			rows = append(rows, append([]string{label.Text}, cells...))
			if label.Field == importplan.AC || label.Field == importplan.HitDice || label.Field == importplan.HP {
				width = max(width, len(cells))
			}
		}
	}
	above := lines[:max(slices.IndexFunc(lines, hasLabel), 0)]
	if width < 2 || len(above) == 0 {
		return [][]string{lines}
	}
	names := cellGap.Split(above[len(above)-1], maxSideBySide+1)
	if len(names) < width {
		return [][]string{lines}
	}
	title := ""
	if len(above) > 1 && isTitle(above[0]) {
		title = strings.Trim(above[0], "# :")
	}
	blocks := make([][]string, width)
	for i, name := range names[len(names)-width:] {
		if !strings.Contains(strings.ToLower(name), strings.TrimSuffix(strings.ToLower(title), "s")) {
			name = title + ", " + name
		}
		blocks[i] = []string{"# " + name}
		for _, row := range rows {
			if value := valueFor(i, row[1:]); value != "" {
				blocks[i] = append(blocks[i], row[0]+": "+value)
			}
		}
	}
	return blocks
}

// maxSideBySide is the most creatures that one table sets side by side.
const maxSideBySide = 50
