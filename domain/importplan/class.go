package importplan

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"muster/domain/dice"
	"muster/domain/figure"
	"muster/domain/roster"
	"muster/domain/rules"
)

// readClass reads the Class cell, with the levels of further classes from the Level cell if need be.
func readClass(c *characterRow, text string) error {
	read, err := figure.Class(c.rules.Characters, text)
	if err != nil {
		return err
	}
	classes, levels := read.Value.Classes, read.Value.Levels
	if len(classes) == 0 {
		return errors.New("that names no class")
	}
	if len(levels) == 0 {
		// A Level cell that cannot be read is reported in its turn.
		stated, _ := figure.Class(c.rules.Characters, c.record.Text(Level))
		levels = stated.Value.Levels
	} else {
		c.Level = levels[0]
	}
	c.Class = classes[0].ID
	if len(levels) > 1 {
		levels = levels[1:]
	}
	c.SetOtherClasses(pairWithLevels(&c.Character, classes[1:], levels))
	return remarkOn(read, nil)
}

// ReadOtherClasses gives a character the classes after their first, from text such as "thief 4" or "T4/MU3".
// A new class with no level has that of the first. Empty text leaves them with one class.
func ReadOtherClasses(r *rules.Characters, c *roster.Character, text string) error {
	read, err := figure.Class(r, text)
	if err != nil {
		return err
	}
	classes, levels := read.Value.Classes, read.Value.Levels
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
	level, notANumber := figure.SmallNumber(text)
	if notANumber == nil {
		c.Level = level
		return nil
	}
	// "5/6/4" looks like a date, but is the levels of someone with three classes.
	threeClasses := severalLevels.MatchString(text) && strings.Count(c.record.Text(Class), "/") >= 2
	if figure.IsDate(text) && !threeClasses {
		return errors.New("a spreadsheet has turned these levels into a date; write them with the classes, as F5/T6")
	}
	read, err := figure.Class(c.rules.Characters, text)
	levels := read.Value.Levels
	switch {
	case err != nil || len(levels) == 0:
		return notANumber
	case len(read.Value.Classes) > 0:
		return readClass(c, text)
	case !severalLevels.MatchString(text) && !strings.Contains(figure.Normalise(text), "l"): // not "5/6", "level 5" or "lvl 5"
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
		read, err := c.record.worth()
		read.Value.ApplyTo(&c.Character, c.rules.Characters)
		return remarkOn(read, err)
	}
	shares := make([]int, len(figures))
	for i, share := range figures {
		shares[i], err = figure.Number(strings.TrimSpace(share))
		if err != nil {
			return err
		}
	}
	c.SetClassXP(shares)
	return nil
}

// worth reads the XP cell, whose heading may say that a level comes first.
func (r *Record) worth() (figure.Reading[figure.Worth], error) {
	cell := r.Cell(XP)
	return figure.XP(cell.Text, strings.Contains(cell.Heading, "/"))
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

func readHitDice(text string) (dice.HitDice, error) {
	read, err := figure.HitDice(text)
	return read.Value.HitDice, remarkOn(read, err)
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
