package roster

import (
	"fmt"

	"muster/domain/explain"
	"muster/domain/rules"
)

// FillHitPoints gives average hit points to a new sheet that has none.
func (c *Character) FillHitPoints(r *rules.Characters) {
	if c.MaxHP == 0 {
		c.MaxHP = min(max(c.averageHP(r), 1), MaxHP)
		c.HP = c.MaxHP
	}
}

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

// averageHP is what the character's hit dice give on average.
func (c *Character) averageHP(r *rules.Characters) int {
	switch {
	case c.Kind == Monster && c.HitDice.Part > 0:
		return averageRoll(1, r.MonsterHitDie/c.HitDice.Part)
	case c.Kind == Monster && c.HitDice.Dice > 0:
		return averageRoll(c.HitDice.Dice, r.MonsterHitDie) + c.HitDice.Plus
	case c.EffectiveLevel() == 0:
		return averageRoll(1, 6)
	}
	classes := c.Classes(r)
	hp := 0
	for _, class := range classes {
		count := min(class.Level, class.LastHitDie)
		if class.ExtraFirstDie {
			count++
		}
		hp += averageRoll(count, class.HitDie) + count*c.constitutionHP(r, class)
		hp += max(class.Level-class.LastHitDie, 0) * class.HPLater
	}
	return hp / len(classes)
}

// averageRoll is the average of some dice, rounded up.
func averageRoll(count, sides int) int { return explain.DivUp(count*(sides+1), 2) }

func (c *Character) constitutionHP(r *rules.Characters, class ClassLevel) int {
	if class.IsWarrior() {
		return r.WarriorConstitutionHP.At(c.Con)
	}
	return r.ConstitutionHP.At(c.Con)
}
