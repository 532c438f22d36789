package melee

import (
	"muster/domain/combat/d20"
	"muster/domain/rules"
)

// attacksAllowed is the main-hand attacks of some cost that a fighter has in this round against a foe, who may be nil.
func (a *action) attacksAllowed(c, foe *Combatant, kind cost) int {
	rate, _ := c.attackRates(a.Rules)
	switch {
	case a.hasSingleAttack(c) || kind == oneWeaponAttack && c.roundsAShot(a.Rules) > 1:
		return 1
	case kind == oneThrow:
		rate = c.rateOfFire(a.Rules, c.LeadingHand())
	case kind == oneAttack && !c.usesNaturalAttacks():
		rate = c.Rate
	case c.Sweeps && foe != nil && foe.UnderOneHD && !c.Tally.AttackedFullHD && !c.LeadingHand().Weapon.Missile():
		rate = rules.OneAttack * rules.AttackRate(max(c.WarriorLevel(), rate.In(a.Round)))
	}
	return c.Paced(a.Core, rate).In(a.Round)
}

// hasSingleAttack reports whether a segment of surprise, or a translocation, leaves time for only one attack.
func (a *action) hasSingleAttack(c *Combatant) bool {
	return a.State.Ambush > 0 || c.translocated(a.Rules)
}

func (a *action) outOfAttacks(c, foe *Combatant, kind cost) bool {
	return c.Tally.Granted == 0 && c.Tally.MainAttacks >= a.attacksAllowed(c, foe, kind)
}

// offAttacksLeft counts the attacks that a fighter's off hand has still to make in this round.
func (a *action) offAttacksLeft(c *Combatant) int {
	if !c.usesBothHands() {
		return 0
	}
	_, rate := c.attackRates(a.Rules)
	busy := c.Off.Grip == d20.Trapped || c.Off.Grip == d20.Trapping
	if a.hasSingleAttack(c) || busy {
		return 0
	}
	return max(c.Paced(a.Core, rate).In(a.Round)-c.Tally.OffAttacks, 0)
}

// extraLimbs lists the attacks that a martial art and a style give the actor, on top of those of the hands.
func (a *action) extraLimbs() []d20.Limb {
	actor := a.actor
	var limbs []d20.Limb
	if a.hasSingleAttack(actor) || actor.usesNaturalAttacks() {
		return nil
	}
	if actor.HasExtraPunch(a.Rules) {
		limbs = append(limbs, d20.SpareFist)
	}
	if extra := actor.StyleAttack(a.Rules, actor.Tally.PunchedWithShield || actor.Tally.BlockedWithShield); extra != "" {
		limbs = append(limbs, extra)
	}
	return limbs
}

// nextLimb is what the actor's next plain attack is made with: the main hand, then the off hand, then anything extra.
// The off hand goes early if it is set to throw, or if the main weapon is trapped.
func (a *action) nextLimb() d20.Limb {
	actor := a.actor
	hasOtherLimbs := actor.usesBothHands() || actor.Off.Holds() || actor.Style != "" || len(actor.Skills) > 0
	if !hasOtherLimbs {
		return d20.MainHand
	}
	mainSpent := a.outOfAttacks(actor, a.foe, oneWeaponAttack)
	offGoesEarly := actor.Tally.Granted == 0 && actor.Main.Grip == d20.Trapped
	if actor.ReadyToToss(a.Core) || (mainSpent || offGoesEarly) && a.offAttacksLeft(actor) > 0 {
		return d20.OffHand
	}
	if extra := a.extraLimbs(); mainSpent && actor.Tally.ExtraAttacks < len(extra) {
		return extra[actor.Tally.ExtraAttacks]
	}
	return d20.MainHand
}

// spend counts what a move with some limb has cost, and ends the turn if nothing of its kind is left.
func (a *action) spend(kind cost, with d20.Limb, granted bool) {
	actor := a.actor
	tally := &actor.Tally
	switch {
	case kind == free:
		return
	case kind == wholeTurn:
		tally.Done = true
		tally.Granted = 0
		// A turn that is passed keeps its attacks, for snatching missiles.
		if a.order.Move != Pass {
			tally.MainAttacks = max(a.attacksAllowed(actor, nil, oneAttack), 2)
		}
		return
	case granted:
		tally.Granted--
	case with == d20.MainHand:
		tally.MainAttacks++
	case with == d20.OffHand:
		tally.OffAttacks++
	default:
		tally.ExtraAttacks++
	}
	a.endTurnIfSpent(kind)
}

// endTurnIfSpent ends the actor's turn if no attack of some cost is left.
func (a *action) endTurnIfSpent(kind cost) {
	actor := a.actor
	tally := &actor.Tally
	// A sweeper's attacks left are counted against the foe who would allow the most.
	for i := 0; actor.Sweeps && i < len(a.State.Fighters); i++ {
		foe := &a.State.Fighters[i]
		if foe.Side != actor.Side && foe.Fate == "" && (a.foe == nil || a.foe.Fate != "" || foe.UnderOneHD) {
			a.foe = foe
		}
	}
	limbLeft := a.nextLimb() != d20.MainHand && (!actor.ReadyToToss(a.Core) || a.offAttacksLeft(actor) > 0)
	mayAttack := !a.outOfAttacks(actor, a.foe, kind) || kind == oneWeaponAttack && limbLeft || a.hasSureBlowLeft()
	mayTranslocate := false
	if !a.musterChoosesFor(actor) && !actor.translocated(a.Rules) && tally.attacks() == 1 {
		_, mayTranslocate = actor.UsableTechnique(a.Rules, rules.UseBlink)
	}
	tally.Done = !mayAttack && !mayTranslocate
	if a.Rules.SouthSeas && mayAttack && tally.Granted == 0 && !a.hasSureBlowLeft() {
		a.queueLaterAttack()
	}
}
