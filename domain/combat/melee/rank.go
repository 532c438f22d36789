package melee

import (
	"muster/domain/combat/d20"
	"muster/domain/entity"
)

// Screened reports whether a fighter stands back with someone of their side in front.
func (m *Melee) Screened(c *Combatant) bool {
	return c.Back && m.anyFighter(func(other *Combatant) bool { return other.Side == c.Side && other.holdsFront() })
}

// holdsFront reports whether the fighter stands between the foe and those who stand back.
func (c *Combatant) holdsFront() bool {
	away := c.Height >= aloftFrom || c.Tally.Withdrew || c.HasCondition(d20.Ethereal)
	return !c.Back && c.Fate == "" && !away && !c.HasCondition(d20.Asleep)
}

// SetRank has some fighters stand back or in front, before the melee begins or while it is fought. It takes them no time.
func (m *Melee) SetRank(back bool, who ...entity.ID) error {
	if m.Stage == Planning {
		return m.Setup.setRank(back, who)
	}
	var moved []entity.ID
	for _, id := range who {
		c, err := m.fighterForRuling(id, m.Fighting())
		if err != nil {
			return err
		}
		if !c.onField() {
			return d20.Forbid("%s is no longer on the field", c.Name)
		}
		if c.Back != back {
			c.Back = back
			moved = append(moved, id)
		}
	}
	if moved == nil {
		return d20.Forbid("that would change nobody's rank")
	}
	kind := cameForward
	if back {
		kind = stoodBack
	}
	m.logEvent(d20.GroupEvent(kind, moved, nil))
	return nil
}

func (s *Setup) setRank(back bool, who []entity.ID) error {
	for _, id := range who {
		e := s.Entrant(id)
		if e == nil {
			return d20.Forbid("only someone in the melee can take a rank")
		}
		e.Back = back
	}
	return nil
}
