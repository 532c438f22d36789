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
	// reach is a missile's step of range, in feet.
	reach        int
	unarmed, off bool
	// grips marks an attack made to wrestle.
	grips bool
}

func (c *Combatant) specialist(h d20.Hand) bool {
	return c.Specialty != "" && h.Weapon.Proficiency() == c.Specialty
}

// wielding is a weapon's blow: a shot or a throw if it is to be a missile, and otherwise a stroke.
func (c *Combatant) wielding(r *rules.OSRIC, h d20.Hand, missile, off bool) blow {
	b := blow{Hand: c.Grasp(h.Weapon), what: "attack with the " + h.Weapon.Name, off: off}
	b.Plus = h.Plus
	if handling := r.Handling(h.Weapon.Name); missile {
		b.ToHit, b.reach, b.Weapon.Large = explain.Sum{}.Add("Dexterity", c.Reaction), max(handling.Range, 1), cmp.Or(handling.Thrown, b.Weapon.Large)
		if r.Switches.At(rules.CrossbowBonus) {
			b.ToHit = b.ToHit.Add("crossbow", handling.Crossbow)
		}
	}
	if h.Weapon.Missile() {
		b.Damage = nil
	}
	b.ToHit, b.Damage = b.ToHit.Join(h.ToHit), b.Damage.Join(h.Damage)
	if c.specialist(h) && !off {
		b.ToHit, b.Damage = b.ToHit.Add("specialised", c.Mastery.ToHit), b.Damage.Add("specialised", c.Mastery.Damage)
	}
	return b
}

// bodily is a blow of the fighter's own body.
func (c *Combatant) bodily(name string, d dice.Expr) blow {
	return blow{Hand: c.Grasp(rules.Weapon{Name: name, Damage: d, Large: d}), what: name + " attack"}
}

// natural is one of a creature's own attacks, whose dice already count its Strength.
func (c *Combatant) natural(d dice.Expr) blow {
	b := c.bodily("natural", d)
	b.Damage = nil
	return b
}

func (c *Combatant) fist() blow {
	b := c.bodily("unarmed", c.Unarmed)
	b.unarmed = true
	return b
}

// bestial reports whether the fighter attacks with claws, teeth or the like.
func (c *Combatant) bestial() bool { return len(c.Natural) > 0 && !c.armed() }

// claw is which of a creature's own attacks comes next, counted from 0.
func (c *Combatant) claw() int { return max(c.Tally.Main, 0) % len(c.Natural) }

// paired reports whether the fighter strikes with two hands, or both ends of a staff.
func (c *Combatant) paired() bool { return c.Tally.Style != "" || c.Main.Holds() && c.Off.Holds() }

// stroke is the blow of one hand, with any penalty for using two.
func (c *Combatant) stroke(r *rules.OSRIC, off bool) blow {
	var b blow
	switch h := *c.Foremost(); {
	case c.bestial():
		return c.natural(c.Natural[c.claw()])
	case !h.Holds():
		b = c.fist()
		b.off = off
	case off && c.Off.Holds():
		b = c.wielding(r, c.Off, false, true)
	default:
		b = c.wielding(r, h, h.Weapon.Missile(), off)
	}
	if penalty, _ := r.TwoWeapons(c.Dex, rules.Once); c.paired() {
		b.ToHit = b.ToHit.Add("two weapons", map[bool]int{false: penalty.Main, true: penalty.Off}[off])
	}
	return b
}

// shots is how often a weapon can be shot or thrown; a specialist has the better of its figure and their own.
func (c *Combatant) shots(r *rules.OSRIC, h d20.Hand) rules.Rate {
	rate := cmp.Or(r.Handling(h.Weapon.Name).Shots, rules.Once)
	if c.specialist(h) {
		return max(rate, c.Mastery.Attacks)
	}
	return rate
}

// rates is the attacks a round of each hand, with what is in them.
func (c *Combatant) rates(r *rules.OSRIC) (main, off rules.Rate) {
	h := *c.Foremost()
	switch main = c.Rate; {
	case c.bestial():
		return c.Rate * rules.Rate(len(c.Natural)), 0
	case h.Holds() && h.Weapon.Missile():
		return c.shots(r, h), 0
	case h.Holds() && c.specialist(h):
		main = max(main, c.Mastery.Attacks)
	}
	if !c.paired() {
		return main, 0
	}
	_, both := r.TwoWeapons(c.Dex, main)
	if c.Tally.Style != "" {
		return both.Main, max(both.Off, rules.Once)
	}
	return both.Main, both.Off
}

func (b blow) line(perRound string) d20.Line {
	return d20.Line{Weapon: b.Weapon.Name, ToHit: b.ToHit, Damage: b.Damage, Dice: b.Weapon.Damage, Large: b.Weapon.Large, PerRound: perRound, Range: b.reach}
}

// Lines are the fighter's attacks with what they hold, the main hand first.
func (c Combatant) Lines(r *rules.OSRIC) []d20.Line {
	c.Tally = Tally{}
	if c.bestial() {
		lines := make([]d20.Line, len(c.Natural))
		for i, d := range c.Natural {
			lines[i] = c.natural(d).line(c.Rate.String())
		}
		return lines
	}
	main, off := c.rates(r)
	lines := []d20.Line{c.stroke(r, false).line(main.String())}
	if off > 0 {
		lines = append(lines, c.stroke(r, true).line(off.String()))
	}
	return lines
}

// SpareLines are the attacks that the fighter would have with each other weapon that they know, and with bare hands.
func (c Combatant) SpareLines(r *rules.OSRIC) []d20.Line {
	var lines []d20.Line
	others := c.Spare
	if c.armed() {
		others = append(slices.Clip(others), d20.Hand{})
	}
	for _, h := range others {
		c.Main, c.Off = h, d20.Hand{}
		lines = append(lines, c.Lines(r)...)
	}
	return lines
}
