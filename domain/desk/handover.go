package desk

import (
	"muster/domain/combat"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/entity"
)

// LeavePlot turns a duel into a South Seas melee: in its set-up, or between two rounds.
func (d *Desk) LeavePlot(id entity.ID) error {
	return d.replaceFight(id, "Turn the duel into a melee", func(tx *draft) (combat.Fight, error) {
		old := tx.Duels.Get(id)
		switch {
		case old == nil:
			return nil, combat.ErrWrongGame
		case old.Stage == duel.Planning:
			return plannedAsMelee(old), nil
		}
		handover, err := old.Handover()
		if err != nil {
			return nil, err
		}
		return melee.TakeOver(handover, d.Candidate, tx.rules), nil
	})
}

// plannedAsMelee is the set-up of a melee between those who were to duel.
func plannedAsMelee(planned *duel.Duel) *melee.Melee {
	m := melee.NewSouthSeas(planned.ID, planned.Name)
	m.Setup.Scene = planned.Setup.Scene
	m.Setup.Belongings = planned.Setup.Belongings
	for side, e := range planned.Setup.Sides {
		if e.Character != 0 {
			entrant := melee.Entrant{Character: e.Character, Side: melee.Side(side), Auto: e.Temperament != "", Manner: e.Manner}
			m.Setup.Entrants = append(m.Setup.Entrants, entrant)
		}
	}
	return m
}

// TakeToPlot turns a South Seas melee into a duel between the last two who stand, between two rounds.
func (d *Desk) TakeToPlot(id entity.ID) error {
	return d.replaceFight(id, "Take to the plot", func(tx *draft) (combat.Fight, error) {
		old := tx.Melees.Get(id)
		if old == nil {
			return nil, combat.ErrWrongGame
		}
		handover, err := old.Handover()
		if err != nil {
			return nil, err
		}
		return duel.TakeOver(handover, tx.Sheet), nil
	})
}

// replaceFight commits a fight of another kind in a fight's place. It keeps the id, and so the log and any part in a battle.
func (d *Desk) replaceFight(id entity.ID, label string, successor func(*draft) (combat.Fight, error)) error {
	return d.commit(func(tx *draft) (string, error) {
		if tx.GetFight(id) == nil {
			return "", combat.ErrGone
		}
		next, err := successor(tx)
		if err != nil {
			return "", err
		}
		tx.saveLog(next)
		tx.RemoveFight(id)
		tx.PutFight(next)
		return label, editFight(d, id, label, func(combat.Fight) error { return nil })
	})
}
