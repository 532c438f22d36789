package d20

import (
	"fmt"

	"muster/domain/ask"
	"muster/domain/roster"
	"muster/domain/rules"
)

// UsesShield reports whether the fighter has a shield and a hand for it.
func (f *Fighter) UsesShield() bool {
	return f.Shield != "" && !f.Off.Holds() && (!f.Main.Holds() || !f.Main.Weapon.TwoHands)
}

// ShieldAsWeapon is the fighter's shield as a weapon, if one can be used.
func (f *Fighter) ShieldAsWeapon(r *rules.Fight) (Hand, bool) {
	if shield := f.shieldToStrike(r); shield != nil {
		return f.HandWith(*shield), true
	}
	return Hand{}, false
}

// HasShieldToStrike reports whether the fighter has a ShieldAsWeapon.
func (f *Fighter) HasShieldToStrike(r *rules.Fight) bool { return f.shieldToStrike(r) != nil }

func (f *Fighter) shieldToStrike(r *rules.Fight) *rules.Weapon {
	if !f.UsesShield() || f.HasTrait(r.D20, rules.NoOffArm) {
		return nil
	}
	for i := range r.Shields {
		if r.Shields[i].Size == f.Shield {
			return &r.Shields[i]
		}
	}
	return nil
}

// SacrificeShield lets a blow's target give up a shield to undo the hit, once its damage is known, and reports whether
// they did. A magic shield loses a plus instead, and one with an iron boss becomes a buckler.
func (a *Action) SacrificeShield(b *Blow, damage int, deadly bool) bool {
	foe := b.At
	fells := deadly || damage >= foe.HP+foe.DP
	if !a.maySacrificeShield(b) || foe.Hoards && !fells || !a.askSacrifice(foe, damage, fells) {
		return false
	}
	a.SetHeadline(b.Event(tookOnShield))
	foe.ShieldSacrifices++
	switch {
	case foe.ShieldPlus > 1:
		foe.ShieldPlus--
		a.Log("The shield loses a plus, and is now +%d.", foe.ShieldPlus)
	case foe.ShieldPlus == 1:
		foe.ShieldPlus = 0
		a.Log("The shield loses the last of its magic.")
	case foe.Boss && a.tables.Switches.Has(rules.IronBoss):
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

// maySacrificeShield is never true on the dueling plot, which has its own use for a shield.
func (a *Action) maySacrificeShield(b *Blow) bool {
	foe, switches := b.At, a.tables.Switches
	if a.onPlot || !foe.UsesShield() {
		return false
	}
	tooBig := switches.Has(rules.SacrificeBySize) && SizeDifference(b.By.Size, foe.Size) > 0
	if switches.Has(rules.NoSacrifice) || tooBig {
		return false
	}
	return !foe.Buckler && foe.CanAct(a.Core) && !b.Rear
}

// askSacrifice asks whether a fighter gives up the shield. They may also say to be asked only when a blow would fell them.
func (a *Action) askSacrifice(f *Fighter, damage int, fells bool) bool {
	const hoard = "hoard"
	undone := "the hit"
	if damage > 0 {
		undone = fmt.Sprintf("%d damage", damage)
	}
	q := ask.YesNo("", f.Name, "sacrifice the shield to undo "+undone+"?", fells)
	if !fells {
		q.Options = append(q.Options, ask.Option{Value: hoard, Label: "No, and stop asking", About: "Until a blow would fell them."})
	}
	answer := a.Decide(f, q)
	f.Hoards = f.Hoards || answer.Choice == hoard
	return answer.Yes()
}

func (f *Fighter) describeShieldLoss() string {
	switch {
	case f.Shield == "":
		return "The shield is destroyed."
	case f.Buckler:
		return "Only the shield's boss is left."
	case f.ShieldPlus == 0:
		return "The shield has lost its magic."
	}
	return fmt.Sprintf("The shield is down to +%d.", f.ShieldPlus)
}

// applyShieldLoss writes on a sheet what is left of a shield that has taken hits.
func (f *Fighter) applyShieldLoss(sheet *roster.Character) {
	if f.ShieldSacrifices == 0 || !sheet.Shield {
		return
	}
	if sheet.TypedAC != nil && f.TypedAC {
		sheet.TypedAC = new(min(f.Armour.Value, 20))
	}
	if f.Shield == "" {
		sheet.SetItemAt(roster.OnArm, roster.Item{})
		return
	}
	sheet.Arms.ShieldPlus = f.ShieldPlus
	sheet.Arms.Buckler = f.Buckler
}
