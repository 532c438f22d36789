package melee

import (
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/explain"
	"muster/domain/rules"
)

// toHitModifiers are what either fighter's state and the circumstances add to a blow.
func (a *action) toHitModifiers(b *d20.Blow, circumstances Circumstances) explain.Sum {
	f, foe, r := a.combatant(b.By), a.combatant(b.At), a.Rules
	missile := b.RangeStep > 0
	defenceless, exposed := foe.ToBeHitModifiers(a.Core, b.By)
	modifiers := a.Room().AppendAll(a.helplessFoeBonus(foe, defenceless)).AppendAll(exposed)
	addIf := func(holds bool, label string, value int) {
		if holds {
			modifiers = modifiers.Append(label, value)
		}
	}
	addIf(f.HasCondition(prone) && r.Switches.Has(rules.HouseProne) && r.WeaponStats(b.Weapon.Name).Crossbow == 0, "prone", r.FromProne)
	addIf(!missile && f.Mount != "" && foe.Mount == "", "horse against foot", r.Mounted)
	addIf(!missile && f.Mount == "" && foe.Mount != "", "foot against horse", r.AgainstMounted)
	addIf(len(foe.Holders) > 0 && a.heldBy(f) == foe && !b.Unarmed && !f.usesNaturalAttacks() && !b.Wrestling, "while holding", r.FromHold)
	addIf(circumstances.Rear, "from behind", r.Rear)
	addIf(circumstances.Fleeing, "foe fleeing", r.Fleeing)
	addIf(missile, "range", rangeModifier(r, circumstances.Range))
	addIf(r.SouthSeas && foe.HasCondition(d20.Surprised), "foe surprised", southSeasSurprised)
	feet := b.RangeStep * (circumstances.Range + 1)
	unseen := circumstances.Unseen || foe.HasTrait(a.Core, rules.Invisible)
	return modifiers.AppendAll(b.UnseenFoeModifiers(r, unseen, feet)).Append("the GM's modifier", circumstances.Bonus)
}

// southSeasSurprised is what 2nd Edition adds to attacks on the surprised.
const southSeasSurprised = 1

// southSeasRanges are what 2nd Edition adds to a missile's roll at short, medium and long range.
var southSeasRanges = [3]int{0, -2, -5}

// rangeModifier is what so many steps past short range add to a missile's roll.
func rangeModifier(r *rules.Fight, steps int) int {
	if r.SouthSeas {
		return southSeasRanges[min(max(steps, 0), len(southSeasRanges)-1)]
	}
	return steps * r.RangeStep
}

// helplessFoeBonus is what a foe's helplessness adds to attacks, given the kinds that their conditions bring.
// In OSRIC, only the worst of several counts.
func (a *action) helplessFoeBonus(foe *Combatant, kinds explain.Sum) explain.Sum {
	switch {
	case foe.Fate == d20.Senseless:
		kinds = kinds.Add("foe senseless", a.Core.Condition(a.Rules.Stun(false)).Exposed)
	case a.Rules.SouthSeas:
		return kinds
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

// AC is a fighter's armour class against an armed foe in front.
func (m *Melee) AC(c *Combatant) explain.Sum { return m.acAgainst(nil, c, new(d20.Blow)) }

// acAgainst is a fighter's armour class against a blow, in some empty room.
func (m *Melee) acAgainst(room explain.Sum, c *Combatant, b *d20.Blow) explain.Sum {
	e := m.Setup.Exposure(&c.Fighter, b.Called)
	e.NoShield = e.NoShield || !m.shieldCounts(c, b)
	e.NoDexterity = e.NoDexterity || b.Rear
	e.ToUnarmed = b.Unarmed
	e.Parrying = c.Guard.Defence == d20.Parry && b.RangeStep == 0 && !b.Rear
	return c.WardedAC(m.Rules.D20, c.AppendFightingAC(room, m.Rules, e, m.NextRound()), b)
}

// shieldCounts reports whether a fighter's shield counts against a blow. In OSRIC it meets only so many a round.
func (m *Melee) shieldCounts(c *Combatant, b *d20.Blow) bool {
	switch {
	case !c.UsesShield() || b.Rear || c.Fate != "" || c.HasTrait(m.Rules.D20, rules.OffGuard) || c.Tally.PunchedWithShield:
		return false
	case b.By == nil:
		return true
	case c.Buckler:
		return c.Tally.BucklerFoe == 0 || c.Tally.BucklerFoe == b.By.ID
	}
	return m.Rules.SouthSeas || c.Tally.ShieldBlocks < m.Rules.ShieldBlocks[c.Shield]
}

// countAgainstShield notes a blow that its target's shield has met.
func (a *action) countAgainstShield(b *d20.Blow) {
	if foe := a.combatant(b.At); a.shieldCounts(foe, b) {
		foe.Tally.ShieldBlocks++
		foe.Tally.BucklerFoe = b.By.ID
	}
}
