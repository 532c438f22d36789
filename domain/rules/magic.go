package rules

import (
	"fmt"
	"slices"

	"muster/domain/dice"
	"muster/domain/entity"
)

// Magic is the spells, who can cast them, and the turning of undead. spells.toml explains each figure.
type Magic struct {
	// set is the rules that these belong to, which prepare checks names against and then clears.
	set *Set

	SouthSeasDice int `toml:"south_seas_dice" json:"south_seas_dice,omitzero" range:"1..100"`
	WilfulInt     int `toml:"wilful_int" json:"wilful_int,omitzero" range:"1..26"`
	SturdyHD      int `toml:"sturdy_hd" json:"sturdy_hd,omitzero" range:"1..101"`
	ElvesResist   int `toml:"elves_resist" json:"elves_resist,omitzero" range:"0..100"`
	DispelChance  int `toml:"dispel_chance" json:"dispel_chance,omitzero" range:"0..100"`
	DispelAbove   int `toml:"dispel_above" json:"dispel_above,omitzero" range:"0..100"`
	DispelBelow   int `toml:"dispel_below" json:"dispel_below,omitzero" range:"0..100"`

	Spells      []Spell     `toml:"spells" json:"spells,omitzero" rows:"1..2000"`
	Conditions  []Condition `toml:"conditions" json:"conditions,omitzero" rows:"1..2000"`
	Casters     []Caster    `toml:"casters" json:"casters,omitzero" rows:"1..200"`
	WisdomSlots []Threshold `toml:"wisdom_slots" json:"wisdom_slots,omitzero" range:"1..9" rows:"0..50"`
	Turning     Turning     `toml:"turning" json:"turning,omitzero"`
}

// Caster is how some classes cast the spells of one list.
type Caster struct {
	Name    string   `toml:"name" json:"name,omitzero"`
	Classes []string `toml:"classes" json:"classes,omitzero" rows:"0..100"`
	List    string   `toml:"list" json:"list,omitzero"`
	// Wisdom is set if that score adds slots.
	Wisdom bool `toml:"wisdom" json:"wisdom,omitzero"`
	// LevelsAStep and HighestLevel are for a class that casts below its own level.
	LevelsAStep  int        `toml:"levels_a_step" json:"levels_a_step,omitzero" range:"0..99"`
	HighestLevel int        `toml:"highest_level" json:"highest_level,omitzero" range:"0..99"`
	Levels       []SlotsRow `toml:"levels" json:"levels,omitzero" rows:"1..99"`
}

// SlotsRow is a caster's slots, by spell level, from a class level up.
type SlotsRow struct {
	From  int   `toml:"from" json:"from,omitzero" range:"1..99"`
	Slots []int `toml:"slots" json:"slots,omitzero" range:"0..30" rows:"0..9"`
}

func (r SlotsRow) from() int { return r.From }

// CastingLevel is the level at which someone of a class level casts. It is 1 at the table's first row, and 0 before.
func (c Caster) CastingLevel(level int) int {
	if level < c.Levels[0].From {
		return 0
	}
	casting := (level-c.Levels[0].From)/max(c.LevelsAStep, 1) + 1
	if c.HighestLevel > 0 {
		return min(casting, c.HighestLevel)
	}
	return casting
}

// Slots gives a caster's slots at a class level, from spell level 1 up, and how many of each Wisdom has added.
func (m *Magic) Slots(c Caster, level, wisdom int) (slots, forWisdom []int) {
	if c.CastingLevel(level) == 0 {
		return nil, nil
	}
	slots = slices.Clone(rowFrom(c.Levels, level, SlotsRow.from).Slots)
	forWisdom = make([]int, len(slots))
	for _, bonus := range m.WisdomSlots {
		if c.Wisdom && wisdom >= bonus.From && bonus.Value <= len(slots) {
			slots[bonus.Value-1]++
			forWisdom[bonus.Value-1]++
		}
	}
	return slots, forWisdom
}

// Spell finds a spell by name.
func (m *Magic) Spell(name string) (*Spell, error) {
	found, err := findLoosely("spell", name, m.Spells, func(s Spell) string { return s.Name })
	return &found, err
}

// Turning is the turning of undead.
type Turning struct {
	Turners []Turner `toml:"turners" json:"turners,omitzero" rows:"0..100"`
	// Columns are the levels at which each column of an Undead's row begins.
	Columns     []int        `toml:"columns" json:"columns,omitzero" range:"1..99" rows:"1..30"`
	Number      dice.Expr    `toml:"number" json:"number,omitzero" range:"0..100"`
	GreatNumber dice.Expr    `toml:"great_number" json:"great_number,omitzero" range:"0..100"`
	LastNumber  dice.Expr    `toml:"last_number" json:"last_number,omitzero" range:"0..100"`
	Rounds      dice.Expr    `toml:"rounds" json:"rounds,omitzero" range:"1..1000"`
	Undead      []UndeadType `toml:"undead" json:"undead,omitzero" rows:"13"`
}

// Turner is a class that turns undead.
type Turner struct {
	Class       string `toml:"class" json:"class,omitzero"`
	LevelsLower int    `toml:"levels_lower" json:"levels_lower,omitzero" range:"0..99"`
}

// UndeadType is a row of the turning table.
type UndeadType struct {
	Name string `toml:"name" json:"name,omitzero"`
	// HitDice are those from which undead of no stated type count as this one.
	HitDice int `toml:"hit_dice" json:"hit_dice,omitzero" range:"0..101"`
	// Needs has a roll, or one of the results, for each column.
	Needs []string `toml:"needs" json:"needs,omitzero" rows:"1..30"`
}

// UndeadTypes is the number of rows in the turning table. The last is that of fiends.
const UndeadTypes = 13

// The results in the turning table that take no roll.
const (
	NotTurned     = "-"
	Turned        = "T"
	Destroyed     = "D"
	ManyDestroyed = "D*"
)

// Needs reads the turning table, for a type of undead from 1 and a turner's level.
func (t *Turning) Needs(undeadType, level int) string {
	needs := NotTurned
	for column, from := range t.Columns {
		if level >= from {
			needs = t.Undead[undeadType-1].Needs[column]
		}
	}
	return needs
}

func (t *Turning) check(characters *Characters) error {
	checks := []error{checkRising("turning, columns", t.Columns, func(level int) int { return level })}
	for _, turner := range t.Turners {
		_, err := characters.Class(turner.Class)
		checks = append(checks, err)
	}
	for _, row := range t.Undead {
		checks = append(checks, checkCount("results for "+row.Name, len(row.Needs), len(t.Columns)))
		for _, needs := range row.Needs {
			roll, err := entity.ReadNumber(needs)
			isRoll := err == nil && roll >= 1 && roll <= 20
			if !isRoll && !slices.Contains([]string{NotTurned, Turned, Destroyed, ManyDestroyed}, needs) {
				checks = append(checks, entity.Refuse(entity.ErrNotOneOf, "%s: %q must be a roll from 1 to 20, T, D, D* or -", row.Name, needs))
			}
		}
	}
	return entity.FirstError(checks...)
}

func (m *Magic) prepare() error {
	set := m.set
	m.set = nil
	// The tables may yet be mended, so no fight must share this join of them.
	core := joinTables(false, set.Duel, set.OSRIC).D20
	checks := []error{
		checkUnique("spells", m.Spells, func(s Spell) string { return s.Name }),
		checkUnique("conditions", m.Conditions, func(c Condition) string { return c.ID }),
		core.checkConditions(m.Conditions),
		m.Turning.check(set.Characters),
	}
	var lists []string
	for _, c := range m.Casters {
		lists = append(lists, c.List)
		checks = append(checks, checkRising(c.Name+", levels", c.Levels, SlotsRow.from))
		if c.List == "" {
			checks = append(checks, fmt.Errorf("%s needs a list of spells", c.Name))
		}
		for _, class := range c.Classes {
			_, err := set.Characters.Class(class)
			checks = append(checks, err)
		}
	}
	slices.Sort(lists)
	for _, spell := range m.Spells {
		checks = append(checks, spell.check(core, slices.Compact(slices.Clone(lists))))
	}
	return entity.FirstError(checks...)
}
