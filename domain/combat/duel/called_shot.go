package duel

import (
	"fmt"

	"muster/domain/combat/d20"
	"muster/domain/dice"
	"muster/domain/explain"
)

// A called shot is declared before the plots are set. It adds to initiative (initiativeModifiers), takes a penalty to hit
// (rollAttack) and opens no pass. This file has the rest of the rule.

// aimCalledShot spends the round's one declared called shot on a blow, and reports whether the blow is now a called shot.
// A foe who is withdrawing escapes it, and takes an ordinary attack.
func (a *action) aimCalledShot(b *blow) bool {
	location := b.attacker.Declared.Called
	if location == "" {
		return false
	}
	b.attacker.Declared.Called = ""
	if b.defender.withdrawing(a.Core) {
		a.Log("%s is withdrawing, and escapes the called shot.", b.defender.Name)
		return false
	}
	b.called = location
	return true
}

// calledShotExposure is the protection that a called shot gets past: armour, on a head with no helm,
// and any shield but a warrior's medium or large one. With no location, there is none.
func (f *Duelist) calledShotExposure(location string) d20.Exposure {
	shieldCoversAnyPart := f.Warrior && f.Shield != "S"
	return d20.Exposure{NoArmour: location == "head" && !f.Helm, NoShield: location != "" && !shieldCoversAnyPart}
}

// applyCalledShot decides what a called shot that has hit does, besides its damage. Damage over the foe's first threshold
// numbs the part until the next round ends. If the hit points lost also reach the second, the part is useless for some
// rounds, or until they are healed. Either way the foe suffers the location's effect, rolled for if it has several.
func (a *action) applyCalledShot(b *blow, damage, hpLost int) {
	f, foe := &b.attacker.Fighter, b.defender
	toNumb, toDisable := foe.NumbingDamage(), foe.CripplingDamage()
	numbs := foe.Fate == "" && damage > toNumb
	disables := numbs && hpLost >= toDisable
	a.forecastStroke(Stroke{Lands: true, Numbs: numbs, Disables: disables})
	location, _ := a.Rules.Location(b.called)
	var effect d20.Effect
	switch {
	case foe.Fate != "":
		return
	case disables:
		effect.Rounds = a.Roll(f, "rounds useless", "", a.Rules.UselessRounds)
		effect.HPToHeal = hpLost
		a.Log("%s: useless for %d rounds, as %d is over %d and %d hit points reach %d.",
			location.Name, effect.Rounds, damage, toNumb, hpLost, toDisable)
	case numbs:
		effect.Rounds = 1
		a.Log("%s: numbed until the next round ends, as %d is over %d but %d hit points are short of %d.",
			location.Name, damage, toNumb, hpLost, toDisable)
	default:
		a.Log("It takes more than %d damage to numb, so there is no other effect.", toNumb)
		return
	}
	face := 1
	if len(location.Results) > 1 {
		face = a.Roll(f, "effect on the "+explain.Lower(location.Name), "", dice.D(len(location.Results)))
	}
	effect.Steps = location.Results[face-1]
	a.applyEffect(b, effect)
}

// CalledShotWarning warns when a side's best ordinary blow cannot numb the foe.
func (d *Duel) CalledShotWarning(s Side) string {
	f, foe := d.pair(s)
	most := d.weapon(s, mainHand).MaxDamage(&foe.Fighter)
	if f.Declared.Called == "" || most > foe.NumbingDamage() {
		return ""
	}
	return fmt.Sprintf("To numb %s a blow must do more than %d, and short of a critical %s can do at most %d.",
		foe.Name, foe.NumbingDamage(), f.Name, most)
}
