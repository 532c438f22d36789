package melee

import (
	"cmp"
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/dice"
	"muster/domain/explain"
	"muster/domain/rules"
)

func (c *Combatant) specialisesIn(h *d20.Hand) bool {
	return c.Specialty != "" && h.Weapon.Proficiency() == c.Specialty
}

// setWeaponBlow makes a blow a weapon's: a shot or a throw if it is to be a missile, and otherwise a stroke.
func (c *Combatant) setWeaponBlow(b *d20.Blow, r *rules.Fight, h *d20.Hand, missile bool, with d20.Limb) {
	c.SetBlow(b, h, with)
	if !r.SouthSeas {
		c.addOSRICBonuses(&b.Hand, missile, with == d20.OffHand)
	}
	// Only a pass strikes with the other hand too.
	if !r.SouthSeas && len(c.Passes) > 0 {
		b.Other = new(*b.Other)
		c.addOSRICBonuses(b.Other, false, with != d20.OffHand)
	}
	if missile {
		stats := r.WeaponStats(h.Weapon.Name)
		shot := explain.Sum{}.Add("Dexterity", c.Reaction)
		if r.Switches.Has(rules.CrossbowBonus) {
			shot = shot.Add("crossbow", stats.Crossbow)
		}
		b.ToHit = shot.Join(b.ToHit)
		b.RangeStep = max(stats.Range, 1)
		b.Weapon.Large = cmp.Or(stats.Thrown, b.Weapon.Large)
	}
}

// addOSRICBonuses adds Strength and specialisation to a hand. Strength adds nothing to a shot, and only damage to a throw.
func (c *Combatant) addOSRICBonuses(h *d20.Hand, missile, offHand bool) {
	toHit, damage := c.OwnBonuses()
	if !missile {
		h.ToHit = toHit.Join(h.ToHit)
	}
	if !h.Weapon.Missile() {
		h.Damage = damage.Join(h.Damage)
	}
	if c.specialisesIn(h) && !offHand {
		h.ToHit = h.ToHit.Add("specialised", c.Mastery.ToHit)
		h.Damage = h.Damage.Add("specialised", c.Mastery.Damage)
	}
}

// setNaturalBlow makes a blow one of a creature's own attacks, whose dice already count its Strength.
func (c *Combatant) setNaturalBlow(b *d20.Blow, d dice.Expr) {
	c.SetBodyBlow(b, d20.OwnAttack, "natural attack", d)
	b.Damage = explain.Sum{}.Add(d20.ByNature, c.AsFoe.Damage)
}

// usesNaturalAttacks reports whether the fighter attacks with claws, teeth or the like.
func (c *Combatant) usesNaturalAttacks() bool { return len(c.Natural) > 0 && !c.Armed() }

// nextNaturalAttack is which of a creature's own attacks comes next, counted from 0.
func (c *Combatant) nextNaturalAttack() int { return max(c.Tally.MainAttacks, 0) % len(c.Natural) }

// usesBothHands reports whether the fighter strikes with two weapons, two fists or both ends of a staff.
func (c *Combatant) usesBothHands() bool {
	return c.Tally.PairedTechnique != "" || c.Main.Holds() && c.Off.Holds()
}

// blow is the blow of a limb, with what a style or the use of both hands adds.
func (c *Combatant) blow(r *rules.Fight, with d20.Limb) (b d20.Blow) {
	c.setBlow(&b, r, with)
	return b
}

func (c *Combatant) setBlow(b *d20.Blow, r *rules.Fight, with d20.Limb) {
	if c.usesNaturalAttacks() {
		c.setNaturalBlow(b, c.Natural[c.nextNaturalAttack()])
		return
	}
	off := with == d20.OffHand
	switch h := c.LeadingHand(); {
	case with == d20.SpareFist:
		*b = c.Punch(r)
	case with == d20.Fist || !h.Holds():
		*b = c.UnarmedBlow(r)
	case with == d20.Butt:
		c.setWeaponBlow(b, r, new(c.ButtEnd()), false, with)
	default:
		if off && c.Off.Holds() {
			h = &c.Off
		}
		c.setWeaponBlow(b, r, h, h.Weapon.Missile(), with)
		b.ToHit = b.ToHit.Join(c.StyleModifiers(r, off))
	}
	if c.Tally.PairedTechnique != "" || c.Tally.ExtraPunch {
		b.ToHit = b.ToHit.Join(c.TwoWeaponPenalty(r, off))
	}
	b.With = with
}

// strokeRate is the attacks a round of the weapon in hand, alone and as a hand weapon.
func (c *Combatant) strokeRate() rules.AttackRate {
	if h := c.LeadingHand(); h.Holds() && c.specialisesIn(h) && !h.Weapon.Missile() {
		return max(c.Rate, c.Mastery.Attacks)
	}
	return c.Rate
}

// rateOfFire is how often a weapon can be shot or thrown; a specialist has the better of its figure and their own.
func (c *Combatant) rateOfFire(r *rules.Fight, h *d20.Hand) rules.AttackRate {
	rate := cmp.Or(r.WeaponStats(h.Weapon.Name).Shots, rules.OneAttack)
	if c.specialisesIn(h) {
		return max(rate, c.Mastery.Attacks)
	}
	return rate
}

// attackRates is the attacks a round of each hand, with what is in them.
func (c *Combatant) attackRates(r *rules.Fight) (main, off rules.AttackRate) {
	if c.usesNaturalAttacks() {
		return c.Rate * rules.AttackRate(len(c.Natural)), 0
	}
	h := c.LeadingHand()
	main = c.strokeRate()
	switch {
	case h.Holds() && h.Weapon.Missile():
		return c.rateOfFire(r, h), 0
	case !c.usesBothHands():
		return main, 0
	case r.SouthSeas:
		return main, rules.OneAttack
	}
	_, both := r.TwoWeapons(c.Dex, main)
	if c.Tally.PairedTechnique != "" {
		return both.Main, max(both.Off, rules.OneAttack)
	}
	return both.Main, both.Off
}

// attackLine is a blow as a sheet shows it, with what the fighter's wounds cost.
func (c *Combatant) attackLine(r *rules.Fight, b d20.Blow, perRound string) d20.AttackLine {
	line := b.AttackLine(perRound)
	line.ToHit = line.ToHit.Join(c.ToHitModifiers(r.D20))
	line.Range = b.RangeStep
	return line
}

// AttackLines are the fighter's attacks with what they hold, the main hand first.
func (c Combatant) AttackLines(r *rules.Fight) []d20.AttackLine {
	c.Tally = Tally{}
	if c.usesNaturalAttacks() {
		lines := make([]d20.AttackLine, len(c.Natural))
		for i, d := range c.Natural {
			var b d20.Blow
			c.setNaturalBlow(&b, d)
			lines[i] = c.attackLine(r, b, c.Rate.String())
		}
		return lines
	}
	main, off := c.attackRates(r)
	lines := []d20.AttackLine{c.attackLine(r, c.blow(r, d20.MainHand), main.String())}
	if off > 0 {
		lines = append(lines, c.attackLine(r, c.blow(r, d20.OffHand), off.String()))
	}
	return lines
}

// SpareAttackLines are the attacks that the fighter would have with each other weapon that they know, and with bare hands.
func (c Combatant) SpareAttackLines(r *rules.Fight) []d20.AttackLine {
	var lines []d20.AttackLine
	others := c.Spare
	if c.Armed() {
		others = append(slices.Clip(others), d20.Hand{})
	}
	for _, h := range others {
		c.Main, c.Off = h, d20.Hand{}
		lines = append(lines, c.AttackLines(r)...)
	}
	return lines
}
