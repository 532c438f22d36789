package melee

import (
	"cmp"
	"fmt"

	"muster/domain/combat/d20"
	"muster/domain/explain"
	"muster/domain/rules"
)

var limbLabels = map[d20.Limb]string{d20.OffHand: ", off hand", d20.Butt: ", butt end", d20.Fist: ", by the style"}

// attackMove is the actor's next plain attack.
func (a *action) attackMove() (attack move) {
	a.setAttackMove(&attack, new(d20.Blow))
	a.weighDamage(&attack)
	if a.Told() {
		attack.Label = a.attackLabel(attack.blow) + limbLabels[attack.limb]
	}
	return attack
}

// setAttackMove makes an empty move the attackMove, without its worth or its words. It keeps the blow in b.
func (a *action) setAttackMove(attack *move, b *d20.Blow) {
	a.setNextBlow(b)
	bar := cmp.Or(a.lanceRefusal(b.Weapon.Name), a.trappedRefusal(b))
	switch {
	case a.actor.usesNaturalAttacks():
	case b.Unarmed && b.Subdues:
		bar = a.lethalRefusal(*b)
	case !b.Tossed && b.RangeStep > 0:
		bar = cmp.Or(a.holdingRefusal(), barIf(a.mustLoad(a.actor), "It takes this round to load."))
	}
	attack.Move = Attack
	attack.Bar = bar
	attack.cost = oneWeaponAttack
	attack.blow = b
	attack.limb = b.With
}

func (a *action) attackLabel(b *d20.Blow) string {
	switch actor := a.actor; {
	case actor.usesNaturalAttacks():
		return fmt.Sprintf("Attack (%d of %d)", actor.nextNaturalAttack()+1, len(actor.Natural))
	case b.Unarmed && b.Subdues:
		return "Pummel"
	case b.Tossed:
		return "Throw the " + b.Weapon.Name
	case b.RangeStep > 0:
		return "Shoot the " + actor.LeadingHand().Weapon.Name
	}
	return "Attack with the " + b.Weapon.Name
}

// attackMoves are the plain attacks.
func (a *action) attackMoves() []move {
	actor := a.actor
	h := actor.LeadingHand()
	moves := []move{a.attackMove()}
	if h.Ready() && !h.Weapon.Missile() && a.Rules.WeaponStats(h.Weapon.Name).Range > 0 {
		var b d20.Blow
		actor.setWeaponBlow(&b, a.Rules, h, true, d20.MainHand)
		throw := a.damageMove(Hurl, "Throw the "+h.Weapon.Name, "", oneThrow, b)
		throw.play = a.hurl
		moves = append(moves, throw)
	}
	if actor.Armed() {
		fist := actor.UnarmedBlow(a.Rules)
		moves = append(moves, a.damageMove(Pummel, "Pummel", a.lethalRefusal(fist), oneAttack, fist))
	}
	return moves
}

// nextBlow is the actor's next plain attack.
func (a *action) nextBlow() (b d20.Blow) {
	a.setNextBlow(&b)
	return b
}

func (a *action) setNextBlow(b *d20.Blow) {
	a.actor.setBlow(b, a.Rules, a.nextLimb())
	b.Tossed = b.With == d20.OffHand && a.actor.ReadyToToss(a.Core)
}

// aim points a blow of the actor's at the foe, with what the order says of it.
func (a *action) aim(b *d20.Blow) {
	tally, o := &a.actor.Tally, &a.order
	b.By, b.At = &a.actor.Fighter, &a.foe.Fighter
	b.First = tally.attacks() == 0
	b.Granted = tally.Granted > 0
	b.Rear = o.Rear
	b.Subdues = b.Subdues && !o.Lethal || o.Subdue && b.RangeStep == 0
	b.FoeMoving = o.Moving || o.Fleeing
	b.Drop, b.Turns = o.Feet, o.Turns
}

// aimPlainAttack gives a plain attack the called shot and the pass that the order asks for, or says why it cannot have them.
func (a *action) aimPlainAttack(b *d20.Blow) string {
	if a.order.Called != "" {
		location, err := a.Rules.Location(a.order.Called)
		if bar := cmp.Or(a.calledShotRefusal(), barOf(err)); bar != "" {
			return bar
		}
		b.Called = location.ID
	}
	pass, err := a.NamePass(b, a.order.Pass)
	b.Pass = pass
	return barOf(err)
}

// calledShotRefusal says why the actor cannot call a shot, or try a stunt that counts as one.
func (a *action) calledShotRefusal() string {
	return cmp.Or(
		barIf(!a.Rules.SouthSeas, "Called shots belong to the South Seas rules."),
		barIf(a.actor.Tally.CalledShot, "There is one called shot a round."),
	)
}

// lethalRefusal keeps the untrained from making an unarmed blow lethal.
func (a *action) lethalRefusal(b d20.Blow) string {
	if !a.order.Lethal {
		return ""
	}
	return barOf(b.LethalRefusal())
}

func (a *action) holdingRefusal() string {
	return barIf(a.heldBy(a.actor) != nil, "Not while holding a foe.")
}

func (a *action) trappedRefusal(b *d20.Blow) string {
	if h := b.WieldingHand(); h != nil && h.Grip == d20.Trapped {
		return "The " + b.Weapon.Name + " is trapped."
	}
	return ""
}

// damageMove is a move that does its blow's damage and no more.
func (a *action) damageMove(kind Move, label, bar string, takes cost, b d20.Blow) move {
	m := move{Choice: Choice{Move: kind, Label: label, Bar: bar}, cost: takes, blow: &b, play: a.strike}
	a.weighDamage(&m)
	return m
}

// weighDamage gives a move the worth of its blow's damage, and a note of that.
func (a *action) weighDamage(m *move) {
	b, foe := m.blow, &a.foe.Fighter
	m.worth = b.AverageDamage(foe)
	if a.Told() {
		m.Note = a.noteOrImmunity(*b, d20.Plus(b.DamageDice(foe), b.Damage))
	}
}

// noteOrImmunity is a move's note, unless the foe is proof against its blow.
func (a *action) noteOrImmunity(b d20.Blow, note string) string {
	a.aim(&b)
	if needed := b.NeedsToHurt(a.Rules); needed != "" {
		return "no harm without " + needed
	}
	return note
}

// strike makes an attack. A weapon that held the foe's in a trap lets go of it.
func (a *action) strike(b *d20.Blow) {
	if h := b.WieldingHand(); h != nil && h.Grip == d20.Trapping {
		h.Grip = ""
	}
	a.startLoading(b)
	if a.Strike(b) {
		a.applyPowers(b)
	}
}

// carriedInNumbers holds for a weapon that can be thrown several times a round.
func (a *action) carriedInNumbers(w rules.Weapon) bool {
	return a.Rules.WeaponStats(w.Name).Shots > rules.OneAttack
}

// hurl throws the weapon in hand, which uses up the round's attacks. One that is carried in numbers stays in hand.
func (a *action) hurl(b *d20.Blow) {
	a.Strike(b)
	if h := a.actor.LeadingHand(); !a.carriedInNumbers(h.Weapon) {
		a.actor.Tally.MainAttacks = a.attacksAllowed(a.actor, a.foe, oneAttack) + a.attacksAllowed(a.actor, a.foe, oneThrow)
		h.Grip = d20.Dropped
	}
}

// foeSaves has the foe save against paralysis, with one modifier.
func (a *action) foeSaves(label string, modifier int) bool {
	return a.SaveVsParalysis(&a.foe.Fighter, "save against paralysis", explain.Sum{}.Add(label, modifier))
}

// Passes lists the passes of the fighter whose turn it is, as they stand for their next attack on an order's target.
func (m *Melee) Passes(o Order) []d20.PassChoice {
	a := m.imagine(o)
	if a == nil {
		return nil
	}
	b := a.nextBlow()
	a.aim(&b)
	return a.PassChoices(&b)
}

// CalledShotAdvice says why the fighter whose turn it is cannot call a shot, and warns if they could not numb an order's target.
func (m *Melee) CalledShotAdvice(o Order) (refusal, warning string) {
	a := m.imagine(o)
	if a == nil {
		return "Nobody is acting.", ""
	}
	b := a.nextBlow()
	a.aim(&b)
	return a.calledShotRefusal(), b.CalledShotWarning()
}
