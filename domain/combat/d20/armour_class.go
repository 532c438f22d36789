package d20

import (
	"fmt"

	"muster/domain/explain"
	"muster/domain/rules"
)

// Exposure says what part of a fighter's usual protection counts against a blow.
type Exposure struct {
	NoArmour, NoShield, NoDexterity bool
	// ToUnarmed is set against a bare-handed blow, and Parrying for a fighter who does nothing but parry.
	ToUnarmed, Parrying bool
}

// FightingAC is the fighter's armour class against a blow in some round, with all that they have learned.
func (f *Fighter) FightingAC(r *rules.Fight, e Exposure, round int) explain.Sum {
	e.NoShield = e.NoShield || f.Shield != "" && f.HasTrait(r.D20, rules.OffGuard)
	e.NoDexterity = e.NoDexterity || f.isOffGuard(r.D20)
	ac := f.AC(r.D20, e)
	if f.Style != "" || len(f.Skills) > 0 {
		ac = ac.Add("style", -f.ActiveStyle(r).AC).Add("martial art", -f.unarmouredMartialArts(r).AC)
	}
	if e.Parrying && !f.Defenceless(r.D20) {
		ac = ac.Add("parry", -f.ParryBonus())
	}
	return ac.Join(f.kungFuAC(r, e, round))
}

// isOffGuard reports whether the fighter is in no state to dodge.
func (f *Fighter) isOffGuard(core *rules.D20) bool {
	return f.Fate == Senseless || f.Underway != nil || f.hasAnyTrait(core, rules.OffGuard, rules.Headlong)
}

// AC is the armour class of the fighter's armour, shield, Dexterity and conditions.
func (f *Fighter) AC(core *rules.D20, e Exposure) explain.Sum {
	hasShield := f.Shield != ""
	shieldCounts := f.UsesShield() && !e.NoShield && !f.HasTrait(core, rules.NoOffArm)
	shieldBonus := 1 + f.ShieldPlus
	dexAC := e.dexterityAC(f.DexAC)
	ac := explain.Sum{f.Armour}
	if f.TypedAC {
		// A typed AC already counts the shield and Dexterity, so they are taken back out.
		if hasShield && !shieldCounts {
			ac = ac.Add("without the shield", shieldBonus)
		}
		ac = ac.Add("without Dexterity", dexAC-f.DexAC)
	} else {
		if e.NoArmour {
			ac = explain.Of("bare", 10)
		}
		if shieldCounts {
			ac = ac.Add("shield", -shieldBonus)
		}
		ac = ac.Add("Dexterity", dexAC)
	}
	if dex := f.CurrentDex(core); dex != f.Dex {
		ac = ac.Add(fmt.Sprintf("for Dexterity of only %d", dex), e.dexterityAC(core.DexterityAC.At(dex))-dexAC)
	}
	for _, c := range f.Conditions {
		if c.Own.Label != "" {
			ac = ac.Add(c.Own.Label, c.Own.AC)
		} else {
			ac = c.Rule(core).WorsenAC(ac, c.Stacks)
		}
	}
	return ac
}

// dexterityAC is as much of Dexterity's adjustment to AC as counts. A bonus can be lost, but a penalty never.
func (e Exposure) dexterityAC(adjustment int) int {
	if e.NoDexterity {
		return max(adjustment, 0)
	}
	return adjustment
}

// LoseShieldPoint keeps a typed AC, which counts the shield, in step with a shield that is lost or loses a plus.
func (f *Fighter) LoseShieldPoint() {
	if f.TypedAC {
		f.Armour.Value++
	}
}
