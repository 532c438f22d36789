package melee

import (
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/roster"
)

// Has reports whether a character has taken the field in the melee.
func (m *Melee) Has(character entity.ID) bool { return m.Fighter(character) != nil }

// Harm is what the melee itself has done to one of its fighters.
func (m *Melee) Harm(character entity.ID) roster.Harm { return m.Fighter(character).Harm() }

// SettleWounds notes that a fighter's damage so far is now on their sheet.
func (m *Melee) SettleWounds(character entity.ID) { m.Fighter(character).SettleWounds() }

// Follow brings the fighters up to date with what has befallen them elsewhere, and reports whether any changed.
// outside gives a sheet as it would stand but for this melee.
func (m *Melee) Follow(outside func(entity.ID) *roster.Character) (changed bool) {
	for i := range m.State.Fighters {
		c := &m.State.Fighters[i]
		fate, wasDoomed := c.Fate, c.Doomed()
		a := d20.NewGMAction(m.Rules.D20, m.State.Round)
		a.Follow(&c.Fighter, outside(c.ID))
		if len(a.Lines) == 0 {
			continue
		}
		changed = true
		m.addEntry(a.Entry(Wordings, m.gm()))
		// Whoever goes down once the fighting is over is tended.
		c.Aided = c.Doomed() && (c.Aided || !wasDoomed && m.Stage == Over)
		if c.Fate != fate {
			m.recheckBegunTurn(c)
			m.dropActionOf(c)
		}
	}
	if changed {
		m.endBrokenHolds()
		m.endIfDecided()
	}
	return changed
}

// dropActionOf calls off an action that is part played, if it is by or against a fighter.
func (m *Melee) dropActionOf(c *Combatant) {
	s := &m.State
	if s.Hazard != nil && slices.Contains(s.Hazard.victims(), c.ID) {
		s.Hazard = nil
		m.Pending = nil
	}
	if s.Order != nil && (m.Actor() == c || s.Order.Target == c.ID || slices.Contains(s.Order.Targets, c.ID)) {
		s.Order = nil
		m.Pending = nil
	}
}
