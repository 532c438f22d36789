package sagablock

import (
	"regexp"
	"slices"
	"strings"

	"muster/domain/entity"
	"muster/domain/importplan"
	"muster/domain/rules"
	"muster/domain/saga"
)

// longestList is one more than a sheet can list, so that a longer list is refused without being read to its end.
const longestList = 101

// Sheet is the saga sheet of a record, while it is being filled in.
type Sheet struct {
	*saga.Profile
	rules  *rules.Saga
	record *importplan.Record
}

// NewSheet gives a record a blank saga sheet.
func NewSheet(r *rules.Saga, record *importplan.Record) *Sheet {
	record.Saga = new(saga.Profile)
	return &Sheet{record.Saga, r, record}
}

// Body is the sheet so far, as the rules read it.
func (s *Sheet) Body() saga.Body {
	tidied := saga.Sheet{Profile: s.Clone()}
	// A sheet that the rules refuse is reported when its import is planned.
	_ = tidied.Normalise(s.rules)
	return tidied.Body(s.rules, "", false)
}

// AddAbility lists an Ability. Of two with one name, the later stands.
func (s *Sheet) AddAbility(a saga.Ability) {
	var named saga.Profile
	named.MakePuissant(s.rules, a.Name)
	a.Name = named.Abilities[0].Name
	s.Abilities = slices.DeleteFunc(s.Abilities, func(old saga.Ability) bool { return strings.EqualFold(old.Name, a.Name) })
	if a.Name != "" && len(s.Abilities) < longestList {
		s.Abilities = append(s.Abilities, a)
	}
}

// AddTrait takes the Personality Traits that bear on a fight.
func (s *Sheet) AddTrait(name string, score int) {
	word, _, _ := strings.Cut(entity.Fold(name), " ")
	switch strings.Trim(word, "*") {
	case "brave":
		s.Brave = score
	case "cowardly":
		s.Brave = -score
	case "loyal":
		s.Loyal = score
	}
}

var (
	puissantIn = regexp.MustCompile(`(?i)^puissant (?:ability |art )?\(([^)]+)\)`)
	gloss      = regexp.MustCompile(`\s*(?:\([^)]*\)?|\[[^\]]*\]?)`)
	armourWord = regexp.MustCompile(`(?i)^an? |^suit of | armou?r$`)
)

// AddVirtue lists a Virtue, Flaw or Quality, without what is said of it in brackets.
func (s *Sheet) AddVirtue(name string) {
	name = entity.Tidy(gloss.ReplaceAllString(puissantIn.ReplaceAllString(name, "Puissant $1"), ""))
	if entity.CheckName("", name) == nil && !strings.EqualFold(name, "none") && len(s.Virtues) < longestList {
		s.Virtues = append(s.Virtues, name)
	}
}

// Carry gives the sheet a weapon, a shield or armour, and reports whether the rules know it.
func (s *Sheet) Carry(name string) bool {
	name = armourWord.ReplaceAllString(entity.Tidy(gloss.ReplaceAllString(name, "")), "")
	if name == "" || strings.Contains(name, "=") || len(s.Gear)+len(s.Armour.Pieces) >= longestList {
		return false
	}
	// "Chain mail, full" and "shield, round" are found by the rules' own folding of names.
	return s.Equip(s.rules, name) == nil
}

// SetSoak types a Soak, unless the sheet gives that figure anyway.
func (s *Sheet) SetSoak(soak int) {
	if s.Body().Soak("").Total() != soak {
		s.TypedSoak = &soak
	}
}
