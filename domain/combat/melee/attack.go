package melee

import (
	"cmp"
	"fmt"

	"muster/domain/combat/d20"
	"muster/domain/explain"
	"muster/domain/rules"
)

// attackMoves are the plain attacks.
func (a *action) attackMoves() []move {
	actor := a.actor
	h := *actor.LeadingHand()
	b := actor.handBlow(a.Rules, a.offHandDue())
	label := "Attack with the " + b.Weapon.Name
	bar := a.lanceRefusal(b.Weapon.Name)
	switch {
	case actor.usesNaturalAttacks():
		label = fmt.Sprintf("Attack (%d of %d)", actor.nextNaturalAttack()+1, len(actor.Natural))
	case b.unarmed:
		label = "Pummel"
		bar = a.lethalRefusal(b)
	case b.rangeStep > 0:
		label = "Shoot the " + h.Weapon.Name
		bar = cmp.Or(a.holdingRefusal(), barIf(a.attacksAllowed(actor, a.foe, oneWeaponAttack) == 0, "It takes this round to load."))
	}
	if b.offHand {
		label += ", off hand"
	}
	moves := []move{a.damageMove(Attack, label, bar, oneWeaponAttack, b)}
	if h.Holds() && !h.Weapon.Missile() && a.Rules.WeaponStats(h.Weapon.Name).Range > 0 {
		throw := a.damageMove(Hurl, "Throw the "+h.Weapon.Name, "", oneThrow, actor.weaponBlow(a.Rules, h, true, false))
		throw.play = a.hurl
		moves = append(moves, throw)
	}
	if actor.Armed() {
		fist := actor.unarmedBlow()
		moves = append(moves, a.damageMove(Pummel, "Pummel", a.lethalRefusal(fist), oneAttack, fist))
	}
	return moves
}

// lethalRefusal keeps the untrained from making an unarmed blow lethal.
func (a *action) lethalRefusal(b blow) string {
	return barIf(b.unarmed && a.order.Lethal && !a.actor.Trained, "A lethal blow needs the unarmed combat proficiency.")
}

func (a *action) holdingRefusal() string {
	return barIf(a.heldBy(a.actor) != nil, "Not while holding a foe.")
}

// damageMove is a move that does its blow's damage and no more.
func (a *action) damageMove(kind Move, label, bar string, takes cost, b blow) move {
	note := a.noteOrImmunity(b, d20.Plus(b.DamageDice(&a.foe.Fighter), b.Damage))
	return move{
		Choice: Choice{Move: kind, Label: label, Bar: bar, Note: note},
		cost:   takes, blow: &b, worth: b.averageDamage(a.foe), play: func(b blow) { a.strike(b, "") },
	}
}

func (b blow) averageDamage(foe *Combatant) float64 {
	d := b.DamageDice(&foe.Fighter)
	least, most := d.Total(d.Count)+b.Damage.Total(), b.MaxDamage(&foe.Fighter)
	return max(float64(least+most)/2, 1)
}

// hurl throws the weapon in hand, which uses up the round's attacks.
// One that can be thrown several times a round is carried in numbers, and stays in hand.
func (a *action) hurl(b blow) {
	a.strike(b, "")
	if h := a.actor.LeadingHand(); a.Rules.WeaponStats(h.Weapon.Name).Shots <= rules.OneAttack {
		a.actor.Tally.MainAttacks = a.attacksAllowed(a.actor, a.foe, oneAttack) + a.attacksAllowed(a.actor, a.foe, oneThrow)
		h.Grip = d20.Dropped
	}
}

// rollToHit makes a blow's attack roll, and reports whether it hit. It leaves the headline of a miss.
func (a *action) rollToHit(b blow) bool {
	actor, foe := a.actor, a.foe
	roll := a.prepareAttack(b)
	if a.shieldCounts(foe, actor, a.order.Rear) {
		foe.Tally.ShieldBlocks++
		foe.Tally.BucklerFoe = actor.ID
	}
	a.RollAttacks(&roll)
	actor.SpendAttackBonuses(a.Core)
	a.SetHeadline(a.event(d20.Missed))
	return roll.Hits()
}

// strike makes an attack for damage, and reports whether it hurt the foe.
func (a *action) strike(b blow, rule rules.DiceRule) bool {
	if !a.rollToHit(b) || b.rangeStep > 0 && a.snatchMissile() {
		return false
	}
	return a.applyHit(b, a.rollBlowDamage(b, rule), false)
}

// foeSaves has the foe save against paralysis or death, with one modifier.
func (a *action) foeSaves(against, label string, modifier int) bool {
	return a.SaveVsParalysis(&a.foe.Fighter, "save against "+against, explain.Sum{}.Add(label, modifier))
}
