package bestiary

import (
	"slices"
	"strconv"
	"strings"

	"muster/domain/dice"
	"muster/domain/roster"
	"muster/domain/rules"
)

// AsFoe is the creature's morale, XP and powers, as a sheet holds them.
func (c *Creature) AsFoe(r *rules.Set) roster.AsFoe {
	foe := roster.AsFoe{
		Morale: c.Morale, Fearless: c.Morale == 0 || c.hasTag("fearless"),
		SurprisesOn: c.tagFigure("surprise"), Alert: c.hasTag("alert"),
		ToHit: c.tagFigure("hit"), Damage: c.tagFigure("damage"), WeaponDamage: c.tagFigure("weapon-damage"),
		StrikesLast: c.hasTag("strikes-last"), HalvesEdged: slices.Contains(c.Tags, "half-damage:edged-piercing"),
		Paralysis: c.paralysis(), Poison: c.poison(), Regeneration: c.regeneration(),
		Powers: c.PowersInWords(), OwedOnHit: c.powersOwedOnHit(),
	}
	foe.XPBase, foe.XPPerHP = c.XPRate(r)
	return foe
}

func (c *Creature) hasTag(name string) bool {
	_, found := c.Tag(name)
	return found
}

// tagFigure is a tag's value. Anything but a number reads as 0, and is left to the GM.
func (c *Creature) tagFigure(name string) int {
	value, _ := c.Tag(name)
	n, _ := strconv.Atoi(value)
	return n
}

// paralysis reads a value such as "3d4-turns". Any other is left to the GM.
func (c *Creature) paralysis() roster.Paralysis {
	value, _ := c.Tag("paralysis")
	value, inTurns := strings.CutSuffix(value, "-turns")
	lasts, err := dice.Parse(strings.TrimSuffix(value, "-rounds"))
	if err != nil {
		return roster.Paralysis{}
	}
	return roster.Paralysis{Lasts: lasts, InTurns: inTurns, SparesElves: c.hasTag("elves-immune")}
}

// poison reads a value such as "death", "death-save+2" or "3d4-or-1d4". Any other is left to the GM.
func (c *Creature) poison() roster.Poison {
	value, _ := c.Tag("poison")
	if value == "death" {
		return roster.Poison{Deadly: true}
	}
	if figure, isDeadly := strings.CutPrefix(value, "death-save"); isDeadly {
		bonus, err := strconv.Atoi(figure)
		return roster.Poison{Deadly: err == nil, SaveBonus: bonus}
	}
	full, less, _ := strings.Cut(value, "-or-")
	damage, badDamage := dice.Parse(full)
	onSave, badOnSave := dice.Parse(less)
	if badDamage != nil || badOnSave != nil {
		return roster.Poison{}
	}
	return roster.Poison{Damage: damage, OnSave: onSave}
}

func (c *Creature) regeneration() roster.Regeneration {
	hp := c.tagFigure("regenerate")
	if hp == 0 {
		return roster.Regeneration{}
	}
	return roster.Regeneration{HP: hp, After: c.tagFigure("regenerates-after"), Rises: c.hasTag("killed-only-by")}
}

// powersOwedOnHit words the powers that a hit brings to bear, and that a melee does not play.
func (c *Creature) powersOwedOnHit() (words []string) {
	played := map[string]bool{"paralysis": c.paralysis() != roster.Paralysis{}, "poison": c.poison() != roster.Poison{}}
	for _, tag := range c.Tags {
		name, _, _ := strings.Cut(tag, ":")
		if power, _ := findPower(tag); power.onHit && !played[name] {
			words = append(words, describeTag(tag))
		}
	}
	return words
}
