package duel

import (
	"muster/domain/combat/d20"
	"muster/domain/explain"
	"muster/domain/rules"
)

// weapon is what a side would strike with by a limb. For a main hand that is
// empty, that is a lone off-hand weapon or else a fist.
func (d *Duel) weapon(s Side, with limb) d20.Hand {
	switch f := d.Fighter(s); {
	case f.handFor(d.Rules.D20, with) == &f.Off:
		return f.Off
	case with == butt:
		return f.Butt
	case with == mainHand && f.Main.Holds():
		return f.Main
	case with == spareFist:
		return f.punch(d.Rules)
	default:
		return f.unarmedBlow(d.Rules)
	}
}

// blow is one attack as it is made.
type blow struct {
	QueuedAttack
	attacker, defender *Duelist
	hand               d20.Hand
	// first marks the attacker's first attack of the round, which carries the plotted form and any stunt.
	first bool
	// called is the location that the blow is aimed at, if it is a called shot.
	called string
	thrown bool
	roll   d20.Attack
}

// playNextAttack plays the attack at the head of the queue, or whatever takes its place.
func (a *action) playNextAttack() {
	if len(a.State.Queue) == 0 {
		a.Stage = closing
		return
	}
	next := a.State.Queue[0]
	a.State.Queue = a.State.Queue[1:]
	f, foe := a.pair(next.Side)
	b := &blow{QueuedAttack: next, attacker: f, defender: foe, first: f.AttacksMade == 0}
	f.AttacksMade++
	a.SetTitle("%s acts.", f.Name)
	a.noteSimultaneousState()
	defer a.endBrokenHolds()
	if a.spendAttackOnHindrance(b) {
		if f.Declared.Stunt == Withdraw {
			f.Declared.Stunt = ""
			f.DefenceUsed = true
		}
		return
	}
	if b.first && a.playStunt(b) {
		return
	}
	if !a.readyWeapon(b) || a.outOfReach(b) {
		return
	}
	form := a.attackForm(b)
	withShield := b.With == shieldArm || form == shieldPunch && !f.Declared.ExtraPunch
	if shield, has := f.shieldAsWeapon(a.Rules); has && withShield {
		b.hand = shield
	}
	switch {
	case foe.HasTrait(a.Core, rules.Pinned):
		a.strikePastPin(b)
	case form == trap || form == disarm:
		a.trapOrDisarm(b.Side, b.hand, foe.LeadingHand(), form, a.attackModifiers(b), a.PrepareAttack)
		f.SpendAttackBonuses(a.Core)
	case !a.tryCounter(b):
		a.rollAttack(b, form)
	}
}

// noteSimultaneousState notes the state of a duelist whose blow falls together with the one about to be struck.
func (a *action) noteSimultaneousState() {
	if !a.nextIsSimultaneous() {
		return
	}
	next := a.State.Queue[0]
	f := a.Fighter(next.Side)
	f.ArmedBefore = f.handFor(a.Core, next.With).Ready()
	f.ConditionsBefore = nil
	for _, c := range f.Conditions {
		f.ConditionsBefore = append(f.ConditionsBefore, c.ID)
	}
}

// outOfReach reports whether the foe has already withdrawn, and logs it.
func (a *action) outOfReach(b *blow) bool {
	if b.defender.Declared.Stunt != Withdraw || b.defender.AttacksMade == 0 {
		return false
	}
	a.SetHeadline(b.event(couldNotReach))
	return true
}

// attackForm is the plotted attack if this blow can carry it, and otherwise a plain one.
func (a *action) attackForm(b *blow) string {
	form := b.attacker.Plot.Attack
	needsWeapon := form == trap || form == disarm || form == trip && !b.attacker.usableMartialArts(a.Rules).Trips
	if !b.first || b.thrown || needsWeapon && b.hand.Weapon.Is(bareHanded) || a.AttackRefusal(b.Side, "", form) != nil {
		return PlainAttack
	}
	return form
}

// readyWeapon puts a weapon in the blow's hand, and reports false if the attack is spent or lost in that.
func (a *action) readyWeapon(b *blow) bool {
	f := b.attacker
	if !f.Off.Ready() {
		f.RemoveTrait(a.Core, rules.Throws)
	}
	if f.HasTrait(a.Core, rules.Throws) {
		// The throw takes the off hand's attack early, and the main hand takes its place in the queue.
		if i := a.nextOffHand(b.Side); i >= 0 && b.With == mainHand {
			a.State.Queue[i].With = mainHand
		}
		b.With = offHand
		b.thrown = true
	}
	hand := f.handFor(a.Core, b.With)
	b.hand = a.weapon(b.Side, b.With)
	if b.With == fist || b.With == spareFist || b.With == shieldArm {
		return true
	}
	if b.Together && f.ArmedBefore {
		if b.With != butt {
			b.hand = *hand
		}
		return true
	}
	switch name := hand.Weapon.Name; {
	case hand.Grip == d20.Trapped:
		a.SetHeadline(f.Event(stillTrapped).About(name))
	case hand.Grip == d20.Trapping:
		if b.With != offHand && a.choosesFirst(b.Side, "holding the trap", "Let go, and attack", "Keep holding it") {
			hand.Grip = ""
			a.endBrokenHolds()
			return true
		}
		a.SetHeadline(f.Event(keptTrap))
	case hand.Grip == d20.Dropped && f.canWield(a.Core, hand) &&
		a.choosesFirst(b.Side, "the "+name+" is on the ground", "Pick it up, in place of this attack", "Fight on without it"):
		hand.Grip = ""
		a.SetHeadline(f.Event(d20.PickedUp).About(name))
		a.forfeitIfOnlyAttack(b)
	case b.With != mainHand && !hand.Holds():
		a.SetHeadline()
	default:
		return true
	}
	return false
}

// attackModifiers are what the plots, the style and the foe's state add to an attack.
func (a *action) attackModifiers(b *blow) explain.Sum {
	f := b.attacker
	sum := a.plotModifiers(b.Side, b.hand)
	if off := b.With == offHand; b.With != fist && b.hand.Weapon.Name == f.hand(off).Weapon.Name {
		sum = sum.Join(f.styleModifiers(a.Rules, off))
	}
	if f.hasExtraShieldPunch(a.Rules, *f.Plot) {
		sum = sum.Join(f.TwoWeaponPenalty(a.Core, b.With == shieldArm, f.activeStyle(a.Rules)))
	}
	return sum.Join(b.defender.ToBeHitModifiers(a.Core)).Add("from the GM", f.Declared.Bonus)
}

// rollAttack rolls to hit, against any block, and plays what comes of it.
func (a *action) rollAttack(b *blow, form string) {
	f, foe := b.attacker, b.defender
	what := "attack with the " + b.hand.Weapon.Name
	modifiers := a.attackModifiers(b)
	switch {
	case form == sap && foe.Helm:
		what = "sap"
		modifiers = modifiers.Add("sap", a.Rules.SapHelmed)
	case form == sap:
		what = "sap"
		modifiers = modifiers.Add("sap", a.Rules.Sap)
	case form == trip:
		what = "pull or trip"
	case a.aimCalledShot(b):
		what = "called shot with the " + b.hand.Weapon.Name
		modifiers = modifiers.Add("called shot", a.Rules.CalledShot)
	}
	if b.thrown {
		what = "throw of the " + b.hand.Weapon.Name
		f.Off.Grip = d20.Dropped
	}
	b.roll = a.PrepareAttack(&f.Fighter, what, b.hand, modifiers, a.AC(b.Side.Foe(), b.called))
	f.SpendAttackBonuses(a.Core)
	blocked := a.rollAgainstBlock(b)
	switch {
	case !b.roll.Hits():
		a.SetHeadline(b.event(d20.Missed))
	case blocked:
		a.SetHeadline(foe.Event(blockedBlow).To(f.ID))
	case foe.RemoveTrait(a.Core, rules.Parries):
		a.SetHeadline(foe.Event(parriedBlow).To(f.ID))
	case form != trip && a.foeIsImmune(b):
	case a.forecast != nil && (form == trip || form == sap):
		a.forecastStroke(Stroke{Lands: true})
	case form == trip:
		a.trip(b)
	case form == sap:
		a.sap(b)
	default:
		a.resolveHit(b)
	}
}
