package d20

import (
	"muster/domain/dice"
	"muster/domain/explain"
	"muster/domain/rules"
)

// FormRefusal says why a fighter cannot sap, trip, trap or disarm a foe, or nothing if they can.
func (f *Fighter) FormRefusal(r *rules.Fight, form string, foe *Fighter) error {
	switch {
	case form == Sap && SizeDifference(foe.Size, "M") > 0:
		return Forbid("%s is too large to sap", foe.Name)
	case form == Trip && (!f.Armed() || !f.LeadingHand().Weapon.Is("trips")) && !f.UsableMartialArts(r).Trips:
		return Forbid("a pull or trip needs a pole, a flail, a hooked weapon or martial throws")
	case (form == Trap || form == Disarm) && !f.Armed():
		return Forbid("that attack needs a weapon, and %s has none in hand", f.Name)
	case form == Trap || form == Disarm:
		return trapOrDisarmRefusal(f, foe, form == Disarm)
	}
	return nil
}

func trapOrDisarmRefusal(f, foe *Fighter, disarming bool) error {
	mine, theirs := f.LeadingHand().Weapon, foe.LeadingHand().Weapon
	switch {
	case !foe.Armed():
		return Forbid("%s has no weapon in hand to trap or strike away", foe.Name)
	case disarming && SizeDifference(theirs.Size, mine.Size) >= 2:
		return Forbid("a %s cannot disarm a %s, which is two sizes larger", mine.Name, theirs.Name)
	}
	return nil
}

// attackWeapon is a trap or a disarm made as an attack.
func (a *Action) attackWeapon(b *Blow) {
	a.trapOrDisarm(b, a.PrepareBlow(b), b.At.LeadingHand())
	b.By.SpendAttackBonuses(a.Core)
}

// grabAC is what a trap or a disarm is rolled against.
func (a *Action) grabAC(b *Blow) explain.Sum {
	return a.easedByTwoHands(a.tables.GrabAC, b.Form, b.Hand)
}

// easedByTwoHands is the armour class that either party to a trap or a disarm rolls against. Two hands help only in a disarm.
func (a *Action) easedByTwoHands(ac int, form string, h Hand) explain.Sum {
	if form == Disarm && h.Weapon.TwoHands {
		return explain.Of("", ac).Add("two hands", a.tables.TwoHandsEase)
	}
	return explain.Of("", ac)
}

// trapOrDisarm opposes a roll against a weapon of the foe's, and reports whether it worked.
func (a *Action) trapOrDisarm(b *Blow, try Attack, theirs *Hand) bool {
	f, foe := b.By, b.At
	foeBonus := foe.StyleModifiers(a.tables, theirs == &foe.Off)
	foeTarget := a.easedByTwoHands(a.tables.BlockAC, b.Form, *theirs)
	resist := a.PrepareDefence(foe, "keeping the "+theirs.Weapon.Name, *theirs, foeBonus, foeTarget)
	a.RollAttacks(&try, &resist)
	if !try.Beats(resist) {
		a.SetHeadline(b.Event(failedTo).About(b.Form))
		a.Log("The %s fails: it goes to the lower roll that hits.", b.Form)
		return false
	}
	// A defender's trap or disarm stops the attack that is being forecast.
	a.foresee(Stroke{Lands: a.Forecast != nil && a.Forecast.By == f.ID})
	if b.Form == Disarm {
		a.SetHeadline(b.Event(disarmedFoe))
		a.Log("It lands %d feet away.", a.Roll(f, "feet that the weapon flies", "", dice.D(10)))
		a.disarm(foe, theirs, Dropped)
	} else {
		a.trapWeapon(b, theirs)
	}
	return true
}

func (a *Action) trapWeapon(b *Blow, theirs *Hand) {
	f, foe := b.By, b.At
	a.SetHeadline(b.Event(trappedWeapon))
	engage(a.Core, f, foe)
	theirs.Grip = Trapped
	foe.RoundsTrapped = 0
	foe.TrappedInCloak = b.Weapon.Name == "cloak"
	for _, mine := range []*Hand{&f.Off, &f.Main} {
		if mine.Ready() && mine.Weapon.Name == b.Weapon.Name {
			mine.Grip = Trapping
			break
		}
	}
	if theirs == &foe.Main {
		a.arena.OnSetback(foe, isTrapped)
	}
}

// engage notes that two fighters' weapons are about to be trapped, pinned or locked together.
// Any such bind that either has with a third ends.
func engage(core *rules.D20, x, y *Fighter) {
	turnTo := func(f, foe *Fighter) {
		if f.EngagedWith != 0 && f.EngagedWith != foe.ID {
			f.EndBrokenBinds(core, nil)
		}
		f.EngagedWith = foe.ID
	}
	turnTo(x, y)
	turnTo(y, x)
}

// HandInGrip is a hand of the fighter's whose weapon is in some grip, or nil.
func (f *Fighter) HandInGrip(grip Grip) *Hand {
	for _, h := range f.Hands() {
		if h.Grip == grip {
			return h
		}
	}
	return nil
}

// Release frees every weapon of the fighter's that is in a grip.
func (f *Fighter) Release(grip Grip) {
	for _, h := range f.Hands() {
		if h.Grip == grip {
			h.Grip = ""
		}
	}
}

// EndBrokenBinds ends the fighter's part in a trap, a pin or a lock of which the foe's part is gone. The foe may be nil.
func (f *Fighter) EndBrokenBinds(core *rules.D20, foe *Fighter) {
	if f.Main.Grip == "" && f.Off.Grip == "" && !f.hasAnyTrait(core, rules.Pinned, rules.Locked, rules.Locking) {
		return
	}
	if foe == nil {
		foe = new(Fighter)
	}
	if foe.HandInGrip(Trapping) == nil && (!f.TrappedInCloak || !foe.Cloak.Whole) {
		f.Release(Trapped)
	}
	if foe.HandInGrip(Trapped) == nil {
		f.Release(Trapping)
	}
	// A weapon that snaps in the pin does not spare its owner the sure blow.
	if !foe.Armed() || !f.Armed() && f.Main.Grip != Broken {
		f.RemoveTrait(core, rules.Pinned)
	}
	bothArmed := f.Armed() && foe.Armed()
	if !bothArmed || !foe.HasTrait(core, rules.Locking) {
		f.RemoveTrait(core, rules.Locked)
	}
	if !bothArmed || !foe.HasTrait(core, rules.Locked) {
		f.RemoveTrait(core, rules.Locking)
	}
}

// WrestTrappedWeapon has a fighter try to pull a trapped weapon free:
// once at the end of the round in which it was caught, and twice in each after.
func (a *Action) WrestTrappedWeapon(f *Fighter) {
	h := f.HandInGrip(Trapped)
	if h == nil || a.arena.Opponent(f) == nil {
		return
	}
	foe := a.arena.Opponent(f)
	for range min(f.RoundsTrapped+1, 2) {
		if a.WinsContest("wresting the "+h.Weapon.Name, "str", f, foe) {
			h.Grip = ""
			foe.Release(Trapping)
			a.Log("%s pulls the %s free.", f.Name, h.Weapon.Name)
			a.Show(f.Event(wrestedFree).About(h.Weapon.Name))
			break
		}
	}
	f.RoundsTrapped++
}

// HasPinned reports whether a blow's maker has its target's weapon pinned.
func (a *Action) HasPinned(b *Blow) bool {
	if !b.At.HasTrait(a.Core, rules.Pinned) {
		return false
	}
	pinner := a.arena.Opponent(b.At)
	return pinner != nil && pinner.ID == b.By.ID
}

// strikePastPin is the sure blow, for maximum damage, that follows a pinned weapon.
func (a *Action) strikePastPin(b *Blow) bool {
	a.foresee(Stroke{Lands: true})
	b.At.RemoveTrait(a.Core, rules.Pinned)
	b.By.SpendAttackBonuses(a.Core)
	if a.isProof(b) {
		return false
	}
	return a.land(b, harm{headline: b.Event(struckPastPin), damage: a.RollBlowDamage(b, rules.Damage{Dice: rules.MaximumDamage})})
}
