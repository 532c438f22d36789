package rules

import (
	"cmp"
	"fmt"

	"muster/domain/dice"
	"muster/domain/entity"
)

// KungFu is the secret techniques; the TOML explains each figure.
type KungFu struct {
	Monk            string      `toml:"monk" json:"monk,omitzero"`
	MonthsAChamber  int         `toml:"months_a_chamber" json:"months_a_chamber,omitzero" range:"0..60"`
	ChanceAWisdom   int         `toml:"chance_a_wisdom" json:"chance_a_wisdom,omitzero" range:"0..100"`
	BestChance      int         `toml:"best_chance" json:"best_chance,omitzero" range:"0..100"`
	MinutesAChamber int         `toml:"minutes_a_chamber" json:"minutes_a_chamber,omitzero" range:"0..1440"`
	TooManyMinutes  int         `toml:"too_many_minutes" json:"too_many_minutes,omitzero" range:"0..1440"`
	LightArmourAC   int         `toml:"light_armour_ac" json:"light_armour_ac,omitzero" range:"-20..30"`
	FighterChambers Thresholds  `toml:"fighter_chambers" json:"fighter_chambers,omitzero" range:"0..20" rows:"1..200"`
	MonkChambers    Thresholds  `toml:"monk_chambers" json:"monk_chambers,omitzero" range:"0..20" rows:"1..200"`
	Techniques      []Technique `toml:"techniques" json:"techniques,omitempty" rows:"1..2000"`
}

// Technique is a secret technique.
type Technique struct {
	Name         string         `toml:"name" json:"name,omitzero"`
	Chamber      int            `toml:"chamber" json:"chamber,omitzero" range:"1..20"`
	Needs        string         `toml:"needs" json:"needs,omitzero"`
	Effect       string         `toml:"effect" json:"effect,omitzero"`
	Use          TechniqueUse   `toml:"use" json:"use,omitzero"`
	Requires     []Requirement  `toml:"requires" json:"requires,omitzero" rows:"0..100"`
	ToHit        int            `toml:"to_hit" json:"to_hit,omitzero" range:"-50..50"`
	Wounds       bool           `toml:"wounds" json:"wounds,omitzero"`
	Save         string         `toml:"save" json:"save,omitzero"`
	SaveModifier int            `toml:"save_modifier" json:"save_modifier,omitzero" range:"-50..50"`
	Steps        []EffectStep   `toml:"steps" json:"steps,omitzero" rows:"0..20"`
	Condition    string         `toml:"condition" json:"condition,omitzero"`
	Prepared     bool           `toml:"prepared" json:"prepared,omitzero"`
	AC           int            `toml:"ac" json:"ac,omitzero" range:"-50..50"`
	Initiative   int            `toml:"initiative" json:"initiative,omitzero" range:"-50..50"`
	PerLevels    int            `toml:"per_levels" json:"per_levels,omitzero" range:"0..99"`
	Dice         dice.Expr      `toml:"dice" json:"dice,omitzero" range:"0..200"`
	Figures      map[string]int `toml:"figures" json:"figures,omitzero" range:"0..100 cost,up,forward,feet=0..10000"`
}

// TechniqueUse is the way in which a technique works.
type TechniqueUse string

// The uses. With none, a technique's effect is the GM's to apply.
const (
	// UseStrike is an attack that, on a hit and a failed save, applies the technique's steps.
	UseStrike TechniqueUse = "strike"
	// UseStance puts a condition on the adept.
	UseStance TechniqueUse = "stance"
	// UsePoise improves AC and initiative for as long as its requirements hold.
	UsePoise TechniqueUse = "poise"
	// UsePaired makes two attacks, as with two weapons.
	UsePaired TechniqueUse = "paired"

	UseLeap      TechniqueUse = "leap"
	UseMedicine  TechniqueUse = "medicine"
	UseStealth   TechniqueUse = "stealth"
	UseSilver    TechniqueUse = "silver"
	UseFlurry    TechniqueUse = "flurry"
	UseHearing   TechniqueUse = "hearing"
	UseSwoop     TechniqueUse = "swoop"
	UseFortress  TechniqueUse = "fortress"
	UseHurl      TechniqueUse = "hurl"
	UseBreaker   TechniqueUse = "breaker"
	UseSnatch    TechniqueUse = "snatch"
	UseBlink     TechniqueUse = "blink"
	UseLingering TechniqueUse = "lingering"
)

// Requirement is something that a technique needs.
type Requirement string

// The requirements.
const (
	Unarmoured    Requirement = "unarmoured"
	LightArmour   Requirement = "light-armour"
	Unencumbered  Requirement = "unencumbered"
	Unarmed       Requirement = "unarmed"
	FreeHand      Requirement = "free-hand"
	Armed         Requirement = "weapon"
	Staff         Requirement = "staff"
	ManSized      Requirement = "man-sized"
	Listening     Requirement = "hearing"
	FoeUnarmoured Requirement = "foe-unarmoured"
	FoeHumanoid   Requirement = "foe-humanoid"
	FoeArmed      Requirement = "foe-armed"
)

// ACBonus is how much better the technique makes AC at a level.
func (t Technique) ACBonus(level int) int {
	if t.PerLevels > 0 {
		return t.AC + level/t.PerLevels
	}
	return t.AC
}

func (t Technique) check() error {
	checks := []error{
		entity.CheckOneOf("the use of "+t.Name, cmp.Or(t.Use, UseStrike),
			UseStrike, UseStance, UsePoise, UsePaired, UseLeap, UseMedicine, UseStealth, UseSilver, UseFlurry, UseHearing,
			UseSwoop, UseFortress, UseHurl, UseBreaker, UseSnatch, UseBlink, UseLingering),
		entity.CheckOneOf("the save against "+t.Name, cmp.Or(t.Save, "death"), "paralysis", "death"),
	}
	if t.Use == UseFlurry && !t.Dice.IsPlain() {
		checks = append(checks, fmt.Errorf("%s multiplies its dice by level, so they must be of one kind, and all count", t.Name))
	}
	if t.Use == UseStance && t.Condition == "" {
		checks = append(checks, fmt.Errorf("%s is a stance, so it needs a condition", t.Name))
	}
	for _, r := range t.Requires {
		checks = append(checks, entity.CheckOneOf("what "+t.Name+" requires", r, Unarmoured, LightArmour, Unencumbered, Unarmed,
			FreeHand, Armed, Staff, ManSized, Listening, FoeUnarmoured, FoeHumanoid, FoeArmed))
	}
	return entity.FirstError(checks...)
}

// Technique finds a technique by name.
func (k *KungFu) Technique(name string) (Technique, error) {
	return findLoosely("technique", name, k.Techniques, func(t Technique) string { return t.Name })
}

// Chambers is a class's table of the highest chamber by level, or nil if it has no kung-fu.
func (k *KungFu) Chambers(class Class) Thresholds {
	switch {
	case class.ID == k.Monk:
		return k.MonkChambers
	case class.Group == Warrior:
		return k.FighterChambers
	}
	return nil
}

func (k *KungFu) prepare() error {
	for _, t := range k.Techniques {
		if err := t.check(); err != nil {
			return err
		}
	}
	return entity.FirstError(
		checkUnique("techniques", k.Techniques, func(t Technique) string { return t.Name }),
		k.FighterChambers.check("fighter_chambers"),
		k.MonkChambers.check("monk_chambers"),
	)
}
