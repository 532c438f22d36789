package melee

import "muster/domain/rules"

// attacksAllowed is the main-hand attacks of some cost that a fighter has in this round against a foe, who may be nil.
func (a *action) attacksAllowed(c, foe *Combatant, kind cost) int {
	rate, _ := c.attackRates(a.Rules)
	switch {
	case a.hasSingleAttack(c):
		return 1
	case kind == oneThrow:
		return c.rateOfFire(a.Rules, *c.LeadingHand()).In(a.Round)
	case kind == oneAttack && !c.usesNaturalAttacks():
		return c.Rate.In(a.Round)
	case c.Sweeps && foe != nil && foe.UnderOneHD && !c.Tally.AttackedFullHD && !c.LeadingHand().Weapon.Missile():
		return max(c.Level, rate.In(a.Round))
	}
	return rate.In(a.Round)
}

// hasSingleAttack reports whether a segment of surprise, or a translocation, leaves time for only one attack.
func (a *action) hasSingleAttack(c *Combatant) bool {
	return a.State.Ambush > 0 || c.translocated(a.Rules)
}

func (a *action) outOfAttacks(c, foe *Combatant, kind cost) bool {
	return c.Tally.MainAttacks >= a.attacksAllowed(c, foe, kind)
}

// offHandDue reports whether the actor's next attack is the off hand's, which comes after all the main hand's.
func (a *action) offHandDue() bool {
	actor := a.actor
	_, offRate := actor.attackRates(a.Rules)
	return !a.hasSingleAttack(actor) && a.outOfAttacks(actor, a.foe, oneWeaponAttack) && actor.Tally.OffAttacks < offRate.In(a.Round)
}

// spend counts what a move has cost, and ends the turn if nothing of its kind is left.
func (a *action) spend(kind cost, offHand bool) {
	actor := a.actor
	tally := &actor.Tally
	switch {
	case kind == free:
		return
	case kind == wholeTurn:
		tally.Done = true
		// A turn that is passed keeps its attacks, for snatching missiles.
		if a.order.Move != Pass {
			tally.MainAttacks = max(a.attacksAllowed(actor, nil, oneAttack), 2)
		}
		return
	case offHand:
		tally.OffAttacks++
	default:
		tally.MainAttacks++
	}
	// The attacks left are counted against the foe who would allow the most.
	for _, foe := range a.standing(actor.Side.foe()) {
		if a.foe == nil || a.foe.Fate != "" || foe.UnderOneHD {
			a.foe = foe
		}
	}
	mayAttack := !a.outOfAttacks(actor, a.foe, kind) || kind == oneWeaponAttack && a.offHandDue()
	_, translocates := actor.usableTechnique(a.Rules, rules.UseBlink)
	mayTranslocate := translocates && !a.musterChoosesFor(actor) && !actor.translocated(a.Rules) && tally.attacks() == 1
	tally.Done = !mayAttack && !mayTranslocate
}
