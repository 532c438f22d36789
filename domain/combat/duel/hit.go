package duel

import (
	"fmt"
	"strings"

	"muster/domain/ask"
	"muster/domain/combat/d20"
	"muster/domain/event"
	"muster/domain/explain"
	"muster/domain/rules"
)

// resolveHit does what a hit does: a secret pass, or else damage, with the effects of a called shot and of a critical.
func (a *action) resolveHit(b *blow) {
	critical := b.roll.Critical(a.Core)
	if pass := a.choosePass(b, critical); pass != nil {
		a.makePass(b, pass)
		return
	}
	var rule rules.Damage
	hit := b.event(d20.Hit)
	switch {
	case b.With == offHand && b.attacker.RemoveTrait(a.Core, rules.OffHandMaximum):
		rule.Dice = rules.MaximumDamage
	case critical:
		rule.Dice = rules.DoubleDamage
		hit.Kind = d20.CriticalHit
	}
	damage := a.rollBlowDamage(b, hit, rule, b.hand)
	a.dealDamage(b, damage, func(hpLost int) {
		if b.called != "" {
			a.applyCalledShot(b, damage.Total(), hpLost)
		}
		if critical {
			a.checkCriticalInjury(b)
		}
	})
}

// strikePastPin is the sure blow, for maximum damage, that follows a pinned weapon.
func (a *action) strikePastPin(b *blow) {
	a.forecastStroke(Stroke{Lands: true})
	b.defender.RemoveTrait(a.Core, rules.Pinned)
	b.attacker.SpendAttackBonuses(a.Core)
	if a.foeIsImmune(b) {
		return
	}
	damage := a.rollBlowDamage(b, b.event(struckPastPin), rules.Damage{Dice: rules.MaximumDamage}, b.hand)
	a.dealDamage(b, damage, func(int) {})
}

// foeIsImmune reports whether the foe is proof against a blow that has hit, and logs it.
func (a *action) foeIsImmune(b *blow) bool {
	needed := b.attacker.NeedsToHurt(b.hand, &b.defender.Fighter)
	if needed != "" {
		a.forecastStroke(Stroke{Lands: true})
		a.SetHeadline(b.event(d20.Harmless).About(needed))
	}
	return needed != ""
}

// rollBlowDamage rolls a hit's damage, and makes the hit the headline.
func (a *action) rollBlowDamage(b *blow, hit event.Event, rule rules.Damage, hands ...d20.Hand) explain.Sum {
	damage := a.addHeatDamage(b, a.RollDamage(&b.attacker.Fighter, &b.defender.Fighter, rule, hands...))
	a.SetHeadline(d20.WithDamage(hit, damage.Total()))
	return damage
}

// dealDamage hurts the foe, then plays the hit's effects, then whatever may take the foe off their feet.
func (a *action) dealDamage(b *blow, damage explain.Sum, effects func(hpLost int)) {
	foe := &b.defender.Fighter
	wasUnsteady := foe.HasTrait(a.Core, rules.Unsteady)
	effects(a.Hurt(foe, damage))
	if damage.Total() == 0 {
		return
	}
	knockdownDie := b.hand.Weapon.Knockdown
	if a.Setup.NoKnockdowns || b.thrown {
		knockdownDie = 0
	}
	a.CheckKnockdown(&b.attacker.Fighter, foe, knockdownDie, damage.Total(), wasUnsteady, a)
	if a.Setup.Ground == Narrow && foe.Fate == "" && !foe.HasTrait(a.Core, rules.Prone) {
		a.checkBalance(b.Side.Foe())
	}
	a.checkBottleBreaks(b)
}

// injured is the lasting wound of a critical hit whose effect is the GM's to apply.
const injured = "injured"

// checkCriticalInjury has the victim of a critical hit save or be injured.
// The charts are not Muster's to give, so the GM says what the injury is.
func (a *action) checkCriticalInjury(b *blow) {
	foe := &b.defender.Fighter
	if !a.Setup.Injuries || foe.Fate == d20.Dead || a.SaveVsParalysis(foe, "save against death", nil) {
		return
	}
	// The severity dice run from a weapon smaller than its victim to one that is two sizes larger.
	larger := min(max(d20.SizeDifference(b.hand.Weapon.Size, foe.Size), -1), 2)
	severity := a.Roll(&b.attacker.Fighter, "severity of the injury", "", a.Rules.Severity[larger+1])
	a.Log("%s is injured, with a severity of %d.", foe.Name, severity)
	q := ask.Question{Who: foe.Name, What: fmt.Sprintf("which injury, for a severity of %d?", severity), Proposal: injured}
	for _, c := range a.Core.Conditions {
		if c.Ends == rules.EndsWhenHealed {
			label := d20.Condition{ID: c.ID, Stacks: 1}.Describe(a.Core, 0)
			q.Options = append(q.Options, ask.Option{Value: c.ID, Label: strings.Replace(label, " (until healed)", "", 1)})
		}
	}
	wound := injured
	if !a.playingOut() && len(q.Options) > 0 {
		wound = a.Ask(q)[0].Choice
	}
	a.inflict(b, wound)
}
