package melee

import (
	"cmp"
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/rules"
)

// LikeliestTarget is the foe whom the fighter whose turn it is would most likely attack: one that they wrestle with,
// or else the one opposite among those within reach, so that a side spreads its blows. It is nil if there is nobody to attack.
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
	if foe := m.opponent(&actor.Fighter); foe != nil {
		return m.Fighter(foe.ID)
	}
	foes, place := m.faceOff(make([]*Combatant, 0, usualSide), actor)
	if len(foes) == 0 {
		return nil
	}
	if len(foes) == 1 {
		return foes[0]
	}
	reach := reachOfHand(actor.LeadingHand())
	foes = preferring(foes, func(c *Combatant) bool {
		return m.calm && standLevel(actor, c) || m.targetRefusal(actor, c, reach) == ""
	})
	if !m.calm {
		foes = preferring(foes, func(c *Combatant) bool { return !c.HasTrait(m.Rules.D20, rules.Invisible) })
	}
	midSweep := actor.Sweeps && actor.Tally.MainAttacks > 0 && !actor.Tally.AttackedFullHD
	if midSweep {
		if i := slices.IndexFunc(foes, func(c *Combatant) bool { return c.UnderOneHD }); i >= 0 {
			return foes[i]
		}
	}
	return foes[place%len(foes)]
}

// faceOff appends a fighter's standing foes, and counts those of their own side who stand before them: none, if they have fallen.
func (m *Melee) faceOff(foes []*Combatant, c *Combatant) (_ []*Combatant, place int) {
	friends := 0
	for i := range m.State.Fighters {
		switch other := &m.State.Fighters[i]; {
		case other.Fate != "":
		case other == c:
			place = friends
		case other.Side == c.Side:
			friends++
		default:
			foes = append(foes, other)
		}
	}
	return foes, place
}

// preferring narrows a list, in place, to those who pass a test, unless none does.
func preferring(list []*Combatant, passes func(*Combatant) bool) []*Combatant {
	kept := 0
	for _, c := range list {
		if passes(c) {
			list[kept] = c
			kept++
		}
	}
	return list[:cmp.Or(kept, len(list))]
}

// chooseOrder is what Muster has a fighter do: bind the wounds of a PC who bleeds, get free, get up and get armed, charge in
// the first round if that doubles a blow or they ride, and otherwise make the attack or cast the spell that is worth the most.
// With no foe within reach, they draw a weapon that does reach, throw one that is carried in numbers, or wake a friend.
func (a *action) chooseOrder() Order {
	a.setOrder(Order{})
	actor := a.actor
	charges := func() []move {
		if !a.mightCharge() {
			return nil
		}
		return a.chargeMoves()
	}
	moves := a.movesOf(a.attackMoves, a.recoveryMoves, charges, a.techniqueMoves, a.turningMoves, a.spellMoves,
		a.helplessMoves, a.otherMoves)
	if len(actor.Holders) > 0 || a.heldBy(actor) != nil {
		moves = a.movesOf(a.attackMoves, charges, a.techniqueMoves, a.wrestlingMoves, a.otherMoves)
	}
	wrongLance := a.lanceRefusal(a.nextBlow().Weapon.Name) != ""
	needsWeapon := wrongLance || !actor.Armed() && !actor.FightsUnarmed(a.Rules)
	beyondAnyWeapon := a.foe.Tally.Withdrew || planeRefusal(actor, a.foe) != "" || a.sanctuaryRefusal(actor, a.foe) != ""
	outOfReach := a.TargetRefusal(a.foe) != "" && !beyondAnyWeapon
	best := Order{Move: Pass}
	var bestWorth float64
	for m := range moves {
		var worth float64
		var targets []entity.ID
		switch {
		case m.Bar != "" || m.Move == Pummel && !needsWeapon && actor.Main.Grip != d20.Trapped:
			continue
		case m.Move == Hurl && (!outOfReach || !a.carriedInNumbers(m.blow.Weapon)):
			continue
		case m.Move == Aid && slices.ContainsFunc(a.On(actor.Side), func(c *Combatant) bool { return c.Player && c.Name == m.Item }):
			worth = 2000
		case slices.Contains([]Move{BreakFree, Stand, Descend, ClimbBack, PullOffCloak}, m.Move):
			worth = 1000
		case m.Move == Wield && outOfReach && a.spareReaches(m.Item):
			worth = worthOfArming(actor, 600)
		case m.Move == Wield && m.Item != "" && needsWeapon && !a.isWrongLance(m.Item):
			worth = worthOfArming(actor, 500)
		case m.charges && a.Round > 1:
			continue
		case m.Move == Wake:
			worth = 0.01
		case m.Spell != nil:
			targets, worth = a.bestCasting(*m.Spell)
		case m.worth > 0:
			worth = a.withChance(m).Worth
		}
		if worth > bestWorth {
			best = Order{Move: m.Move, Item: m.Item, Targets: targets}
			bestWorth = worth
		}
	}
	best.Target = a.foe.ID
	return best
}

// mightCharge reports whether Muster would think of a plain charge for the actor.
func (a *action) mightCharge() bool { return a.Round <= 1 && a.actor.Mount != "" }

// hasNothingButToAttack reports whether chooseOrder could find nothing for the actor to do but their plain attack, if that is open.
// It errs towards false.
func (a *action) hasNothingButToAttack() bool {
	actor := a.actor
	hasArts := len(actor.Techniques) > 0 || actor.Craft.TurnsAs != 0 || actor.Craft.IsCaster()
	needsAid := func(c *Combatant) bool { return c.Player && c.Side == actor.Side && c.Bleeding() && !c.Aided }
	switch {
	case hasArts, a.mightCharge(), actor.isTroubled(), a.heldBy(actor) != nil:
		return false
	case !actor.Armed() && !actor.FightsUnarmed(a.Rules), a.TargetRefusal(a.foe) != "":
		return false
	}
	return !a.hasPlayers || !a.anyFighter(needsAid)
}

// worthOfArming is what it is worth to a fighter to take up a weapon. One who can cast has better things to do first.
func worthOfArming(c *Combatant, worth float64) float64 {
	if c.Craft.IsCaster() && !c.Warrior {
		return worth / 200
	}
	return worth
}

// spareReaches reports whether the actor could strike the foe with a weapon from the belt.
func (a *action) spareReaches(weapon string) bool {
	i := d20.FindWeapon(a.actor.Spare, weapon)
	return i >= 0 && !a.isWrongLance(weapon) && a.reachRefusal(a.actor, a.foe, reachOfHand(&a.actor.Spare[i])) == ""
}

// isWrongLance reports whether a weapon of the actor's is a lance for which they lack the horse.
func (a *action) isWrongLance(weapon string) bool {
	weapons := a.actor.weapons()
	i := d20.FindWeapon(weapons, weapon)
	return i >= 0 && a.lanceRefusal(weapons[i].Weapon.Name) != ""
}
