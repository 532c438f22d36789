package desk

import (
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/entity"
	"muster/domain/roster"
)

// DuelCandidates gathers the two characters of a duel's set-up.
func (d *Desk) DuelCandidates(s *duel.Setup) [2]d20.Candidate {
	return [2]d20.Candidate{d.current().candidate(s.Sides[0].Character), d.current().candidate(s.Sides[1].Character)}
}

// Duelist is a character as they would enter a duel today; the zero Duelist if there is no such character.
func (d *Desk) Duelist(id entity.ID) duel.Duelist {
	c := d.current().candidate(id)
	if c.Sheet == nil {
		return duel.Duelist{}
	}
	return duel.NewDuelist(c, duel.ProposeEntrant(c, d.Rules()), d20.NewScene(), d.Rules())
}

// EditDuelSetup edits a duel's set-up.
func (d *Desk) EditDuelSetup(id entity.ID, edit func(*duel.Setup)) error {
	return actInFight(d, id, func(tx *draft, fight *duel.Duel) (string, error) {
		return "Change the set-up of " + fight.Name, fight.EditSetup(tx.rules.Duel, edit)
	})
}

// ChooseDuelist puts a character on one side, entered as they most likely would be. With none, it empties the side.
func (d *Desk) ChooseDuelist(id entity.ID, s duel.Side, character entity.ID) error {
	return d.Together(func() error {
		if character == 0 {
			return d.EditDuelSetup(id, func(setup *duel.Setup) { setup.Sides[s] = duel.Entrant{} })
		}
		c := d.current().candidate(character)
		if c.Sheet == nil {
			return roster.ErrNotOnRoster
		}
		return d.EditDuelSetup(id, func(setup *duel.Setup) { setup.Sides[s] = duel.ProposeEntrant(c, d.Rules()) })
	})
}

// leaveDuels takes a character who is being deleted out of every duel's set-up.
func (tx *draft) leaveDuels(c *roster.Character) {
	for _, old := range tx.Duels.Where(func(d *duel.Duel) bool { return d.Has(c.ID) }) {
		fight := old.Clone()
		for i := range fight.Setup.Sides {
			if fight.Setup.Sides[i].Character == c.ID {
				fight.Setup.Sides[i].Character = 0
			}
		}
		tx.Duels.Put(fight)
	}
}
