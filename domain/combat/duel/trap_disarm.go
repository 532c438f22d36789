package duel

import (
	"muster/domain/combat/d20"
	"muster/domain/dice"
	"muster/domain/explain"
	"muster/domain/rules"
)

// prepareRoll sets up a roll, as an attack or as a defence.
type prepareRoll func(f *d20.Fighter, what string, h d20.Hand, modifiers, ac explain.Sum) d20.Attack

// trapOrDisarm is a side's opposed roll against a weapon of the foe's, and reports whether it worked.
func (a *action) trapOrDisarm(s Side, hand d20.Hand, theirs *d20.Hand, form string, bonus explain.Sum, prepare prepareRoll) bool {
	f, foe := a.pair(s)
	target := func(ac int, h d20.Hand) explain.Sum {
		if form == disarm && h.Weapon.TwoHands {
			return explain.Of("", ac).Add("two hands", a.Rules.TwoHandsEase)
		}
		return explain.Of("", ac)
	}
	try := prepare(&f.Fighter, form+" with the "+hand.Weapon.Name, hand, bonus, target(a.Rules.GrabAC, hand))
	foeBonus := foe.styleModifiers(a.Rules, theirs == &foe.Off)
	resist := a.PrepareDefence(&foe.Fighter, "keeping the "+theirs.Weapon.Name, *theirs, foeBonus, target(a.Rules.BlockAC, *theirs))
	a.RollAttacks(&try, &resist)
	if !try.Beats(resist) {
		a.SetHeadline(f.Event(failedTo).To(foe.ID).About(form))
		a.Log("The %s fails: it goes to the lower roll that hits.", form)
		return false
	}
	a.forecastTrapOrDisarm(s)
	if form == disarm {
		a.SetHeadline(f.Event(disarmedFoe).To(foe.ID))
		a.Log("It lands %d feet away.", a.Roll(&f.Fighter, "feet that the weapon flies", "", dice.D(10)))
		a.Disarm(&foe.Fighter, theirs, d20.Dropped, a)
		return true
	}
	a.SetHeadline(f.Event(trappedWeapon).To(foe.ID))
	theirs.Grip = d20.Trapped
	foe.RoundsTrapped = 0
	foe.TrappedInCloak = hand.Weapon.Name == "cloak"
	for _, mine := range []*d20.Hand{&f.Off, &f.Main} {
		if mine.Ready() && mine.Weapon.Name == hand.Weapon.Name {
			mine.Grip = d20.Trapping
			break
		}
	}
	if theirs == &foe.Main {
		a.forfeitAdvantage(s.Foe(), "has the main weapon trapped")
	}
	return true
}

func (f *Duelist) handInGrip(grip d20.Grip) *d20.Hand {
	for _, h := range f.Hands() {
		if h.Grip == grip {
			return h
		}
	}
	return nil
}

// release frees every weapon of the duelist's that is in a grip.
func (f *Duelist) release(grip d20.Grip) {
	for _, h := range f.Hands() {
		if h.Grip == grip {
			h.Grip = ""
		}
	}
}

// endBrokenHolds ends a trap, pin or lock of which only one half is left.
func (a *action) endBrokenHolds() {
	for _, s := range Sides() {
		f, foe := a.pair(s)
		if foe.handInGrip(d20.Trapping) == nil && (!f.TrappedInCloak || !foe.Cloak.Whole) {
			f.release(d20.Trapped)
		}
		if f.handInGrip(d20.Trapped) == nil {
			foe.release(d20.Trapping)
		}
		// A weapon that snaps in the pin does not spare its owner the sure blow.
		if !foe.Armed() || !f.Armed() && f.Main.Grip != d20.Broken {
			f.RemoveTrait(a.Core, rules.Pinned)
		}
		if !f.Armed() || !foe.Armed() || !foe.HasTrait(a.Core, rules.Locking) || !f.HasTrait(a.Core, rules.Locked) {
			f.RemoveTrait(a.Core, rules.Locked)
			foe.RemoveTrait(a.Core, rules.Locking)
		}
	}
}

// wrestTrappedWeapon has a side try to pull a trapped weapon free:
// once at the end of the round in which it was caught, and twice in each after.
func (a *action) wrestTrappedWeapon(s Side) {
	a.endBrokenHolds()
	f, foe := a.pair(s)
	h := f.handInGrip(d20.Trapped)
	if h == nil {
		return
	}
	for range min(f.RoundsTrapped+1, 2) {
		if a.WinsContest("wresting the "+h.Weapon.Name, "str", &f.Fighter, &foe.Fighter) {
			h.Grip = ""
			a.Log("%s pulls the %s free.", f.Name, h.Weapon.Name)
			a.Show(f.Event(wrestedFree).About(h.Weapon.Name))
			break
		}
	}
	f.RoundsTrapped++
	a.endBrokenHolds()
}
