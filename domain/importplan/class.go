package importplan

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/domain/dice"
	"muster/domain/roster"
	"muster/domain/rules"
)

// IsClass reports whether a word is the id, the name or an abbreviation of a class.
func IsClass(r *rules.Characters, word string) bool {
	_, found := r.ClassCalled(normalise(word))
	return found
}

var (
	levelWords     = regexp.MustCompile(`(\d)(?:st|nd|rd|th|d)\b|-?\b(?:level|lvl)\b\.?`)
	classSeparator = regexp.MustCompile(`[\d/,&()]+`)
	digits         = regexp.MustCompile(`\d+`)
)

// readClassesAndLevels reads classes with any levels: "Fighter", "F5/T6", "fighter/thief 5/6", "9th-level cleric", "5/6".
func readClassesAndLevels(r *rules.Characters, text string) (classes []rules.Class, levels []int, err error) {
	bare := levelWords.ReplaceAllString(normalise(text), "$1")
	for _, figure := range digits.FindAllString(bare, -1) {
		level, err := strconv.Atoi(figure)
		if err != nil || level > roster.MaxLevel {
			return nil, nil, fmt.Errorf("a level runs from 0 to %d", roster.MaxLevel)
		}
		levels = append(levels, level)
	}
	for _, word := range classSeparator.Split(bare, -1) {
		word = strings.TrimSpace(word)
		if word == "" {
			continue
		}
		class, known := r.ClassCalled(word)
		if !known {
			if _, err := r.Class(word); err != nil {
				return nil, nil, err
			}
			return nil, nil, fmt.Errorf("there is no class called %s", Quote(word))
		}
		classes = append(classes, class)
	}
	if len(classes) > 0 && len(levels) > len(classes) || len(levels) > 4 {
		return nil, nil, errors.New("that is more levels than classes")
	}
	return classes, levels, nil
}

// readClass reads the Class cell, with the levels of further classes from the Level cell if need be.
func readClass(c *characterRow, text string) error {
	classes, levels, err := readClassesAndLevels(c.rules.Characters, text)
	if err != nil {
		return err
	}
	if len(classes) == 0 {
		return errors.New("that names no class")
	}
	if len(levels) == 0 {
		// A Level cell that cannot be read is reported in its turn.
		_, levels, _ = readClassesAndLevels(c.rules.Characters, c.record.Text(Level))
	} else {
		c.Level = levels[0]
	}
	c.Class = classes[0].ID
	if len(levels) > 1 {
		levels = levels[1:]
	}
	c.SetOtherClasses(pairWithLevels(&c.Character, classes[1:], levels))
	return nil
}

// ReadOtherClasses gives a character the classes after their first, from text such as "thief 4" or "T4/MU3".
// A new class with no level has that of the first. Empty text leaves them with one class.
func ReadOtherClasses(r *rules.Characters, c *roster.Character, text string) error {
	classes, levels, err := readClassesAndLevels(r, text)
	if err != nil {
		return err
	}
	if len(classes) == 0 && len(levels) > 0 {
		return fmt.Errorf(`%s names no class: write it as "thief 4"`, Quote(text))
	}
	c.SetOtherClasses(pairWithLevels(c, classes, levels))
	return nil
}

// pairWithLevels gives each class its level. Where levels run out, the last is repeated.
// With none, a class keeps the level that it has on the sheet, or else takes that of the first class.
func pairWithLevels(c *roster.Character, classes []rules.Class, levels []int) []roster.OtherClass {
	var others []roster.OtherClass
	for i, class := range classes {
		level := c.Level
		had := slices.IndexFunc(c.Arms.OtherClasses, func(other roster.OtherClass) bool { return other.Class == class.ID })
		if len(levels) > 0 {
			level = levels[min(i, len(levels)-1)]
		} else if had >= 0 {
			level = c.Arms.OtherClasses[had].Level
		}
		others = append(others, roster.OtherClass{Class: class.ID, Level: level})
	}
	return others
}

func writeClass(c *characterRow) string {
	if c.Kind == roster.Monster {
		return ""
	}
	if c.IsMultiClass() {
		return c.ClassAndLevel(c.rules.Characters)
	}
	return c.ClassName(c.rules.Characters)
}

var severalLevels = regexp.MustCompile(`^\d\d?( ?/ ?\d\d?)+$`)

func readLevel(c *characterRow, text string) error {
	if c.Kind == roster.Monster && c.record.Text(HitDice) == "" {
		return readCharacterHitDice(c, text)
	}
	level, notANumber := readSmallNumber(text)
	if notANumber == nil {
		c.Level = level
		return nil
	}
	// "5/6/4" looks like a date, but is the levels of someone with three classes.
	threeClasses := severalLevels.MatchString(text) && strings.Count(c.record.Text(Class), "/") >= 2
	if _, _, isDate := readDate(text); isDate && !threeClasses {
		return errors.New("a spreadsheet has turned these levels into a date; write them with the classes, as F5/T6")
	}
	classes, levels, err := readClassesAndLevels(c.rules.Characters, text)
	switch {
	case err != nil || len(levels) == 0:
		return notANumber
	case len(classes) > 0:
		return readClass(c, text)
	case !severalLevels.MatchString(text) && !strings.Contains(normalise(text), "l"): // not "5/6", "level 5" or "lvl 5"
		return notANumber
	}
	c.Level = levels[0]
	others := c.Arms.OtherClasses
	for i, level := range levels[1:min(len(levels), 1+len(others))] {
		others[i].Level = level
	}
	return keepInNotesIf(len(levels) > 1+len(others), nil)
}

// readXP reads one XP for every class or, as "8000/11000", that of each of several classes.
func readXP(c *characterRow, text string) (err error) {
	figures := strings.Split(text, "/")
	if !c.IsMultiClass() || len(figures) != 1+len(c.Arms.OtherClasses) {
		return readWorth(c, text)
	}
	shares := make([]int, len(figures))
	for i, figure := range figures {
		shares[i], err = readNumber(strings.TrimSpace(figure))
		if err != nil {
			return err
		}
	}
	c.SetClassXP(shares)
	return nil
}

var (
	levelBeforeXP = regexp.MustCompile(`^[\divxab]+ ?/ ?(\d)`)
	// worth matches the XP for a creature and that for each of its hit points, and what may follow them.
	worth = regexp.MustCompile(`^(\d{1,3}(?:,\d{3})+|\d+)` +
		`(?: ?(?:\+|plus) ?(\d{1,4}) ?(?:/|per) ?(?:h\.?p|hit point|point)|$|[ ,;] ?[\pL(]|\(|,\d+d\d)`)
)

// readWorth reads XP as a number or as a bestiary gives it: "65+2/hp", or "3/65+2/hp" with the monster's level first.
func readWorth(c *characterRow, text string) (err error) {
	bare := normalise(text)
	if strings.Contains(c.record.Cell(XP).Heading, "/") || strings.Count(bare, "/") > 1 {
		bare = levelBeforeXP.ReplaceAllString(bare, "$1")
	}
	c.XP, err = readNumber(bare)
	m := worth.FindStringSubmatch(bare)
	if err == nil || m == nil {
		return err
	}
	base, err := readNumber(m[1])
	each, _ := strconv.Atoi(m[2]) // None reads as 0.
	c.XP = base + each*cmp.Or(c.MaxHP, c.AverageHP(c.rules.Characters).Total())
	if each > 0 && c.Kind == roster.Monster {
		c.Arms.AsFoe.XPBase = base
		c.Arms.AsFoe.XPPerHP = each
	}
	return keepInNotesIf(true, err)
}

func writeLevel(c *characterRow) string {
	if c.Kind == roster.Monster {
		return ""
	}
	return strconv.Itoa(c.Level)
}

func writeHitDice(c *characterRow) string {
	if c.Kind != roster.Monster {
		return ""
	}
	return c.HitDice.String()
}

// readCharacterHitDice takes the Hit Dice of someone with a class but no level for their level.
func readCharacterHitDice(c *characterRow, text string) error {
	h, err := readHitDice(text)
	if readExported(c.record).As == "HD "+text {
		// What Muster wrote as 1-2 is a penalty, and no range.
		h, err = dice.ParseHitDice(text)
	}
	switch {
	case !wasRead(err):
	case c.Kind == roster.Monster:
		c.HitDice = h
	case c.record.Text(Level) == "" && !digits.MatchString(c.record.Text(Class)):
		c.Level = h.Dice
		return keepInNotesIf(h.Plus != 0 || h.Part != 0, err)
	default:
		return errKeepInNotes
	}
	return err
}
