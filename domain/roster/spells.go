package roster

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// mostSpent bounds the slots that a sheet can have spent.
const mostSpent = 2000

// Slot is one casting: of a level on a list or, for a spell that none of the character's classes has, of that one Power.
type Slot struct {
	List  string `json:"list,omitzero"`
	Level int    `json:"level,omitzero"`
	Power string `json:"power,omitzero"`
}

// String names the slot inside a sentence.
func (s Slot) String() string {
	if s.Power != "" {
		return "casting of " + s.Power
	}
	return fmt.Sprintf("%s slot of level %d", s.List, s.Level)
}

// Casting is how one of a character's classes casts the spells of a list.
type Casting struct {
	List string `json:"list,omitzero"`
	// Level is the casting level, which is 0 for a class that has yet to come into its spells.
	Level int `json:"level,omitzero"`
	// Slots are those of a day, from spell level 1 up. ForWisdom are the part of them that Wisdom gives.
	Slots     []int `json:"slots,omitzero"`
	ForWisdom []int `json:"for_wisdom,omitzero"`
}

// Spellcraft is all that decides what a character can cast and turn. Its lists are replaced, never edited.
type Spellcraft struct {
	Castings []Casting `json:"castings,omitzero"`
	// Known are the spells listed on the sheet. With none, the character has all of their classes', unless CastsNone.
	Known     []string `json:"known,omitempty"`
	CastsNone bool     `json:"casts_none,omitzero"`
	Spent     []Slot   `json:"spent,omitempty"`
	// TurnsAs is the level of cleric as which the character turns undead, or 0.
	TurnsAs int `json:"turns_as,omitzero"`
}

// KnownSpell is a spell as one character casts it.
type KnownSpell struct {
	*rules.Spell
	Slot Slot
	// Left counts the slots that could still be spent on it.
	Left                  int
	Segments, CasterLevel int
}

// Spellcraft works out the character's.
func (c *Character) Spellcraft(set *rules.Set) Spellcraft {
	craft := Spellcraft{Known: c.Arms.Spells, CastsNone: c.Arms.CastsNone, Spent: c.Arms.SlotsSpent}
	if c.Kind == Monster {
		return craft
	}
	for _, class := range c.Classes(set.Characters) {
		for _, caster := range set.Magic.Casters {
			if slices.Contains(caster.Classes, class.ID) {
				casting := Casting{List: caster.List, Level: caster.CastingLevel(class.Level)}
				casting.Slots, casting.ForWisdom = set.Magic.Slots(caster, class.Level, c.Wis)
				craft.addCasting(casting)
			}
		}
		for _, turner := range set.Magic.Turning.Turners {
			if turner.Class == class.ID {
				craft.TurnsAs = max(craft.TurnsAs, class.Level-turner.LevelsLower)
			}
		}
	}
	return craft
}

// addCasting adds a list. Of two classes that share one, the better counts.
func (s *Spellcraft) addCasting(casting Casting) {
	i := slices.IndexFunc(s.Castings, func(other Casting) bool { return other.List == casting.List })
	switch {
	case i < 0:
		s.Castings = append(s.Castings, casting)
	case casting.Level > s.Castings[i].Level:
		s.Castings[i] = casting
	}
}

// IsCaster reports whether the character has any slot by their class, or any spell listed.
func (s *Spellcraft) IsCaster() bool {
	return len(s.Known) > 0 || slices.ContainsFunc(s.Castings, func(c Casting) bool { return len(c.Slots) > 0 })
}

// Full is how many of a slot the character has in a day.
func (s *Spellcraft) Full(slot Slot) int {
	if slot.Power != "" && slices.Contains(s.Known, slot.Power) {
		return 1
	}
	for _, c := range s.Castings {
		if c.List == slot.List && slot.Level >= 1 && slot.Level <= len(c.Slots) {
			return c.Slots[slot.Level-1]
		}
	}
	return 0
}

// Left is how many of a slot are still to be spent.
func (s *Spellcraft) Left(slot Slot) int {
	left := s.Full(slot)
	for _, spent := range s.Spent {
		if spent == slot {
			left--
		}
	}
	return max(left, 0)
}

// SlotsLeft counts the slots left on all lists together, from spell level 1 up.
func (s *Spellcraft) SlotsLeft() []int {
	left := []int{}
	for _, c := range s.Castings {
		for i := range c.Slots {
			if i == len(left) {
				left = append(left, 0)
			}
			left[i] += s.Left(Slot{List: c.List, Level: i + 1})
		}
	}
	return left
}

// DescribeSlots writes the slots left, as in "cleric 3/2/0, magic-user 1".
func (s *Spellcraft) DescribeSlots() string {
	var lists []string
	for _, c := range s.Castings {
		var left []string
		for i := range c.Slots {
			left = append(left, fmt.Sprint(s.Left(Slot{List: c.List, Level: i + 1})))
		}
		if left != nil {
			lists = append(lists, c.List+" "+strings.Join(left, "/"))
		}
	}
	return strings.Join(lists, ", ")
}

// Working is how a casting comes by its slots of a spell level.
func (c Casting) Working(level int) explain.Sum {
	return explain.Of("by class and level", c.Slots[level-1]-c.ForWisdom[level-1]).Add("for Wisdom", c.ForWisdom[level-1])
}

// AsCast is a spell as a character of some level would cast it: from a list of theirs, for choice one with a slot left,
// or else as a power at their own level.
func (s *Spellcraft) AsCast(spell *rules.Spell, level int) KnownSpell {
	best := KnownSpell{Spell: spell, Slot: Slot{Power: spell.Name}, Segments: spell.Lists[0].Segments, CasterLevel: max(level, 1)}
	best.Left = s.Left(best.Slot)
	for _, place := range spell.Lists {
		for _, c := range s.Castings {
			slot := Slot{List: c.List, Level: place.Level}
			if c.List == place.List && (best.Slot.Power != "" || best.Left == 0 && s.Full(slot) > 0) {
				best = KnownSpell{Spell: spell, Slot: slot, Left: s.Left(slot), Segments: place.Segments, CasterLevel: max(c.Level, 1)}
			}
		}
	}
	return best
}

// Spells lists what a character of some level can cast, with or without a slot left, from the lowest spell level up.
func (s *Spellcraft) Spells(magic *rules.Magic, level int) []KnownSpell {
	if s.CastsNone || !s.IsCaster() {
		return nil
	}
	var spells []KnownSpell
	for i := range magic.Spells {
		spell := s.AsCast(&magic.Spells[i], level)
		if slices.Contains(s.Known, spell.Name) || len(s.Known) == 0 && s.Full(spell.Slot) > 0 {
			spells = append(spells, spell)
		}
	}
	slices.SortStableFunc(spells, func(x, y KnownSpell) int { return cmp.Compare(x.Slot.Level, y.Slot.Level) })
	return spells
}

// Find finds a spell by name. Where there are two versions, it takes the one that is on a list of the character's.
func (s *Spellcraft) Find(magic *rules.Magic, name string) (*rules.Spell, error) {
	isOwn := func(spell *rules.Spell) bool {
		return slices.Contains(s.Known, spell.Name) || s.AsCast(spell, 1).Slot.Power == ""
	}
	for i := range magic.Spells {
		if spell := &magic.Spells[i]; entity.Fold(spell.Title()) == entity.Fold(name) && isOwn(spell) {
			return spell, nil
		}
	}
	return magic.Spell(name)
}

// NoSlot says why a spell cannot be cast without an overrule, or nothing if it can.
func (k KnownSpell) NoSlot() string {
	if k.Left > 0 {
		return ""
	}
	return "No " + k.Slot.String() + " is left."
}

// SetSlotsLeft has so many of a slot be left, or all of them if that is fewer.
func (c *Character) SetSlotsLeft(set *rules.Set, slot Slot, left int) {
	craft := c.Spellcraft(set)
	others := slices.DeleteFunc(slices.Clone(c.Arms.SlotsSpent), func(spent Slot) bool { return spent == slot })
	c.Arms.SlotsSpent = slices.Concat(others, slices.Repeat([]Slot{slot}, max(craft.Full(slot)-left, 0)))
}

// normaliseSpells gives each known spell its proper name, once.
func (c *Character) normaliseSpells(set *rules.Set) error {
	if len(c.Arms.SlotsSpent) == 0 {
		c.Arms.SlotsSpent = nil
	}
	err := useProperNames(&c.Arms.Spells, func(name string) (string, error) {
		craft := c.Spellcraft(set)
		spell, err := craft.Find(set.Magic, name)
		return spell.Name, err
	})
	for _, kind := range c.Arms.Immunities {
		err = entity.FirstError(err, entity.CheckOneOf("an immunity", kind, rules.SpellKinds()...))
	}
	return entity.FirstError(
		err,
		entity.CheckRange("the slots spent", len(c.Arms.SlotsSpent), 0, mostSpent),
		entity.CheckRange("the type of undead", c.Arms.UndeadType, 0, rules.UndeadTypes),
	)
}
