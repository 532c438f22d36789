package melee

import (
	"cmp"

	"muster/domain/combat/d20"
	"muster/domain/explain"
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

	grasp := func(name string, plus int) d20.Hand { return c.graspByOSRIC(sheet, set, name, plus) }
	c.Main = grasp(arms.Weapon, arms.Plus)
	if sheet.CheckOffHand(set) == nil {
		c.Off = grasp(arms.OffHand, 0)
	}
	c.SetButt(set.Weapons, func(w rules.Weapon) d20.Hand { return d20.Hand{Weapon: r.Weapon(w)} })
	c.hangSpareWeapons(arms, grasp)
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
	c.hangSpareWeapons(sheet.Arms, func(name string, plus int) d20.Hand { return c.ADnDHand(sheet, set, name, plus) })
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
func (c *Combatant) graspByOSRIC(sheet *roster.Character, set *rules.Set, name string, plus int) d20.Hand {
	w, err := set.Weapons.Find(name)
	if name == "" || err != nil {
		return d20.Hand{}
	}
	proficient := sheet.Kind == roster.Monster || sheet.Arms.ProficientWith(w)
	magic := explain.Sum{}.Add("magic", plus)
	toHit := magic.Join(c.ProficiencyPenalty(proficient, false))
	return d20.Hand{Weapon: set.OSRIC.Weapon(w), Plus: plus, Proficient: proficient, ToHit: toHit, Damage: magic}
}

// hangSpareWeapons puts at the fighter's belt every weapon that they know and do not hold.
func (c *Combatant) hangSpareWeapons(arms roster.Arms, grasp func(name string, plus int) d20.Hand) {
	for _, name := range arms.Proficient {
		if name != c.Main.Weapon.Proficiency() && name != c.Off.Weapon.Name {
			c.Spare = append(c.Spare, grasp(name, 0))
		}
	}
}
