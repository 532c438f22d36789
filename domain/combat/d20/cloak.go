package d20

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

// PullOffCloak is a Dexterity check, opposed by a foe who spends an attack on holding the cloak there, and can see to.
func (a *Action) PullOffCloak(f *Fighter) {
	var free bool
	if holder := a.arena.CloakHolder(f); holder != nil && !holder.HasTrait(a.Core, rules.Cloaked) {
		free = a.WinsContest("the struggle for the cloak", "dex", f, holder)
	} else {
		free = a.CheckAbility(f, "dex", "to pull the cloak off")
	}
	a.SetHeadline(f.Event(stillCloaked))
	if free {
		f.RemoveTrait(a.Core, rules.Cloaked)
		a.SetHeadline(f.Event(pulledCloakOff))
	}
}

// checkCloakTears has a cloak that stopped a blade save, or be torn.
func (a *Action) checkCloakTears(f *Fighter, blade rules.Weapon) {
	need := 0
	for _, kind := range strings.Split(blade.Type, "") {
		need = max(need, a.tables.CloakSaves[kind])
	}
	if need == 0 {
		return
	}
	need += f.Cloak.Rents
	face := a.Roll(f, "the cloak's save", fmt.Sprintf("%d or over", need), dice.D(20))
	switch {
	case face >= need:
		a.Log("The cloak holds: %d, needing %d.", face, need)
	case need-face >= a.tables.CloakRibbons:
		f.Cloak.Whole = false
		a.Log("The cloak is cut to ribbons: %d, needing %d.", face, need)
	default:
		f.Cloak.Rents++
		a.Log("The cloak is rent, and its later saves are 1 harder: %d, needing %d.", face, need)
	}
}
