package melee

import (
	"muster/domain/combat/d20"
	"muster/domain/entity"
)

// AddEffect puts an effect of the GM's own on some fighters, for so many rounds from the one being fought or about to be.
func (m *Melee) AddEffect(effect d20.OwnEffect, rounds int, on []entity.ID) error {
	if err := m.interrupt(m.Fighting()); err != nil {
		return err
	}
	fighters, err := m.namedOnField(on)
	if err != nil {
		return err
	}
	entry, err := d20.NewGMAction(m.Rules.D20, m.NextRound()).AddOwnEffect(effect, rounds, fightersOf(fighters))
	if err != nil {
		return err
	}
	m.addEntry(entry)
	return nil
}
