package duel

import (
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/rules"
)

// blow is an attack from the queue, as it is made.
type blow struct {
	d20.Blow
	side     Side
	attacker *Duelist
	// together marks a blow that falls at the same moment as the one before it.
	together bool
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
	b := &a.blow
	b.side = next.Side
	b.attacker = f
	b.together = next.Together
	b.Blow = d20.Blow{}
	b.By, b.At = &f.Fighter, &foe.Fighter
	b.With = next.With
	b.First = f.AttacksMade == 0
	b.Granted = next.Granted
	f.AttacksMade++
	if a.Told() {
		a.SetTitle("%s acts.", f.Name)
	}
	a.noteSimultaneousState()
	defer a.endBrokenBinds()

	if a.spendAttackOnHindrance(b) {
		if f.busyAllRound(a.Rules) {
			f.Declared.Stunt, f.Declared.Technique = "", ""
			f.DefenceUsed = true
		}
		return
	}
	if b.First && (a.playStunt(b) || a.takeDeclaredStance(f)) {
		return
	}
	if b.With == d20.MainHand && (a.drawDeclared(b) || a.replaceBrokenWeapon(b)) {
		return
	}
	if a.readyWeapon(b) && !a.outOfReach(b) {
		a.aim(b)
		a.Strike(&b.Blow)
	}
}

// noteSimultaneousState notes the state of a duelist whose blow falls together with the one about to be struck.
func (a *action) noteSimultaneousState() {
	if !a.nextIsSimultaneous() {
		return
	}
	next := a.State.Queue[0]
	f := a.Fighter(next.Side)
	f.ArmedBefore = f.HandFor(a.Core, next.With).Ready()
	f.ConditionsBefore = nil
	for _, c := range f.Conditions {
		f.ConditionsBefore = append(f.ConditionsBefore, c.ID)
	}
}

// spendAttackOnHindrance plays whatever takes the place of an attack, and reports whether anything did.
// A blow struck at the same moment as the foe's is not stopped by what that one did.
func (a *action) spendAttackOnHindrance(b *blow) bool {
	f := b.By
	inTime := func(c d20.Condition) bool { return !b.together || slices.Contains(b.attacker.ConditionsBefore, c.ID) }
	has := func(trait rules.ConditionTrait) bool {
		c := f.ConditionWithTrait(a.Core, trait)
		return c != nil && inTime(*c)
	}
	switch hindrance := f.Hindrance(a.Rules, inTime); {
	case hindrance != "":
		a.SpendOnHindrance(&b.Blow, hindrance)
		return true
	case has(rules.Clinging) && a.ChoosesFirst(f, "clinging to the edge", "Climb back, in place of this attack", "Fight from there"):
		a.ClimbBack(f)
	case has(rules.Cloaked) && a.ChoosesFirst(f, "blinded by the cloak", "Pull it off, in place of this attack", "Attack blind"):
		a.PullOffCloak(f)
	default:
		return false
	}
	arena{a}.OnNoAttackRoll(&b.Blow)
	return true
}

// playStunt plays what a duelist declared, and reports whether it took the place of the attack.
func (a *action) playStunt(b *blow) bool {
	declared := b.attacker.Declared
	if declared.Stunt == "" || a.StuntRefusal(b.side, declared.Stunt) != nil {
		return false
	}
	if declared.Stunt != d20.Overbear || !a.outOfReach(b) {
		a.PlayStunt(&b.Blow, declared.Stunt, declared.StuntDetails)
	}
	return declared.Stunt.TakesAttack(declared.StuntDetails)
}

// outOfReach reports whether the foe has already withdrawn, and makes that the headline.
func (a *action) outOfReach(b *blow) bool {
	foe := a.Fighter(b.side.Foe())
	if foe.Declared.Stunt != d20.Withdraw || foe.AttacksMade == 0 {
		return false
	}
	a.SetHeadline(b.Event(couldNotReach))
	return true
}

// arm makes the blow one of some kind, keeping its target and its place in the round.
func (b *blow) arm(kind d20.Blow) {
	kind.At = b.At
	kind.With = b.With
	kind.First, kind.Granted, kind.Tossed = b.First, b.Granted, b.Tossed
	b.Blow = kind
}

// readyWeapon puts a weapon in the blow's hand, and reports false if the attack is spent or lost in that.
func (a *action) readyWeapon(b *blow) bool {
	f := b.attacker
	if f.ReadyToToss(a.Core) {
		// The throw takes the off hand's attack early, and the main hand takes its place in the queue.
		if i := a.nextOffHand(b.side); i >= 0 && b.With == d20.MainHand {
			a.State.Queue[i].With = d20.MainHand
		}
		b.With = d20.OffHand
		b.Tossed = true
	} else {
		f.RemoveTrait(a.Core, rules.Throws)
	}
	// The second of a technique's two attacks is made with whatever made the first.
	limb := b.With
	if limb == d20.OffHand && !b.Tossed && f.strikesInPairs(a.Rules, *f.Plot) {
		limb = d20.MainHand
	}
	hand := f.HandFor(a.Core, limb)
	if weapon := f.weaponHand(a.Rules, limb); weapon != nil {
		// The blow is fresh, and is dear to copy.
		b.Hand = *weapon
		b.Other = f.Hand(limb != d20.OffHand)
	} else {
		b.arm(f.blow(a.Rules, limb))
	}
	if b.With == d20.Fist || b.With == d20.SpareFist || b.With == d20.ShieldArm {
		return true
	}
	if b.together && f.ArmedBefore {
		if b.With != d20.Butt {
			b.arm(f.BlowWith(*hand, b.With))
		}
		return true
	}
	switch name := hand.Weapon.Name; {
	case hand.Grip == d20.Trapped:
		a.SetHeadline(f.Event(stillTrapped).About(name))
	case hand.Grip == d20.Trapping:
		if b.With != d20.OffHand && a.ChoosesFirst(b.By, "holding the trap", "Let go, and attack", "Keep holding it") {
			hand.Grip = ""
			a.endBrokenBinds()
			return true
		}
		a.SetHeadline(f.Event(keptTrap))
	case hand.Grip == d20.Dropped && f.CanWield(a.Core, hand) &&
		a.ChoosesFirst(b.By, "the "+name+" is on the ground", "Pick it up, in place of this attack", "Fight on without it"):
		hand.Grip = ""
		a.SetHeadline(f.Event(d20.PickedUp).About(name))
		arena{a}.OnNoAttackRoll(&b.Blow)
	case limb != d20.MainHand && !hand.Holds():
		a.SetHeadline()
	default:
		return true
	}
	return false
}

// aim gives a blow its form, and spends on it any technique or called shot that was declared.
func (a *action) aim(b *blow) {
	f := b.attacker
	form := a.attackForm(b)
	withShield := b.With == d20.ShieldArm || form == shieldPunch && !f.Declared.ExtraPunch
	if withShield {
		if shield, has := f.ShieldAsWeapon(a.Rules); has {
			b.arm(f.BlowWith(shield, b.With))
		}
	}
	if b.First && form == PlainAttack && !b.Tossed && f.Declared.Technique != "" {
		a.useDeclaredTechnique(b)
	}
	b.Form = form
	b.Pass = f.Declared.Pass
	if f.Declared.Lethal && f.Trained {
		b.Subdues = false
	}
	b.FoeMoving = a.Fighter(b.side.Foe()).Plot.Position != standFast
	if wounds(form) && b.Technique == nil {
		b.Called = f.Declared.Called
		f.Declared.Called = ""
	}
}

// attackForm is the plotted attack if this blow can carry it, and otherwise a plain one.
func (a *action) attackForm(b *blow) string {
	form := b.attacker.Plot.Attack
	needsWeapon := form == d20.Trap || form == d20.Disarm || form == d20.Trip && !b.By.UsableMartialArts(a.Rules).Trips
	if form == PlainAttack || !b.First || b.Tossed || needsWeapon && b.Unarmed || a.AttackRefusal(b.side, "", form) != nil {
		return PlainAttack
	}
	return form
}

// endBrokenBinds ends a trap, pin or lock of which only one half is left.
func (a *action) endBrokenBinds() {
	x, y := a.pair(0)
	x.EndBrokenBinds(a.Core, &y.Fighter)
	y.EndBrokenBinds(a.Core, &x.Fighter)
	x.EndBrokenBinds(a.Core, &y.Fighter)
}
