package melee

import (
	"cmp"
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/rules"
)

// stuntMoves are the stunts of a South Seas melee.
func (a *action) stuntMoves() []move {
	if !a.Rules.SouthSeas {
		return nil
	}
	var moves []move
	for _, stunt := range d20.Stunts() {
		moves = append(moves, a.stuntMove(stunt))
	}
	return moves
}

func (a *action) stuntMove(stunt d20.Stunt) move {
	actor, details := a.actor, a.order.Details
	m := move{Choice: Choice{Move: Stunt, Item: string(stunt), Label: stunt.Label()}, cost: oneWeaponAttack, limb: a.weaponLimb()}
	heldFast := a.Wrestling(actor) || actor.HasTrait(a.Core, rules.Clinging)
	m.Bar = cmp.Or(
		barOf(a.Setup.StuntRefusal(a.Core, stunt, &actor.Fighter, &a.foe.Fighter)),
		barIf(stunt == d20.Withdraw && heldFast, "Only standing free."),
		barIf(stunt == d20.HoldCloak && actor.HoldsCloakOver != 0, "The cloak is held already, until the next turn."),
	)
	switch {
	case stunt.TakesWholeRound():
		m.cost = wholeTurn
		m.Note = "takes the round"
	case !stunt.TakesAttack(details):
		m.cost = free
		m.Note = "takes no attack"
	case stunt.IsCalledShot():
		m.Bar = cmp.Or(m.Bar, a.calledShotRefusal())
		m.Note = "the round's called shot"
		if stunt == d20.Topple || stunt == d20.CutRope {
			m.Note = "a check comes first; " + m.Note
		}
	}
	m.byHand = stunt == d20.HoldCloak
	if stunt.Aimed() {
		m.blow = new(actor.StuntBlow(a.Rules, stunt))
	}
	m.play = func(b *d20.Blow) {
		actor.Tally.CalledShot = actor.Tally.CalledShot || stunt.IsCalledShot()
		actor.Tally.Withdrew = stunt == d20.Withdraw
		if stunt == d20.HoldCloak {
			actor.HoldsCloakOver = b.At.ID
		}
		var others []*d20.Fighter
		for _, c := range a.othersNear() {
			if !c.Tally.Withdrew && planeRefusal(actor, c) == "" {
				others = append(others, &c.Fighter)
			}
		}
		a.PlayStunt(b, stunt, details, others...)
	}
	return m
}

// othersNear are those whom the order puts near its target.
func (a *action) othersNear() []*Combatant {
	return a.fightersWhere(func(c *Combatant) bool { return c != a.foe && c.onField() && slices.Contains(a.order.Near, c.ID) })
}

// hindrance is what takes a fighter's next attack whether they will or no, or nothing.
// Whether they can act at all was settled when their turn began.
func (m *Melee) hindrance(c *Combatant) rules.ConditionTrait {
	return c.Hindrance(m.Rules, func(has d20.Condition) bool { return !has.HasTrait(m.Rules.D20, rules.NoAttacks) })
}

// spendOnHindrance plays what takes the place of the actor's attack.
func (a *action) spendOnHindrance() {
	a.setOrder(Order{})
	var b d20.Blow
	a.aim(&b)
	limb := a.nextLimb()
	a.SpendOnHindrance(&b, a.hindrance(a.actor))
	a.spend(oneWeaponAttack, limb, b.Granted)
}

// recoveryMoves get the actor out of a plight in which they could also fight on.
func (a *action) recoveryMoves() []move {
	var moves []move
	add := func(trait rules.ConditionTrait, choice Choice, play func(*d20.Fighter)) {
		if a.actor.HasTrait(a.Core, trait) {
			choice.Note = "a check, for an attack"
			moves = append(moves, move{Choice: choice, cost: oneWeaponAttack, limb: a.weaponLimb(), play: func(b *d20.Blow) { play(b.By) }})
		}
	}
	add(rules.Clinging, Choice{Move: ClimbBack, Label: "Climb back"}, a.ClimbBack)
	add(rules.Cloaked, Choice{Move: PullOffCloak, Label: "Pull the cloak off"}, a.PullOffCloak)
	return moves
}
