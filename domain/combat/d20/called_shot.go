package d20

import (
	"fmt"

	"muster/domain/event"
	"muster/domain/explain"
)

// A called shot takes a penalty to hit (PrepareBlow). If it opens a pass, the pass may take the place of its effect.

// NumbingDamage is the damage that a called shot must exceed to numb: a quarter of full hit points and defence pool together.
func (f *Fighter) NumbingDamage() int { return explain.DivUp(f.MaxHP+f.MaxDP, 4) }

// CripplingDamage is the hit points that a numbing called shot must also take to make the part useless: a quarter of the full figure.
func (f *Fighter) CripplingDamage() int { return explain.DivUp(f.MaxHP, 4) }

// escapeCalledShot makes a plain attack of a called shot at a foe who is withdrawing.
func (a *Action) escapeCalledShot(b *Blow) {
	if b.Called != "" && a.arena.Withdrawing(b.At) {
		a.Log("%s is withdrawing, and escapes the called shot.", b.At.Name)
		b.Called = ""
	}
}

// calledShotExposure is the protection that a called shot gets past: armour, on a head with no helm,
// and any shield but a warrior's medium or large one. With no location, there is none.
func (f *Fighter) calledShotExposure(location string) Exposure {
	shieldCoversAnyPart := f.Warrior && f.Shield != "S"
	return Exposure{NoArmour: location == "head" && !f.Helm, NoShield: location != "" && !shieldCoversAnyPart}
}

// applyCalledShot decides what a called shot that has hit does, besides its damage. Damage over the foe's first threshold
// numbs the part until the next round ends. If the hit points lost also reach the second, the part is useless for some
// rounds, or until they are healed. Either way the foe suffers the location's effect, rolled for if it has several.
func (a *Action) applyCalledShot(b *Blow, damage, hpLost int) {
	f, foe := b.By, b.At
	toNumb, toDisable := foe.NumbingDamage(), foe.CripplingDamage()
	numbs := foe.Fate == "" && damage > toNumb
	disables := numbs && hpLost >= toDisable
	a.foresee(Stroke{Lands: true, Numbs: numbs, Disables: disables})

	location, _ := a.tables.Location(b.Called)
	effect := Effect{By: f, On: foe}
	switch {
	case foe.Fate != "":
		a.nameCalledPart(b, hitPart)
		return
	case disables:
		a.nameCalledPart(b, disabledPart)
		effect.Rounds = a.Roll(f, "rounds useless", "", a.tables.UselessRounds)
		effect.HPToHeal = hpLost
		a.Log("%s: useless for %d rounds, as %d is over %d and %d hit points reach %d.",
			location.Name, effect.Rounds, damage, toNumb, hpLost, toDisable)
	case numbs:
		a.nameCalledPart(b, numbedPart)
		effect.Rounds = 1
		a.Log("%s: numbed until the next round ends, as %d is over %d but %d hit points are short of %d.",
			location.Name, damage, toNumb, hpLost, toDisable)
	default:
		a.nameCalledPart(b, hitPart)
		a.Log("It takes more than %d damage to numb, so there is no other effect.", toNumb)
		return
	}
	face := 1
	if len(location.Results) > 1 {
		face = a.rollOnTable(f, "effect on the "+explain.Lower(location.Name), len(location.Results))
	}
	effect.Steps = location.Results[face-1]
	shownBefore := len(a.shown)
	a.ApplyEffect(effect)
	a.AddToHeadline(a.shown[shownBefore:]...)
}

// nameCalledPart carries the headline on with the part at which a blow was aimed, if it is a called shot.
func (a *Action) nameCalledPart(b *Blow, kind event.Kind) {
	if b.Called != "" && a.Told() {
		location, _ := a.tables.Location(b.Called)
		a.AddToHeadline(b.Event(kind).About(explain.Lower(location.Name)))
	}
}

// CalledShotWarning warns when even a blow's best damage cannot numb its target.
func (b *Blow) CalledShotWarning() string {
	most := b.MaxDamage(b.At)
	if most > b.At.NumbingDamage() {
		return ""
	}
	return fmt.Sprintf("To numb %s a blow must do more than %d, and short of a critical %s can do at most %d.",
		b.At.Name, b.At.NumbingDamage(), b.By.Name, most)
}
