package duel

import (
	"cmp"

	"muster/domain/combat/d20"
	"muster/domain/dice"
	"muster/domain/explain"
	"muster/domain/rules"
)

// playStunt plays what a duelist declared, and reports whether it took the place of the attack.
func (a *action) playStunt(b *blow) bool {
	f, foe := b.attacker, b.defender
	stunt := f.Declared.Stunt
	if stunt == "" || a.StuntRefusal(b.Side, stunt) != nil {
		return false
	}
	switch stunt {
	case DirtyTrick:
		a.tryDirtyTrick(f)
		return false
	case Seize:
		a.seizeImprovisedWeapon(f)
		if !f.Declared.Fixed {
			return false
		}
		a.forfeitIfOnlyAttack(b)
	case Withdraw:
		a.SetHeadline(f.Event(withdrew))
	case Wipe:
		f.RemoveTrait(a.Core, rules.Wipeable)
		a.SetHeadline(f.Event(wipedEyes))
	case HoldCloak:
		a.SetHeadline(b.event(heldCloak))
		a.forfeitIfOnlyAttack(b)
	case Overbear:
		a.overbear(b)
	case Sand:
		if a.throwAtFoe(b, "throw in the eyes") && !a.SaveVsParalysis(&foe.Fighter, "save against paralysis", nil) {
			a.SetHeadline(b.event(halfBlinded))
			a.AddCondition(&foe.Fighter, "gritty", 1, a.Roll(&f.Fighter, "rounds half blind", "", a.Rules.SandRounds))
		}
	case TossCloak:
		f.Cloak.Whole = false
		if a.throwAtFoe(b, "toss of the cloak") {
			a.SetHeadline(b.event(tossedCloak))
			a.AddCondition(&foe.Fighter, "cloaked", 1, 0)
		}
	default:
		a.dropHeavyObject(b, stunt)
	}
	return true
}

// tryDirtyTrick gains a bonus to hit on a check, doubled against a foe who expects a fair fight.
func (a *action) tryDirtyTrick(f *Duelist) {
	f.UsedDirtyTrick = true
	rating := explain.Of("rating", a.Rules.TrickRating).Add("for INT", a.Core.SkillModifier.At(f.Int))
	if a.Check(&f.Fighter, "dirty fighting", rating.Join(f.CheckModifiers(a.Core))) {
		bonus := 1
		if f.Declared.FairFoe {
			bonus = 2
		}
		a.AddCondition(&f.Fighter, "tricky", bonus, 0)
	}
}

// overbear is a bare-handed attack roll, and then a trial of strength.
func (a *action) overbear(b *blow) {
	if a.outOfReach(b) {
		return
	}
	a.SetHeadline(b.event(d20.Missed))
	b.hand = b.attacker.punch(a.Rules)
	if a.rollStuntToHit(b, "rush to overbear", b.hand, a.attackModifiers(b)) {
		a.trialOfStrength(b, b.attacker.AbilityScore(a.Core, "str"), "is overborne")
	}
}

func (a *action) rollStuntToHit(b *blow, what string, h d20.Hand, modifiers explain.Sum) bool {
	b.roll = a.PrepareAttack(&b.attacker.Fighter, what, h, modifiers, a.AC(b.Side.Foe(), ""))
	b.attacker.SpendAttackBonuses(a.Core)
	a.RollAttacks(&b.roll)
	a.forecastStroke(Stroke{Lands: b.roll.Hits()})
	return b.roll.Hits()
}

// throwAtFoe rolls to hit with a stunt that counts as a called shot and takes the missile adjustment.
func (a *action) throwAtFoe(b *blow, what string) bool {
	f := b.attacker
	a.SetHeadline(b.event(stuntFailed))
	if b.defender.withdrawing(a.Core) {
		a.Log("%s is withdrawing, and escapes it.", b.defender.Name)
		return false
	}
	b.With = fist
	modifiers := a.attackModifiers(b).
		Add("called shot", a.Rules.CalledShot).
		Add("Dexterity", a.Core.Reaction.At(f.CurrentDex(a.Core))).
		Join(f.improvisingPenalty(f.Declared.Stunt == TossCloak && f.HasSkill("cloak")))
	return a.rollStuntToHit(b, what, d20.Hand{}, modifiers)
}

// dropHeavyObject sets something heavy moving and aims it. A foe who does not leap clear is hurt, and may be pinned or stunned.
func (a *action) dropHeavyObject(b *blow, stunt Stunt) {
	f, foe := b.attacker, &b.defender.Fighter
	a.SetHeadline(f.Event(couldNotTopple))
	if !a.loosenHeavyObject(&f.Fighter, stunt) {
		return
	}
	if !a.throwAtFoe(b, "aiming the fall") || a.SaveVsParalysis(foe, "save to leap clear", nil) {
		return
	}
	a.SetHeadline(b.event(toppled))
	if needed := f.NeedsToHurt(d20.Hand{}, foe); needed != "" {
		a.Log("It does no harm without %s.", needed)
	} else {
		damage := a.Roll(&f.Fighter, "damage", "", cmp.Or(f.Declared.Damage, dice.D(8)))
		a.Hurt(foe, explain.Of("from the fall", damage))
	}
	switch {
	case foe.Fate != "":
	case f.Declared.Stuns:
		if !a.SaveVsParalysis(foe, "save against being stunned", nil) {
			a.inflict(b, "stunned")
		}
	case !a.SaveVsParalysis(foe, "save against being pinned", nil):
		a.AddCondition(foe, "buried", 1, 0)
		a.OnKnockdown(foe)
	}
}

// loosenHeavyObject makes the check, if any, to set something heavy moving.
func (a *action) loosenHeavyObject(f *d20.Fighter, stunt Stunt) bool {
	switch {
	case stunt == LetFall:
		return true
	case stunt == Topple:
		return a.CheckAbility(f, "str", "to topple it")
	case f.HasSkill("rope use"):
		return a.Check(f, "rope use", f.AbilityScore(a.Core, "dex"))
	case f.HasSkill("seamanship"):
		return a.Check(f, "seamanship", f.AbilityScore(a.Core, "dex"))
	}
	return a.Check(f, "finding the rope", explain.Of("half INT", f.Int/2).Join(f.CheckModifiers(a.Core)))
}
