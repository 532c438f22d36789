package melee

import (
	"fmt"
	"slices"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/entity"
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
		c.Countdown = nil
		if !c.Aided {
			c.Die()
			entry.Lines = append(entry.Lines, "No help comes for "+c.Name+", who dies.")
			entry.Events = append(entry.Events, c.Event(died).Public())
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
			Apply:   func(sheet *roster.Character) { m.ApplyResults(c, sheet) },
		})
	}
	return results
}

// ApplyResults writes what the melee did to a fighter on their sheet.
func (m *Melee) ApplyResults(c *Combatant, sheet *roster.Character) {
	c.ApplyResults(m.Rules.D20, sheet)
	arms := &sheet.Arms
	arms.SavedAgainst = c.Withstood
	if slices.Contains(c.DiscardedWeapons, arms.Weapon) {
		arms.LoseWeapon()
	}
	if slices.Contains(c.DiscardedWeapons, arms.OffHand) {
		arms.OffHand = ""
	}
	if c.ShieldSacrifices == 0 || !sheet.Shield {
		return
	}
	if sheet.TypedAC != nil && c.TypedAC {
		sheet.TypedAC = new(min(c.Armour.Value, 20))
	}
	sheet.Shield = c.Shield != ""
	arms.ShieldPlus = c.ShieldPlus
	arms.Buckler = c.Buckler
}

// Losses lists what the melee has cost a fighter.
func (m *Melee) Losses(c *Combatant) []string {
	lines := c.Losses(m.Rules.D20)
	alive := c.Fate != d20.Dead && (c.Aided || !c.Doomed())
	if !alive && c.DamageTaken() <= 0 {
		// Whoever dies without a wound is not called unhurt.
		lines = lines[1:]
	}
	for _, weapon := range c.DiscardedWeapons {
		lines = append(lines, "The "+weapon+" is broken.")
	}
	addIf := func(holds bool, line string) {
		if holds {
			lines = append(lines, line)
		}
	}
	addIf(alive && c.Subdual > 0, fmt.Sprintf("Subdual damage: %d, which comes back at 1 an hour.", c.Subdual))
	addIf(c.ShieldSacrifices > 0, c.describeShieldLoss())
	addIf(alive && c.bleeding(), fmt.Sprintf("Once healed, lies in a coma for %s turns and must rest a week.", m.Rules.ComaTurns))
	addIf(alive && c.HasCondition(comatose), "Lies in a coma, and must then rest a week.")
	addIf(alive && c.RealHP() <= m.Rules.ScarAt, "Scarred.")
	addIf(c.Doomed() && !c.Aided, "Dies unless saved.")
	addIf(c.Fate == d20.Dead, "Dead.")
	return lines
}
