package rules

import (
	"fmt"
	"slices"

	"muster/domain/entity"
	"muster/domain/explain"
)

// D20 is the blow-by-blow fighting that duels and OSRIC melees share. melee.toml explains each figure.
type D20 struct {
	// Matrix makes attacks use OSRIC's matrices, where no face hits or misses by itself. A save of 1 then always fails.
	Matrix bool `toml:"-" json:"matrix,omitzero"`
	// DexterityAC is copied from characters, which prepare then clears.
	DexterityAC Thresholds `toml:"-" json:"dexterity_ac,omitzero" range:"-20..20" rows:"1..200"`
	characters  *Characters
	// A fight's rules have a shortcut to their conditions by id, and the ConditionName of each.
	conditionPlaces shortcut
	conditionNames  []string

	CriticalFace      int             `toml:"critical_face" json:"critical_face,omitzero" range:"1..21"`
	CriticalMargin    int             `toml:"critical_margin" json:"critical_margin,omitzero" range:"0..100"`
	DeadAt            int             `toml:"dead_at" json:"dead_at,omitzero" range:"-10..0"`
	Knockdown         map[string]int  `toml:"knockdown" json:"knockdown,omitempty" range:"1..100"`
	SpecialistToHit   int             `toml:"specialist_to_hit" json:"specialist_to_hit,omitzero" range:"-50..50"`
	SpecialistDamage  int             `toml:"specialist_damage" json:"specialist_damage,omitzero" range:"-50..50"`
	TwoWeapons        [2]int          `toml:"two_weapons" json:"two_weapons,omitzero" range:"-50..50"`
	TwoWeaponStyle    [2]int          `toml:"two_weapon_style" json:"two_weapon_style,omitzero" range:"-50..50"`
	HeatBelowAC       int             `toml:"heat_below_ac" json:"heat_below_ac,omitzero" range:"-20..30"`
	UnsteadyOver      int             `toml:"unsteady_over" json:"unsteady_over,omitzero" range:"0..100"`
	CrushingMetal     int             `toml:"crushing_metal" json:"crushing_metal,omitzero" range:"0..50"`
	Fist              Weapon          `toml:"fist" json:"fist,omitzero"`
	WarriorAttacks    Thresholds      `toml:"warrior_attacks" json:"warrior_attacks,omitzero" range:"1..20" rows:"1..200"`
	SpecialistAttacks Thresholds      `toml:"specialist_attacks" json:"specialist_attacks,omitzero" range:"1..20" rows:"1..200"`
	StrengthToHit     Thresholds      `toml:"strength_to_hit" json:"strength_to_hit,omitzero" range:"-50..50" rows:"1..200"`
	StrengthDamage    Thresholds      `toml:"strength_damage" json:"strength_damage,omitzero" range:"-50..50" rows:"1..200"`
	Reaction          Thresholds      `toml:"reaction" json:"reaction,omitzero" range:"-50..50" rows:"1..200"`
	SystemShock       Thresholds      `toml:"system_shock" json:"system_shock,omitzero" range:"0..100" rows:"1..200"`
	SkillModifier     Thresholds      `toml:"skill_modifier" json:"skill_modifier,omitzero" range:"-50..50" rows:"1..200"`
	MonsterTHAC0      Thresholds      `toml:"monster_thac0" json:"monster_thac0,omitzero" range:"-20..30" rows:"1..200"`
	Fall              Thresholds      `toml:"fall" json:"fall,omitzero" range:"0..100" rows:"1..200"`
	Groups            []FightingGroup `toml:"groups" json:"groups,omitempty" rows:"1..100"`
	Conditions        []Condition     `toml:"conditions" json:"conditions,omitempty" rows:"1..2000"`
}

// FightingGroup is how a group of classes, or one class, fights.
type FightingGroup struct {
	ID            string `toml:"id" json:"id,omitzero"`
	Step          int    `toml:"step" json:"step,omitzero" range:"0..20"`
	Levels        int    `toml:"levels" json:"levels,omitzero" range:"1..100"`
	NonProficient int    `toml:"non_proficient" json:"non_proficient,omitzero" range:"-50..0"`
	SavesAs       string `toml:"saves_as" json:"saves_as,omitzero"`
	BestSaveLevel int    `toml:"best_save_level" json:"best_save_level,omitzero" range:"0..99"`
}

// ConditionEnd is when a condition ends.
type ConditionEnd string

// The endings.
const (
	EndsAtAttack    ConditionEnd = "attack"
	EndsWithRound   ConditionEnd = "round"
	EndsNextRound   ConditionEnd = "next-round"
	EndsAfterTurn   ConditionEnd = "turn"
	EndsAfterRounds ConditionEnd = "rounds"
	EndsWhenHealed  ConditionEnd = "healed"
	endsWhenRemoved ConditionEnd = "removed"
)

// ConditionTrait is something that a condition does beyond its figures.
type ConditionTrait string

// The traits.
const (
	Prone          ConditionTrait = "prone"
	NoAttacks      ConditionTrait = "no-attacks"
	LosesAttack    ConditionTrait = "loses-attack"
	StrikesFirst   ConditionTrait = "first"
	Throws         ConditionTrait = "throws"
	OffHandMaximum ConditionTrait = "off-hand-maximum"
	Parries        ConditionTrait = "parries"
	Pinned         ConditionTrait = "pinned"
	Locked         ConditionTrait = "locked"
	Locking        ConditionTrait = "locking"
	NoSwordArm     ConditionTrait = "no-sword-arm"
	NoOffArm       ConditionTrait = "no-off-arm"
	// Unsteady must make a Dexterity check when hurt, or fall. Lame has no save against a knockdown.
	Unsteady ConditionTrait = "unsteady"
	Lame     ConditionTrait = "lame"
	Wipeable ConditionTrait = "wipeable"
	Cloaked  ConditionTrait = "cloaked"
	Buried   ConditionTrait = "buried"
	Clinging ConditionTrait = "clinging"
	// OffGuard has neither shield nor Dexterity against attacks, and Headlong no Dexterity.
	OffGuard ConditionTrait = "off-guard"
	Headlong ConditionTrait = "headlong"
	// Permanent is a wound that only regeneration ends.
	Permanent ConditionTrait = "permanent"

	// Helpless and Charmed keep a fighter out of a melee for as long as they last.
	Helpless ConditionTrait = "helpless"
	Charmed  ConditionTrait = "charmed"
	Silenced ConditionTrait = "silenced"
	// Hasted doubles the attacks a round, and Slowed halves them for each stack.
	Hasted    ConditionTrait = "hasted"
	Slowed    ConditionTrait = "slowed"
	Invisible ConditionTrait = "invisible"
	// Sanctuary has a foe save before attacking, and each stack of Images may take a hit.
	Sanctuary     ConditionTrait = "sanctuary"
	Images        ConditionTrait = "images"
	StopsMissiles ConditionTrait = "stops-missiles"
	// Concentration is ended by a wound, or by any action but its spell's attack.
	Concentration ConditionTrait = "concentration"
	// AgainstEvil keeps what a condition adds to saves and to attacks on its bearer for evil foes.
	AgainstEvil ConditionTrait = "against-evil"
	// NotAgainstSpells keeps what it adds to saves from those against spells.
	NotAgainstSpells ConditionTrait = "not-against-spells"
	// Unnoticed is something that an onlooker cannot see, so the players know of it only on a PC.
	Unnoticed ConditionTrait = "unnoticed"
)

// Condition is something that a fighter can suffer or enjoy.
type Condition struct {
	ID         string           `toml:"id" json:"id,omitzero"`
	Name       string           `toml:"name" json:"name,omitzero"`
	Ends       ConditionEnd     `toml:"ends" json:"ends,omitzero"`
	ToHit      int              `toml:"to_hit" json:"to_hit,omitzero" range:"-50..50"`
	Damage     int              `toml:"damage" json:"damage,omitzero" range:"-50..50"`
	AC         int              `toml:"ac" json:"ac,omitzero" range:"-50..50"`
	Initiative int              `toml:"initiative" json:"initiative,omitzero" range:"-50..50"`
	Checks     int              `toml:"checks" json:"checks,omitzero" range:"-50..50"`
	Dex        int              `toml:"dex" json:"dex,omitzero" range:"-50..50"`
	Exposed    int              `toml:"exposed" json:"exposed,omitzero" range:"-50..50"`
	Stacks     int              `toml:"stacks" json:"stacks,omitzero" range:"0..99"`
	Then       string           `toml:"then" json:"then,omitzero"`
	WorstAC    int              `toml:"worst_ac" json:"worst_ac,omitzero" range:"-20..30"`
	Traits     []ConditionTrait `toml:"traits" json:"traits,omitempty" rows:"0..100"`

	Saves  int `toml:"saves" json:"saves,omitzero" range:"-50..50"`
	Morale int `toml:"morale" json:"morale,omitzero" range:"-100..100"`
	// FrontAC is the worst that armour class can be from the front: against a blow, a shot and a throw.
	FrontAC []int `toml:"front_ac" json:"front_ac,omitzero" range:"-20..30" rows:"0..3"`
	// Cancels is a condition that this one ends, in place of taking hold.
	Cancels string `toml:"cancels" json:"cancels,omitzero"`
	// Note is what the GM must apply.
	Note string `toml:"note" json:"note,omitzero"`
}

// IsPermanent reports whether only regeneration ends the condition.
func (c Condition) IsPermanent() bool { return slices.Contains(c.Traits, Permanent) }

// WorsenAC adds so many stacks of the condition to an armour class, as far as its limit allows.
func (c Condition) WorsenAC(ac explain.Sum, stacks int) explain.Sum {
	return ac.Add(explain.Lower(c.Name), c.WorsensACBy(ac.Total(), stacks))
}

// WorsensACBy is what WorsenAC adds.
func (c *Condition) WorsensACBy(ac, stacks int) int {
	worse := c.AC * stacks
	if c.WorstAC != 0 {
		worse = min(worse, max(c.WorstAC-ac, 0))
	}
	return worse
}

// Condition describes a condition. One that the rules lack has only its id for a name.
func (m *D20) Condition(id string) Condition { return *m.SharedCondition(id) }

// SharedCondition is Condition without the copy, and so must not be edited.
func (m *D20) SharedCondition(id string) *Condition {
	if c := m.findCondition(id); c != nil {
		return c
	}
	return &Condition{ID: id, Name: id}
}

// ConditionName is a condition's name, for use inside a sentence.
func (m *D20) ConditionName(id string) string {
	if i := m.conditionPlaces.likelyPlace(id); i < len(m.conditionNames) && m.Conditions[i].ID == id {
		return m.conditionNames[i]
	}
	return explain.Lower(m.SharedCondition(id).Name)
}

// ConditionHas reports whether a condition has a trait.
func (m *D20) ConditionHas(id string, trait ConditionTrait) bool {
	c := m.findCondition(id)
	return c != nil && slices.Contains(c.Traits, trait)
}

func (m *D20) findCondition(id string) *Condition {
	if i := m.conditionPlaces.likelyPlace(id); i < len(m.Conditions) && m.Conditions[i].ID == id {
		return &m.Conditions[i]
	}
	for i := range m.Conditions {
		if m.Conditions[i].ID == id {
			return &m.Conditions[i]
		}
	}
	return nil
}

// Group is how a class fights.
func (m *D20) Group(class Class) FightingGroup {
	for _, id := range []string{class.ID, class.Group} {
		if i := slices.IndexFunc(m.Groups, func(g FightingGroup) bool { return g.ID == id }); i >= 0 {
			return m.Groups[i]
		}
	}
	return m.Groups[0]
}

func (m *D20) checkCondition(id string) error {
	if m.Condition(id).Ends == "" {
		return fmt.Errorf("there is no condition %q", id)
	}
	return nil
}

func (m *D20) prepare() error {
	if m.characters != nil {
		m.DexterityAC = m.characters.DexterityAC
		m.characters = nil
	}
	checks := []error{checkUnique("conditions", m.Conditions, func(c Condition) string { return c.ID })}
	for _, table := range []Thresholds{
		m.WarriorAttacks, m.SpecialistAttacks, m.StrengthToHit, m.StrengthDamage,
		m.Reaction, m.SystemShock, m.SkillModifier, m.MonsterTHAC0, m.Fall,
	} {
		checks = append(checks, table.check("a table of levels or scores"))
	}
	return entity.FirstError(append(checks, m.checkConditions(m.Conditions))...)
}

func (m *D20) checkConditions(conditions []Condition) error {
	var checks []error
	for _, c := range conditions {
		checks = append(checks, entity.CheckOneOf("the ending of "+c.ID, c.Ends,
			EndsAtAttack, EndsWithRound, EndsNextRound, EndsAfterTurn, EndsAfterRounds, EndsWhenHealed, endsWhenRemoved))
		for _, other := range []string{c.Then, c.Cancels} {
			if other != "" {
				checks = append(checks, m.checkCondition(other))
			}
		}
		for _, trait := range c.Traits {
			checks = append(checks, entity.CheckOneOf("a trait of "+c.ID, trait,
				Prone, NoAttacks, LosesAttack, StrikesFirst, Throws, OffHandMaximum, Parries, Pinned, Locked, Locking,
				NoSwordArm, NoOffArm, Unsteady, Lame, Wipeable, Cloaked, Buried, Clinging, OffGuard, Headlong, Permanent,
				Helpless, Charmed, Silenced, Hasted, Slowed, Invisible, Sanctuary, Images, StopsMissiles, Concentration,
				AgainstEvil, NotAgainstSpells, Unnoticed))
		}
	}
	return entity.FirstError(checks...)
}
