package d20

import (
	"muster/domain/event"
	"muster/domain/rules"
)

// Limb is what an attack is made with.
type Limb string

// The limbs. Fist is a style's unarmed attack, SpareFist a martial artist's extra punch, and Butt the other end of a pole.
const (
	MainHand  Limb = "main"
	OffHand   Limb = "off"
	Fist      Limb = "unarmed"
	SpareFist Limb = "punch"
	Butt      Limb = "butt"
	ShieldArm Limb = "shield"
)

// The forms of attack that do something other than wound.
const (
	Sap    = "sap"
	Trip   = "trip"
	Trap   = "trap"
	Disarm = "disarm"
)

// Blow is one attack, with everything that its maker brings to it.
type Blow struct {
	Hand
	By, At *Fighter
	With   Limb
	// Other is what its maker has in the other hand, for a pass that strikes with both.
	Other *Hand
	// What names the attack roll, unless that is an attack with its weapon.
	What string
	// Form is Sap, Trip, Trap or Disarm. Any other form is a blow for damage.
	Form string
	// Dice changes the weapon's damage dice, as a lance's charge doubles them.
	Dice rules.DiceRule
	// Called is the location of a called shot.
	Called string
	// Pass is the one pass to make if the roll opens it, or NoPass. With none, the choice follows the roll.
	Pass string
	// Technique is set for a kung-fu strike.
	Technique *rules.Technique
	// RangeStep is a missile's step of range, in feet. It is 0 for a blow that is not a missile.
	RangeStep int

	Unarmed, Wrestling bool
	// Subdues makes half of the damage subdual.
	Subdues bool
	// Tossed is an off-hand weapon that a pass has set up to be thrown.
	Tossed bool
	// First marks its maker's first attack of the round, and Granted one that a pass has granted.
	First, Granted bool
	// Rear is a blow from behind. FoeMoving matters to a trip and to a throw.
	Rear, FoeMoving bool
	// Drop is the feet that a thrown foe falls, and Turns how long a Lingering Death takes.
	Drop, Turns int

	// Roll is the attack roll, once it is made.
	Roll Attack
	// prepared marks a Roll that has been set up ahead.
	prepared bool
}

// Event is something that the blow's maker does to its target.
func (b *Blow) Event(kind event.Kind) event.Event { return b.By.Event(kind).To(b.At.ID) }

// BlowWith is a stroke of the fighter's with what is in a hand.
func (f *Fighter) BlowWith(h Hand, with Limb) (b Blow) {
	f.SetBlow(&b, &h, with)
	return b
}

// SetBlow is BlowWith in place, since a Blow is dear to copy.
func (f *Fighter) SetBlow(b *Blow, h *Hand, with Limb) {
	*b = Blow{}
	b.Hand = *h
	b.By = f
	b.With = with
	b.Other = f.Hand(with != OffHand)
}

// WieldingHand is the hand of its maker's that holds a blow's weapon. It is nil for a blow with a fist, a claw or a shield.
func (b *Blow) WieldingHand() *Hand {
	h := b.By.LeadingHand()
	if b.With == OffHand && b.By.Off.Holds() {
		h = &b.By.Off
	}
	if !h.Holds() || b.With != Butt && h.Weapon.Name != b.Weapon.Name {
		return nil
	}
	return h
}

// Strike makes an attack and plays all that comes of it. It reports whether the foe took the blow.
func (a *Action) Strike(b *Blow) bool {
	if b.Technique != nil {
		defer a.OpenHeadlineWith(b.By, b.Technique.Name)
	}
	switch {
	case b.IsSure():
		return a.strikeHelpless(b)
	case a.HasPinned(b):
		return a.strikePastPin(b)
	case b.Form == Trap || b.Form == Disarm:
		a.attackWeapon(b)
		return false
	case !a.RollToHit(b) || a.SnatchesMissile(b):
		return false
	case b.Form == Trip:
		a.trip(b)
	case b.Technique != nil && hasOwnEffect(b.Technique):
		a.applyTechnique(b)
	case a.isProof(b):
		if !a.tables.SouthSeas {
			// In OSRIC the damage die is thrown for every hit.
			a.RollBlowDamage(b, rules.Damage{})
		}
		return false
	case b.Form == Sap:
		return a.sap(b)
	default:
		return a.resolveHit(b)
	}
	return true
}

// PrepareBlow sets up a blow's attack roll, with all that its form, the two fighters and the circumstances add.
func (a *Action) PrepareBlow(b *Blow) Attack {
	what := b.What
	if what == "" && a.Told() {
		what = "attack with the " + b.Weapon.Name
	}
	modifiers := a.arena.Modifiers(b)
	switch {
	case b.Form == Trap || b.Form == Disarm:
		return a.PrepareAttack(b.By, b.Form+" with the "+b.Weapon.Name, b.Hand, modifiers, a.grabAC(b))
	case b.Form == Sap && b.At.Helm:
		what = "sap"
		modifiers = modifiers.Append("sap", a.tables.SapHelmed)
	case b.Form == Sap:
		what = "sap"
		modifiers = modifiers.Append("sap", a.tables.Sap)
	case b.Form == Trip:
		what = "pull or trip"
	case b.Called != "":
		if a.Told() {
			what = "called shot with the " + b.Weapon.Name
		}
		modifiers = modifiers.Append("called shot", a.tables.CalledShot)
	}
	if b.Tossed {
		what = "throw of the " + b.Weapon.Name
	}
	return a.prepareAttack(b.By, what, b.ToHit, modifiers, a.arena.AC(b))
}

// PrepareAhead sets up the Roll of a plain blow that is about to be struck, with nothing in between.
func (a *Action) PrepareAhead(b *Blow) {
	b.Roll = a.PrepareBlow(b)
	b.prepared = true
}

// RollToHit makes a blow's attack roll against any defence, and reports whether it got through.
// If not, the headline says what stopped it.
func (a *Action) RollToHit(b *Blow) bool {
	f, foe := b.By, b.At
	if a.meetsCounter(b) {
		return false
	}
	a.escapeCalledShot(b)
	if !b.prepared {
		b.Roll = a.PrepareBlow(b)
	}
	b.prepared = false
	f.SpendAttackBonuses(a.Core)
	if b.Tossed {
		f.Off.Grip = Dropped
	}
	blocked := a.rollAgainstBlock(b)
	switch {
	case !b.Roll.Hits():
		if a.Told() {
			a.SetHeadline(b.Event(Missed))
			a.nameCalledPart(b, missedPart)
		}
	case blocked:
		a.SetHeadline(foe.Event(blockedBlow).To(f.ID))
	case b.RangeStep == 0 && foe.passWasOn(f) && foe.RemoveTrait(a.Core, rules.Parries):
		a.SetHeadline(foe.Event(parriedBlow).To(f.ID))
	case a.hitsImage(b):
		a.SetHeadline(b.Event(hitImage))
	default:
		return true
	}
	return false
}
