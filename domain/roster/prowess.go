package roster

import (
	"muster/domain/dice"
	"muster/domain/explain"
	"muster/domain/rules"
)

// NonProficiency is OSRIC's penalty to hit with a weapon that the character has not learned: the least of their classes'.
func (c *Character) NonProficiency(set *rules.Set) int {
	penalty := func(k ClassLevel) int { return set.OSRIC.ClassCombat(k.Class).NonProficient }
	return penalty(c.BestClass(set.Characters, penalty))
}

// SouthSeasNonProficiency is NonProficiency by AD&D 2nd Edition.
func (c *Character) SouthSeasNonProficiency(set *rules.Set) int {
	penalty := func(k ClassLevel) int { return set.Duel.D20.Group(k.Class).NonProficient }
	return penalty(c.BestClass(set.Characters, penalty))
}

// AttackRate is the attacks a round that the best of the character's classes gives in OSRIC.
func (c *Character) AttackRate(set *rules.Set) rules.AttackRate {
	best := rules.OneAttack
	if c.Kind == Monster {
		return best
	}
	for _, class := range c.Classes(set.Characters) {
		best = max(best, set.OSRIC.ClassCombat(class.Class).Attacks(class.Level))
	}
	return best
}

// WrestlingDice are the best wrestling dice that any of the character's classes gives.
func (c *Character) WrestlingDice(set *rules.Set) dice.Expr {
	diceOf := func(k ClassLevel) dice.Expr {
		training := set.OSRIC.ClassCombat(k.Class)
		return dice.Expr{Count: max(explain.DivUp(k.Level, training.Levels), 1), Sides: training.Wrestling}
	}
	best := diceOf(c.BestClass(set.Characters, func(k ClassLevel) int { return twiceAverage(diceOf(k)) }))
	switch {
	case c.Is(rules.ManyArmed):
		return dice.Expr{Count: max(c.EffectiveLevel(), 1), Sides: set.OSRIC.ManyArmedWrestling}
	case c.Kind == Monster:
		best.Sides = set.OSRIC.MonsterWrestling
	}
	return best
}

// Pummelling is the best bare-handed blow that any of the character's classes gives, and whether they are trained to it.
// The OSRIC house rule holds in both games.
func (c *Character) Pummelling(set *rules.Set) (blow dice.Expr, trained bool) {
	r := set.OSRIC
	if c.Kind == Monster {
		return r.Brawl, false
	}
	skilled := c.Arms.Skilled(r.UnarmedSkill)
	blowOf := func(k ClassLevel) dice.Expr {
		switch {
		case k.ID == set.KungFu.Monk:
			return r.Pummel(k.Level).Monk
		case k.IsWarrior() && skilled:
			return r.Pummel(k.Level).Fighter
		}
		return r.Brawl
	}
	best := c.BestClass(set.Characters, func(k ClassLevel) int { return twiceAverage(blowOf(k)) })
	return blowOf(best), skilled || c.HasClass(set.KungFu.Monk)
}

func twiceAverage(d dice.Expr) int { return int(2 * d.Average()) }

// KungFuLevel is the level at which the character's techniques work: the highest among the classes that can learn any.
func (c *Character) KungFuLevel(set *rules.Set) int {
	level, found := c.LevelAmong(set.Characters, func(k ClassLevel) bool { return set.KungFu.Chambers(k.Class) != nil })
	if !found {
		return c.EffectiveLevel()
	}
	return level
}

// SpecialistLevel is the level at which the character's specialisation works: the highest among the classes that allow it.
func (c *Character) SpecialistLevel(set *rules.Set) int {
	level, found := c.LevelAmong(set.Characters, func(k ClassLevel) bool {
		from := c.specialisesFrom(set, k)
		return from > 0 && k.Level >= from
	})
	if !found {
		return c.EffectiveLevel()
	}
	return level
}

// specialisesFrom is the level from which a class allows the specialisation on the sheet, or 0 if it never does.
func (c *Character) specialisesFrom(set *rules.Set, k ClassLevel) int {
	training := set.OSRIC.ClassCombat(k.Class)
	single, double := training.Specialises, training.Doubles
	if c.IsMultiClass() {
		single, double = training.MultiSpecialises, training.MultiDoubles
	}
	if c.Arms.Specialised == 2 {
		return double
	}
	return single
}
