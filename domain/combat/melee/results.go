package melee

import (
	"fmt"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
)

// Close lets the unaided die and marks the results as applied, which can happen only once.
func (m *Melee) Close() error {
	if m.Fighting() {
		return entity.Refuse(combat.ErrWrongStage, "%s is still being fought", m.Name)
	}
	if err := m.requireStage(m.Stage == Over); err != nil {
		return err
	}
	entry := combat.LogEntry{Text: "The results are applied."}
	for _, c := range m.fightersWhere((*Combatant).Doomed) {
		if c.DieUnlessAided() {
			entry.Lines = append(entry.Lines, "No help comes for "+c.Name+", who dies.")
			entry.Events = append(entry.Events, c.Event(d20.Died).Public())
		}
	}
	m.Stage = Applied
	m.addEntry(entry)
	return nil
}

// Results are how the melee came out.
func (m *Melee) Results() d20.Results {
	results := d20.Results{Verdict: m.Verdict(), Drawn: m.State.Outcome == Draw, Ending: string(m.State.Outcome)}
	results.Round = max(m.State.Round, 1)
	for i := range m.State.Fighters {
		c := &m.State.Fighters[i]
		results.Fighters = append(results.Fighters, d20.Result{
			Fighter: &c.Fighter,
			Won:     c.Side == m.State.Winner,
			Foes:    m.SideName(c.Side.foe()),
			Toll:    m.Losses(c),
			Apply:   func(sheet *roster.Character) { c.ApplyResults(m.Rules.D20, sheet) },
		})
	}
	return results
}

// Losses lists what the melee has cost a fighter.
func (m *Melee) Losses(c *Combatant) []string {
	lines := c.Losses(m.Rules.D20)
	alive := c.Fate != d20.Dead && (c.Aided || !c.Doomed())
	if !alive && c.DamageTaken() <= 0 {
		// Whoever dies without a wound is not called unhurt.
		lines = lines[1:]
	}
	addIf := func(holds bool, line string) {
		if holds {
			lines = append(lines, line)
		}
	}
	livesByOSRIC := alive && !m.Rules.SouthSeas
	addIf(livesByOSRIC && c.Bleeding(), fmt.Sprintf("Once healed, lies in a coma for %s turns and must rest a week.", m.Rules.ComaTurns))
	addIf(alive && c.HasCondition(d20.Comatose), "Lies in a coma, and must then rest a week.")
	for _, has := range c.Conditions {
		left := explain.Count(has.RoundsLeft(m.NextRound()), "round", "rounds")
		addIf(alive && has.ID == d20.Rigid, "Stays paralysed for "+left+".")
	}
	addIf(livesByOSRIC && c.RealHP() <= m.Rules.ScarAt, "Scarred.")
	addIf(c.Doomed() && !c.Aided, "Dies unless saved.")
	addIf(c.Fate == d20.Dead, "Dead.")
	return lines
}
