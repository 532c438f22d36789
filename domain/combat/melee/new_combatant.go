package melee

import (
	"cmp"
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/dice"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// NewCombatant works out a character's figures by OSRIC and its house rules. Typed figures stand.
func NewCombatant(candidate Candidate, set *rules.Set) Combatant {
	sheet := candidate.Sheet
	arms := sheet.Arms
	r := set.OSRIC
	class := sheet.EffectiveClass(set.Characters)
	training := r.ClassCombat(class)
	monster := sheet.Kind == roster.Monster
	c := Combatant{
		Fighter: d20.NewSnapshot(sheet, set.Characters), Encumbered: arms.Encumbered, Techniques: candidate.Techniques,
		Rate: rules.OneAttack, Reaction: r.Reaction.At(sheet.Dex), Natural: arms.Natural,
		Mount: arms.Mount, Withstood: arms.SavedAgainst,
		UnderOneHD: sheet.EffectiveLevel() == 0 || monster && sheet.HitDice.Dice == 1 && sheet.HitDice.Plus < 0,
	}
	c.Weight = cmp.Or(arms.Weight, r.Weight[c.Size])
	c.THAC0 = sheet.THAC0(set.Characters)
	c.NonProficient = training.NonProficient
	c.StrengthToHit = r.StrengthToHit.At(d20.StrengthInHundredths(sheet))
	c.StrengthDamage = r.StrengthDamage.At(d20.StrengthInHundredths(sheet))
	for kind := range c.Saves {
		c.Saves[kind] = sheet.Save(set.Characters, kind).Total()
	}
	if suit, err := set.Characters.Suit(sheet.Armour); sheet.Armour != "" && err == nil {
		c.ArmourAC = max(suit.AC, 1)
	}
	if !monster {
		c.Rate = training.Attacks(c.Level)
		c.Sweeps = c.Warrior
	}
	if !monster && class.ID == "paladin" && !c.Is(rules.Holy) {
		c.Natures = append(slices.Clip(c.Natures), rules.Holy)
	}
	if sheet.Shield {
		c.Shield = cmp.Or(arms.ShieldSize, "M")
		c.Buckler = arms.Buckler
		c.Boss = arms.Boss && sheet.CheckShieldBoss(set) == nil
	}
	c.setUnarmedDice(sheet, class, set)
	c.equip(sheet, set)
	c.DropUnusableWeapons(r.D20)
	return c
}

// setUnarmedDice gives the fighter their bare-handed blow and wrestling dice.
func (c *Combatant) setUnarmedDice(sheet *roster.Character, class rules.Class, set *rules.Set) {
	r := set.OSRIC
	training := r.ClassCombat(class)
	c.Unarmed = r.Brawl
	c.Wrestling = dice.Expr{Count: max(explain.DivUp(c.Level, training.Levels), 1), Sides: training.Wrestling}
	switch {
	case sheet.Kind == roster.Monster:
		c.Wrestling.Sides = r.MonsterWrestling
	case class.ID == set.KungFu.Monk:
		c.Unarmed = r.Pummel(c.Level).Monk
		c.Trained = true
	case c.Warrior && c.HasSkill(r.UnarmedSkill):
		c.Unarmed = r.Pummel(c.Level).Fighter
		c.Trained = true
	default:
		c.Trained = c.HasSkill(r.UnarmedSkill)
	}
	if c.Is(rules.ManyArmed) {
		c.Wrestling = dice.Expr{Count: max(c.Level, 1), Sides: r.ManyArmedWrestling}
	}
}

// equip fills the fighter's hands, and hangs every other weapon that they know at their belt.
func (c *Combatant) equip(sheet *roster.Character, set *rules.Set) {
	arms := sheet.Arms
	grasp := func(name string, plus int) d20.Hand {
		w, err := set.Weapons.Find(name)
		if name == "" || err != nil {
			return d20.Hand{}
		}
		proficient := sheet.Kind == roster.Monster || arms.ProficientWith(w)
		magic := explain.Sum{}.Add("magic", plus)
		toHit := magic.Join(c.ProficiencyPenalty(proficient, false))
		return d20.Hand{Weapon: set.OSRIC.Weapon(w), Plus: plus, Proficient: proficient, ToHit: toHit, Damage: magic}
	}
	c.Main = grasp(arms.Weapon, arms.Plus)
	if sheet.CheckOffHand(set) == nil {
		c.Off = grasp(arms.OffHand, 0)
	}
	for _, name := range arms.Proficient {
		if name != c.Main.Weapon.Proficiency() && name != c.Off.Weapon.Name {
			c.Spare = append(c.Spare, grasp(name, 0))
		}
	}
	if arms.Specialised > 0 && sheet.CheckSpecialty(set) == nil {
		c.Specialty = arms.Specialty
		c.Mastery = set.OSRIC.SpecialistBonus(arms.Specialised, c.Level)
	}
}
