package desk

import (
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
)

// Combatant is a character as they would enter a melee today; the zero Combatant if there is no such character.
func (d *Desk) Combatant(id entity.ID) melee.Combatant {
	if c := d.Candidate(id); c.Sheet != nil {
		return melee.NewCombatant(c, d.Rules())
	}
	return melee.Combatant{}
}

// EditMeleeSetup edits a melee's set-up.
func (d *Desk) EditMeleeSetup(id entity.ID, edit func(*melee.Setup)) error {
	return actInFight(d, id, func(tx *draft, f *melee.Melee) (string, error) {
		return "Change the set-up of " + f.Name, f.EditSetup(tx.rules, edit)
	})
}

// EnterMelee puts characters on one side of a melee, before it begins or while it is fought.
// A duel that they join becomes a South Seas melee.
func (d *Desk) EnterMelee(id entity.ID, side melee.Side, characters ...entity.ID) error {
	return d.asMelee(id, func() error { return d.enterMelee(id, side, characters) })
}

// PartyOutside lists the PCs who are fit to fight, and are not yet in a melee.
func (d *Desk) PartyOutside(id entity.ID) []entity.ID {
	s := d.current()
	m := s.Melees.Get(id)
	return idsOf(s.FitToFight(func(c *roster.Character) bool { return c.Kind == roster.PC && m != nil && m.Setup.Entrant(c.ID) == nil }))
}

// asMelee runs an action on a melee, after making one of a duel.
func (d *Desk) asMelee(id entity.ID, action func() error) error {
	return d.Together(func() error {
		if d.current().Duels.Get(id) != nil {
			if err := d.LeavePlot(id); err != nil {
				return err
			}
		}
		return action()
	})
}

func (d *Desk) enterMelee(id entity.ID, side melee.Side, characters []entity.ID) error {
	return actInFight(d, id, func(tx *draft, f *melee.Melee) (string, error) {
		if err := tx.checkFreeToFight(id, characters...); err != nil && f.Fighting() {
			return "", err
		}
		var names []string
		for _, character := range characters {
			c := d.Candidate(character)
			if tx.Characters.Get(character) == nil && !f.Setup.HasFoe(character) {
				return "", roster.ErrNotOnRoster
			}
			if err := f.Setup.CheckNameFree(c.Sheet); err != nil {
				return "", err
			}
			var err error
			if f.Stage == melee.Planning {
				err = f.EditSetup(tx.rules, func(s *melee.Setup) {
					s.Entrants = append(s.Entrants, melee.ProposeEntrant(c, side, tx.rules))
				})
			} else {
				err = f.Join(c, side, tx.rules)
			}
			if err != nil {
				return "", err
			}
			names = append(names, c.Sheet.Name)
		}
		return "Bring in " + explain.List(names, "and"), nil
	})
}

// leaveMelees takes a character who is being deleted out of every melee's set-up.
func (tx *draft) leaveMelees(c *roster.Character) {
	for _, old := range tx.Melees.Where(func(f *melee.Melee) bool { return f.Setup.Entrant(c.ID) != nil }) {
		next := old.Clone()
		next.Setup.Withdraw(c.ID)
		tx.Melees.Put(next)
	}
}
