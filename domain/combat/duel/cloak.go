package duel

import (
	"fmt"
	"strings"

	"muster/domain/dice"
	"muster/domain/rules"
)

// Cloak is a cloak that can be fought with.
type Cloak struct {
	Whole bool `json:"whole,omitzero"`
	// Rents counts failed saves, each making the next harder.
	Rents int `json:"rents,omitzero"`
}

// pullOffCloak is a Dexterity check, opposed by a foe who spends an attack on holding the cloak there.
func (a *action) pullOffCloak(b *blow) {
	f, foe := b.attacker, b.defender
	var free bool
	if foe.Declared.Stunt == HoldCloak && len(a.plannedAttacks(b.Side.Foe(), *foe.Plot)) > 0 && !foe.defenceless(a.Core) {
		free = a.WinsContest("the struggle for the cloak", "dex", &f.Fighter, &foe.Fighter)
	} else {
		free = a.CheckAbility(&f.Fighter, "dex", "to pull the cloak off")
	}
	a.SetHeadline(f.Event(stillCloaked))
	if free {
		f.RemoveTrait(a.Core, rules.Cloaked)
		a.SetHeadline(f.Event(pulledCloakOff))
	}
}

// checkCloakTears has a cloak that stopped a blade save, or be torn.
func (a *action) checkCloakTears(f *Duelist, blade rules.Weapon) {
	need := 0
	for _, kind := range strings.Split(blade.Type, "") {
		need = max(need, a.Rules.CloakSaves[kind])
	}
	if need == 0 {
		return
	}
	need += f.Cloak.Rents
	face := a.Roll(&f.Fighter, "the cloak's save", fmt.Sprintf("%d or over", need), dice.D(20))
	switch {
	case face >= need:
		a.Log("The cloak holds: %d, needing %d.", face, need)
	case need-face >= a.Rules.CloakRibbons:
		f.Cloak.Whole = false
		a.Log("The cloak is cut to ribbons: %d, needing %d.", face, need)
	default:
		f.Cloak.Rents++
		a.Log("The cloak is rent, and its later saves are 1 harder: %d, needing %d.", face, need)
	}
}
