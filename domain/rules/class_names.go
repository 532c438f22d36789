package rules

import (
	"slices"
	"strings"

	"muster/domain/entity"
)

// classAliases are the books' abbreviations and other names for each class.
var classAliases = map[string][]string{
	"fighter":      {"f", "ftr", "fighting-man", "warrior", "kämpfer", "guerrier"},
	"paladin":      {"p", "pal"},
	"ranger":       {"r", "rgr", "waldläufer"},
	"cleric":       {"c", "cl", "clr", "priest", "priestess", "pr", "kleriker", "clerc"},
	"druid":        {"d", "dr", "drd", "druide"},
	"thief":        {"t", "th", "thf", "rogue", "dieb", "voleur"},
	"assassin":     {"a", "asn"},
	"magic-user":   {"m", "mu", "m-u", "magicuser", "mage", "w", "wizard", "magier"},
	"illusionist":  {"i", "ill"},
	"kung-fu-monk": {"monk", "mk", "kungfu-monk", "mönch"},
}

// ClassCalled finds a class by its id, its name or an abbreviation.
func (c *Characters) ClassCalled(words string) (Class, bool) {
	words = strings.ReplaceAll(strings.Trim(entity.Fold(words), ". "), " ", "-")
	for _, class := range c.Classes {
		if class.ID == words || strings.EqualFold(strings.ReplaceAll(class.Name, " ", "-"), words) {
			return class, true
		}
	}
	for _, class := range c.Classes {
		if slices.Contains(classAliases[class.ID], words) {
			return class, true
		}
	}
	return Class{}, false
}
