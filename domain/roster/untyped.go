package roster

import (
	"slices"

	"muster/domain/rules"
)

// Untyped marks the figures that Muster proposed for a new sheet. They follow its class, level and Constitution
// until they are typed, or change in play.
type Untyped struct {
	HP bool `json:"hp,omitzero"`
	XP bool `json:"xp,omitzero"`
}

// FillBlanks gives a new sheet the hit points and XP that were left out.
func (c *Character) FillBlanks(r *rules.Characters) {
	c.FillHitPoints(r)
	if c.Untyped.XP && c.XP == 0 {
		c.SetLeastXP(r)
	}
}

// FillHitPoints gives average hit points to a new sheet that has none.
func (c *Character) FillHitPoints(r *rules.Characters) {
	if c.MaxHP == 0 {
		c.UseAverageHP(r)
		c.HP = c.MaxHP
	}
}

// UseAverageHP makes full hit points the average, now and as the sheet is edited.
func (c *Character) UseAverageHP(r *rules.Characters) {
	c.SetMaxHP(c.AverageHP(r).Total())
	c.Untyped.HP = true
}

// HasAverageHP reports whether full hit points are still the average that Muster proposed.
func (c *Character) HasAverageHP(r *rules.Characters) bool {
	return c.Untyped.HP && c.MaxHP == c.AverageHP(r).Total()
}

// SetLeastXP gives each class the least XP of its level, now and as the sheet is edited.
func (c *Character) SetLeastXP(r *rules.Characters) {
	c.SetClassXP(c.leastXP(r))
	c.Untyped.XP = true
}

// leastXP lists the least XP of each class. A monster has none.
func (c *Character) leastXP(r *rules.Characters) []int {
	least := make([]int, 1+len(c.Arms.OtherClasses))
	if c.Kind == Monster {
		return least
	}
	for i, class := range c.Classes(r) {
		least[i], _ = class.XPFor(class.Level)
	}
	return least
}

// FollowEdit brings the untyped figures up to date after an edit. before is the sheet as it was.
func (c *Character) FollowEdit(before *Character, r *rules.Characters) {
	if c.Untyped.HP && c.MaxHP == before.MaxHP && before.HasAverageHP(r) {
		c.UseAverageHP(r)
	}
	if c.Untyped.XP && c.XP == before.XP && slices.Equal(before.xpShares(), before.leastXP(r)) {
		c.SetLeastXP(r)
	}
}
