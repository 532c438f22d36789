package melee

import (
	"cmp"
	"fmt"
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/explain"
	"muster/domain/rules"
)

// chargeMoves are the moves of horses and long weapons.
func (a *action) chargeMoves() []move {
	actor := a.actor
	h := actor.LeadingHand()
	moves := []move{a.chargeMove(Charge, "Charge", false)}
	if !h.Holds() || !h.Weapon.Is("pole") || a.Rules.WeaponStats(h.Weapon.Name).Staff {
		return moves
	}
	notOnFoot := barIf(actor.Mount != "" || actor.HasCondition(prone), "Only standing on foot.")
	moves = append(moves, move{
		Choice: Choice{Move: Brace, Label: "Set against a charge", Note: "strikes first, for double damage", Bar: notOnFoot},
		cost:   wholeTurn,
		play: func(*d20.Blow) {
			a.AddCondition(&actor.Fighter, braced, 1, 0)
			a.SetHeadline(actor.Event(setForCharge).About(h.Weapon.Name))
		},
	})
	if !h.Weapon.Is("polearm") {
		return moves
	}
	switchedOff := barIf(!a.Rules.Switches.Has(rules.PolearmsTopple), "The pole arm rule is switched off.")
	topple := Choice{Move: Topple, Label: "Knock down", Note: "half damage; save or prone"}
	topple.Bar = cmp.Or(switchedOff, barIf(a.foe.HasCondition(prone), "The foe is already prone."))
	unhorse := Choice{Move: Unhorse, Label: "Pull from the saddle", Note: "no damage; save or prone"}
	unhorse.Bar = cmp.Or(switchedOff, barIf(a.foe.Mount == "", "The foe is not mounted."))
	b := actor.blow(a.Rules, d20.MainHand)
	return append(moves,
		move{Choice: topple, cost: oneWeaponAttack, blow: &b, play: a.topple},
		move{Choice: unhorse, cost: oneWeaponAttack, blow: &b, play: a.unhorse},
	)
}

// lanceRefusal keeps each lance to its own horse.
func (a *action) lanceRefusal(weapon string) string {
	for i := range a.Rules.Mounts {
		if horse := &a.Rules.Mounts[i]; horse.Lance != "" && horse.Lance == weapon && a.actor.Mount != horse.ID {
			return fmt.Sprintf("A %s can be used only from a %s.", horse.Lance, explain.Lower(horse.Name))
		}
	}
	return ""
}

// chargeMove is one attack at the end of a rush, on foot or on horseback. A leap, on foot only, does double damage.
func (a *action) chargeMove(kind Move, label string, leap bool) move {
	actor := a.actor
	b, doubled := a.chargeBlow(leap)
	bar := cmp.Or(
		barIf(b.RangeStep > 0, "Not with a missile weapon."),
		a.lanceRefusal(b.Weapon.Name),
		a.trappedRefusal(&b),
		barIf(actor.HasCondition(prone), "Not from the ground."),
		a.holdingRefusal(),
		barIf(leap && actor.Mount != "", "Not from the saddle."),
		a.lethalRefusal(b),
	)
	m := a.damageMove(kind, label, bar, wholeTurn, b)
	m.charges = true
	if doubled {
		m.blow.Dice = rules.DoubleDamage
		m.worth *= 2
		note := b.DamageDice(&a.foe.Fighter).String() + " doubled"
		if bonus := b.Damage.Total(); bonus != 0 {
			note += fmt.Sprintf(", %+d", bonus)
		}
		m.Note = a.noteOrImmunity(b, note)
	}
	m.play = func(b *d20.Blow) {
		a.AddCondition(&actor.Fighter, d20.Charging, 1, 0)
		stopped := a.strikeCharger()
		if !stopped {
			counterBlow := a.Headline
			a.strike(b)
			a.SetHeadline(slices.Concat(counterBlow, a.Headline)...)
		}
		a.OpenHeadlineWith(b.By, label)
	}
	return m
}

// chargeBlow is the actor's blow at the end of a charge, and whether its damage is doubled, as a lance's or couched spear's is.
func (a *action) chargeBlow(leap bool) (b d20.Blow, doubled bool) {
	actor := a.actor
	b = actor.blow(a.Rules, d20.MainHand)
	b.What = "charge"
	if !b.Unarmed && !actor.usesNaturalAttacks() {
		b.What += " with the " + b.Weapon.Name
	}
	horses := a.Rules.Mounts
	i := slices.IndexFunc(horses, func(h rules.Horse) bool { return h.ID == actor.Mount })
	if i < 0 {
		b.ToHit = b.ToHit.Add("charge", a.Rules.Charge)
		return b, leap
	}
	horse := horses[i]
	// A small rider cannot put a big horse's weight behind a blow.
	if actor.Size == "S" {
		horse = horses[0]
	}
	b.ToHit = b.ToHit.Add(explain.Lower(horse.Name)+" charging", horse.Charge)
	lance := slices.ContainsFunc(horses, func(h rules.Horse) bool { return h.Lance == b.Weapon.Name })
	couched := a.Rules.WeaponStats(b.Weapon.Name).Couched
	if couched || !lance && a.Rules.Switches.Has(rules.AnyWeaponCharges) {
		b.Weapon.Damage.Plus += horse.Damage
		b.Weapon.Large.Plus += horse.Damage
	}
	return b, lance || couched
}

// strikeCharger gives a foe who is set against the charge their blow, and reports whether that stopped it.
func (a *action) strikeCharger() bool {
	charger, foe := a.actor, a.foe
	if a.order.Rear || !foe.CanAct(a.Core) || !foe.Armed() || !foe.RemoveCondition(braced) {
		return false
	}
	a.Log("%s is set against the charge, and strikes first.", foe.Name)
	counter := foe.blow(a.Rules, d20.MainHand)
	counter.At = &charger.Fighter
	counter.Dice = rules.DoubleDamage
	a.strike(&counter)
	a.countAgainstShield(&counter)
	return charger.Fate != ""
}

// topple is a pole arm's blow for half damage, after which the foe saves or falls.
func (a *action) topple(b *d20.Blow) {
	foe := a.foe
	b.Dice = rules.HalfDamage
	if !a.Strike(b) || foe.Fate != "" {
		return
	}
	bonus := a.Rules.PoleArmSave
	if b.Weapon.Name == "halberd" {
		bonus = a.Rules.HalberdSave
	}
	if !a.foeSaves("against a "+b.Weapon.Name, bonus) {
		a.KnockDown(&foe.Fighter)
		a.AddToHeadline(foe.Event(d20.KnockedDown))
	}
}

// unhorse is a pole arm's hit that does no damage but pulls a rider down, who saves or lands prone.
func (a *action) unhorse(b *d20.Blow) {
	foe := a.foe
	if !a.RollToHit(b) || a.SacrificeShield(b, 0, false) {
		return
	}
	foe.Mount = ""
	a.SetHeadline(a.event(pulledFromHorse))
	if !a.foeSaves("when dismounted", a.Rules.DismountSave) {
		a.KnockDown(&foe.Fighter)
		a.AddToHeadline(foe.Event(landedProne))
	}
	a.AddCondition(&foe.Fighter, unhorsed, 1, 0)
}
