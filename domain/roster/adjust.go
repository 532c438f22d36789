package roster

import "muster/domain/entity"

// AdjustXP changes the XP as the GM typed.
func (c *Character) AdjustXP(a entity.Adjustment) {
	c.XP = a.Apply(c.XP)
	c.Untyped.XP = false
}

// AdjustGold changes the purse as the GM typed.
func (c *Character) AdjustGold(a entity.Adjustment) { c.Gold = a.Apply(c.Gold) }

// AdjustHP changes hit points as the GM typed. Adding stops at the full figure, and only a plain number raises that.
func (c *Character) AdjustHP(a entity.Adjustment) { c.SetHP(a.ApplyUpTo(c.HP, c.MaxHP)) }

// AdjustDP is AdjustHP for the defence pool.
func (c *Character) AdjustDP(a entity.Adjustment) { c.SetDP(a.ApplyUpTo(c.DP, c.MaxDP)) }

// AdjustMaxHP changes full hit points as the GM typed.
func (c *Character) AdjustMaxHP(a entity.Adjustment) {
	c.SetMaxHP(a.Apply(c.MaxHP))
	c.Untyped.HP = false
}

// AdjustMaxDP changes the full defence pool as the GM typed.
func (c *Character) AdjustMaxDP(a entity.Adjustment) { c.SetMaxDP(a.Apply(c.MaxDP)) }
