package desk

import (
	"muster/domain/combat/duel"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/school"
)

// duelCandidate gathers a character with what they have mastered. It has no Sheet if there is no such character.
func (s *state) duelCandidate(id entity.ID) duel.Candidate {
	p := s.pupil(id)
	if p == nil {
		return duel.Candidate{}
	}
	c := duel.Candidate{Sheet: s.AsTheyStand(p.Sheet)}
	for _, study := range p.StudiesIn(school.Pass, school.Mastered) {
		known := duel.KnownPass{Name: study.Name, Swords: []string{study.Weapon}}
		if study.AnySword {
			known.Swords = append(known.Swords, p.Swords()...)
		}
		c.Passes = append(c.Passes, known)
	}
	for _, study := range p.StudiesIn(school.Style, school.Mastered) {
		c.Styles = append(c.Styles, study.Name)
	}
	return c
}

// DuelCandidates gathers the two characters of a duel's set-up.
func (d *Desk) DuelCandidates(s *duel.Setup) [2]duel.Candidate {
	return [2]duel.Candidate{d.current().duelCandidate(s.Sides[0].Character), d.current().duelCandidate(s.Sides[1].Character)}
}

// Duelist is a character as they would enter a duel today; the zero Duelist if there is no such character.
func (d *Desk) Duelist(id entity.ID) duel.Duelist {
	c := d.current().duelCandidate(id)
	if c.Sheet == nil {
		return duel.Duelist{}
	}
	return duel.NewDuelist(c, duel.ProposeEntrant(c, d.Rules()), d.Rules())
}

// EditDuelSetup edits a duel's set-up.
func (d *Desk) EditDuelSetup(id entity.ID, edit func(*duel.Setup)) error {
	return actInFight(d, id, func(tx *draft, fight *duel.Duel) (string, error) {
		return "Change the set-up of " + fight.Name, fight.EditSetup(tx.rules.Duel, edit)
	})
}

// ChooseDuelist puts a character on one side, entered as they most likely would be.
func (d *Desk) ChooseDuelist(id entity.ID, s duel.Side, character entity.ID) error {
	return d.Together(func() error {
		c := d.current().duelCandidate(character)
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
