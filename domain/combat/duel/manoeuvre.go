package duel

import (
	"fmt"
	"slices"
	"strings"

	"muster/domain/combat/d20"
	"muster/domain/dice"
	"muster/domain/explain"
	"muster/domain/rules"
)

// guarding reports whether a blow meets one of some defences, which is then used up.
func (a *action) guarding(b *blow, defences ...string) bool {
	foe, m := b.on, a.r.Melee
	p := foe.Plot
	if foe.Guarded || foe.defenceless(m) || !slices.Contains(defences, p.Defence) || a.DefenceBar(b.Side.Foe(), p.Defence, p.WithCloak) != nil {
		return false
	}
	if hand, _ := a.guardHand(b.Side.Foe()); !hand.Ready() {
		return false
	}
	foe.Guarded = true
	return true
}

// guardHand is what a side defends with, and the modifiers that brings.
func (a *action) guardHand(s Side) (d20.Hand, explain.Sum) {
	f := a.Fighter(s)
	if f.Plot.WithCloak {
		return f.Grasp(rules.Weapon{Name: "cloak", Size: "M"}), f.Unpractised(f.Skilled("cloak"), false)
	}
	if shield, has := f.shield(a.r); has && f.Plot.Defence == shieldBlock {
		return shield, nil
	}
	if f.freeBlock(a.r, *f.Plot) && !f.armed() {
		return f.punch(a.r), nil
	}
	// A duelist with two weapons gives up the off hand's attack, and so defends with it.
	if f.Off.Ready() && f.Plot.Defence != counterDisarm || !f.Main.Ready() {
		return f.Off, f.handling(a.r, true)
	}
	return f.Main, f.handling(a.r, false)
}

// blocked rolls a blow's attack, opposed by a block if it meets one, and reports whether that stopped it.
func (a *action) blocked(b *blow) bool {
	if !a.guarding(b, block, shieldBlock) {
		a.Swing(&b.roll)
		return false
	}
	hand, bonuses := a.guardHand(b.Side.Foe())
	guard := a.Brace(&b.on.Fighter, "block with the "+hand.Weapon.Name, hand, bonuses, explain.Of("", a.r.BlockAC))
	a.Swing(&b.roll, &guard)
	stopped := b.roll.Hits() && !b.roll.Beats(guard)
	if b.roll.Hits() && guard.Hits() {
		a.Tell("Both hit, and the blow lands only on the lower roll.")
	}
	if stopped && b.on.Plot.WithCloak {
		a.rend(b.on, b.hand.Weapon)
	}
	return stopped
}

// countered plays a defensive trap or disarm, and reports whether that stopped the blow.
func (a *action) countered(b *blow) bool {
	theirs := b.by.handFor(a.r.Melee, b.With)
	wielded := theirs.Holds() && (b.With == butt || theirs.Weapon.Name == b.hand.Weapon.Name)
	if b.thrown || !wielded || !a.guarding(b, counterTrap, counterDisarm) {
		return false
	}
	s := b.Side.Foe()
	hand, bonuses := a.guardHand(s)
	caught := a.grab(s, hand, theirs, strings.TrimPrefix(b.on.Plot.Defence, "counter-"), bonuses, a.Brace)
	if caught && b.on.Plot.WithCloak {
		a.rend(b.on, b.hand.Weapon)
	}
	return caught
}

// aiming sets up a roll: Aim for an attack, or Brace for a defence.
type aiming func(f *d20.Fighter, what string, h d20.Hand, modifiers, ac explain.Sum) d20.Attack

// grab is a side's attempt to trap or disarm a weapon of the foe's, and reports whether it worked.
func (a *action) grab(s Side, hand d20.Hand, theirs *d20.Hand, form string, bonuses explain.Sum, aim aiming) bool {
	f, foe := a.Fighter(s), a.Fighter(s.Foe())
	target := func(ac int, h d20.Hand) explain.Sum {
		if form == disarm && h.Weapon.TwoHands {
			return explain.Of("", ac).Add("two hands", a.r.TwoHandsEase)
		}
		return explain.Of("", ac)
	}
	try := aim(&f.Fighter, form+" with the "+hand.Weapon.Name, hand, bonuses, target(a.r.GrabAC, hand))
	resist := a.Brace(&foe.Fighter, "keeping the "+theirs.Weapon.Name, *theirs, foe.handling(a.r, theirs == &foe.Off), target(a.r.BlockAC, *theirs))
	a.Swing(&try, &resist)
	if !try.Beats(resist) {
		a.title = fmt.Sprintf("%s fails to %s.", f.Name, form)
		a.Tell("The %s fails: it goes to the lower roll that hits.", form)
		return false
	}
	a.foreseeGrab(s)
	if form == disarm {
		a.title = fmt.Sprintf("%s disarms %s.", f.Name, foe.Name)
		a.Tell("It lands %d feet away.", a.Roll(&f.Fighter, "feet that the weapon flies", "", dice.D(10)))
		a.Disarm(&foe.Fighter, theirs, d20.Dropped, a)
		return true
	}
	a.title = fmt.Sprintf("%s traps the weapon of %s.", f.Name, foe.Name)
	theirs.Grip, foe.Held, foe.Snared = d20.Trapped, 0, hand.Weapon.Name == "cloak"
	for _, mine := range []*d20.Hand{&f.Off, &f.Main} {
		if mine.Ready() && mine.Weapon.Name == hand.Weapon.Name {
			mine.Grip = d20.Trapping
			break
		}
	}
	if theirs == &foe.Main {
		a.forfeit(s.Foe(), "has the main weapon trapped")
	}
	return true
}

func (f *Duelist) gripped(grip d20.Grip) *d20.Hand {
	for _, h := range []*d20.Hand{&f.Main, &f.Off} {
		if h.Grip == grip {
			return h
		}
	}
	return nil
}

// release frees every weapon of the duelist's that is in a grip.
func (f *Duelist) release(grip d20.Grip) {
	for h := f.gripped(grip); h != nil; h = f.gripped(grip) {
		h.Grip = ""
	}
}

// settleGrips ends a trap, pin or lock of which only one half is left.
func (a *action) settleGrips() {
	m := a.r.Melee
	for _, s := range Sides() {
		f, foe := a.Fighter(s), a.Fighter(s.Foe())
		if foe.gripped(d20.Trapping) == nil && (!f.Snared || !foe.Cloak.Whole) {
			f.release(d20.Trapped)
		}
		if f.gripped(d20.Trapped) == nil {
			foe.release(d20.Trapping)
		}
		// A weapon that snaps in the pin does not spare its owner the sure blow.
		if !foe.armed() || !f.armed() && f.Main.Grip != d20.Broken {
			f.Shed(m, rules.Pinned)
		}
		if !f.armed() || !foe.armed() || !foe.Has(m, rules.Locking) || !f.Has(m, rules.Locked) {
			f.Shed(m, rules.Locked)
			foe.Shed(m, rules.Locking)
		}
	}
}

// wrest has a side try to pull a trapped weapon free: once at the end of the
// round in which it was caught, and twice in each after.
func (a *action) wrest(s Side) {
	a.settleGrips()
	f, foe, m := a.Fighter(s), a.Fighter(s.Foe()), a.r.Melee
	h := f.gripped(d20.Trapped)
	if h == nil {
		return
	}
	for range min(f.Held+1, 2) {
		if winner, _ := a.Contest("wresting the "+h.Weapon.Name, &f.Fighter, &foe.Fighter, f.Score(m, "str"), foe.Score(m, "str")); winner == &f.Fighter {
			h.Grip = ""
			a.Tell("%s pulls the %s free.", f.Name, h.Weapon.Name)
			break
		}
	}
	f.Held++
	a.settleGrips()
}

// strongerOrQuicker is the better of the duelist's Strength and Dexterity.
func (f *Duelist) strongerOrQuicker(m *rules.Melee) explain.Sum {
	str, dex := f.Score(m, "str"), f.Score(m, "dex")
	if dex.Total() > str.Total() {
		return dex
	}
	return str
}

// trip follows a hit with a pull or trip. A martial artist may use Dexterity for it.
func (a *action) trip(b *blow) {
	score := b.by.Score(a.r.Melee, "str")
	if b.by.manoeuvres(a.r).Trips {
		score = b.by.strongerOrQuicker(a.r.Melee)
	}
	if b.on.Plot.Position == "Stand Fast" {
		score = score.Add("foe standing fast", a.r.TripStationary)
	}
	a.throw(b, score, "is tripped")
}

// throw is the trial of strength that follows a hit with a trip or an overbearing rush.
func (a *action) throw(b *blow, score explain.Sum, how string) {
	f, foe := b.by, b.on
	winner, level := a.Contest("trial of strength", &f.Fighter, &foe.Fighter, score.Add("size", a.r.TripSize*d20.Sizes(f.Size, foe.Size)), foe.strongerOrQuicker(a.r.Melee))
	switch {
	case winner == &f.Fighter:
		a.title = fmt.Sprintf("%s throws %s down.", f.Name, foe.Name)
		a.forfeit(b.Side.Foe(), how)
		a.Floor(&foe.Fighter, a)
	case level:
		a.title = "Both go down together."
		a.Floor(&f.Fighter, a)
		a.Floor(&foe.Fighter, a)
	default:
		a.title = foe.Name + " stays on their feet."
	}
}

// sap does a quarter of its damage for real, and may knock the foe out.
func (a *action) sap(b *blow) {
	f, foe, m := b.by, b.on, a.r.Melee
	damage := a.RollDamage(&f.Fighter, &foe.Fighter, rules.Damage{}, b.hand)
	chance := min(damage.Total()*a.r.SapChance, a.r.SapMost)
	if foe.Has(m, rules.Buried) {
		chance *= 2
	}
	a.title = fmt.Sprintf("%s saps %s.", f.Name, foe.Name)
	a.Hurt(&foe.Fighter, damage.Become("as only a quarter is real", explain.Up(damage.Total(), 4)))
	if foe.Fate == "" && a.Chance(&f.Fighter, "knockout", chance) {
		foe.Fate = d20.Senseless
		a.Tell("%s is knocked out for %d rounds.", foe.Name, a.Roll(&f.Fighter, "rounds senseless", "", a.r.SapRounds))
	}
}
