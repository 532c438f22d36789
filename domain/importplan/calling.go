package importplan

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"muster/domain/roster"
	"muster/domain/rules"
)

// shortClasses are the books' abbreviations and other names for the classes.
var shortClasses = map[string]string{
	"f": "fighter", "ftr": "fighter", "fighting-man": "fighter", "warrior": "fighter", "kämpfer": "fighter", "guerrier": "fighter",
	"p": "paladin", "pal": "paladin", "r": "ranger", "rgr": "ranger", "waldläufer": "ranger",
	"c": "cleric", "cl": "cleric", "clr": "cleric", "priest": "cleric", "priestess": "cleric", "pr": "cleric", "kleriker": "cleric", "clerc": "cleric",
	"d": "druid", "dr": "druid", "drd": "druid", "druide": "druid",
	"t": "thief", "th": "thief", "thf": "thief", "rogue": "thief", "dieb": "thief", "voleur": "thief", "a": "assassin", "asn": "assassin",
	"m": "magic-user", "mu": "magic-user", "m-u": "magic-user", "magicuser": "magic-user", "mage": "magic-user", "w": "magic-user", "wizard": "magic-user", "magier": "magic-user",
	"i": "illusionist", "ill": "illusionist", "monk": "kung-fu-monk", "mk": "kung-fu-monk", "kungfu-monk": "kung-fu-monk", "mönch": "kung-fu-monk",
}

// ClassOf finds a class by its id, its name or its abbreviation.
func ClassOf(r *rules.Characters, word string) (rules.Class, bool) {
	word = strings.ReplaceAll(strings.Trim(plain(word), ". "), " ", "-")
	for _, want := range []string{word, shortClasses[word]} {
		for _, class := range r.Classes {
			if class.ID == want || strings.EqualFold(strings.ReplaceAll(class.Name, " ", "-"), want) {
				return class, true
			}
		}
	}
	return rules.Class{}, false
}

var (
	levelWords = regexp.MustCompile(`(\d)(?:st|nd|rd|th)\b|-?\b(?:level|lvl)\b\.?`)
	digits     = regexp.MustCompile(`\d+`)
)

// readCalling reads classes with any levels: "Fighter", "F5/T6", "fighter/thief 5/6", "9th-level cleric", "5/6".
func readCalling(r *rules.Characters, text string) (classes []rules.Class, levels []int, err error) {
	bare := levelWords.ReplaceAllString(plain(text), "$1")
	for _, figure := range digits.FindAllString(bare, -1) {
		level, err := strconv.Atoi(figure)
		if err != nil || level > roster.MaxLevel {
			return nil, nil, fmt.Errorf("a level runs from 0 to %d", roster.MaxLevel)
		}
		levels = append(levels, level)
	}
	for word := range strings.FieldsFuncSeq(digits.ReplaceAllString(bare, "/"), func(r rune) bool { return strings.ContainsRune("/,&()", r) }) {
		if word = strings.TrimSpace(word); word == "" {
			continue
		}
		class, known := ClassOf(r, word)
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
func readClass(s *sheet, text string) error {
	classes, levels, err := readCalling(s.rules.Characters, text)
	if err != nil || len(classes) == 0 {
		return cmp.Or(err, errors.New("that names no class"))
	}
	if len(levels) == 0 {
		// A Level cell that cannot be read is reported in its turn.
		_, levels, _ = readCalling(s.rules.Characters, s.record.Cell(Level).Text)
	} else {
		s.Level = levels[0]
	}
	var others []string
	for i, class := range classes[1:] {
		other := strings.ToLower(class.Name)
		if len(levels) > 0 {
			other += " " + strconv.Itoa(levels[min(i+1, len(levels)-1)])
		}
		others = append(others, other)
	}
	s.Class, s.Arms.AlsoClass = classes[0].ID, strings.Join(others, "/")
	return nil
}

func writeClass(s *sheet) string {
	if s.Kind == roster.Monster {
		return ""
	}
	if s.Arms.AlsoClass != "" {
		return s.Calling(s.rules.Characters) + "/" + s.Arms.AlsoClass
	}
	return s.ClassName(s.rules.Characters)
}

var severalLevels = regexp.MustCompile(`^\d\d?( ?/ ?\d\d?)+$`)

func readLevel(s *sheet, text string) (err error) {
	if s.Kind == roster.Monster && s.record.Cell(HitDice).Text == "" {
		return readSheetHitDice(s, text)
	}
	if s.Level, err = readSmall(text); err == nil {
		return nil
	}
	_, _, isDate := readDate(text)
	if isDate && (!severalLevels.MatchString(text) || strings.Count(s.record.Cell(Class).Text, "/") < 2) {
		return errors.New("a spreadsheet has turned these levels into a date; write them with the classes, as F5/T6")
	}
	classes, levels, noCalling := readCalling(s.rules.Characters, text)
	switch {
	case noCalling != nil || len(levels) == 0:
		return err
	case len(classes) > 0:
		return readClass(s, text)
	case !severalLevels.MatchString(text) && !strings.Contains(plain(text), "l"):
		return err
	}
	s.Level = levels[0]
	return andNoted(len(levels) > 1 && s.Arms.AlsoClass == "", nil)
}

// readSheetHitDice takes the Hit Dice of someone with a class but no level for their level.
func readSheetHitDice(s *sheet, text string) error {
	h, err := readHitDice(text)
	switch {
	case !wasRead(err):
	case s.Kind == roster.Monster:
		s.HitDice = h
	case s.record.Cell(Level).Text == "" && !digits.MatchString(s.record.Cell(Class).Text):
		s.Level = h.Dice
		return cmp.Or(err, andNoted(h.Plus != 0 || h.Part != 0, nil))
	default:
		return errKept
	}
	return err
}
