package melee

import (
	"cmp"
	"fmt"

	"muster/domain/combat/d20"
	"muster/domain/explain"
)

// manoeuvreMoves are the South Seas attacks that do something other than wound, and the defences.
func (a *action) manoeuvreMoves() []move {
	if !a.Rules.SouthSeas {
		return nil
	}
	moves := []move{
		a.formMove(d20.Disarm, "Disarm", "opposed rolls"), a.formMove(d20.Trap, "Trap the weapon", "opposed rolls"),
		a.formMove(d20.Sap, "Sap", "may knock out"), a.formMove(d20.Trip, "Pull or trip", "then a trial of strength"),
	}
	moves = append(moves, a.shieldPunchMoves()...)
	for _, defence := range []string{d20.Block, d20.ShieldBlock, d20.CounterTrap, d20.CounterDisarm, d20.Parry} {
		moves = append(moves, a.guardMove(d20.Guard{Defence: defence}))
		if a.actor.Cloak.Whole && d20.CloakCanDefend(defence) {
			moves = append(moves, a.guardMove(d20.Guard{Defence: defence, WithCloak: true}))
		}
	}
	return moves
}

// weaponLimb is the hand whose attack a manoeuvre or a stunt takes.
func (a *action) weaponLimb() d20.Limb {
	if a.nextLimb() == d20.OffHand {
		return d20.OffHand
	}
	return d20.MainHand
}

func (a *action) formMove(form, label, note string) move {
	b := a.actor.blow(a.Rules, a.weaponLimb())
	b.Form = form
	bar := cmp.Or(
		barIf(b.RangeStep > 0, "Not with a missile weapon."),
		barOf(a.actor.FormRefusal(a.Rules, form, &a.foe.Fighter)),
		a.trappedRefusal(&b),
	)
	choice := Choice{Move: Move(form), Label: label, Note: note, Bar: bar}
	return move{Choice: choice, cost: oneWeaponAttack, limb: a.weaponLimb(), blow: &b, play: a.strike}
}

// extraPunch is the Item of a shield punch that comes on top of the round's other attacks, with the penalties for two weapons.
const extraPunch = "extra"

// shieldPunchMoves cost the shield's protection for the rest of the round.
func (a *action) shieldPunchMoves() []move {
	actor := a.actor
	shield, has := actor.ShieldAsWeapon(a.Rules)
	if !has {
		return []move{{Choice: Choice{Move: ShieldPunch, Label: "Shield punch", Bar: "It needs a shield in use."}}}
	}
	b := actor.BlowWith(shield, d20.ShieldArm)
	punch := a.damageMove(ShieldPunch, "Shield punch", "", oneWeaponAttack, b)
	punch.play = func(b *d20.Blow) {
		actor.Tally.PunchedWithShield = true
		a.Strike(b)
	}

	b.ToHit = b.ToHit.Join(actor.TwoWeaponPenalty(a.Rules, true))
	tooLate := barIf(actor.Tally.attacks() > 0 || actor.Tally.PunchedWithShield, "It must open the round's attacks.")
	extra := a.damageMove(ShieldPunch, "Shield punch, as an extra attack", tooLate, free, b)
	extra.Item = extraPunch
	extra.play = func(b *d20.Blow) {
		actor.Tally.ExtraPunch = true
		punch.play(b)
	}
	return []move{punch, extra}
}

// guardMove readies a defence, which holds until it is used or the fighter's next turn comes.
// It takes the off hand's attack for choice, as on the plot.
func (a *action) guardMove(g d20.Guard) move {
	actor := a.actor
	form, _ := a.Rules.Defence(g.Defence)
	m := move{cost: oneWeaponAttack, limb: d20.MainHand}
	if a.offAttacksLeft(actor) > 0 {
		m.limb = d20.OffHand
	}
	m.Choice = Choice{Move: Move(g.Defence), Label: form.Name, Note: "meets the next blow, for an attack"}
	m.Bar = cmp.Or(
		barOf(actor.GuardRefusal(a.Rules, g, &a.foe.Fighter)),
		barIf(actor.Guard.Defence != "", "A defence is ready already."),
	)
	switch {
	case g.WithCloak:
		m.Item = "cloak"
		m.Label += " with the cloak"
	case g.Defence == d20.Parry:
		m.cost = wholeTurn
		m.Note = fmt.Sprintf("AC better by %d, for the round's attacks", actor.ParryBonus())
	case actor.BlocksForFree(a.Rules, g):
		m.cost = free
		m.Bar = cmp.Or(m.Bar, barIf(actor.Tally.BlockedForFree, "Only once a round."))
		m.Note = "meets the next blow, and costs no attack"
	}
	m.play = func(*d20.Blow) {
		actor.Guard = g
		actor.Tally.BlockedForFree = actor.Tally.BlockedForFree || m.cost == free
		actor.Tally.BlockedWithShield = actor.Tally.BlockedWithShield || g.Defence == d20.ShieldBlock
		a.SetHeadline(actor.Event(stoodOnGuard).About(explain.Lower(m.Label)))
	}
	return m
}
