package roster

import (
	"fmt"
	"math"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// xpShares lists the XP of each class. A change to the sheet's XP, which is the first class's, moves them all alike.
func (c *Character) xpShares() []int {
	shares := []int{c.XP}
	for _, other := range c.Arms.OtherClasses {
		shares = append(shares, c.XP+other.XPLead)
	}
	return shares
}

// SetClassXP gives each class its XP, in the order of the sheet.
func (c *Character) SetClassXP(shares []int) {
	c.XP = shares[0]
	for i, share := range shares[1:] {
		c.Arms.OtherClasses[i].XPLead = share - shares[0]
	}
}

// keepXPFromFallingShort leaves a class with no XP if more has been taken away than it had.
func (c *Character) keepXPFromFallingShort() {
	for i, other := range c.Arms.OtherClasses {
		c.Arms.OtherClasses[i].XPLead = max(other.XPLead, -c.XP)
	}
}

// AdjustClassXP changes the XP of one class alone, as the GM typed. place counts the classes from 0.
func (c *Character) AdjustClassXP(place int, a entity.Adjustment) error {
	shares := c.xpShares()
	if err := entity.CheckRange("the number of the class", place+1, 1, len(shares)); err != nil {
		return err
	}
	shares[place] = a.Apply(shares[place])
	c.SetClassXP(shares)
	c.Untyped.XP = false
	return entity.CheckRange("XP", shares[place], 0, MaxXPOrGold)
}

// NextLevelXP is the XP that the class's next level needs, or false if XP leads to none.
func (k ClassLevel) NextLevelXP() (int, bool) {
	if k.Level == 0 || k.Level >= MaxLevel {
		return 0, false
	}
	return k.XPFor(k.Level + 1)
}

// LevelDue reports whether the class's XP has reached its next level.
func (k ClassLevel) LevelDue() bool {
	need, possible := k.NextLevelXP()
	return possible && k.XP >= need
}

// NextClass is the class that gains the next level: the one that is due, or else the nearest to it.
// Where XP leads no further in any, it is the lowest.
func (c *Character) NextClass(r *rules.Characters) ClassLevel {
	return c.BestClass(r, func(class ClassLevel) int {
		if need, possible := class.NextLevelXP(); possible {
			return class.XP - need
		}
		return math.MinInt + MaxLevel - class.Level
	})
}

// NextLevelXP is the sheet's XP at which the next level falls due, or false if there is none.
func (c *Character) NextLevelXP(r *rules.Characters) (int, bool) {
	next := c.NextClass(r)
	need, possible := next.NextLevelXP()
	if c.Kind == Monster || !possible {
		return 0, false
	}
	return c.XP + need - next.XP, true
}

// LevelDue reports whether the XP of any of the character's classes has reached its next level.
func (c *Character) LevelDue(r *rules.Characters) bool {
	return c.Kind != Monster && c.Status != Dead && c.NextClass(r).LevelDue()
}

// NextLevelName names the next level: "level 5" or, among several classes, "level 5 as a thief".
func (c *Character) NextLevelName(r *rules.Characters) string {
	next := c.NextClass(r)
	if c.IsMultiClass() {
		return fmt.Sprintf("level %d as %s", next.Level+1, next.WithArticle())
	}
	return fmt.Sprintf("level %d", next.Level+1)
}

// GainLevel raises the next class by a level. Hit points and XP stay as they are, and follow the sheet no longer.
func (c *Character) GainLevel(r *rules.Characters) {
	c.Untyped = Untyped{}
	if place := c.NextClass(r).place; place > 0 {
		c.Arms.OtherClasses[place-1].Level++
	} else {
		c.Level++
	}
}

// Progress gives the class's XP and what its next level needs: "3,100 XP; level 4 at 5,000".
func (k ClassLevel) Progress() string {
	text := explain.Number(k.XP) + " XP"
	if need, possible := k.NextLevelXP(); possible {
		text += fmt.Sprintf("; level %d at %s", k.Level+1, explain.Number(need))
	}
	return text
}
