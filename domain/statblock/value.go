package statblock

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/domain/figure"
	"muster/domain/importplan"
)

var (
	digits = regexp.MustCompile(`\d+`)
	// attacksAfter are attacks with no label of their own: "HD 3, 1 x bite (2d4)".
	attacksAfter = regexp.MustCompile(`^([^,]*), ?((?:\d+ ?[x×]? ?)?\pL[^(]*\(\d.*)$`)
	// namedAttacks may follow any figure, or stand alone: "MV 12, claw 1d4, bite 1d8".
	namedAttacks = regexp.MustCompile(`(?i)^(?:(.*?), ?)??(` + figure.AttacksForm + `.*)$`)
)

// readClause gives a clause's value to its field.
func (b *block) readClause(c clause) {
	isAboutAttacks := c.prose || c.field == importplan.Attacks || c.field == importplan.Damage
	if m := namedAttacks.FindStringSubmatch(c.value); m != nil && !isAboutAttacks {
		c.value = m[1]
		b.namedAttacks = append(b.namedAttacks, m[2])
	}
	if c.value == "" {
		return
	}
	switch c.field {
	case importplan.Remark:
		if c.label == "" && !c.prose && !b.readClass(c.value) && digits.MatchString(c.value) {
			b.Warn("%s is not read, and is kept in the notes", importplan.Quote(c.value))
		}
	case importplan.Class:
		if !b.readClass(c.value) {
			b.setOnce(c.field, c.value)
		}
	case importplan.Size:
		b.setOnce(c.field, c.value)
	case importplan.Count:
		if n, err := strconv.Atoi(c.value); err == nil && b.count == 0 {
			b.count = max(n, 0)
		}
	case importplan.Saves, importplan.Gear:
		// These stay in the notes: each game has its own order of saves, and gear is written as prose.
	case importplan.Level:
		if !b.readClass("level " + c.value) {
			b.setOnce(c.field, b.fixScanErrors(c))
		}
	case importplan.HitDice:
		if m := attacksAfter.FindStringSubmatch(c.value); m != nil {
			c.value = m[1]
			b.setOnce(importplan.Attacks, m[2])
		}
		b.setOnce(c.field, b.fixScanErrors(c))
	case importplan.HP:
		if b.hp == "" {
			b.hp = b.fixScanErrors(c)
		}
	case importplan.XP:
		if b.xp.Text == "" && digits.MatchString(c.value) {
			b.xp = importplan.Cell{Heading: c.label, Text: c.value}
			if !strings.Contains(c.label, "/") {
				b.xp.Text = b.fixScanErrors(c)
			}
		}
	case importplan.Str, importplan.Dex, importplan.Con, importplan.Int, importplan.Wis, importplan.Cha:
		b.readAbility(c)
	default:
		b.setOnce(c.field, b.fixScanErrors(c))
	}
}

func (b *block) readAbility(c clause) {
	const modifiers = "its abilities are modifiers, not scores, and are only in the notes"
	switch c.value[0] {
	case '+', '-':
		if !slices.Contains(b.Warnings, modifiers) {
			b.Warn(modifiers)
		}
	default:
		b.setOnce(c.field, b.fixScanErrors(c))
	}
}

var (
	// scannedFigure is a figure in which a scanner may have taken a 1 or a 0 for a letter.
	scannedFigure   = regexp.MustCompile(`[\dlIO|d+/-]+`)
	lettersToDigits = strings.NewReplacer("l", "1", "I", "1", "|", "1", "O", "0")
)

// fixScanErrors reads letters among figures as the digits that they look like, and warns that it did.
func (b *block) fixScanErrors(c clause) string {
	fixed := []byte(c.value)
	for _, span := range scannedFigure.FindAllStringIndex(c.value, -1) {
		start, end := span[0], span[1]
		word := c.value[start:end]
		insideWord := start > 0 && isLetter(c.value[start-1]) || end < len(c.value) && isLetter(c.value[end])
		isFigure := start == 0 && !strings.Contains(word, "d") || digits.MatchString(word)
		if isFigure && !insideWord {
			copy(fixed[start:], lettersToDigits.Replace(word))
		}
	}
	value := string(fixed)
	if value != c.value {
		b.Warn("%s %s looks badly scanned, and is read as %s", c.label, importplan.Quote(c.value), importplan.Quote(value))
	}
	return value
}

// readCount reads digits and commas. Too many digits read as the largest number, which is refused later.
func readCount(text string) int {
	n, _ := strconv.Atoi(strings.ReplaceAll(text, ",", ""))
	return n
}
