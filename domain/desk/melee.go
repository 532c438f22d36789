package desk

import (
	"fmt"

	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/school"
)

// MeleeCandidate gathers a character with the techniques that they have mastered. It has no Sheet if there is no such character.
func (d *Desk) MeleeCandidate(id entity.ID) melee.Candidate {
	p := d.current().pupil(id)
	if p == nil {
		return melee.Candidate{}
	}
	c := melee.Candidate{Sheet: d.current().withBattleHP(p.Sheet)}
	for _, study := range p.Where(school.Technique, school.Mastered) {
		c.Techniques = append(c.Techniques, study.Name)
	}
	return c
}

// Combatant is a character as they would enter a melee today; the zero Combatant if there is no such character.
func (d *Desk) Combatant(id entity.ID) melee.Combatant {
	if c := d.MeleeCandidate(id); c.Sheet != nil {
		return melee.Enlist(c, d.Rules())
	}
	return melee.Combatant{}
}

// ArrangeMelee edits a melee's set-up.
func (d *Desk) ArrangeMelee(id entity.ID, edit func(*melee.Setup)) error {
	return actInFight(d, id, func(e *draft, f *melee.Melee) (string, error) {
		return "Change the set-up of " + f.Name, f.Rearrange(e.rules.OSRIC, edit)
	})
}

// EnterMelee puts characters on one side of a melee, before it begins or while it is fought.
func (d *Desk) EnterMelee(id entity.ID, side melee.Side, characters ...entity.ID) error {
	return actInFight(d, id, func(e *draft, f *melee.Melee) (string, error) {
		var names []string
		for _, character := range characters {
			c, err := d.MeleeCandidate(character), roster.ErrGone
			switch {
			case c.Sheet == nil:
			case f.Stage == melee.Planning:
				err = f.Rearrange(e.rules.OSRIC, func(s *melee.Setup) { s.Entrants = append(s.Entrants, melee.Propose(c.Sheet, side)) })
			default:
				err = f.Join(c, side, e.rules)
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
func (e *draft) leaveMelees(c *roster.Character) error {
	for _, old := range e.Melees.Where(func(f *melee.Melee) bool { return f.Setup.Entrant(c.ID) != nil }) {
		if old.Running() {
			return fmt.Errorf("%s is in the running melee %s: apply its results or delete it first", c.Name, old.Name)
		}
		next := old.Clone()
		next.Setup.Withdraw(c.ID)
		e.Melees.Put(next)
	}
	return nil
}
