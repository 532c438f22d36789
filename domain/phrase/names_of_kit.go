package phrase

import (
	"slices"
	"strings"
	"unicode"

	"muster/domain/army"
	"muster/domain/bestiary"
	"muster/domain/entity"
	"muster/domain/rules"
)

// WeaponIn names the first weapon that some words mention, as "by weapon (axe or sling)" does. It is empty if they mention none.
func WeaponIn(r *rules.Set, text string) string {
	const longestName = 3
	words := strings.FieldsFunc(entity.Fold(text), func(r rune) bool { return !unicode.IsLetter(r) })
	for start := range words {
		for end := min(start+longestName, len(words)); end > start; end-- {
			if name := weaponCalled(r, strings.Join(words[start:end], " ")); name != "" {
				return name
			}
		}
	}
	return ""
}

func weaponCalled(r *rules.Set, words string) string {
	if len(words) < 3 || strings.Contains(words, "weapon") || strings.HasPrefix(words, "missile") {
		return ""
	}
	singular := strings.TrimSuffix(words, "s")
	for _, spelling := range []string{singular, words, strings.Replace(words, " ", ",", 1)} {
		if w, found := r.Weapons.Lookup(spelling); found {
			return w.Name
		}
	}
	for name, loose := range looseWeapons {
		if slices.Contains(loose, singular) {
			return name
		}
	}
	return ""
}

// UnitNames reads what the names of units say of their kit.
type UnitNames struct{ words *vocabulary }

// NewUnitNames knows troop types, weapons and steeds. It knows no creature, whose usual weapons a name does not promise.
func NewUnitNames(r *rules.Set) *UnitNames { return &UnitNames{newVocabulary(r, new(bestiary.Book))} }

// Read gives a unit with the kit of a name such as "Bowman, Long". Words that it does not know change nothing.
func (n *UnitNames) Read(name string) (army.Unit, error) {
	// Numbers in a name are no headcount.
	words := slices.DeleteFunc(strings.Fields(entity.Fold(name)), func(w string) bool { return strings.ContainsAny(w, "0123456789") })
	g := n.words.readLine("2 " + strings.Join(words, " "))[0]
	g.Name = name
	return g.Unit(n.words.rules, 1)
}
