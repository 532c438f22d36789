package roster

import "muster/domain/rules"

// WorstAC is the worst armour class in any game that counts downwards.
const WorstAC = 10

// DescendingAC converts the armour class of a game that counts upwards from 10.
func DescendingAC(ascending int) int { return 2*WorstAC - ascending }

// ConvertedAC is the typed armour class counted downwards, if it is so high that it must have been counted upwards.
func (c *Character) ConvertedAC(r *rules.Characters) (ac int, isAscending bool) {
	untyped := *c
	untyped.TypedAC = nil
	if c.TypedAC == nil || *c.TypedAC <= max(WorstAC, untyped.AC(r).Total()) {
		return 0, false
	}
	return DescendingAC(*c.TypedAC), true
}
