package rules

import (
	"fmt"
	"slices"

	"muster/domain/entity"
)

// Melee is the blow-by-blow fighting that duels and OSRIC melees share. melee.toml explains each figure.
type Melee struct {
	// Matrix makes attacks use OSRIC's matrices, where no face hits or misses by itself. A save of 1 then always fails.
	Matrix bool `toml:"-" json:"matrix,omitzero"`
	// DexterityAC is copied from characters, which prepare then clears.
	DexterityAC Steps `toml:"-" json:"dexterity_ac,omitzero"`
	characters  *Characters

	CriticalFace      int             `toml:"critical_face" json:"critical_face,omitzero"`
	CriticalMargin    int             `toml:"critical_margin" json:"critical_margin,omitzero"`
	DeadAt            int             `toml:"dead_at" json:"dead_at,omitzero"`
	Knockdown         map[string]int  `toml:"knockdown" json:"knockdown,omitempty"`
	SpecialistToHit   int             `toml:"specialist_to_hit" json:"specialist_to_hit,omitzero"`
	SpecialistDamage  int             `toml:"specialist_damage" json:"specialist_damage,omitzero"`
	TwoWeapons        [2]int          `toml:"two_weapons" json:"two_weapons,omitzero"`
	TwoWeaponStyle    [2]int          `toml:"two_weapon_style" json:"two_weapon_style,omitzero"`
	HeatBelowAC       int             `toml:"heat_below_ac" json:"heat_below_ac,omitzero"`
	UnsteadyOver      int             `toml:"unsteady_over" json:"unsteady_over,omitzero"`
	CrushingMetal     int             `toml:"crushing_metal" json:"crushing_metal,omitzero"`
	Fist              Weapon          `toml:"fist" json:"fist,omitzero"`
	WarriorAttacks    Steps           `toml:"warrior_attacks" json:"warrior_attacks,omitzero"`
	SpecialistAttacks Steps           `toml:"specialist_attacks" json:"specialist_attacks,omitzero"`
	StrengthToHit     Steps           `toml:"strength_to_hit" json:"strength_to_hit,omitzero"`
	StrengthDamage    Steps           `toml:"strength_damage" json:"strength_damage,omitzero"`
	Reaction          Steps           `toml:"reaction" json:"reaction,omitzero"`
	SystemShock       Steps           `toml:"system_shock" json:"system_shock,omitzero"`
	SkillModifier     Steps           `toml:"skill_modifier" json:"skill_modifier,omitzero"`
	MonsterTHAC0      Steps           `toml:"monster_thac0" json:"monster_thac0,omitzero"`
	Fall              Steps           `toml:"fall" json:"fall,omitzero"`
	Groups            []FightingGroup `toml:"groups" json:"groups,omitempty"`
	Conditions        []Condition     `toml:"conditions" json:"conditions,omitempty"`
}

// FightingGroup is how a group of classes, or one class, fights.
type FightingGroup struct {
	ID            string `toml:"id" json:"id,omitzero"`
	Step          int    `toml:"step" json:"step,omitzero"`
	Levels        int    `toml:"levels" json:"levels,omitzero"`
	NonProficient int    `toml:"non_proficient" json:"non_proficient,omitzero"`
	SavesAs       string `toml:"saves_as" json:"saves_as,omitzero"`
	BestSaveLevel int    `toml:"best_save_level" json:"best_save_level,omitzero"`
}

// Ending is when a condition ends.
type Ending string

// The endings.
const (
	EndsAtAttack    Ending = "attack"
	EndsWithRound   Ending = "round"
	EndsNextRound   Ending = "next-round"
	EndsAfterTurn   Ending = "turn"
	EndsAfterRounds Ending = "rounds"
	EndsWhenHealed  Ending = "healed"
	endsWhenRemoved Ending = "removed"
)

// Trait is something that a condition does beyond its figures.
type Trait string

// The traits.
const (
	Prone          Trait = "prone"
	NoAttacks      Trait = "no-attacks"
	LosesAttack    Trait = "loses-attack"
	StrikesFirst   Trait = "first"
	Throws         Trait = "throws"
	OffHandMaximum Trait = "off-hand-maximum"
	Parries        Trait = "parries"
	Pinned         Trait = "pinned"
	Locked         Trait = "locked"
	Locking        Trait = "locking"
	NoSwordArm     Trait = "no-sword-arm"
	NoOffArm       Trait = "no-off-arm"
	// Unsteady must make a Dexterity check when hurt, or fall. Lame has no save against a knockdown.
	Unsteady Trait = "unsteady"
	Lame     Trait = "lame"
	Wipeable Trait = "wipeable"
	Cloaked  Trait = "cloaked"
	Buried   Trait = "buried"
	Clinging Trait = "clinging"
	// OffGuard has neither shield nor Dexterity against attacks, and Headlong no Dexterity.
	OffGuard Trait = "off-guard"
	Headlong Trait = "headlong"
)

// Condition is something that a fighter can suffer or enjoy.
type Condition struct {
	ID         string  `toml:"id" json:"id,omitzero"`
	Name       string  `toml:"name" json:"name,omitzero"`
	Ends       Ending  `toml:"ends" json:"ends,omitzero"`
	ToHit      int     `toml:"to_hit" json:"to_hit,omitzero"`
	Damage     int     `toml:"damage" json:"damage,omitzero"`
	AC         int     `toml:"ac" json:"ac,omitzero"`
	Initiative int     `toml:"initiative" json:"initiative,omitzero"`
	Checks     int     `toml:"checks" json:"checks,omitzero"`
	Dex        int     `toml:"dex" json:"dex,omitzero"`
	Exposed    int     `toml:"exposed" json:"exposed,omitzero"`
	Stacks     int     `toml:"stacks" json:"stacks,omitzero"`
	Then       string  `toml:"then" json:"then,omitzero"`
	WorstAC    int     `toml:"worst_ac" json:"worst_ac,omitzero"`
	Traits     []Trait `toml:"traits" json:"traits,omitempty"`
}

// Condition describes a condition. One that the rules lack has only its id for a name.
func (m *Melee) Condition(id string) Condition {
	if i := slices.IndexFunc(m.Conditions, func(c Condition) bool { return c.ID == id }); i >= 0 {
		return m.Conditions[i]
	}
	return Condition{ID: id, Name: id}
}

// Group is how a class fights.
func (m *Melee) Group(class Class) FightingGroup {
	for _, id := range []string{class.ID, class.Group} {
		if i := slices.IndexFunc(m.Groups, func(g FightingGroup) bool { return g.ID == id }); i >= 0 {
			return m.Groups[i]
		}
	}
	return m.Groups[0]
}

func (m *Melee) checkCondition(id string) error {
	if m.Condition(id).Ends == "" {
		return fmt.Errorf("there is no condition %q", id)
	}
	return nil
}

func (m *Melee) prepare() error {
	if m.characters != nil {
		m.DexterityAC = m.characters.DexterityAC
		m.characters = nil
	}
	checks := []error{
		entity.CheckRange("the number of groups", len(m.Groups), 1, 100),
		checkUnique("conditions", m.Conditions, func(c Condition) string { return c.ID }),
	}
	for _, table := range []Steps{
		m.WarriorAttacks, m.SpecialistAttacks, m.StrengthToHit, m.StrengthDamage,
		m.Reaction, m.SystemShock, m.SkillModifier, m.MonsterTHAC0, m.Fall,
	} {
		checks = append(checks, table.check("a table of levels or scores"))
	}
	checks = append(checks, entity.CheckRange("dead_at", m.DeadAt, -10, 0))
	for _, row := range m.Fall {
		checks = append(checks, entity.CheckRange("the dice of a fall", row.Value, 0, 100))
	}
	for _, g := range m.Groups {
		checks = append(checks, entity.CheckRange("the levels of "+g.ID, g.Levels, 1, 100))
	}
	for _, c := range m.Conditions {
		checks = append(checks, entity.CheckOneOf("the ending of "+c.ID, c.Ends,
			EndsAtAttack, EndsWithRound, EndsNextRound, EndsAfterTurn, EndsAfterRounds, EndsWhenHealed, endsWhenRemoved))
		if c.Then != "" {
			checks = append(checks, m.checkCondition(c.Then))
		}
		for _, trait := range c.Traits {
			checks = append(checks, entity.CheckOneOf("a trait of "+c.ID, trait,
				Prone, NoAttacks, LosesAttack, StrikesFirst, Throws, OffHandMaximum, Parries, Pinned, Locked, Locking,
				NoSwordArm, NoOffArm, Unsteady, Lame, Wipeable, Cloaked, Buried, Clinging, OffGuard, Headlong))
		}
	}
	return entity.FirstError(checks...)
}
