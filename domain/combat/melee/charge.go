package melee

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"muster/domain/explain"
	"muster/domain/rules"
)

// charges are the moves of horses and long weapons.
func (a *action) charges() []move {
	me, h := a.me, *a.me.Foremost()
	moves := []move{a.charge(Charge, "", "Charge", false)}
	if !h.Holds() || !h.Weapon.Is("pole") || a.r.Handling(h.Weapon.Name).Staff {
		return moves
	}
	moves = append(moves, move{
		Choice: Choice{Move: Brace, Label: "Set against a charge", Note: "strikes first, for double damage", Bar: when(me.Mount != "" || me.Under(prone), "Only standing on foot.")},
		cost:   wholeTurn,
		do: func(blow) {
			a.Suffer(&me.Fighter, braced, 1, 0)
			a.title = fmt.Sprintf("%s sets the %s against a charge.", me.Name, h.Weapon.Name)
		},
	})
	if !h.Weapon.Is("polearm") {
		return moves
	}
	off, stroke := when(!a.r.Switches.At(rules.PolearmsTopple), "The pole arm rule is switched off."), me.stroke(a.r, false)
	return append(moves, move{
		Choice: Choice{Move: Topple, Label: "Knock down", Note: "half damage; save or prone", Bar: cmp.Or(off, when(a.foe.Under(prone), "The foe is already prone."))},
		cost:   oneStroke, blow: &stroke, do: a.topple,
	}, move{
		Choice: Choice{Move: Unhorse, Label: "Pull from the saddle", Note: "no damage; save or prone", Bar: cmp.Or(off, when(a.foe.Mount == "", "The foe is not mounted."))},
		cost:   oneStroke, blow: &stroke, do: a.unhorse,
	})
}

// lanceBar keeps each lance to its own horse.
func (a *action) lanceBar(b blow) string {
	for _, horse := range a.r.Mounts {
		if horse.Lance != "" && horse.Lance == b.Weapon.Name && a.me.Mount != horse.ID {
			return fmt.Sprintf("A %s can be used only from a %s.", horse.Lance, explain.Lower(horse.Name))
		}
	}
	return ""
}

// charge is one attack at the end of a rush, on foot or on horseback. A winged one is a leap, for double damage.
func (a *action) charge(kind Move, item, label string, winged bool) move {
	me := a.me
	b := me.stroke(a.r, false)
	bar := cmp.Or(
		when(b.reach > 0, "Not with a missile weapon."), a.lanceBar(b), when(me.Under(prone), "Not from the ground."), when(a.held(me) != nil, "Not while holding a foe."),
		when(winged && me.Mount != "", "Not from the saddle."), when(b.unarmed, "%s", a.lethalBar()),
	)
	b.what = "charge" + when(!b.unarmed && !me.bestial(), " with the %s", b.Weapon.Name)
	doubled := winged
	if i := slices.IndexFunc(a.r.Mounts, func(h rules.Horse) bool { return h.ID == me.Mount }); i < 0 {
		b.ToHit = b.ToHit.Add("charge", a.r.Charge)
	} else {
		horse := a.r.Mounts[i]
		lance, couched := slices.ContainsFunc(a.r.Mounts, func(h rules.Horse) bool { return h.Lance == b.Weapon.Name }), a.r.Handling(b.Weapon.Name).Couched
		// A small rider cannot put a big horse's weight behind a blow.
		if me.Size == "S" {
			horse = a.r.Mounts[0]
		}
		b.ToHit, doubled = b.ToHit.Add(explain.Lower(horse.Name)+" charging", horse.Charge), lance || couched
		if couched || !lance && a.r.Switches.At(rules.AnyWeaponCharges) {
			b.Weapon.Damage.Plus += horse.Damage
			b.Weapon.Large.Plus += horse.Damage
		}
	}
	m := a.striking(kind, label, bar, wholeTurn, b)
	rule := rules.DiceRule("")
	if m.Item = item; doubled {
		rule, m.worth = rules.DoubleDamage, 2*m.worth
		m.Note = a.harms(b, fmt.Sprintf("%s doubled%s", b.Dice(&a.foe.Fighter), when(b.Damage.Total() != 0, ", %+d", b.Damage.Total())))
	}
	m.do = func(b blow) {
		a.Suffer(&me.Fighter, charging, 1, 0)
		stopped := a.impaled()
		met := when(a.title != "", "%s ", a.title)
		if a.title = ""; !stopped {
			a.strike(b, rule)
		}
		a.title = strings.TrimSpace(label + ": " + met + a.title)
	}
	return m
}

// impaled gives a foe who is set against the charge their blow, and reports whether that stopped it.
func (a *action) impaled() bool {
	me, foe, order := a.me, a.foe, a.order
	if order.Rear || !foe.able(a.m) || !foe.armed() || !foe.Remove(braced) {
		return false
	}
	a.Tell("%s is set against the charge, and strikes first.", foe.Name)
	a.me, a.foe, a.order = foe, me, Order{}
	a.strike(foe.stroke(a.r, false), rules.DoubleDamage)
	a.me, a.foe, a.order = me, foe, order
	return me.Fate != ""
}

func (a *action) topple(b blow) {
	foe, bonus := a.foe, a.r.PoleArmSave
	if b.Weapon.Name == "halberd" {
		bonus = a.r.HalberdSave
	}
	if a.strike(b, rules.HalfDamage) && foe.Fate == "" && !a.Save(&foe.Fighter, "save against paralysis", explain.Sum{}.Add("against a "+b.Weapon.Name, bonus)) {
		a.floor(foe)
		a.title += " " + foe.Name + " is knocked down."
	}
}

func (a *action) unhorse(b blow) {
	foe := a.foe
	if !a.lands(b) || a.sacrifices(0, false) {
		return
	}
	foe.Mount, a.title = "", fmt.Sprintf("%s pulls %s from the saddle.", a.me.Name, foe.Name)
	if !a.Save(&foe.Fighter, "save against paralysis", explain.Sum{}.Add("when dismounted", a.r.DismountSave)) {
		a.floor(foe)
		a.title += " " + foe.Name + " lands prone."
	}
	a.Suffer(&foe.Fighter, unhorsed, 1, 0)
}
