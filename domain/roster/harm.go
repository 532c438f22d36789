package roster

import "muster/domain/rules"

// Harm is what a running battle or fight has done to a character, and not yet written on their sheet.
type Harm struct {
	// HP and DP are the points lost, and Subdual the subdual damage taken. Healing makes them negative.
	HP, DP, Subdual int
	// Status is Dead or Captive if it has come to that, and otherwise empty.
	Status Status
	// Slots are the spell slots spent.
	Slots []Slot
}

// Suffer takes harm off the sheet. It may leave the figures out of their bounds.
func (c *Character) Suffer(h Harm) {
	c.HP -= h.HP
	c.DP -= h.DP
	c.Arms.Subdual += h.Subdual
	c.Arms.SlotsSpent = append(c.Arms.SlotsSpent, h.Slots...)
	if h.Status == Dead || h.Status != "" && c.Status == Active {
		c.Status = h.Status
	}
}

// Health is a character's hit points and defence pool.
type Health struct{ HP, MaxHP, DP, MaxDP, Subdual int }

// Health gathers the character's hit points and defence pool.
func (c *Character) Health() Health { return Health{c.HP, c.MaxHP, c.DP, c.MaxDP, c.Arms.Subdual} }

// SetHealth sets the character's hit points and defence pool, and brings them within their bounds.
func (c *Character) SetHealth(h Health) {
	c.MaxHP, c.MaxDP = h.MaxHP, h.MaxDP
	c.HP = min(max(h.HP, lowestHP), h.MaxHP)
	c.DP = min(max(h.DP, 0), h.MaxDP)
	c.Arms.Subdual = min(max(h.Subdual, 0), c.MaxHP-c.HP)
}

// MortallyHurt reports whether the character has too few hit points to be alive. Subdual damage never kills.
func (c *Character) MortallyHurt(r *rules.Set) bool {
	return c.HP+c.Arms.Subdual <= max(r.OSRIC.D20.DeadAt, lowestHP)
}
