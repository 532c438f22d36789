package d20

import "muster/domain/rules"

// IsSpellbound reports whether a fate is one that lasts only as long as the condition that causes it.
func (f Fate) IsSpellbound() bool { return f == Helpless || f == Charmed }

// FollowConditions takes a fighter out of a melee while they are helpless or charmed, and puts them back once they are not.
func (f *Fighter) FollowConditions(core *rules.D20) {
	switch {
	case f.Fate != "" && !f.Fate.IsSpellbound():
	case f.HasTrait(core, rules.Helpless):
		f.Fate = Helpless
	case f.HasTrait(core, rules.Charmed):
		f.Fate = Charmed
	default:
		f.Fate = ""
	}
}

// IsSure reports whether a blow is a plain one, hand to hand, at someone helpless. It then needs no roll, and does its most.
func (b *Blow) IsSure() bool {
	return b.At != nil && b.At.Fate == Helpless && b.RangeStep == 0 && !b.Tossed && b.Form == "" && b.Technique == nil && !b.Wrestling
}

func (a *Action) strikeHelpless(b *Blow) bool {
	a.Log("%s is helpless, so the blow cannot miss and does its most.", b.At.Name)
	b.By.SpendAttackBonuses(a.Core)
	return !a.isProof(b) && a.land(b, harm{headline: b.Event(Hit), damage: a.RollBlowDamage(b, rules.Damage{Dice: rules.MaximumDamage})})
}
