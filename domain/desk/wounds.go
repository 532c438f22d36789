package desk

import (
	"errors"
	"slices"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
)

// ErrNeedsRegeneration is the kind of a refusal to heal a permanent wound by plain means.
var ErrNeedsRegeneration = errors.New("only regeneration ends that wound")

// HealWound ends one of a character's lasting wounds by plain healing.
func (d *Desk) HealWound(id entity.ID, condition string) error {
	return d.changeCharacter(id, "Heal a wound of ", func(c *roster.Character) error {
		kind := roster.Wound{Condition: condition}.Rule(d.Rules())
		if kind.IsPermanent() {
			return entity.Refuse(ErrNeedsRegeneration, "%s needs regeneration for that: %s", c.Name, explain.Lower(kind.Name))
		}
		c.EndWound(condition)
		return nil
	})
}

// Regenerate ends one of a character's lasting wounds, even a lost eye or arm.
func (d *Desk) Regenerate(id entity.ID, condition string) error {
	return d.changeCharacter(id, "Regenerate a wound of ", func(c *roster.Character) error {
		if !slices.ContainsFunc(c.Wounds, func(w roster.Wound) bool { return w.Condition == condition }) {
			return entity.Refuse(ErrNothingToDo, "%s has no such wound", c.Name)
		}
		c.EndWound(condition)
		return nil
	})
}
