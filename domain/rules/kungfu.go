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
	MonthsAChamber  int         `toml:"months_a_chamber" json:"months_a_chamber,omitzero"`
	ChanceAWisdom   int         `toml:"chance_a_wisdom" json:"chance_a_wisdom,omitzero"`
	BestChance      int         `toml:"best_chance" json:"best_chance,omitzero"`
	MinutesAChamber int         `toml:"minutes_a_chamber" json:"minutes_a_chamber,omitzero"`
	TooManyMinutes  int         `toml:"too_many_minutes" json:"too_many_minutes,omitzero"`
	LightArmourAC   int         `toml:"light_armour_ac" json:"light_armour_ac,omitzero"`
	FighterChambers Steps       `toml:"fighter_chambers" json:"fighter_chambers,omitzero"`
	MonkChambers    Steps       `toml:"monk_chambers" json:"monk_chambers,omitzero"`
	Techniques      []Technique `toml:"techniques" json:"techniques,omitempty"`
}

// Technique is a secret technique.
type Technique struct {
	Name         string         `toml:"name" json:"name,omitzero"`
	Chamber      int            `toml:"chamber" json:"chamber,omitzero"`
	Needs        string         `toml:"needs" json:"needs,omitzero"`
	Effect       string         `toml:"effect" json:"effect,omitzero"`
	Use          Use            `toml:"use" json:"use,omitzero"`
	Requires     []Requirement  `toml:"requires" json:"requires,omitzero"`
	ToHit        int            `toml:"to_hit" json:"to_hit,omitzero"`
	Wounds       bool           `toml:"wounds" json:"wounds,omitzero"`
	Save         string         `toml:"save" json:"save,omitzero"`
	SaveModifier int            `toml:"save_modifier" json:"save_modifier,omitzero"`
	Steps        []EffectStep   `toml:"steps" json:"steps,omitzero"`
	Condition    string         `toml:"condition" json:"condition,omitzero"`
	Prepared     bool           `toml:"prepared" json:"prepared,omitzero"`
	AC           int            `toml:"ac" json:"ac,omitzero"`
	Initiative   int            `toml:"initiative" json:"initiative,omitzero"`
	PerLevels    int            `toml:"per_levels" json:"per_levels,omitzero"`
	Dice         dice.Expr      `toml:"dice" json:"dice,omitzero"`
	Figures      map[string]int `toml:"figures" json:"figures,omitzero"`
}

// Use is the way in which a technique works.
type Use string

// The uses. With none, a technique's effect is the GM's to apply.
const (
	// Strike is an attack that, on a hit and a failed save, applies the technique's steps.
	Strike Use = "strike"
	// Stance puts a condition on the adept.
	Stance Use = "stance"
	// Poise improves AC and initiative for as long as its requirements hold.
	Poise Use = "poise"
	// Paired makes two attacks, as with two weapons.
	Paired Use = "paired"

	Leap      Use = "leap"
	Medicine  Use = "medicine"
	Stealth   Use = "stealth"
	Silver    Use = "silver"
	Flurry    Use = "flurry"
	Hearing   Use = "hearing"
	Swoop     Use = "swoop"
	Fortress  Use = "fortress"
	Hurl      Use = "hurl"
	Breaker   Use = "breaker"
	Snatch    Use = "snatch"
	Blink     Use = "blink"
	Lingering Use = "lingering"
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

// Bonus is how much better the technique makes AC at a level.
func (t Technique) Bonus(level int) int {
	if t.PerLevels > 0 {
		return t.AC + level/t.PerLevels
	}
	return t.AC
}

func (t Technique) check() error {
	checks := []error{
		entity.CheckOneOf("the use of "+t.Name, cmp.Or(t.Use, Strike),
			Strike, Stance, Poise, Paired, Leap, Medicine, Stealth, Silver, Flurry, Hearing,
			Swoop, Fortress, Hurl, Breaker, Snatch, Blink, Lingering),
		entity.CheckOneOf("the save against "+t.Name, cmp.Or(t.Save, "death"), "paralysis", "death"),
	}
	if t.Use == Stance && t.Condition == "" {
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
func (k *KungFu) Chambers(class Class) Steps {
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
