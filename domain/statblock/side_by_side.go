package statblock

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/domain/figure"
	"muster/domain/importplan"
)

// maxSideBySide is the most creatures that one table sets side by side.
const maxSideBySide = 50

var cellGap = regexp.MustCompile(` *\t *| {2,}`)

// sideBySide makes a paragraph of each creature in a table whose labels run down its side. It gives none for a single creature.
func (p Paragraph) sideBySide(column []line, description string) (creatures []Paragraph) {
	if len(p.text) > MaxLength {
		return nil
	}
	rows := slices.DeleteFunc(slices.Clone(column), func(row line) bool { return !row.hasLabel() })
	names := cellGap.Split(p.titles[len(p.titles)-1].text, maxSideBySide+1)
	width := widthByGaps(rows)
	hasGaps := width > 1 && len(names) >= width
	if !hasGaps {
		width = widthByWords(rows)
		names = namesByWords(p.titles, width)
	}
	if width < 2 {
		return nil
	}
	title := ""
	if len(p.titles) > 1 || names == nil {
		title = strings.Trim(p.titles[0].text, " :")
	}
	for i := range width {
		name := title + " " + strconv.Itoa(i+1)
		if names != nil {
			name = fullName(title, names[len(names)-width+i])
		}
		creatures = append(creatures, Paragraph{Place: p.Place, titles: []line{{text: name}}})
	}
	if names == nil {
		creatures[0].warnings = []string{"the names of its columns cannot be told apart, so they are numbered"}
	}
	for _, row := range rows {
		cells := cellsByGaps(row, width)
		if !hasGaps {
			cells = cellsByWords(row.value, width)
		}
		dealRow(creatures, row, cells)
	}
	for i, c := range creatures {
		creatures[i].text = strings.TrimSpace(joinLines(slices.Concat(c.titles, c.column)) + " " + description)
	}
	return creatures
}

// dealRow gives each creature its cell of a row, or the one cell that all share. A row with no cells goes to the notes.
func dealRow(creatures []Paragraph, row line, cells []string) {
	if cells == nil && slices.Contains([]importplan.Field{importplan.Attacks, importplan.Damage, importplan.XP}, row.label.Field) {
		const warning = " cannot be shared among the columns, and is kept in the notes"
		creatures[0].warnings = append(creatures[0].warnings, importplan.Quote(row.text)+warning)
	}
	for i := range creatures {
		entry := line{text: "(" + row.text + ")"}
		if cells != nil {
			entry = line{label: row.label, value: valueFor(i, cells)}
			entry.text = row.label.Text + ": " + entry.value
		}
		creatures[i].column = append(creatures[i].column, entry)
	}
}

// fullName puts a table's title before the name of a column, unless that repeats it.
func fullName(title, name string) string {
	kind, variety, _ := strings.Cut(strings.ToLower(title), ", ")
	small := strings.ToLower(name)
	if strings.Contains(small, strings.TrimSuffix(kind, "s")) || strings.HasPrefix(small, variety+" ") {
		return name
	}
	return title + ", " + name
}

// cellsByGaps cuts a row at its tabs or runs of spaces. Tabs together are empty cells, unless that makes too many.
func cellsByGaps(row line, width int) []string {
	gap, _, _ := strings.Cut(row.text, row.value)
	emptyCells := make([]string, max(strings.Count(gap, "\t")-1, 0))
	cells := slices.Concat(emptyCells, cellGap.Split(row.value, maxSideBySide))
	if len(cells) > width {
		return slices.DeleteFunc(cells, func(cell string) bool { return cell == "" })
	}
	return cells
}

// widthByGaps counts the creatures of a table that has tabs or runs of spaces between them. One creature in two columns of labels is one.
func widthByGaps(rows []line) (width int) {
	for _, row := range rows {
		cells := cellsByGaps(row, 0)
		for _, cell := range cells[min(1, len(cells)):] {
			if label, _ := labelOfLine(cell, true); IsLabel(cell) || label.Text != "" && cell != label.Text {
				return 1
			}
		}
		if isVital(row.label.Field) {
			width = max(width, len(cells))
		}
	}
	return width
}

// widthByWords counts the creatures of a table copied from a PDF, which leaves only a space between them.
// Its armour classes and its Hit Dice must be as many.
func widthByWords(rows []line) int {
	count := func(f importplan.Field) int {
		i := slices.IndexFunc(rows, func(row line) bool { return row.label.Field == f })
		if i < 0 || strings.Contains(rows[i].value, ":") {
			return 0
		}
		return len(cutWords(rows[i].value, startsNumber))
	}
	if width := count(importplan.AC); width == count(importplan.HitDice) && width <= maxSideBySide {
		return width
	}
	return 1
}

var (
	numberStart = regexp.MustCompile(`^-?[\d½¼]`)
	// connective is a word that the next belongs with.
	connective = regexp.MustCompile(`(?i)[,;+/×-]$|^(?:and|or|to|plus|per|by|x|&)$`)
)

func startsNumber(word string) bool { return numberStart.MatchString(word) }

func startsCapital(word string) bool { return 'A' <= word[0] && word[0] <= 'Z' }

// cellsByWords cuts a row into so many cells, or leaves it whole if it is plainly one. It gives none if it can do neither.
func cellsByWords(row string, width int) (cells []string) {
	startsEither := func(word string) bool { return startsNumber(word) || startsCapital(word) }
	for _, startsCell := range []func(string) bool{startsNumber, startsCapital, startsEither} {
		cells = cutWords(row, startsCell)
		if len(cells) == width && startsCell(cells[0]) {
			return cells
		}
	}
	if len(cells) == 1 {
		return cells
	}
	return nil
}

// cutWords cuts a row before each word that starts a cell, unless that is in brackets or follows a connective.
func cutWords(row string, startsCell func(word string) bool) (cells []string) {
	depth := 0
	before := ""
	for word := range strings.FieldsSeq(unwrap(row)) {
		followsConnective := connective.MatchString(before) && !startsCapital(before)
		if cells == nil || depth <= 0 && startsCell(word) && !followsConnective {
			cells = append(cells, word)
		} else {
			cells[len(cells)-1] += " " + word
		}
		depth += figure.OpenBrackets(word)
		before = word
	}
	return cells
}

// namesByWords cuts the words under a title into so many names: a word each, or all with the same first word or the same last.
func namesByWords(titles []line, width int) []string {
	words := strings.Fields(joinLines(titles[min(1, len(titles)-1):]))
	if len(words) == width {
		return words
	}
	if len(words) < width {
		return nil
	}
	all := " " + strings.Join(words, " ") + " "
	first := " " + words[0] + " "
	last := " " + words[len(words)-1] + " "
	for _, marked := range []string{strings.ReplaceAll(all, last, last+"\t"), strings.ReplaceAll(all, first, "\t"+first)} {
		if names := cellGap.Split(strings.TrimSpace(marked), -1); len(names) == width {
			return names
		}
	}
	return nil
}
