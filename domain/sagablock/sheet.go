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

// AddAbility lists an Ability, with any bonus from a Virtue. Of two with one name, the later stands.
func (s *Sheet) AddAbility(a saga.Ability, bonus int) {
	a.Name = s.abilityName(a.Name)
	a.Puissant = bonus == s.rules.Dice.Puissant
	if !a.Puissant {
		a.Score += bonus
	}
	s.Abilities = slices.DeleteFunc(s.Abilities, func(old saga.Ability) bool { return strings.EqualFold(old.Name, a.Name) })
	if a.Name != "" && len(s.Abilities) < longestList {
		s.Abilities = append(s.Abilities, a)
	}
}

// abilityName is the rules' spelling of an Ability, if they have one.
func (s *Sheet) abilityName(name string) string {
	var named saga.Profile
	named.MakePuissant(s.rules, entity.Shorten(strings.Trim(name, "*: ")))
	return named.Abilities[0].Name
}

// AddTrait takes the Personality Traits that bear on a fight.
func (s *Sheet) AddTrait(name string, score int) {
	word, _, _ := strings.Cut(entity.Fold(name), " ")
	switch strings.Trim(word, "*") {
	case "brave", "bravery":
		s.Brave = score
	case "cowardly", "coward":
		s.Brave = -score
	case "loyal", "loyalty":
		s.Loyal = score
	}
}

var (
	puissantIn = regexp.MustCompile(`(?i)^puissant(?: ability| art| with| in)?\b[ :(]*([^()]+)`)
	gloss      = regexp.MustCompile(`\s*(?:\([^)]*\)?|\[[^\]]*\]?)`)
	idleWords  = regexp.MustCompile(`(?i)^(?:an? |and )?(?:suit of )?|[ -]quality\b| armou?r$`)
	// bareHanded are the ways of fighting that every sheet has of itself.
	bareHanded = []string{"fist", "fists", "punch", "kick", "dodge", "dodging", "grapple", "grappling", "brawl", "evasion"}
)

// AddVirtue lists a Virtue, Flaw or Quality, without what is said of it in brackets.
// Puissant counts only for an Ability that is already listed, since an Art has its bonus in its score.
func (s *Sheet) AddVirtue(name string) {
	if m := puissantIn.FindStringSubmatch(name); m != nil {
		ability := s.abilityName(m[1])
		isListed := slices.ContainsFunc(s.Abilities, func(a saga.Ability) bool { return strings.EqualFold(a.Name, ability) })
		if isListed && !slices.Contains(s.rules.Forms, ability) {
			s.MakePuissant(s.rules, ability)
		}
		return
	}
	name = entity.Tidy(gloss.ReplaceAllString(name, ""))
	if entity.CheckName("", name) == nil && !strings.EqualFold(name, "none") && len(s.Virtues) < longestList {
		s.Virtues = append(s.Virtues, name)
	}
}

// IsBareHanded reports whether an attack is one that needs no place in the gear.
func IsBareHanded(name string) bool {
	return slices.Contains(bareHanded, entity.Fold(gloss.ReplaceAllString(name, "")))
}

// Carry gives the sheet a weapon, a shield or armour. It reports whether the rules know it, and let it be worn with the rest.
func (s *Sheet) Carry(name string) bool {
	name = idleWords.ReplaceAllString(entity.Tidy(gloss.ReplaceAllString(name, "")), "")
	if name == "" || strings.Contains(name, "=") || len(s.Gear) >= longestList {
		return false
	}
	tried := saga.Sheet{Profile: saga.Profile{Armour: s.Clone().Armour}}
	// "Chain mail, full" and "shield, round" are found by the rules' own folding of names.
	if tried.Equip(s.rules, name) != nil || tried.Normalise(s.rules) != nil {
		return false
	}
	s.Armour = tried.Armour
	s.Gear = append(s.Gear, tried.Gear...)
	return true
}

// SetSoak types a Soak, unless the sheet gives that figure anyway.
func (s *Sheet) SetSoak(soak int) {
	if s.Body().Soak("").Total() != soak {
		s.TypedSoak = &soak
	}
}
