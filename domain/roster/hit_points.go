package roster

import (
	"fmt"

	"muster/domain/explain"
	"muster/domain/rules"
)

// FillHitPoints gives average hit points to a new sheet that has none.
func (c *Character) FillHitPoints(r *rules.Characters) {
	if c.MaxHP == 0 {
		c.MaxHP = min(c.averageHP(r).Total(), MaxHP)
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

// NextHitDie is what the next level adds to hit points: a die, if any, and what is added to it.
func (c *Character) NextHitDie(r *rules.Characters) (sides int, bonus explain.Sum) {
	class := c.class(r)
	if c.Level >= class.LastHitDie {
		return 0, explain.Sum{}.Add("for a level past the last hit die", class.HPLater)
	}
	return class.HitDie, explain.Sum{}.Add("Constitution", c.constitutionHP(r))
}

// averageHP is what the character's hit dice give on average, rounded up.
func (c *Character) averageHP(r *rules.Characters) explain.Sum {
	average := func(count, sides int) explain.Sum {
		return explain.Of(fmt.Sprintf("average of %dd%d", count, sides), explain.DivUp(count*(sides+1), 2))
	}
	var hp explain.Sum
	switch class := c.class(r); {
	case c.Kind == Monster && c.HitDice.Part > 0:
		hp = average(1, r.MonsterHitDie/c.HitDice.Part)
	case c.Kind == Monster && c.HitDice.Dice > 0:
		hp = average(c.HitDice.Dice, r.MonsterHitDie).Add("bonus", c.HitDice.Plus)
	case c.EffectiveLevel() == 0:
		hp = average(1, 6)
	default:
		count := min(c.Level, class.LastHitDie)
		if class.ExtraFirstDie {
			count++
		}
		hp = average(count, class.HitDie).Add("Constitution", count*c.constitutionHP(r)).
			Add("later levels", max(c.Level-class.LastHitDie, 0)*class.HPLater)
	}
	return hp.AdjustTo("to reach 1", max(hp.Total(), 1))
}

func (c *Character) constitutionHP(r *rules.Characters) int {
	if c.class(r).Group == rules.Warrior {
		return r.WarriorConstitutionHP.At(c.Con)
	}
	return r.ConstitutionHP.At(c.Con)
}
