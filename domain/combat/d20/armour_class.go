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
	return f.AppendFightingAC(nil, r, e, round)
}

// AppendFightingAC is FightingAC in some empty room.
func (f *Fighter) AppendFightingAC(room explain.Sum, r *rules.Fight, e Exposure, round int) explain.Sum {
	e.NoShield = e.NoShield || f.Shield != "" && f.HasTrait(r.D20, rules.OffGuard)
	e.NoDexterity = e.NoDexterity || f.isOffGuard(r.D20)
	ac := f.appendAC(room, r.D20, e)
	if f.Style != "" || len(f.Skills) > 0 {
		ac = ac.Append("style", -f.ActiveStyle(r).AC).Append("martial art", -f.unarmouredMartialArts(r).AC)
	}
	if e.Parrying && !f.Defenceless(r.D20) {
		ac = ac.Append("parry", -f.ParryBonus())
	}
	return ac.AppendAll(f.kungFuAC(r, e, round))
}

// isOffGuard reports whether the fighter is in no state to dodge.
func (f *Fighter) isOffGuard(core *rules.D20) bool {
	return f.Fate == Senseless || f.Underway != nil || f.hasAnyTrait(core, rules.OffGuard, rules.Headlong)
}

// AC is the armour class of the fighter's armour, shield, Dexterity and conditions.
func (f *Fighter) AC(core *rules.D20, e Exposure) explain.Sum { return f.appendAC(nil, core, e) }

func (f *Fighter) appendAC(room explain.Sum, core *rules.D20, e Exposure) explain.Sum {
	hasShield := f.Shield != ""
	shieldCounts := f.UsesShield() && !e.NoShield && !f.HasTrait(core, rules.NoOffArm)
	shieldBonus := 1 + f.ShieldPlus
	dexAC := e.dexterityAC(f.DexAC)
	ac := room
	ac = append(ac, f.Armour)
	if f.TypedAC {
		// A typed AC already counts the shield and Dexterity, so they are taken back out.
		if hasShield && !shieldCounts {
			ac = ac.Append("without the shield", shieldBonus)
		}
		ac = ac.Append("without Dexterity", dexAC-f.DexAC)
	} else {
		if e.NoArmour {
			ac[0] = explain.Term{Label: "bare", Value: 10}
		}
		if shieldCounts {
			ac = ac.Append("shield", -shieldBonus)
		}
		ac = ac.Append("Dexterity", dexAC)
	}
	if dex := f.CurrentDex(core); dex != f.Dex {
		ac = ac.Append(fmt.Sprintf("for Dexterity of only %d", dex), e.dexterityAC(core.DexterityAC.At(dex))-dexAC)
	}
	for i := range f.Conditions {
		c := &f.Conditions[i]
		if c.Own.Label != "" {
			ac = ac.Append(c.Own.Label, c.Own.AC)
		} else if worse := c.Rule(core).WorsensACBy(ac.Total(), c.Stacks); worse != 0 {
			ac = ac.Append(c.Name(core), worse)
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
