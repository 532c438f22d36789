package skirmish

import "muster/domain/saga"

// The events of a clash of weapons.
var (
	gearDamaged = result("gear-damaged", "the {what} of {actor} is damaged")
	gearBroke   = result("gear-broke", "the {what} of {actor} breaks")
)

// clash follows an Attack that exactly equals the Defense: the weaker side's weapon or shield may give.
func (a *action) clash(b blow, parrying saga.Arm) {
	attacker, defender := a.Front(b.by), a.Front(b.at)
	var exposed []saga.Arm
	if shield := a.shield(defender); shield.Levels > 0 && parrying.TakesShield() {
		exposed = append(exposed, *shield)
	}
	if parrying.Levels > 0 && !parrying.Shield {
		exposed = append(exposed, parrying)
	}
	if b.arm.Levels == 0 || len(exposed) == 0 {
		return
	}
	strength := func(f *Fighter, w saga.Arm) saga.Throw {
		return a.weaponAbilityThrow(f, w, "clash of weapons", a.Body(f).Score(saga.Str))
	}
	sums := a.RollSimple(strength(attacker, *b.arm), strength(defender, parrying))
	if a.Told() {
		a.Log("The weapons clash: %s %s, %s %s", attacker.Name, sums[0], defender.Name, sums[1])
	}
	switch lead := sums[0].Total() - sums[1].Total(); {
	case lead < 0:
		a.saveWeapon(attacker, *b.arm, *b.arm)
	case lead > 0:
		arm := exposed[0]
		both := plainOptions(arm.Name, parrying.Name)
		if len(exposed) > 1 && a.Choose(defender.Name, "what takes the strain?", both...) == parrying.Name {
			arm = parrying
		}
		a.saveWeapon(defender, parrying, arm)
	}
}

// saveWeapon has the loser of a clash roll, with the Ability of the weapon held, to save a weapon or shield from damage.
func (a *action) saveWeapon(loser *Fighter, held, arm saga.Arm) {
	ease := a.Rules.Fight.ClashEase
	if arm.Improvised {
		ease = a.Rules.Fight.ImprovisedEase
	}
	roll, saved := a.Check(a.withHazard(a.PartyOf(loser), a.weaponAbilityThrow(loser, held, "saving the "+arm.Name, nil)), ease)
	if saved {
		return
	}
	item := &loser.Profile.Gear[arm.Item]
	loser.DamagedGear = appendNew(loser.DamagedGear, arm.Item)
	item.Damage = min(item.Damage+1+roll.Botches, arm.Levels)
	if arm.Make.Brittle {
		item.Damage = arm.Levels
	}
	if item.Damage < arm.Levels {
		a.addResult(gearDamaged.of(loser).about(arm.Name))
		return
	}
	a.addResult(gearBroke.of(loser).about(arm.Name))
}
