package melee

import (
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/explain"
	"muster/domain/rules"
)

// aim sets up an attack roll, with all that either fighter's state and the circumstances add.
func (a *action) aim(me, foe *Combatant, b blow, c Circumstances) d20.Attack {
	r := a.r
	house, missile := r.Switches.At(rules.HouseProne), b.reach > 0
	modifiers := a.opening(foe)
	add := func(holds bool, label string, value int) {
		if holds {
			modifiers = modifiers.Add(label, value)
		}
	}
	add(me.Under(prone) && house && r.Handling(b.Weapon.Name).Crossbow == 0, "prone", r.FromProne)
	add(!missile && me.Mount != "" && foe.Mount == "", "horse against foot", r.Mounted)
	add(!missile && me.Mount == "" && foe.Mount != "", "foot against horse", r.AgainstMounted)
	add(a.held(me) == foe && !b.unarmed && !me.bestial() && !b.grips, "while holding", r.FromHold)
	add(c.Rear, "from behind", r.Rear)
	add(c.Fleeing, "foe fleeing", r.Fleeing)
	add(missile, "range", c.Range*r.RangeStep)
	// The blind already suffer for what they cannot see.
	add(c.Unseen && !me.Under(blind), "foe unseen", r.Unseen)
	if t, hears := me.adept(r, rules.Hearing); hears && !foe.Is(rules.Breathless) && !foe.Is(rules.Undead) && b.reach*(c.Range+1) <= me.Level*t.Figures["feet_a_level"] {
		add(me.Under(blind), t.Name, -a.m.Condition(blind).ToHit)
		add(c.Unseen && !me.Under(blind), t.Name, -r.Unseen)
	}
	return a.Aim(&me.Fighter, b.what, b.Hand, modifiers.Add("the GM's modifier", c.Bonus), a.guard(foe, me, b, c))
}

// opening is what a foe's helplessness adds to attacks. Of several kinds, only the worst counts.
func (a *action) opening(foe *Combatant) explain.Sum {
	kinds := foe.Exposed(a.m)
	switch {
	case foe.Fate == d20.Senseless:
		kinds = kinds.Add("foe senseless", a.m.Condition(stunned).Exposed)
	case foe.Under(prone) && a.r.Switches.At(rules.HouseProne):
		kinds = kinds.Add("foe prone", a.r.Prone)
	case foe.Under(prone):
		kinds = kinds.Add("foe prone", a.r.ProneInOSRIC)
	}
	if len(kinds) < 2 {
		return kinds
	}
	return explain.Sum{slices.MaxFunc(kinds, func(x, y explain.Term) int { return x.Value - y.Value })}
}

// inForce reports whether a fighter has taken up a stance and, if it needs a round of preparation, that round is over.
func (f *Melee) inForce(c *Combatant, t *rules.Technique) bool {
	return t.Use == rules.Stance && slices.ContainsFunc(c.Conditions, func(has d20.Condition) bool {
		return has.ID == t.Condition && (!t.Prepared || has.Since < f.NextRound())
	})
}

// blocks reports whether a fighter's shield counts against a foe's next attack.
func (f *Melee) blocks(c, foe *Combatant, rear bool) bool {
	switch {
	case !c.shielded() || rear || c.Fate != "" || c.Has(f.Rules.Melee, rules.OffGuard):
		return false
	case c.Buckler:
		return foe == nil || c.Tally.Fended == 0 || c.Tally.Fended == foe.ID
	}
	return foe == nil || c.Tally.Blocked < f.Rules.ShieldBlocks[c.Shield]
}

// guard is a fighter's armour class against a foe's blow.
func (f *Melee) guard(c, foe *Combatant, b blow, circumstances Circumstances) explain.Sum {
	r := f.Rules
	flat := circumstances.Rear || c.Fate == d20.Senseless || c.Has(r.Melee, rules.OffGuard) || c.Has(r.Melee, rules.Headlong)
	ac := c.AC(r.Melee, d20.Exposure{NoShield: !f.blocks(c, foe, circumstances.Rear), NoDexterity: flat})
	if t, works := c.adept(r, rules.Poise); works && !flat {
		ac = ac.Add(t.Name, -t.Bonus(c.Level))
	}
	// Of two shirts, only the better counts.
	var shirt rules.Technique
	for i := range r.KungFu.Techniques {
		if t := &r.KungFu.Techniques[i]; f.inForce(c, t) && (b.unarmed || t.Figures["unarmed_only"] == 0) && t.Bonus(c.Level) > shirt.Bonus(c.Level) {
			shirt = *t
		}
	}
	return ac.Add(shirt.Name, -shirt.Bonus(c.Level)).Add("cover", r.Cover.At(circumstances.Cover))
}

// AC is a fighter's armour class against an armed foe in front.
func (f *Melee) AC(c *Combatant) explain.Sum { return f.guard(c, nil, blow{}, Circumstances{}) }
