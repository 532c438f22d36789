package bestiary

import (
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/figure"
)

// SetHitDice reads Hit Dice as HitDiceText writes them. If they change, hit points follow them.
func (c *Creature) SetHitDice(text string) error {
	if entity.Tidy(text) == c.HitDiceText() {
		return nil
	}
	read, err := figure.HitDice(text)
	if err != nil {
		return err
	}
	if read.Doubt != "" && !read.Value.OnlyPoints {
		return entity.Refuse(dice.ErrNotDice, "%q is several Hit Dice: give one, as 3 or 4+1", text)
	}
	c.HP = dice.Expr{}
	c.TakeHitDice(read.Value)
	return nil
}

// TakeHitDice gives the creature Hit Dice, with any dice that are added to them or rolled in their place.
func (c *Creature) TakeHitDice(stated figure.StatedHitDice) {
	c.HitDice = stated.HitDice
	c.ExtraHP = stated.Extra
	if extra := stated.Extra; !extra.IsZero() {
		c.HitDice.Plus = max(extra.Total(extra.FewestPips()), 1)
	}
	if stated.OnlyPoints {
		c.HP = stated.Points
	}
}

// SetDamage reads the attacks of a round.
func (c *Creature) SetDamage(text string) error {
	routine, err := figure.TypedDamage(text)
	c.TakeRoutine(routine)
	return err
}

// TakeRoutine gives the creature the attacks of a round.
func (c *Creature) TakeRoutine(routine figure.Routine) {
	c.Damage = nil
	for _, blow := range routine {
		c.Damage = append(c.Damage, AttackOf(blow))
	}
}

// AttackOf is a blow as a creature holds it.
func AttackOf(blow figure.Blow) Attack {
	switch {
	case blow.ByWeapon:
		return ByWeapon
	case blow.Dice.IsZero():
		return Special
	}
	return Attack(blow.Dice.String())
}
