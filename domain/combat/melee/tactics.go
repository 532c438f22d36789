package melee

import (
	"cmp"
	"slices"
)

// LikeliestTarget is the foe whom the fighter whose turn it is would most likely attack: one that they wrestle with,
// or else the one opposite, so that a side spreads its blows. It is nil if there is nobody to attack.
func (m *Melee) LikeliestTarget() *Combatant {
	actor := m.Actor()
	if actor == nil {
		return nil
	}
	if len(actor.Holders) > 0 {
		return m.Fighter(actor.Holders[0])
	}
	if foe := cmp.Or(m.heldBy(actor), m.Fighter(actor.ClingsTo)); foe != nil {
		return foe
	}
	foes := m.standing(actor.Side.foe())
	if len(foes) == 0 {
		return nil
	}
	onOtherPlane := func(c *Combatant) bool { return c.HasCondition(ethereal) != actor.HasCondition(ethereal) }
	if inReach := slices.DeleteFunc(slices.Clone(foes), onOtherPlane); len(inReach) > 0 {
		foes = inReach
	}
	midSweep := actor.Sweeps && actor.Tally.MainAttacks > 0 && !actor.Tally.AttackedFullHD
	if i := slices.IndexFunc(foes, func(c *Combatant) bool { return c.UnderOneHD }); i >= 0 && midSweep {
		return foes[i]
	}
	placeInLine := max(slices.Index(m.standing(actor.Side), actor), 0)
	return foes[placeInLine%len(foes)]
}

// chooseOrder is what Muster has a fighter do: get free, get up and get armed, charge in the first round if that
// doubles a blow or they ride, and otherwise make the attack that is worth the most.
func (a *action) chooseOrder() Order {
	a.setOrder(Order{})
	actor := a.actor
	moves := a.movesOf(a.attackMoves, a.chargeMoves, a.techniqueMoves, a.otherMoves)
	if len(actor.Holders) > 0 || a.heldBy(actor) != nil {
		moves = a.movesOf(a.attackMoves, a.chargeMoves, a.techniqueMoves, a.wrestlingMoves, a.otherMoves)
	}
	wrongLance := a.lanceRefusal(actor.handBlow(a.Rules, a.offHandDue()).Weapon.Name) != ""
	needsWeapon := wrongLance || !actor.Armed() && !actor.usesNaturalAttacks() && !actor.Trained
	best := Order{Move: Pass}
	var bestWorth float64
	for m := range moves {
		var worth float64
		switch {
		case m.Bar != "" || m.Move == Hurl || m.Move == Pummel && !needsWeapon:
			continue
		case m.Move == BreakFree || m.Move == Stand:
			worth = 1000
		case m.Move == Wield && m.Item != "" && needsWeapon && a.lanceRefusal(m.Item) == "":
			worth = 500
		case m.charges && (a.Round > 1 || m.Move == Charge && actor.Mount == ""):
			continue
		case m.worth > 0:
			worth = a.withChance(m).Chance * m.worth
		}
		if worth > bestWorth {
			best = Order{Move: m.Move, Item: m.Item}
			bestWorth = worth
		}
	}
	best.Target = a.foe.ID
	return best
}
