package duel

import "slices"

// PassUse is a secret pass that was made in front of whoever was watching, and so may be stolen.
//
// The duel only records it. Package desk lists the witnesses: everyone in play but the two duelists,
// or nobody if Setup.Secret is set. Package school rolls a witness's attempt to steal it.
type PassUse struct {
	By     Side   `json:"by,omitzero"`
	Pass   string `json:"pass,omitzero"`
	Weapon string `json:"weapon,omitzero"`
}

// recordPassSeen notes that onlookers have seen a pass, whether or not the foe then resists it.
// The same pass by the same duelist with the same sword is noted once.
func (a *action) recordPassSeen(b *blow, pass string) {
	seen := PassUse{By: b.Side, Pass: pass, Weapon: b.hand.Weapon.Name}
	if !slices.Contains(a.State.Used, seen) {
		a.State.Used = append(a.State.Used, seen)
	}
}
