package melee

import (
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/event"
	"muster/domain/roster"
	"muster/domain/rules"
)

// HandoverRefusal says why the melee cannot go on as a duel on the plot, or nothing if it can.
func (m *Melee) HandoverRefusal() error {
	betweenRounds := m.Stage == Ready || m.Stage == initiative && m.Interruptible()
	switch {
	case !m.Setup.SouthSeas:
		return d20.Forbid("the dueling plot belongs to the South Seas rules")
	case !m.Fighting():
		return m.requireStage(false)
	case len(m.standing(0)) != 1 || len(m.standing(1)) != 1:
		return d20.Forbid("the plot is for two, one on each side")
	case !betweenRounds:
		return entity.Refuse(combat.ErrWrongStage, "%s is in the middle of a round: finish it first", m.Name)
	}
	for _, c := range m.State.Fighters {
		if c.Fate.IsSpellbound() || c.gaveUp() && c.ReturnsAfter > 0 || c.Underway != nil {
			return d20.Forbid("the plot is for two alone, and %s is casting or may yet come back into the fight", c.Name)
		}
	}
	for _, c := range m.fightersWhere(func(c *Combatant) bool { return c.Fate == "" }) {
		if m.Wrestling(c) || c.Mount != "" || c.Height > 0 || c.BurnRound > 0 {
			return d20.Forbid("the plot is for two who stand free on their own feet, and %s does not", c.Name)
		}
	}
	return nil
}

// Handover gives up the melee, to be fought on as a duel.
func (m *Melee) Handover() (d20.Handover, error) {
	h := d20.Handover{
		ID: m.ID, Name: m.Name, Date: m.Date, Rules: m.Rules, Scene: m.Setup.Scene, Traces: m.State.Traces, Round: m.State.Round,
		Belongings: m.Setup.Belongings,
	}
	for _, c := range m.State.Fighters {
		// The plot has one rate throughout, so a specialist whose weapon is on the ground keeps that weapon's.
		rearmed := c
		rearmed.Main.Grip = ""
		c.HalfAttacks = int(2 * rearmed.strokeRate() / rules.OneAttack)
		h.Fighters = append(h.Fighters, d20.Participant{Fighter: c.Clone(), Side: int(c.Side), Auto: c.Auto})
	}
	return h, m.HandoverRefusal()
}

// TakeOver goes on with a duel as a melee, which others can then join.
func TakeOver(h d20.Handover, find FindCandidate, set *rules.Set) *Melee {
	m := NewSouthSeas(h.ID, h.Name)
	m.Date = h.Date
	m.Rules = h.Rules
	m.Stage = Ready
	m.Setup.Scene = h.Scene
	m.Setup.Belongings = h.Belongings
	m.State.Traces = h.Traces
	m.State.Round = h.Round
	for _, p := range h.Fighters {
		e := Entrant{Character: p.ID, Side: Side(p.Side), Auto: p.Auto, Manner: p.Manner()}
		candidate := find(p.ID)
		c := m.Setup.Combatant(e, candidate, set)
		c.Fighter = p.Clone()
		// A duel that was begun with the first release knows nothing of the weapons at the belt.
		sheet := candidate.Sheet
		c.FillBelt(sheet.Weapons(set), func(item roster.Item) d20.Hand { return c.ADnDHand(sheet, set, item) })
		m.Setup.Entrants = append(m.Setup.Entrants, e)
		m.State.Fighters = append(m.State.Fighters, c)
	}
	// Whatever binds two duelists' weapons binds them to each other.
	x, y := &m.State.Fighters[0], &m.State.Fighters[1]
	x.EngagedWith, y.EngagedWith = y.ID, x.ID
	m.logEvent(event.Event{Kind: LeftPlot})
	return m
}
