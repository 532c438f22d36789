package melee

import (
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/explain"
	"muster/domain/rules"
)

// prepareAttack sets up the actor's attack roll, with all that either fighter's state and the circumstances add.
func (a *action) prepareAttack(b blow) d20.Attack {
	actor, foe := a.actor, a.foe
	r := a.Rules
	order := a.order
	missile := b.rangeStep > 0
	modifiers := a.helplessFoeBonus(foe)
	addIf := func(holds bool, label string, value int) {
		if holds {
			modifiers = modifiers.Add(label, value)
		}
	}
	addIf(actor.HasCondition(prone) && r.Switches.Has(rules.HouseProne) && r.WeaponStats(b.Weapon.Name).Crossbow == 0,
		"prone", r.FromProne)
	addIf(!missile && actor.Mount != "" && foe.Mount == "", "horse against foot", r.Mounted)
	addIf(!missile && actor.Mount == "" && foe.Mount != "", "foot against horse", r.AgainstMounted)
	addIf(a.heldBy(actor) == foe && !b.unarmed && !actor.usesNaturalAttacks() && !b.wrestling, "while holding", r.FromHold)
	addIf(order.Rear, "from behind", r.Rear)
	addIf(order.Fleeing, "foe fleeing", r.Fleeing)
	addIf(missile, "range", order.Range*r.RangeStep)
	// The blind already suffer for what they cannot see.
	unseen := order.Unseen && !actor.HasCondition(blind)
	addIf(unseen, "foe unseen", r.Unseen)
	if t, hears := actor.usableTechnique(r, rules.UseHearing); hears && !foe.Is(rules.Breathless) && !foe.Is(rules.Undead) {
		feet := b.rangeStep * (order.Range + 1)
		inEarshot := feet <= actor.Level*t.Figures["feet_a_level"]
		addIf(inEarshot && actor.HasCondition(blind), t.Name, -a.Core.Condition(blind).ToHit)
		addIf(inEarshot && unseen, t.Name, -r.Unseen)
	}
	modifiers = modifiers.Add("the GM's modifier", order.Bonus)
	return a.PrepareAttack(&actor.Fighter, b.what, b.Hand, modifiers, a.acAgainst(foe, actor, b, order.Circumstances))
}

// helplessFoeBonus is what a foe's helplessness adds to attacks. Of several kinds, only the worst counts.
func (a *action) helplessFoeBonus(foe *Combatant) explain.Sum {
	kinds := foe.ToBeHitModifiers(a.Core)
	switch {
	case foe.Fate == d20.Senseless:
		kinds = kinds.Add("foe senseless", a.Core.Condition(stunned).Exposed)
	case foe.HasCondition(prone) && a.Rules.Switches.Has(rules.HouseProne):
		kinds = kinds.Add("foe prone", a.Rules.Prone)
	case foe.HasCondition(prone):
		kinds = kinds.Add("foe prone", a.Rules.ProneInOSRIC)
	}
	if len(kinds) < 2 {
		return kinds
	}
	return explain.Sum{slices.MaxFunc(kinds, func(x, y explain.Term) int { return x.Value - y.Value })}
}

// stanceInForce reports whether a fighter has taken up a stance and, if it needs a round of preparation, that round is over.
func (m *Melee) stanceInForce(c *Combatant, t *rules.Technique) bool {
	return t.Use == rules.UseStance && slices.ContainsFunc(c.Conditions, func(has d20.Condition) bool {
		return has.ID == t.Condition && (!t.Prepared || has.Since < m.NextRound())
	})
}

// acAgainst is a fighter's armour class against a foe's blow.
func (m *Melee) acAgainst(c, foe *Combatant, b blow, circumstances Circumstances) explain.Sum {
	r := m.Rules
	offGuard := c.Fate == d20.Senseless || c.HasTrait(r.D20, rules.OffGuard) || c.HasTrait(r.D20, rules.Headlong)
	cannotDodge := circumstances.Rear || offGuard
	ac := c.AC(r.D20, d20.Exposure{NoShield: !m.shieldCounts(c, foe, circumstances.Rear), NoDexterity: cannotDodge})
	if t, works := c.usableTechnique(r, rules.UsePoise); works && !cannotDodge {
		ac = ac.Add(t.Name, -t.ACBonus(c.Level))
	}
	// Of two stances, such as Iron Shirt and Steel Shirt, only the better counts.
	var best rules.Technique
	for i := range r.KungFu.Techniques {
		t := &r.KungFu.Techniques[i]
		if m.stanceInForce(c, t) && (b.unarmed || t.Figures["unarmed_only"] == 0) && t.ACBonus(c.Level) > best.ACBonus(c.Level) {
			best = *t
		}
	}
	return ac.Add(best.Name, -best.ACBonus(c.Level)).Add("cover", r.Cover.At(circumstances.Cover))
}

// AC is a fighter's armour class against an armed foe in front.
func (m *Melee) AC(c *Combatant) explain.Sum { return m.acAgainst(c, nil, blow{}, Circumstances{}) }
