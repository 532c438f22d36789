package d20

import (
	"fmt"
	"slices"

	"muster/domain/explain"
	"muster/domain/rules"
)

// addSpellCondition puts a spell's condition on a fighter.
func (a *Action) addSpellCondition(e Effect, step rules.EffectStep, f *Fighter, id string) {
	if opposite := a.Core.Condition(id).Cancels; a.EndCondition(f, opposite) {
		return
	}
	stacks := a.rollStacks(e, step)
	rounds := a.Roll(e.By, "rounds for "+f.Name, "", a.stepDice(e, step))
	c := a.stackCondition(f, id, stacks)
	if c == nil {
		return
	}
	c.Spell = e.Spell.Name
	c.CasterLevel = e.Spell.CasterLevel
	if rounds > 0 {
		c.Until = max(c.Until, a.lastRoundFor(e, f, rounds))
	} else {
		c.setDuration(a.Core, a.Round, a.roundsToSpoilTurn(f))
	}
	a.announceCondition(f, *c)
}

// lastRoundFor counts this round as a spell's first, so that it ends for everyone together.
// A harmful spell begins with the next for a victim who has already acted, so that it costs them all its rounds.
func (a *Action) lastRoundFor(e Effect, f *Fighter, rounds int) int {
	if f == e.By || !e.Spell.Hostile() || a.arena.HasYetToAttack(f) {
		return a.Round + rounds - 1
	}
	return a.Round + rounds
}

// dispel spoils any spell that a fighter is casting, and rolls against each spell that is on them.
func (a *Action) dispel(e Effect, f *Fighter) {
	a.SpoilSpell(f, "is dispelled")
	magic := a.tables.Magic
	for _, c := range slices.Clone(f.Conditions) {
		if c.Spell == "" {
			continue
		}
		higher := e.level() - c.CasterLevel
		chance := explain.Of("", magic.DispelChance).
			Add("for the higher level", max(higher, 0)*magic.DispelAbove).
			Add("for the lower level", min(higher, 0)*magic.DispelBelow)
		a.Log("Against %s of level %d on %s, the chance is %s.", c.Spell, c.CasterLevel, f.Name, chance)
		if a.RollPercent(e.By, fmt.Sprintf("dispelling %s on %s", c.Name(a.Core), f.Name), chance.Total()) {
			a.EndCondition(f, c.ID)
		}
	}
}

// IsEvil is Muster's own reading, since a sheet has no alignment: the undead, fiends, and any humanoid
// who is neither a PC nor strongly good.
func (f *Fighter) IsEvil() bool {
	return f.Is(rules.Undead) || f.Is(rules.Fiend) || !f.Player && !f.Is(rules.Holy) && !f.Beast && !f.Is(rules.Inhuman)
}

// CountsAgainst reports whether a condition is of any use against a foe, who may be nil.
func (c Condition) CountsAgainst(core *rules.D20, foe *Fighter) bool {
	return !c.HasTrait(core, rules.AgainstEvil) || foe != nil && foe.IsEvil()
}

// WardedAC is an armour class against a blow, bettered to what any spell of the fighter's allows at worst.
func (f *Fighter) WardedAC(core *rules.D20, ac explain.Sum, b *Blow) explain.Sum {
	const byHand, byShot, byThrow = 0, 1, 2
	way := byHand
	switch {
	case b.Rear:
		return ac
	case b.Weapon.Missile():
		way = byShot
	case b.RangeStep > 0 || b.Tossed:
		way = byThrow
	}
	for _, c := range f.Conditions {
		if worst := c.Rule(core).FrontAC; len(worst) > 0 {
			ac = ac.AdjustTo(c.Name(core), min(ac.Total(), worst[min(way, len(worst)-1)]))
		}
	}
	return ac
}

// Paced is a rate of attacks as haste or slowness leaves it.
func (f *Fighter) Paced(core *rules.D20, rate rules.AttackRate) rules.AttackRate {
	if f.HasTrait(core, rules.Hasted) {
		rate *= 2
	}
	if slow := f.ConditionWithTrait(core, rules.Slowed); slow != nil && rate > 0 {
		rate = max(rate>>slow.Stacks, 1)
	}
	return rate
}

// hitsImage rolls for whom a hit falls on, if the foe has mirror images. It reports whether that was an image, which goes.
func (a *Action) hitsImage(b *Blow) bool {
	images := b.At.ConditionWithTrait(a.Core, rules.Images)
	if images == nil {
		return false
	}
	face, found := a.rollTest(b.By, "which of the images", "1 is the real one", images.Stacks+1, func(face int) bool { return face == 1 })
	a.Log("Among %s, a %d: only a 1 finds %s.", explain.Count(images.Stacks, "image", "images"), face, b.At.Name)
	if found {
		return false
	}
	images.Stacks--
	if images.Stacks == 0 {
		b.At.RemoveCondition(images.ID)
	}
	return true
}

// MoraleBonus is what the fighter's conditions add to a morale score.
func (f *Fighter) MoraleBonus(core *rules.D20) explain.Sum {
	return f.ConditionModifiers(core, func(c *rules.Condition) int { return c.Morale })
}
