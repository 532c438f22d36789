package melee

import (
	"muster/domain/combat/d20"
	"muster/domain/explain"
	"muster/domain/rules"
)

// roundsAShot is how many rounds each shot of the weapon in hand takes. It is over 1 only for the like of a heavy crossbow.
func (c *Combatant) roundsAShot(r *rules.Fight) int {
	h := c.LeadingHand()
	if !h.Holds() || !h.Weapon.Missile() {
		return 1
	}
	return explain.DivUp(int(rules.OneAttack), int(c.rateOfFire(r, h)))
}

// shootingRound is the round for the purpose of loading, in which the segments of surprise come before the first.
func (m *Melee) shootingRound() int {
	if m.State.Ambush > 0 {
		return 0
	}
	return m.State.Round
}

// mustLoad reports whether a fighter holds a slow weapon that has been shot and is not yet loaded again.
func (m *Melee) mustLoad(c *Combatant) bool {
	return m.shootingRound() < c.LoadedIn && c.roundsAShot(m.Rules) > 1
}

// startLoading follows a blow, in case it was the shot of a slow weapon.
func (m *Melee) startLoading(b *d20.Blow) {
	c := m.Fighter(b.By.ID)
	if rounds := c.roundsAShot(m.Rules); rounds > 1 && b.Weapon.Missile() {
		c.LoadedIn = m.shootingRound() + rounds
	}
}
