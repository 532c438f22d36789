package duel

import (
	"slices"
	"strings"

	"muster/domain/combat/d20"
	"muster/domain/explain"
	"muster/domain/rules"
)

// useDefence reports whether a blow meets one of some defences, which is then used up for the round.
func (a *action) useDefence(b *blow, defences ...string) bool {
	s := b.Side.Foe()
	foe := b.defender
	if foe.DefenceUsed || foe.defenceless(a.Core) || !slices.Contains(defences, foe.Plot.Defence) {
		return false
	}
	if a.DefenceRefusal(s, foe.Plot.Defence, foe.Plot.WithCloak) != nil {
		return false
	}
	hand, _ := a.defendingHand(s)
	foe.DefenceUsed = hand.Ready()
	return foe.DefenceUsed
}

// defendingHand is what a side defends with, and the modifiers that brings.
func (a *action) defendingHand(s Side) (d20.Hand, explain.Sum) {
	f := a.Fighter(s)
	if f.Plot.WithCloak {
		return f.HandWith(rules.Weapon{Name: "cloak", Size: "M"}), f.ProficiencyPenalty(f.HasSkill("cloak"), false)
	}
	if shield, has := f.shieldAsWeapon(a.Rules); has && f.Plot.Defence == shieldBlock {
		return shield, nil
	}
	if f.blocksForFree(a.Rules, *f.Plot) && !f.Armed() {
		return f.punch(a.Rules), nil
	}
	// A duelist with two weapons gives up the off hand's attack, and so defends with it.
	off := f.Off.Ready() && f.Plot.Defence != counterDisarm || !f.Main.Ready()
	return *f.hand(off), f.styleModifiers(a.Rules, off)
}

// rollAgainstBlock rolls a blow's attack, opposed by a block if it meets one, and reports whether that stopped it.
func (a *action) rollAgainstBlock(b *blow) bool {
	if !a.useDefence(b, block, shieldBlock) {
		a.RollAttacks(&b.roll)
		return false
	}
	hand, modifiers := a.defendingHand(b.Side.Foe())
	ac := explain.Of("", a.Rules.BlockAC)
	guard := a.PrepareDefence(&b.defender.Fighter, "block with the "+hand.Weapon.Name, hand, modifiers, ac)
	a.RollAttacks(&b.roll, &guard)
	stopped := b.roll.Hits() && !b.roll.Beats(guard)
	if b.roll.Hits() && guard.Hits() {
		a.Log("Both hit, and the blow lands only on the lower roll.")
	}
	if stopped && b.defender.Plot.WithCloak {
		a.checkCloakTears(b.defender, b.hand.Weapon)
	}
	return stopped
}

// tryCounter plays a defensive trap or disarm, and reports whether that stopped the blow.
func (a *action) tryCounter(b *blow) bool {
	theirs := b.attacker.handFor(a.Core, b.With)
	wielded := theirs.Holds() && (b.With == butt || theirs.Weapon.Name == b.hand.Weapon.Name)
	if b.thrown || !wielded || !a.useDefence(b, counterTrap, counterDisarm) {
		return false
	}
	s := b.Side.Foe()
	hand, modifiers := a.defendingHand(s)
	form := strings.TrimPrefix(b.defender.Plot.Defence, "counter-")
	caught := a.trapOrDisarm(s, hand, theirs, form, modifiers, a.PrepareDefence)
	if caught && b.defender.Plot.WithCloak {
		a.checkCloakTears(b.defender, b.hand.Weapon)
	}
	return caught
}

// AC is a side's armour class now, against an ordinary blow or a called shot to a location.
func (d *Duel) AC(s Side, called string) explain.Sum {
	f := d.Fighter(s)
	exposure := f.calledShotExposure(called)
	exposure.NoDexterity = d.Setup.Ground == Narrow && !d.Setup.Evasive
	parrying := d.Revealed() && f.Plot.Defence == Parry
	if d.Revealed() && f.Plot.Attack == shieldPunch && !parrying {
		exposure.NoShield = true
	}
	ac := f.StyledAC(d.Rules, exposure)
	if parrying && !f.defenceless(d.Rules.D20) {
		bonus := f.Level / 2
		if f.Warrior {
			bonus++
		}
		ac = ac.Add("parry", -bonus)
	}
	return ac
}
