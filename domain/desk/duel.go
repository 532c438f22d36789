package desk

import (
	"fmt"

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
	c := duel.Candidate{Sheet: s.withBattleHP(p.Sheet)}
	for _, study := range p.Where(school.Pass, school.Mastered) {
		known := duel.KnownPass{Name: study.Name, Swords: []string{study.Weapon}}
		if study.AnySword {
			known.Swords = append(known.Swords, p.Swords()...)
		}
		c.Passes = append(c.Passes, known)
	}
	for _, study := range p.Where(school.Style, school.Mastered) {
		c.Styles = append(c.Styles, study.Name)
	}
	return c
}

// Candidates gathers the two characters of a set-up.
func (d *Desk) Candidates(s *duel.Setup) [2]duel.Candidate {
	return [2]duel.Candidate{d.current().duelCandidate(s.Sides[0].Character), d.current().duelCandidate(s.Sides[1].Character)}
}

// Duelist is a character as they would enter a duel today; the zero Duelist if there is no such character.
func (d *Desk) Duelist(id entity.ID) duel.Duelist {
	c := d.current().duelCandidate(id)
	if c.Sheet == nil {
		return duel.Duelist{}
	}
	return duel.Enlist(c, duel.Propose(c, d.Rules()), d.Rules())
}

// continueRound commits an action that carries on a round, and shares its undo step.
func (d *Desk) continueRound(id entity.ID, action func(*duel.Duel) error) error {
	return actInFight(d, id, func(e *draft, next *duel.Duel) (string, error) {
		e.Joins = id
		return next.UndoLabel(), action(next)
	})
}

// Rearrange edits a duel's set-up.
func (d *Desk) Rearrange(id entity.ID, edit func(*duel.Setup)) error {
	return actInFight(d, id, func(e *draft, next *duel.Duel) (string, error) {
		return "Change the set-up of " + next.Name, next.Rearrange(e.rules.Duel, edit)
	})
}

// ChooseDuelist puts a character on one side, entered as they most likely would be.
func (d *Desk) ChooseDuelist(id entity.ID, s duel.Side, character entity.ID) error {
	return d.Together(func() error {
		c := d.current().duelCandidate(character)
		if c.Sheet == nil {
			return roster.ErrGone
		}
		return d.Rearrange(id, func(setup *duel.Setup) { setup.Sides[s] = duel.Propose(c, d.Rules()) })
	})
}

// leaveDuels takes a character who is being deleted out of every duel's set-up.
func (e *draft) leaveDuels(c *roster.Character) error {
	for _, old := range e.Duels.Where(func(d *duel.Duel) bool { return d.Has(c.ID) }) {
		if old.Running() {
			return fmt.Errorf("%s is in the running duel %s: apply its results or delete it first", c.Name, old.Name)
		}
		next := old.Clone()
		for i := range next.Setup.Sides {
			if next.Setup.Sides[i].Character == c.ID {
				next.Setup.Sides[i].Character = 0
			}
		}
		e.Duels.Put(next)
	}
	return nil
}
