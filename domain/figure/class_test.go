package figure

import (
	"fmt"
	"strings"
	"testing"

	"muster/domain/must"
	"muster/domain/rules"
)

var characters = must.Have(rules.Standard()).Characters

func class(text string) (Reading[Career], error) { return Class(characters, text) }

func writeCareer(c Career) string {
	var words []string
	for _, class := range c.Classes {
		words = append(words, class.ID)
	}
	for _, level := range c.Levels {
		words = append(words, fmt.Sprint(level))
	}
	return strings.Join(words, "/")
}

func TestClassesWithTheirLevels(t *testing.T) {
	spellings(t, class, writeCareer, map[string]string{
		"Fighter": "fighter", "F5/T6": "fighter/thief/5/6", "f/mu 4/3": "fighter/magic-user/4/3", "9th-level cleric": "cleric/9", "5/6": "5/6",
		"3d-level halfling thief": "thief/3", "Seventh level Magic User": "magic-user/7", "Ftr. 4": "fighter/4", "Ranger (8)": "ranger/8",
		"L5 druid": "druid/5", "Lvl. 2 M-U": "magic-user/2", "Half-elf cleric and ranger 3": "cleric/ranger/3", "Thief-6": "thief/6",
		"Elf": "!", "Bard 3": "!", "Fighter 3/4": "!", "F500": "!",
	})
}

func TestAClassIsFoundAmongOtherWords(t *testing.T) {
	for words, want := range map[string]string{
		"human male F7": "F7 ", "MU 3": "MU 3 ", "an eleventh level wizard of ill fame": "wizard 11",
		"elf fighter/thief 4/5":      "fighter/thief 4/5",
		"4th/5th level fighter/mage": "fighter/mage 4/5", "a tall man": " ", "lawful cleric, level 9": "cleric 9",
	} {
		class, level := ClassAmong(characters, words)
		must.Equal(t, words, class+" "+level, want)
	}
}

func FuzzClass(f *testing.F) {
	for _, seed := range []string{"F5/T6", "9th-level dwarf cleric", "fighter/magic user 4/3", "third level"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if read, err := class(text); err == nil {
			must.Equal(t, text, writeCareer(must.Have(class(writeCareer(read.Value))).Value), writeCareer(read.Value))
		}
	})
}
