package duel

import (
	"muster/domain/combat/d20"
	"muster/domain/explain"
	"muster/domain/rules"
)

// improvisingPenalty is the penalty for a stunt or an improvised weapon.
func (f *Duelist) improvisingPenalty(proficient bool) explain.Sum {
	return f.ProficiencyPenalty(proficient || f.HasSkill("improvised attack"), f.HasSkill("dirty fighting"))
}

// seizeImprovisedWeapon puts the declared item in the main hand. One that takes both hands costs the off hand's weapon or shield.
func (a *action) seizeImprovisedWeapon(f *Duelist) {
	item, _ := a.Rules.ImprovisedWeapon(f.Declared.Item)
	a.SetHeadline(f.Event(couldNotSeize).About(item.Name))
	if item.TwoHands && f.HasTrait(a.Core, rules.NoOffArm) {
		return
	}
	if f.Declared.Fixed && !a.CheckAbility(&f.Fighter, "str", "to wrench it free") {
		return
	}
	if f.Main.Grip == d20.Broken && f.DiscardedWeapon == "" {
		f.DiscardedWeapon = f.Main.Weapon.Name
	}
	// A specialist's extra attacks go with the weapon.
	halfAttacks := 2
	if f.Warrior {
		halfAttacks = a.Core.WarriorAttacks.At(f.Level)
	}
	f.HalfAttacks = min(f.HalfAttacks, halfAttacks)
	f.Main = f.HandWith(item)
	f.Main.ToHit = f.Main.ToHit.Join(f.improvisingPenalty(f.Declared.Familiar))
	if item.TwoHands && f.Off.Holds() {
		f.Off.Grip = d20.Dropped
	}
	if item.TwoHands && f.Shield != "" {
		f.Shield = ""
		f.LoseShieldPoint()
	}
	if f.Declared.Hot {
		f.Main.Hot = a.Roll(&f.Fighter, "hits for which it stays hot", "", a.Rules.HotHits)
	}
	note := ""
	if item.StandIn {
		note = ", which is a stand-in figure"
	}
	a.SetHeadline(f.Event(seized).About(item.Name))
	a.Log("%s seizes a %s: %s damage%s.", f.Name, item.Name, item.Damage, note)
}

// withMainWeapon reports whether a blow is struck with the main weapon itself.
func (b *blow) withMainWeapon() bool {
	return b.With == mainHand && b.hand.Weapon.Name == b.attacker.Main.Weapon.Name
}

// addHeatDamage adds the heat of an improvised weapon to a blow's damage, while it lasts.
func (a *action) addHeatDamage(b *blow, damage explain.Sum) explain.Sum {
	if damage.Total() == 0 || !b.withMainWeapon() || b.attacker.Main.Hot == 0 {
		return damage
	}
	b.attacker.Main.Hot--
	return damage.Add("heat", a.Roll(&b.attacker.Fighter, "damage from the heat", "", a.Rules.HotDamage))
}

// checkBottleBreaks has a bottle save after each hit. Broken, it cuts, for 1 less.
func (a *action) checkBottleBreaks(b *blow) {
	h := &b.attacker.Main
	if !b.withMainWeapon() || !h.Weapon.Is("glass") {
		return
	}
	if a.SaveNeeding(&b.attacker.Fighter, "the bottle against a crushing blow", a.Rules.CrushingGlass, nil) {
		return
	}
	h.Weapon.Name = "broken " + h.Weapon.Name
	h.Weapon.Type = "S"
	h.Weapon.Traits = nil
	h.Damage = h.Damage.Add("broken", -1)
	a.Log("The bottle shatters.")
}
