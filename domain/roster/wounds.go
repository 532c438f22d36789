package roster

import (
	"slices"

	"muster/domain/explain"
	"muster/domain/rules"
)

// Wound is a lasting condition, which stays until it is healed or, if it is permanent, regenerated.
type Wound struct {
	Condition string `json:"condition,omitzero"`
	Stacks    int    `json:"stacks,omitzero"`
}

// Rule is the wound's condition. Both games share those that last.
func (w Wound) Rule(set *rules.Set) rules.Condition {
	return set.SouthSeasFight().D20.Condition(w.Condition)
}

// IsPermanent reports whether only regeneration ends the wound, as with a lost eye.
func (w Wound) IsPermanent(set *rules.Set) bool { return w.Rule(set).IsPermanent() }

// HealWounds ends the lasting wounds that need no regeneration, and returns them.
func (c *Character) HealWounds(set *rules.Set) (healed []Wound) {
	for _, w := range slices.Clone(c.Wounds) {
		if !w.IsPermanent(set) {
			healed = append(healed, w)
			c.EndWound(w.Condition)
		}
	}
	return healed
}

// EndWound takes a wound off the sheet, whatever it needs.
func (c *Character) EndWound(condition string) {
	c.Wounds = slices.DeleteFunc(c.Wounds, func(w Wound) bool { return w.Condition == condition })
}

// WoundedAC is the character's armour class with their lasting wounds, in either game.
func (c *Character) WoundedAC(set *rules.Set) explain.Sum {
	ac := c.AC(set.Characters)
	for _, w := range c.Wounds {
		ac = w.Rule(set).WorsenAC(ac, w.Stacks)
	}
	return ac
}
