package d20

import (
	"muster/domain/explain"
	"muster/domain/rules"
)

// improvisingPenalty is the penalty for a stunt or an improvised weapon.
func (f *Fighter) improvisingPenalty(proficient bool) explain.Sum {
	return f.ProficiencyPenalty(proficient || f.HasSkill("improvised attack"), f.HasSkill(DirtyFighting))
}

// seizeImprovisedWeapon puts an item in the main hand. One that takes both hands costs the off hand's weapon or shield.
func (a *Action) seizeImprovisedWeapon(f *Fighter, details StuntDetails) {
	item, _ := a.tables.ImprovisedWeapon(details.Item)
	a.SetHeadline(f.Event(couldNotSeize).About(item.Name))
	if item.TwoHands && f.HasTrait(a.Core, rules.NoOffArm) {
		return
	}
	if details.Fixed && !a.CheckAbility(f, "str", "to wrench it free") {
		return
	}
	// A specialist's extra attacks go with the weapon.
	f.HalfAttacks = min(f.HalfAttacks, f.ClassHalfAttacks(a.Core))
	f.Stow(&f.Main)
	f.Main = f.HandWith(item)
	f.Main.ToHit = f.Main.ToHit.Join(f.improvisingPenalty(details.Familiar))
	if item.TwoHands && f.Off.Holds() {
		f.Off.Grip = Dropped
	}
	if item.TwoHands && f.Shield != "" {
		f.Shield = ""
		f.LoseShieldPoint()
	}
	if details.Hot {
		f.Main.Hot = a.Roll(f, "hits for which it stays hot", "", a.tables.HotHits)
	}
	note := ""
	if item.StandIn {
		note = ", which is a stand-in figure"
	}
	a.SetHeadline(f.Event(seized).About(item.Name))
	a.Log("%s seizes a %s: %s damage%s.", f.Name, item.Name, item.Damage, note)
}

// withMainWeapon reports whether a blow is struck with the main weapon itself.
func (b *Blow) withMainWeapon() bool {
	return b.With == MainHand && b.Weapon.Name == b.By.Main.Weapon.Name
}

// addHeatDamage adds the heat of an improvised weapon to a blow's damage, while it lasts.
func (a *Action) addHeatDamage(b *Blow, damage explain.Sum) explain.Sum {
	if damage.Total() == 0 || !b.withMainWeapon() || b.By.Main.Hot == 0 {
		return damage
	}
	b.By.Main.Hot--
	return damage.Add("heat", a.Roll(b.By, "damage from the heat", "", a.tables.HotDamage))
}

// checkBottleBreaks has a bottle save after each hit. Broken, it cuts, for 1 less.
func (a *Action) checkBottleBreaks(b *Blow) {
	h := &b.By.Main
	if !b.withMainWeapon() || !h.Weapon.Is("glass") {
		return
	}
	if a.SaveNeeding(b.By, "the bottle against a crushing blow", a.tables.CrushingGlass, nil) {
		return
	}
	h.Weapon.Name = "broken " + h.Weapon.Name
	h.Weapon.Type = "S"
	h.Weapon.Traits = nil
	h.Damage = h.Damage.Add("broken", -1)
	a.Log("The bottle shatters.")
}
