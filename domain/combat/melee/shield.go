package melee

import (
	"fmt"

	"muster/domain/ask"
	"muster/domain/combat/d20"
	"muster/domain/rules"
)

// shieldCounts reports whether a fighter's shield counts against a foe's next attack.
func (m *Melee) shieldCounts(c, foe *Combatant, rear bool) bool {
	switch {
	case !c.usesShield() || rear || c.Fate != "" || c.HasTrait(m.Rules.D20, rules.OffGuard):
		return false
	case c.Buckler:
		return foe == nil || c.Tally.BucklerFoe == 0 || c.Tally.BucklerFoe == foe.ID
	}
	return foe == nil || c.Tally.ShieldBlocks < m.Rules.ShieldBlocks[c.Shield]
}

// usesShield reports whether the fighter has a shield and a hand for it.
func (c *Combatant) usesShield() bool {
	return c.Shield != "" && !c.Off.Holds() && (!c.Main.Holds() || !c.Main.Weapon.TwoHands)
}

// sacrificeShield lets the foe give up a shield to undo a hit, once its damage is known, and reports whether they did.
// A magic shield loses a plus instead, and one with an iron boss becomes a buckler.
func (a *action) sacrificeShield(damage int, deadly bool) bool {
	foe := a.foe
	fells := deadly || damage >= foe.HP+foe.DP
	if !a.maySacrificeShield() || foe.Hoards && !fells || !a.askSacrifice(damage, fells) {
		return false
	}
	a.SetHeadline(a.event(tookOnShield))
	foe.ShieldSacrifices++
	switch {
	case foe.ShieldPlus > 1:
		foe.ShieldPlus--
		a.Log("The shield loses a plus, and is now +%d.", foe.ShieldPlus)
	case foe.ShieldPlus == 1:
		foe.ShieldPlus = 0
		a.Log("The shield loses the last of its magic.")
	case foe.Boss && a.Rules.Switches.Has(rules.IronBoss):
		foe.Buckler = true
		a.Log("The shield is hacked away. Its boss serves as a buckler, against one foe.")
		return true
	default:
		foe.Shield = ""
		a.Log("The shield is destroyed.")
	}
	foe.LoseShieldPoint()
	return true
}

func (a *action) maySacrificeShield() bool {
	foe := a.foe
	tooBig := a.Rules.Switches.Has(rules.SacrificeBySize) && d20.SizeDifference(a.actor.Size, foe.Size) > 0
	if a.Rules.Switches.Has(rules.NoSacrifice) || tooBig {
		return false
	}
	return foe.usesShield() && !foe.Buckler && foe.canAct(a.Core) && !a.order.Rear
}

// askSacrifice asks whether the foe gives up the shield. They may also say to be asked only when a blow would fell them.
func (a *action) askSacrifice(damage int, fells bool) bool {
	const hoard = "hoard"
	undone := "the hit"
	if damage > 0 {
		undone = fmt.Sprintf("%d damage", damage)
	}
	q := ask.YesNo("", a.foe.Name, "sacrifice the shield to undo "+undone+"?", fells)
	if !fells {
		q.Options = append(q.Options, ask.Option{Value: hoard, Label: "No, and stop asking", About: "Until a blow would fell them."})
	}
	answer := a.askFighter(a.foe, q)
	a.foe.Hoards = a.foe.Hoards || answer.Choice == hoard
	return answer.Yes()
}

func (c *Combatant) describeShieldLoss() string {
	switch {
	case c.Shield == "":
		return "The shield is destroyed."
	case c.Buckler:
		return "Only the shield's boss is left."
	case c.ShieldPlus == 0:
		return "The shield has lost its magic."
	}
	return fmt.Sprintf("The shield is down to +%d.", c.ShieldPlus)
}
