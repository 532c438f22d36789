package upgrade

import (
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// classWords gives each class of format 1, and the other words that a GM may have typed for it.
var classWords = map[string][]string{
	"fighter": {"f", "ftr", "warrior"}, "paladin": {"p", "pal"}, "ranger": {"r", "rgr"},
	"cleric": {"c", "cl", "clr", "priest"}, "druid": {"d", "dr", "drd"},
	"thief": {"t", "th", "thf", "rogue"}, "assassin": {"a", "asn"},
	"magic-user": {"m", "mu", "m-u", "magicuser", "mage", "wizard"}, "illusionist": {"i", "ill"},
	"kung-fu-monk": {"monk", "mk", "kungfu-monk"},
	"amazon":       nil, "anti-paladin": nil, "barbarian": nil, "berserker": nil, "cavalier": nil, "inquisitor": nil,
	"psionicist": nil, "troubadour": nil, "witch": nil,
}

var (
	levelWord = regexp.MustCompile(`(\d)(?:st|nd|rd|th)\b|-?\b(?:level|lvl)\b\.?`)
	classGap  = regexp.MustCompile(`[\d/,&()]+|\band\b`)
	figure    = regexp.MustCompile(`\d+`)
)

type otherClass struct {
	Class string `json:"class"`
	Level int    `json:"level"`
}

// character turns the other classes from free text into a list. Text that cannot be read so goes to the notes.
func character(c Campaign, row Row) error {
	if err := addImportedAs(c, row); err != nil {
		return err
	}
	// Every figure of format 1 counts as typed.
	row["untyped"] = json.RawMessage("{}")
	old, err := read[struct {
		Class string `json:"class"`
		Level int    `json:"level"`
		Notes string `json:"notes"`
		Arms  struct {
			AlsoClass string `json:"also_class"`
		} `json:"arms"`
	}](row)
	if err != nil || old.Arms.AlsoClass == "" {
		return err
	}
	others := readOtherClasses(old.Arms.AlsoClass, old.Class, old.Level)
	if others == nil {
		if err := write(row, "notes", strings.TrimLeft(old.Notes+"\nOther classes: "+old.Arms.AlsoClass, "\n")); err != nil {
			return err
		}
	}
	return edit(row, "arms", func(arms *Row) error {
		delete(*arms, "also_class")
		if others == nil {
			return nil
		}
		return write(*arms, "other_classes", others)
	})
}

// readOtherClasses reads text such as "thief 4/MU 3", or returns nil. A class with no level has the one before it.
func readOtherClasses(text, firstClass string, level int) []otherClass {
	const mostOthers, highestLevel = 3, 99
	text = levelWord.ReplaceAllString(strings.ToLower(text), "$1")
	levels := figure.FindAllString(text, -1)
	seen := []string{firstClass}
	var others []otherClass
	for _, word := range classGap.Split(text, -1) {
		word = strings.Join(strings.Fields(strings.Trim(word, ". ")), "-")
		if word == "" {
			continue
		}
		class := classCalled(word)
		if len(others) < len(levels) {
			// A figure too long to read comes back as the greatest, and so is out of bounds.
			level, _ = strconv.Atoi(levels[len(others)])
		}
		if class == "" || slices.Contains(seen, class) || level > highestLevel {
			return nil
		}
		seen = append(seen, class)
		others = append(others, otherClass{class, level})
	}
	if len(others) > mostOthers || len(levels) > len(others) {
		return nil
	}
	return others
}

func classCalled(word string) string {
	for id, words := range classWords {
		if word == id || slices.Contains(words, word) {
			return id
		}
	}
	return ""
}
