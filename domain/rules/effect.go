package rules

import (
	"cmp"
	"fmt"

	"muster/domain/dice"
	"muster/domain/entity"
)

// StepKind is the kind of an effect step.
type StepKind string

// The kinds of step.
const (
	// DoCheck ends the effect if the victim makes the check.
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
)

// EffectStep is one step of what a pass or a called shot does.
type EffectStep struct {
	Do StepKind `toml:"do" json:"do,omitzero"`
	// Against is an ability, "paralysis", "shock", or "death" for the level-based save.
	Against   string `toml:"against" json:"against,omitzero"`
	Modifier  int    `toml:"modifier" json:"modifier,omitzero" range:"-50..50"`
	Condition string `toml:"condition" json:"condition,omitzero"`
	// Dice give rounds, hours, steps or attacks, as the kind of step needs.
	Dice dice.Expr `toml:"dice" json:"dice,omitzero" range:"0..1000 more-attacks=0..12"`
	// PerLevels makes a condition last a round longer for every so many levels of whoever causes it.
	PerLevels    int    `toml:"per_levels" json:"per_levels,omitzero" range:"0..99"`
	Self         bool   `toml:"self" json:"self,omitzero"`
	IfFoeWaiting bool   `toml:"if_foe_waiting" json:"if_foe_waiting,omitzero"`
	Text         string `toml:"text" json:"text,omitzero"`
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
		err := entity.CheckOneOf("do", s.Do, DoCheck, DoCondition, DoNote, DoDisarm, DoDisarmBoth, DoBreak, DoKnockdown, DoPush,
			DoKnockout, DoKill, DoHalve, DoFlee, DoSurrender, DoDoom, DoBleed, DoMoreAttacks, DoSpendAttack)
		switch s.Do {
		case DoCheck:
			err = entity.CheckOneOf("against", s.Against, "str", "dex", "con", "int", "wis", "cha", "paralysis", "shock", "death")
		case DoCondition:
			err = m.checkCondition(s.Condition)
		}
		if err != nil {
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
