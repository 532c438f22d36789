package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"muster/domain/dice"
	"muster/domain/entity"
)

// Deed is what a step of an effect does.
type Deed string

// The deeds.
const (
	// DoCheck ends the effect if the victim makes the check.
	DoCheck       Deed = "check"
	DoCondition   Deed = "condition"
	DoNote        Deed = "note"
	DoDisarm      Deed = "disarm"
	DoDisarmBoth  Deed = "disarm-both"
	DoBreak       Deed = "break"
	DoKnockdown   Deed = "knockdown"
	DoPush        Deed = "push"
	DoKnockout    Deed = "knockout"
	DoKill        Deed = "kill"
	DoHalve       Deed = "halve"
	DoFlee        Deed = "flee"
	DoSurrender   Deed = "surrender"
	DoDoom        Deed = "doom"
	DoBleed       Deed = "bleed"
	DoMoreAttacks Deed = "more-attacks"
	DoSpendAttack Deed = "spend-attack"
)

// EffectStep is one step of what a pass or a called shot does.
type EffectStep struct {
	Do Deed `toml:"do" json:"do,omitzero"`
	// Against is an ability, "paralysis", "shock", or "death" for the level-based save.
	Against   string `toml:"against" json:"against,omitzero"`
	Modifier  int    `toml:"modifier" json:"modifier,omitzero"`
	Condition string `toml:"condition" json:"condition,omitzero"`
	// Dice give rounds, hours, steps or attacks, as the deed needs.
	Dice dice.Expr `toml:"dice" json:"dice,omitzero"`
	// PerLevels makes a condition last a round longer for every so many levels of whoever causes it.
	PerLevels    int    `toml:"per_levels" json:"per_levels,omitzero"`
	Self         bool   `toml:"self" json:"self,omitzero"`
	IfFoeWaiting bool   `toml:"if_foe_waiting" json:"if_foe_waiting,omitzero"`
	Text         string `toml:"text" json:"text,omitzero"`
}

// DiceRule is what becomes of a weapon's damage dice.
type DiceRule string

// The rules for damage dice. With none, they are rolled as usual.
const (
	NoDamage      DiceRule = "none"
	MaximumDamage DiceRule = "maximum"
	DoubleDamage  DiceRule = "double"
	// HalfDamage halves the whole blow, rounding up.
	HalfDamage DiceRule = "half"
)

// Damage is how an effect changes a blow's damage.
type Damage struct {
	Dice DiceRule `toml:"dice" json:"dice,omitzero"`
	// Bonus is added for each weapon.
	Bonus       int  `toml:"bonus" json:"bonus,omitzero"`
	BothWeapons bool `toml:"both_weapons" json:"both_weapons,omitzero"`
	// Optional lets the attacker do none.
	Optional      bool      `toml:"optional" json:"optional,omitzero"`
	Extra         dice.Expr `toml:"extra" json:"extra,omitzero"`
	ExtraStrength bool      `toml:"extra_strength" json:"extra_strength,omitzero"`
	// DoubleWhenFull names a condition: once it can add up no further, the blow is doubled.
	DoubleWhenFull string `toml:"double_when_full" json:"double_when_full,omitzero"`
}

// Style is a dueling style.
type Style struct {
	Name       string `toml:"name" json:"name,omitzero"`
	AlsoCalled string `toml:"also_called" json:"also_called,omitzero"`
	Homeland   string `toml:"homeland" json:"homeland,omitzero"`
	Effect     string `toml:"effect" json:"effect,omitzero"`
	UsedWith   string `toml:"used_with" json:"used_with,omitzero"`
	ToHit      int    `toml:"to_hit" json:"to_hit,omitzero"`
	AC         int    `toml:"ac" json:"ac,omitzero"`
	Favours    string `toml:"favours" json:"favours,omitzero"`
	// Extra is a further attack each round: "unarmed", or "butt" for a pole's other end.
	Extra string `toml:"extra" json:"extra,omitzero"`
	// Paired lifts the penalty for a medium and a small weapon. LoneWeapon forbids a second one.
	Paired     bool `toml:"paired" json:"paired,omitzero"`
	LoneWeapon bool `toml:"lone_weapon" json:"lone_weapon,omitzero"`
	// Combines keeps the two-weapon style's lesser penalties. Martial lets the weapon make the manoeuvres of a martial art.
	Combines bool         `toml:"combines" json:"combines,omitzero"`
	Martial  bool         `toml:"martial" json:"martial,omitzero"`
	Allows   []WeaponKind `toml:"allows" json:"allows,omitempty"`
}

// WeaponKind describes weapons. What it leaves blank does not matter.
type WeaponKind struct {
	Sizes     string   `toml:"sizes" json:"sizes,omitzero"`
	Types     string   `toml:"types" json:"types,omitzero"`
	MostSpeed int      `toml:"most_speed" json:"most_speed,omitzero"`
	Groups    []string `toml:"groups" json:"groups,omitempty"`
	Traits    []string `toml:"traits" json:"traits,omitempty"`
	Names     []string `toml:"names" json:"names,omitempty"`
}

// Suits reports whether the style can be used with a weapon.
func (s Style) Suits(w Weapon) bool {
	among := func(wanted []string, have ...string) bool {
		return len(wanted) == 0 || slices.ContainsFunc(have, func(h string) bool { return slices.Contains(wanted, h) })
	}
	return w.Name != "" && slices.ContainsFunc(s.Allows, func(k WeaponKind) bool {
		return (k.Sizes == "" || strings.Contains(k.Sizes, w.Size)) && (k.Types == "" || strings.ContainsAny(w.Type, k.Types)) &&
			(k.MostSpeed == 0 || w.Speed <= k.MostSpeed) && among(k.Groups, w.Groups...) && among(k.Traits, w.Traits...) && among(k.Names, w.Name)
	})
}

func (m *Melee) checkSteps(owner string, steps []EffectStep) error {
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

func (m *Melee) checkPass(p Pass) error {
	checks := []error{
		m.checkSteps(p.Name, p.Steps),
		entity.CheckOneOf("the damage dice of "+p.Name, cmp.Or(p.Damage.Dice, NoDamage), NoDamage, MaximumDamage, DoubleDamage, HalfDamage),
	}
	for _, need := range p.Needs {
		checks = append(checks, entity.CheckOneOf("what "+p.Name+" needs", need, "first-attack", "second-weapon", "foe-armed", "foe-one-weapon", "cloak", "object"))
	}
	return entity.FirstError(checks...)
}
