package melee

import (
	"cmp"

	"muster/domain/combat/d20"
	"muster/domain/roster"
	"muster/domain/rules"
)

// NewCombatant works out a character's figures by OSRIC and its house rules. Typed figures stand.
func NewCombatant(candidate d20.Candidate, set *rules.Set) Combatant {
	sheet := candidate.Sheet
	arms := sheet.Arms
	r := set.OSRIC
	monster := sheet.Kind == roster.Monster

	c := newCombatant(d20.NewSnapshot(candidate, set), sheet, set)
	c.Reaction = r.Reaction.At(sheet.Dex)
	c.UnderOneHD = sheet.EffectiveLevel() == 0 || monster && sheet.HitDice.Dice == 1 && sheet.HitDice.Plus < 0
	c.THAC0 = sheet.THAC0(set.Characters)
	c.NonProficient = sheet.NonProficiency(set)
	c.StrengthToHit = r.StrengthToHit.At(d20.StrengthInHundredths(sheet))
	c.StrengthDamage = r.StrengthDamage.At(d20.StrengthInHundredths(sheet))
	for kind := range c.Saves {
		c.Saves[kind] = sheet.Save(set.Characters, kind).Total()
	}
	c.Rate = sheet.AttackRate(set)
	c.Sweeps = c.Warrior && !monster
	if arms.Specialised > 0 && sheet.CheckSpecialty(set) == nil {
		c.Specialty = arms.Specialty
		c.Mastery = r.SpecialistBonus(arms.Specialised, sheet.SpecialistLevel(set))
	}

	grasp := func(item roster.Item) d20.Hand { return c.graspByOSRIC(sheet, set, item) }
	c.Main = grasp(sheet.ItemAt(set, roster.InHand))
	if sheet.CheckOffHand(set) == nil {
		c.Off = grasp(sheet.ItemAt(set, roster.InOffHand))
	}
	c.SetButt(set.Weapons, func(w rules.Weapon) d20.Hand { return d20.Hand{Weapon: r.Weapon(w)} })
	c.FillBelt(sheet.Weapons(set), grasp)
	c.DropUnusableWeapons(r.D20)
	return c
}

// newSouthSeasCombatant works out a character's figures by AD&D 2nd Edition, as for a duel.
func newSouthSeasCombatant(candidate d20.Candidate, set *rules.Set) Combatant {
	sheet, core := candidate.Sheet, set.Duel.D20
	asRate := func(halfAttacks int) rules.AttackRate { return rules.AttackRate(halfAttacks) * rules.OneAttack / 2 }
	c := newCombatant(d20.NewADnDFighter(candidate, set), sheet, set)
	c.Reaction = core.Reaction.At(sheet.Dex)
	if sheet.Kind != roster.Monster {
		c.Rate = asRate(c.ClassHalfAttacks(core))
	}
	// A specialist's bonuses are in the hand already.
	c.Specialty = sheet.Arms.Specialty
	c.Mastery = rules.SpecialistBonus{Attacks: asRate(core.SpecialistAttacks.At(sheet.SpecialistLevel(set)))}
	return c
}

// newCombatant gives a fighter what a melee of either edition adds: a mount, a weight and wrestling dice.
func newCombatant(f d20.Fighter, sheet *roster.Character, set *rules.Set) Combatant {
	r := set.OSRIC
	c := Combatant{Fighter: f, Rate: rules.OneAttack, Weight: cmp.Or(sheet.Arms.Weight, r.Weight[f.Size])}
	c.Mount = sheet.Arms.Mount
	c.Wrestling = sheet.WrestlingDice(set)
	return c
}

// graspByOSRIC makes the hand for a weapon, with its magic and any penalty for lacking the proficiency.
// Strength and specialisation are added blow by blow, since they depend on how it is used.
func (c *Combatant) graspByOSRIC(sheet *roster.Character, set *rules.Set, item roster.Item) d20.Hand {
	w, isWeapon := set.Weapons.Lookup(item.Held())
	if !isWeapon {
		return d20.Hand{}
	}
	proficient := sheet.Kind == roster.Monster || sheet.Arms.ProficientWith(w)
	h := d20.Hand{Weapon: set.OSRIC.Weapon(w), Proficient: proficient}.WithItem(item)
	h.Damage = h.Damage.Add(d20.ByNature, c.AsFoe.WeaponDamage)
	h.ToHit = h.ToHit.Join(c.ProficiencyPenalty(proficient, false))
	return h
}
