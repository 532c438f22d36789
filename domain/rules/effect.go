package rules

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
)

// StepKind is the kind of an effect step.
type StepKind string

// The kinds of step.
const (
	// DoCheck spares a victim who makes it the steps that follow.
	DoCheck       StepKind = "check"
	DoCondition   StepKind = "condition"
	DoNote        StepKind = "note"
	DoDisarm      StepKind = "disarm"
	DoDisarmBoth  StepKind = "disarm-both"
	DoBreak       StepKind = "break"
	DoKnockdown   StepKind = "knockdown"
	DoPush        StepKind = "push"
	DoKnockout    StepKind = "knockout"
	DoKill        StepKind = "kill"
	DoHalve       StepKind = "halve"
	DoFlee        StepKind = "flee"
	DoSurrender   StepKind = "surrender"
	DoDoom        StepKind = "doom"
	DoBleed       StepKind = "bleed"
	DoMoreAttacks StepKind = "more-attacks"
	DoSpendAttack StepKind = "spend-attack"
	DoDamage      StepKind = "damage"
	DoHeal        StepKind = "heal"
	// DoEnd ends a condition, and DoDispel may end any that a spell has caused.
	DoEnd    StepKind = "end"
	DoDispel StepKind = "dispel"
)

// Victims are those to whom a step is limited.
type Victims string

// The limits. Stronger and weaker go by Hit Dice, against the level of whoever causes the effect.
const (
	OnlyFriends Victims = "friends"
	OnlyFoes    Victims = "foes"
	// OnlySaved are those who have made a check, whom the other steps leave alone.
	OnlySaved Victims = "saved"
	// OnlyLone is a target who is the only one.
	OnlyLone Victims = "lone"
	// OnlyWilful are the clever and those of many Hit Dice, and OnlySturdy the latter and the stronger.
	OnlyWilful       Victims = "wilful"
	OnlySturdy       Victims = "sturdy"
	OnlyNoStronger   Victims = "no-stronger"
	OnlyStronger     Victims = "stronger"
	OnlyMuchStronger Victims = "much-stronger"
)

// savesAgainst gives each thing that a step can call a saving throw against its place among a sheet's saves.
var savesAgainst = map[string]int{"paralysis": 0, "poison": 0, "petrification": 1, "wands": 2, "breath": 3, "spells": 4}

// SaveKind is the place of a step's saving throw among a sheet's. It gives false for a step that has none.
func (s EffectStep) SaveKind() (int, bool) {
	kind, isSave := savesAgainst[s.Against]
	return kind, isSave && s.Do == DoCheck
}

// EffectStep is one step of what a pass, a called shot, a technique or a spell does.
type EffectStep struct {
	Do StepKind `toml:"do" json:"do,omitzero"`
	// Against is an ability, a saving throw, "shock", or "death" for the level-based save.
	Against   string `toml:"against" json:"against,omitzero"`
	Modifier  int    `toml:"modifier" json:"modifier,omitzero" range:"-50..50"`
	Condition string `toml:"condition" json:"condition,omitzero"`
	// Dice give rounds, hours, steps, attacks, damage or healing, as the kind of step needs.
	Dice dice.Expr `toml:"dice" json:"dice,omitzero" range:"0..1000 more-attacks=0..12"`
	// PerLevels makes a condition last a round longer for every so many levels of whoever causes it.
	// With EachLevel, it is the levels, or part of them, that each addition takes.
	PerLevels    int    `toml:"per_levels" json:"per_levels,omitzero" range:"0..99"`
	Self         bool   `toml:"self" json:"self,omitzero"`
	IfFoeWaiting bool   `toml:"if_foe_waiting" json:"if_foe_waiting,omitzero"`
	Text         string `toml:"text" json:"text,omitzero"`

	// EachLevel is added to Dice for each level of whoever causes the effect: in the South Seas, SouthSeasMost times at most.
	EachLevel     dice.Expr `toml:"each_level" json:"each_level,omitzero" range:"0..100"`
	SouthSeasMost int       `toml:"south_seas_most" json:"south_seas_most,omitzero" range:"0..99"`
	// Halved has those who made a check take half of the damage. Divided deals the additions out among the targets.
	Halved  bool `toml:"halved" json:"halved,omitzero"`
	Divided bool `toml:"divided" json:"divided,omitzero"`
	// AllBut heals all the hit points but those rolled.
	AllBut         bool `toml:"all_but" json:"all_but,omitzero"`
	StopsDeathMove bool `toml:"stops_death_move" json:"stops_death_move,omitzero"`
	// Times is how often a condition is added.
	Times dice.Expr `toml:"times" json:"times,omitzero" range:"0,1..99"`

	Only   Victims      `toml:"only" json:"only,omitzero"`
	FromHD dice.HitDice `toml:"from_hd" json:"from_hd,omitzero" range:"-999..999"`
	ToHD   dice.HitDice `toml:"to_hd" json:"to_hd,omitzero" range:"-999..999"`
	// Chance, unless 0, is the per cent on which the step happens, changed by ChanceAHD for each of the victim's Hit Dice.
	Chance    int `toml:"chance" json:"chance,omitzero" range:"0..100"`
	ChanceAHD int `toml:"chance_a_hd" json:"chance_a_hd,omitzero" range:"-100..100"`
}

// Additions is how often EachLevel is added for someone of a level.
func (s EffectStep) Additions(level int) int {
	if s.EachLevel.IsZero() {
		return 0
	}
	return explain.DivUp(max(level, 1), max(s.PerLevels, 1))
}

// DiceWith are the step's dice with EachLevel added so many times.
func (s EffectStep) DiceWith(additions int) dice.Expr {
	d := s.Dice
	if additions > 0 {
		d.Count = min(d.Count+s.EachLevel.Count*additions, dice.MaxCount)
		d.Sides = max(d.Sides, s.EachLevel.Sides)
		d.Plus += s.EachLevel.Plus * additions
	}
	return d
}

func (m *D20) checkStep(s EffectStep) error {
	checks := []error{
		entity.CheckOneOf("do", s.Do, DoCheck, DoCondition, DoNote, DoDisarm, DoDisarmBoth, DoBreak, DoKnockdown, DoPush,
			DoKnockout, DoKill, DoHalve, DoFlee, DoSurrender, DoDoom, DoBleed, DoMoreAttacks, DoSpendAttack,
			DoDamage, DoHeal, DoEnd, DoDispel),
		entity.CheckOneOf("only", cmp.Or(s.Only, OnlyFoes), OnlyFriends, OnlyFoes, OnlySaved, OnlyLone, OnlyWilful, OnlySturdy,
			OnlyNoStronger, OnlyStronger, OnlyMuchStronger),
	}
	_, isSave := s.SaveKind()
	switch {
	case s.Do == DoCheck && !isSave:
		others := []string{"str", "dex", "con", "int", "wis", "cha", "shock", "death"}
		checks = append(checks, entity.CheckOneOf("against", s.Against, append(others, slices.Sorted(maps.Keys(savesAgainst))...)...))
	case s.Do == DoCondition || s.Do == DoEnd:
		checks = append(checks, m.checkCondition(s.Condition))
	}
	mixesDice := s.Dice.Count > 0 && s.EachLevel.Count > 0 && s.Dice.Sides != s.EachLevel.Sides
	mixesDice = mixesDice || !s.Dice.IsPlain() || !s.EachLevel.IsPlain()
	if !s.EachLevel.IsZero() && (mixesDice || s.Dice.Times > 1 || s.EachLevel.Times > 1) {
		checks = append(checks, errors.New("dice and each_level must have the same die, and no multiplier"))
	}
	return entity.FirstError(checks...)
}

// DiceRule is how an effect changes a weapon's damage dice.
type DiceRule string

// The rules for damage dice. With none, they are rolled as usual.
const (
	NoDamage      DiceRule = "none"
	MaximumDamage DiceRule = "maximum"
	DoubleDamage  DiceRule = "double"
	// TripleDamage is a critical hit with a blow that is doubled already.
	TripleDamage DiceRule = "triple"
	// HalfDamage halves the whole blow, rounding up.
	HalfDamage DiceRule = "half"
)

// Damage is how an effect changes a blow's damage.
type Damage struct {
	Dice DiceRule `toml:"dice" json:"dice,omitzero"`
	// Bonus is added for each weapon.
	Bonus       int  `toml:"bonus" json:"bonus,omitzero" range:"-50..50"`
	BothWeapons bool `toml:"both_weapons" json:"both_weapons,omitzero"`
	// Optional lets the attacker do none.
	Optional      bool      `toml:"optional" json:"optional,omitzero"`
	Extra         dice.Expr `toml:"extra" json:"extra,omitzero" range:"-10..200"`
	ExtraStrength bool      `toml:"extra_strength" json:"extra_strength,omitzero"`
	// DoubleWhenFull names a condition: once it can add up no further, the blow is doubled.
	DoubleWhenFull string `toml:"double_when_full" json:"double_when_full,omitzero"`
}

func (m *D20) checkSteps(owner string, steps []EffectStep) error {
	for i, s := range steps {
		if err := m.checkStep(s); err != nil {
			return fmt.Errorf("%s, step %d: %w", owner, i+1, err)
		}
	}
	return nil
}

func (m *D20) checkPass(p Pass) error {
	checks := []error{
		m.checkSteps(p.Name, p.Steps),
		entity.CheckOneOf("the damage dice of "+p.Name, cmp.Or(p.Damage.Dice, NoDamage),
			NoDamage, MaximumDamage, DoubleDamage, HalfDamage),
	}
	for _, need := range p.Needs {
		checks = append(checks, entity.CheckOneOf("what "+p.Name+" needs", need,
			"first-attack", "second-weapon", "foe-armed", "foe-one-weapon", "cloak", "object"))
	}
	return entity.FirstError(checks...)
}
