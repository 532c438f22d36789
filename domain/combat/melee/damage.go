package melee

import (
	"fmt"

	"muster/domain/combat/d20"
	"muster/domain/explain"
	"muster/domain/rules"
)

func (a *action) rollBlowDamage(b blow, rule rules.DiceRule) explain.Sum {
	b.Damage = b.Damage.Join(a.actor.ConditionModifiers(a.Core, func(c rules.Condition) int { return c.Damage }))
	return a.RollDamage(&a.actor.Fighter, &a.foe.Fighter, rules.Damage{Dice: rule}, b.Hand)
}

// needsToHurt names the silver or magic that a blow lacks to hurt the foe, or nothing. An adept's bare hands may count as both.
func (a *action) needsToHurt(b blow) string {
	needed := a.actor.NeedsToHurt(b.Hand, &a.foe.Fighter)
	if needed != "" && b.unarmed {
		if _, silverHand := a.actor.usableTechnique(a.Rules, rules.UseSilver); silverHand {
			return ""
		}
	}
	return needed
}

// noteOrImmunity is a move's note, unless the foe is proof against its blow.
func (a *action) noteOrImmunity(b blow, note string) string {
	if needed := a.needsToHurt(b); needed != "" {
		return "no harm without " + needed
	}
	return note
}

// applyHit does a hit's damage and reports true, unless the foe is proof against it or gives up a shield.
// A deadly hit is one that may kill outright, whatever its damage.
func (a *action) applyHit(b blow, damage explain.Sum, deadly bool) bool {
	foe := a.foe
	if needed := a.needsToHurt(b); needed != "" {
		a.SetHeadline(a.event(d20.Harmless).About(needed))
		return false
	}
	if a.sacrificeShield(damage.Total(), deadly) {
		return false
	}
	a.SetHeadline(d20.WithDamage(a.event(d20.Hit), damage.Total()))
	subdual := b.unarmed && !a.order.Lethal || a.order.Subdue && b.rangeStep == 0
	a.dealDamage(foe, damage, subdual)
	a.addFate(foe)
	return true
}

// dealDamage hurts a fighter. Any damage kills someone already down with real wounds, wakes a sleeper and ends a levitation.
func (a *action) dealDamage(c *Combatant, damage explain.Sum, subdual bool) {
	if damage.Total() <= 0 || c.Fate == d20.Dead {
		return
	}
	wasDown := c.bleeding()
	if subdual {
		a.Subdue(&c.Fighter, damage)
	} else {
		a.Hurt(&c.Fighter, damage)
	}
	c.Aided = false
	if wasDown && c.Fate != d20.Dead {
		a.Kill(&c.Fighter)
	}
	c.RemoveCondition(asleep)
	a.endLevitation(c)
}

// fall does the damage of a drop, and returns it.
func (a *action) fall(c *Combatant, feet int) int {
	d := d20.FallDice(a.Core, feet)
	if d.Count == 0 {
		return 0
	}
	what := fmt.Sprintf("for a fall of %d feet", feet)
	damage := a.Roll(&c.Fighter, "damage "+what, "", d)
	a.dealDamage(c, explain.Of(what, damage), false)
	return damage
}

// knockProne knocks a fighter down, and out of the saddle.
func (a *action) knockProne(c *Combatant) {
	c.Mount = ""
	a.KnockDown(&c.Fighter, engine{a})
}
