package roster

import (
	"fmt"

	"muster/domain/explain"
	"muster/domain/rules"
)

// Heal restores hit points and the defence pool.
func (c *Character) Heal() { c.HP, c.DP = c.MaxHP, c.MaxDP }

// Rest brings back subdual damage, a hit point an hour.
func (c *Character) Rest(hours int) {
	back := min(hours, c.Arms.Subdual)
	c.HP = min(c.HP+back, c.MaxHP)
	c.Arms.Subdual -= back
}

// SetHP changes hit points, and raises the full figure if need be.
func (c *Character) SetHP(n int) { c.HP, c.MaxHP = n, max(c.MaxHP, n) }

// SetDP changes the defence pool, and raises the full figure if need be.
func (c *Character) SetDP(n int) { c.DP, c.MaxDP = n, max(c.MaxDP, n) }

// SetMaxHP changes full hit points. An unhurt character stays unhurt.
func (c *Character) SetMaxHP(n int) { c.HP, c.MaxHP = pointsUnderNewMax(c.HP, c.MaxHP, n), n }

// SetMaxDP changes the full defence pool. A full pool stays full.
func (c *Character) SetMaxDP(n int) { c.DP, c.MaxDP = pointsUnderNewMax(c.DP, c.MaxDP, n), n }

// pointsUnderNewMax keeps full points full, and any others within the new maximum.
func pointsUnderNewMax(present, oldFull, newFull int) int {
	if present == oldFull {
		return newFull
	}
	return min(present, newFull)
}

// NextHitDie is what the next level adds to hit points, before ShareHitPoints: a die, if any, and what is added to it.
func (c *Character) NextHitDie(r *rules.Characters) (sides int, bonus explain.Sum) {
	class := c.NextClass(r)
	if class.Level >= class.LastHitDie {
		return 0, explain.Sum{}.Add("for a level past the last hit die", class.HPLater)
	}
	return class.HitDie, explain.Sum{}.Add("Constitution", c.constitutionHP(r, class))
}

// ShareHitPoints divides hit points by the number of the character's classes, and drops fractions. It never leaves none.
func (c *Character) ShareHitPoints(hp explain.Sum) explain.Sum {
	if !c.IsMultiClass() || hp.Total() < 1 {
		return hp
	}
	classes := 1 + len(c.Arms.OtherClasses)
	return hp.AdjustTo(fmt.Sprintf("for dividing by %d classes", classes), max(hp.Total()/classes, 1))
}

// AverageHP is what the character's hit dice give on average.
func (c *Character) AverageHP(r *rules.Characters) explain.Sum {
	var hp explain.Sum
	switch {
	case c.Kind == Monster && c.HitDice.Part > 0:
		hp = averageRoll(1, r.MonsterHitDie/c.HitDice.Part)
	case c.Kind == Monster && c.HitDice.Dice > 0:
		hp = averageRoll(c.HitDice.Dice, r.MonsterHitDie).Add("bonus", c.HitDice.Plus)
	case c.EffectiveLevel() == 0:
		hp = averageRoll(1, 6)
	default:
		for _, class := range c.Classes(r) {
			hp = hp.Join(c.averageHPAs(class, r))
		}
	}
	return c.ShareHitPoints(hp).Clamp(1, MaxHP)
}

func (c *Character) averageHPAs(class ClassLevel, r *rules.Characters) explain.Sum {
	count := min(class.Level, class.LastHitDie)
	if class.ExtraFirstDie {
		count++
	}
	return averageRoll(count, class.HitDie).
		Add("Constitution", count*c.constitutionHP(r, class)).
		Add("later levels", max(class.Level-class.LastHitDie, 0)*class.HPLater)
}

// averageRoll is the average of some dice, rounded up.
func averageRoll(count, sides int) explain.Sum {
	return explain.Of(fmt.Sprintf("average of %dd%d", count, sides), explain.DivUp(count*(sides+1), 2))
}

func (c *Character) constitutionHP(r *rules.Characters, class ClassLevel) int {
	if class.IsWarrior() {
		return r.WarriorConstitutionHP.At(c.Con)
	}
	return r.ConstitutionHP.At(c.Con)
}
