package melee

import (
	"muster/domain/ask"
	"muster/domain/combat/d20"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
)

// SpareDying says whether someone left dying at the end is saved.
func (m *Melee) SpareDying(id entity.ID, saved bool) error {
	c, err := m.fighterForRuling(id, m.Stage == Over)
	if err != nil {
		return err
	}
	if !c.Doomed() {
		return d20.Forbid("%s is not dying", c.Name)
	}
	c.Aided = saved
	return nil
}

// Unaided lists those who will die when the results are applied.
func (m *Melee) Unaided() []*d20.Fighter {
	var unaided []*d20.Fighter
	for _, c := range m.fightersWhere(func(c *Combatant) bool { return c.Doomed() && !c.Aided }) {
		unaided = append(unaided, &c.Fighter)
	}
	return unaided
}

// cure rolls some healing that is no spell of Muster's, and returns the hit points healed.
func (a *action) cure(c *Combatant, d dice.Expr) int {
	rolled := max(a.Roll(&c.Fighter, "healing", "", d), 0)
	stopsDeathMove := false
	if c.Fate == d20.Dying && c.Countdown != nil && c.Countdown.Unit == d20.InRounds {
		stopsDeathMove = a.Ask(ask.YesNo("", c.Name, "is the healing cure serious wounds or better?", true))[0].Yes()
	}
	return a.Cure(&c.Fighter, explain.Of("", rolled), stopsDeathMove)
}

// Slay has the victors put to death someone whom the melee has left at their mercy.
func (m *Melee) Slay(id entity.ID) error {
	c, err := m.fighterForRuling(id, m.Stage == Over)
	if err != nil {
		return err
	}
	if err := c.SlayRefusal(); err != nil {
		return err
	}
	c.Die()
	m.logEvent(c.Event(d20.Slain))
	return nil
}
