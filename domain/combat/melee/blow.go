package melee

import (
	"cmp"
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/dice"
	"muster/domain/explain"
	"muster/domain/rules"
)

// blow is one way of attacking, with everything that the attacker brings to it.
type blow struct {
	d20.Hand
	// what names the attack roll.
	what string
	// rangeStep is a missile's step of range, in feet. It is 0 for a blow that is not a missile.
	rangeStep                   int
	unarmed, offHand, wrestling bool
}

func (c *Combatant) specialisesIn(h d20.Hand) bool {
	return c.Specialty != "" && h.Weapon.Proficiency() == c.Specialty
}

// weaponBlow is a weapon's blow: a shot or a throw if it is to be a missile, and otherwise a stroke.
func (c *Combatant) weaponBlow(r *rules.OSRIC, h d20.Hand, missile, off bool) blow {
	b := blow{Hand: c.HandWith(h.Weapon), what: "attack with the " + h.Weapon.Name, offHand: off}
	b.Plus = h.Plus
	if missile {
		handling := r.WeaponStats(h.Weapon.Name)
		b.ToHit = explain.Sum{}.Add("Dexterity", c.Reaction)
		b.rangeStep = max(handling.Range, 1)
		b.Weapon.Large = cmp.Or(handling.Thrown, b.Weapon.Large)
		if r.Switches.Has(rules.CrossbowBonus) {
			b.ToHit = b.ToHit.Add("crossbow", handling.Crossbow)
		}
	}
	if h.Weapon.Missile() {
		// Strength adds nothing to a shot.
		b.Damage = nil
	}
	b.ToHit = b.ToHit.Join(h.ToHit)
	b.Damage = b.Damage.Join(h.Damage)
	if c.specialisesIn(h) && !off {
		b.ToHit = b.ToHit.Add("specialised", c.Mastery.ToHit)
		b.Damage = b.Damage.Add("specialised", c.Mastery.Damage)
	}
	return b
}

// bodyBlow is a blow of the fighter's own body.
func (c *Combatant) bodyBlow(name string, d dice.Expr) blow {
	return blow{Hand: c.HandWith(rules.Weapon{Name: name, Damage: d, Large: d}), what: name + " attack"}
}

// naturalBlow is one of a creature's own attacks, whose dice already count its Strength.
func (c *Combatant) naturalBlow(d dice.Expr) blow {
	b := c.bodyBlow("natural", d)
	b.Damage = nil
	return b
}

func (c *Combatant) unarmedBlow() blow {
	b := c.bodyBlow("unarmed", c.Unarmed)
	b.unarmed = true
	return b
}

// usesNaturalAttacks reports whether the fighter attacks with claws, teeth or the like.
func (c *Combatant) usesNaturalAttacks() bool { return len(c.Natural) > 0 && !c.Armed() }

// nextNaturalAttack is which of a creature's own attacks comes next, counted from 0.
func (c *Combatant) nextNaturalAttack() int { return max(c.Tally.MainAttacks, 0) % len(c.Natural) }

// usesBothHands reports whether the fighter strikes with two weapons, two fists or both ends of a staff.
func (c *Combatant) usesBothHands() bool {
	return c.Tally.PairedTechnique != "" || c.Main.Holds() && c.Off.Holds()
}

// handBlow is the blow of one hand, with any penalty for using two.
func (c *Combatant) handBlow(r *rules.OSRIC, off bool) blow {
	var b blow
	switch h := *c.LeadingHand(); {
	case c.usesNaturalAttacks():
		return c.naturalBlow(c.Natural[c.nextNaturalAttack()])
	case !h.Holds():
		b = c.unarmedBlow()
		b.offHand = off
	case off && c.Off.Holds():
		b = c.weaponBlow(r, c.Off, false, true)
	default:
		b = c.weaponBlow(r, h, h.Weapon.Missile(), off)
	}
	if c.usesBothHands() {
		penalties, _ := r.TwoWeapons(c.Dex, rules.OneAttack)
		penalty := penalties.Main
		if off {
			penalty = penalties.Off
		}
		b.ToHit = b.ToHit.Add("two weapons", penalty)
	}
	return b
}

// rateOfFire is how often a weapon can be shot or thrown; a specialist has the better of its figure and their own.
func (c *Combatant) rateOfFire(r *rules.OSRIC, h d20.Hand) rules.AttackRate {
	rate := cmp.Or(r.WeaponStats(h.Weapon.Name).Shots, rules.OneAttack)
	if c.specialisesIn(h) {
		return max(rate, c.Mastery.Attacks)
	}
	return rate
}

// attackRates is the attacks a round of each hand, with what is in them.
func (c *Combatant) attackRates(r *rules.OSRIC) (main, off rules.AttackRate) {
	h := *c.LeadingHand()
	main = c.Rate
	switch {
	case c.usesNaturalAttacks():
		return c.Rate * rules.AttackRate(len(c.Natural)), 0
	case h.Holds() && h.Weapon.Missile():
		return c.rateOfFire(r, h), 0
	case h.Holds() && c.specialisesIn(h):
		main = max(main, c.Mastery.Attacks)
	}
	if !c.usesBothHands() {
		return main, 0
	}
	_, both := r.TwoWeapons(c.Dex, main)
	if c.Tally.PairedTechnique != "" {
		return both.Main, max(both.Off, rules.OneAttack)
	}
	return both.Main, both.Off
}

func (b blow) line(perRound string) d20.AttackLine {
	line := b.AttackLine(perRound)
	line.Range = b.rangeStep
	return line
}

// AttackLines are the fighter's attacks with what they hold, the main hand first.
func (c Combatant) AttackLines(r *rules.OSRIC) []d20.AttackLine {
	c.Tally = Tally{}
	if c.usesNaturalAttacks() {
		lines := make([]d20.AttackLine, len(c.Natural))
		for i, d := range c.Natural {
			lines[i] = c.naturalBlow(d).line(c.Rate.String())
		}
		return lines
	}
	main, off := c.attackRates(r)
	lines := []d20.AttackLine{c.handBlow(r, false).line(main.String())}
	if off > 0 {
		lines = append(lines, c.handBlow(r, true).line(off.String()))
	}
	return lines
}

// SpareAttackLines are the attacks that the fighter would have with each other weapon that they know, and with bare hands.
func (c Combatant) SpareAttackLines(r *rules.OSRIC) []d20.AttackLine {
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
