package d20

import (
	"fmt"
	"strings"

	"muster/domain/ask"
	"muster/domain/event"
	"muster/domain/explain"
	"muster/domain/rules"
)

// resolveHit does what a hit does: a secret pass, or else damage, with the effects of a called shot and of a critical.
func (a *Action) resolveHit(b *Blow) bool {
	critical := a.tables.SouthSeas && b.Dice != rules.HalfDamage && b.Roll.Critical(a.Core)
	if pass := a.choosePass(b, critical); pass != nil {
		return a.makePass(b, pass)
	}
	rule := rules.Damage{Dice: b.Dice}
	kind := Hit
	switch {
	case b.With == OffHand && b.By.RemoveTrait(a.Core, rules.OffHandMaximum):
		rule.Dice = rules.MaximumDamage
	case critical && b.Dice == rules.DoubleDamage:
		rule.Dice = rules.TripleDamage
		kind = CriticalHit
	case critical:
		rule.Dice = rules.DoubleDamage
		kind = CriticalHit
	}
	damage := a.RollBlowDamage(b, rule)
	hit := harm{damage: damage}
	if a.Told() {
		hit.headline = b.Event(kind)
	}
	return a.landThen(b, &hit, func(hpLost int) {
		if b.Called != "" {
			a.applyCalledShot(b, damage.Total(), hpLost)
		}
		if critical {
			a.checkCriticalInjury(b)
		}
	})
}

// ApplyHit does damage that is not a weapon's, and reports true unless the foe is proof against it or gives up a shield.
func (a *Action) ApplyHit(b *Blow, damage explain.Sum) bool {
	return !a.isProof(b) && a.land(b, harm{headline: b.Event(Hit), damage: damage})
}

// harm is what a hit is about to do.
type harm struct {
	headline event.Event
	damage   explain.Sum
	// deadly marks a hit that may kill outright, whatever its damage.
	deadly bool
}

// land is landThen for a hit that has no effects.
func (a *Action) land(b *Blow, h harm) bool { return a.landThen(b, &h, func(int) {}) }

// landThen hurts the foe, then plays the hit's effects, then whatever may take the foe off their feet.
// It reports false if they give up a shield in place of all that.
func (a *Action) landThen(b *Blow, h *harm, effects func(hpLost int)) bool {
	foe := b.At
	if a.SacrificeShield(b, h.damage.Total(), h.deadly) {
		return false
	}
	if a.Told() {
		a.SetHeadline(WithDamage(h.headline, h.damage.Total()))
	}
	wasUnsteady := foe.HasTrait(a.Core, rules.Unsteady)
	hpLost := a.DealDamage(foe, h.damage, b.Subdues)
	effects(hpLost)
	if h.damage.Total() > 0 {
		a.checkKnockdown(b, h.damage.Total(), wasUnsteady)
		a.checkBalanceWhenHit(foe)
		a.checkBottleBreaks(b)
	}
	a.AddFate(foe)
	return true
}

// OwnAttack is the name of the weapon in a creature's own attack.
const OwnAttack = "natural"

// RollBlowDamage rolls the damage of a blow that has hit. A creature's own attack that has no dice does none.
func (a *Action) RollBlowDamage(b *Blow, rule rules.Damage) explain.Sum {
	if b.Weapon.Damage.IsZero() && b.Weapon.Name == OwnAttack {
		return nil
	}
	hands := []*Hand{&b.Hand}
	switch {
	case rule.BothWeapons && b.With == OffHand:
		hands = []*Hand{b.Other, &b.Hand}
	case rule.BothWeapons:
		hands = []*Hand{&b.Hand, b.Other}
	}
	forConditions := b.By.ConditionModifiers(a.Core, func(c *rules.Condition) int { return c.Damage })
	damage := a.rollDamage(b.By, b.At, &rule, forConditions, hands...)
	if edged := b.Weapon.Type != "" && !strings.Contains(b.Weapon.Type, "B"); edged && b.At.AsFoe.HalvesEdged {
		damage = damage.AdjustTo("halved, from an edge or a point", explain.DivUp(damage.Total(), 2))
	}
	return a.addHeatDamage(b, damage)
}

// NeedsToHurt names the silver or magic that a blow lacks to hurt its target, or nothing.
// An adept's bare hands may count as both.
func (b *Blow) NeedsToHurt(r *rules.Fight) string {
	if len(b.At.Natures) == 0 {
		return ""
	}
	if _, silverHand := b.By.UsableTechnique(r, rules.UseSilver); silverHand && b.Unarmed {
		return ""
	}
	return b.By.NeedsToHurt(b.Hand, b.At)
}

// isProof reports whether the foe is proof against a blow that has hit, and makes that the headline.
func (a *Action) isProof(b *Blow) bool {
	needed := b.NeedsToHurt(a.tables)
	if needed != "" {
		a.foresee(Stroke{Lands: true})
		a.SetHeadline(b.Event(Harmless).About(needed))
	}
	return needed != ""
}

// checkKnockdown tests whether a blow takes the foe off their feet. A weapon's knockdown die that reaches the figure
// for their size calls for a save, which the lame cannot make. A heavy blow on the unsteady calls for a Dexterity check.
func (a *Action) checkKnockdown(b *Blow, damage int, unsteady bool) {
	foe := b.At
	if !foe.canBeKnockedDown(a.Core) {
		return
	}
	die := b.Weapon.Knockdown
	rollsDie := a.tables.SouthSeas && !a.scene.NoKnockdowns && !b.Tossed && die > 1 && die >= a.Core.Knockdown[foe.Size]
	reached := false
	if rollsDie {
		_, reached = a.rollToReach(b.By, "knockdown", die, a.Core.Knockdown[foe.Size])
	}
	if reached {
		if foe.HasTrait(a.Core, rules.Lame) || !a.SaveVsParalysis(foe, "save against the knockdown", foe.dexModifiers(a.Core)) {
			a.knockDownInSight(foe)
			return
		}
	}
	if unsteady && damage > a.Core.UnsteadyOver && !a.CheckAbility(foe, "dex", "to stay up") {
		a.knockDownInSight(foe)
	}
}

// injured is the lasting wound of a critical hit whose effect is the GM's to apply.
const injured = "injured"

// checkCriticalInjury has the victim of a critical hit save or be injured.
// The charts are not Muster's to give, so the GM says what the injury is.
func (a *Action) checkCriticalInjury(b *Blow) {
	foe := b.At
	if !a.scene.Injuries || foe.Fate == Dead || a.SaveVsParalysis(foe, "save against death", nil) {
		return
	}
	// The severity dice run from a weapon smaller than its victim to one that is two sizes larger.
	larger := min(max(SizeDifference(b.Weapon.Size, foe.Size), -1), 2)
	severity := a.Roll(b.By, "severity of the injury", "", a.tables.Severity[larger+1])
	a.Log("%s is injured, with a severity of %d.", foe.Name, severity)
	q := ask.Question{Who: foe.Name, What: fmt.Sprintf("which injury, for a severity of %d?", severity), Proposal: injured}
	for _, c := range a.Core.Conditions {
		if c.Ends == rules.EndsWhenHealed {
			label := Condition{ID: c.ID, Stacks: 1}.Describe(a.Core, 0)
			q.Options = append(q.Options, ask.Option{Value: c.ID, Label: strings.Replace(label, " (until healed)", "", 1)})
		}
	}
	wound := injured
	if !a.arena.PlayingOut() && len(q.Options) > 0 {
		wound = a.Ask(q)[0].Choice
	}
	a.inflict(b.By, foe, wound, 0)
}
