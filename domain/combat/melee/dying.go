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

// cure heals a fighter, which stops any bleeding, and returns the hit points healed.
// Someone only knocked out comes round at 1 hit point, but in OSRIC real wounds leave a coma.
func (a *action) cure(c *Combatant, d dice.Expr) int {
	wasBleeding := c.Bleeding()
	rolled := max(a.Roll(&c.Fighter, "healing", "", d), 0)
	healed := a.Heal(&c.Fighter, explain.Of("", rolled))
	c.Aided = c.Bleeding()
	if c.Countdown != nil && (c.Countdown.Unit == d20.InHours || c.Fate == d20.Dying && a.curesDeathMove(c)) {
		c.Countdown = nil
		a.Log("%s is out of danger.", c.Name)
	}
	if c.Fate == d20.Dying && c.Countdown == nil {
		c.Fate = d20.Senseless
	}
	if wasBleeding && c.HP > 0 && !a.Rules.SouthSeas {
		a.AddCondition(&c.Fighter, comatose, 1, d20.RoundsATurn*a.Roll(&c.Fighter, "turns in a coma", "", a.Rules.ComaTurns))
	} else if c.Fate == d20.Senseless && c.HP > 0 && !c.HasCondition(comatose) {
		c.Fate = ""
	}
	return healed
}

func (a *action) curesDeathMove(c *Combatant) bool {
	return a.Ask(ask.YesNo("", c.Name, "is the healing cure serious wounds or better?", true))[0].Yes()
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
