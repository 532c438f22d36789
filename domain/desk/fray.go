package desk

import (
	"fmt"

	"muster/domain/campaign"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/fray"
	"muster/domain/roster"
	"muster/domain/school"
)

var frays = arena[fray.Fray, *fray.Fray]{func(c *campaign.Campaign) *campaign.Archive[fray.Fray] { return &c.Frays }, fray.ErrGone}

// Adept gathers a character with the techniques that they have mastered. It has no Sheet if there is no such character.
func (d *Desk) Adept(id entity.ID) fray.Candidate {
	p := d.now().pupil(id)
	if p == nil {
		return fray.Candidate{}
	}
	c := fray.Candidate{Sheet: d.now().asOnField(p.Sheet)}
	for _, study := range p.Where(school.Technique, school.Mastered) {
		c.Techniques = append(c.Techniques, study.Name)
	}
	return c
}

// Combatant is a character as they would enter a melee today; the zero Combatant if there is no such character.
func (d *Desk) Combatant(id entity.ID) fray.Combatant {
	if c := d.Adept(id); c.Sheet != nil {
		return fray.Enlist(c, d.Rules())
	}
	return fray.Combatant{}
}

// AddMelee opens the set-up of a new melee.
func (d *Desk) AddMelee(name string) (entity.ID, error) {
	return frays.add(d, func(id entity.ID) fray.Fray {
		next := fray.New(name)
		next.ID = id
		return next
	})
}

// RenameMelee changes a melee's name.
func (d *Desk) RenameMelee(id entity.ID, name string) error {
	return frays.in(d, id, "Rename the melee", func(f *fray.Fray) error { f.Name = name; return nil })
}

// RemoveMelee deletes a melee and its log. Results already applied stay applied.
func (d *Desk) RemoveMelee(id entity.ID) error { return frays.remove(d, id) }

// ArrangeMelee edits a melee's set-up.
func (d *Desk) ArrangeMelee(id entity.ID, edit func(*fray.Setup)) error {
	return frays.with(d, id, func(e *draft, f *fray.Fray) (string, error) {
		return "Change the set-up of " + f.Name, f.Rearrange(e.rules.OSRIC, edit)
	})
}

// EnterMelee puts characters on one side of a melee, before it begins or while it is fought.
func (d *Desk) EnterMelee(id entity.ID, side fray.Side, characters ...entity.ID) error {
	return frays.with(d, id, func(e *draft, f *fray.Fray) (string, error) {
		var names []string
		for _, character := range characters {
			c, err := d.Adept(character), roster.ErrGone
			switch {
			case c.Sheet == nil:
			case f.Stage == fray.Planning:
				err = f.Rearrange(e.rules.OSRIC, func(s *fray.Setup) { s.Entrants = append(s.Entrants, fray.Propose(c.Sheet, side)) })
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

// BeginMelee fixes the set-up.
func (d *Desk) BeginMelee(id entity.ID) error {
	return frays.with(d, id, func(e *draft, f *fray.Fray) (string, error) {
		return "Begin " + f.Name, f.Begin(d.Adept, e.rules, e.Date())
	})
}

// leaveMelees takes a character who is being deleted out of every melee's set-up.
func (e *draft) leaveMelees(c *roster.Character) error {
	for _, old := range e.Frays.Where(func(f *fray.Fray) bool { return f.Setup.Entrant(c.ID) != nil }) {
		if old.Running() {
			return fmt.Errorf("%s is in the running melee %s: apply its results or delete it first", c.Name, old.Name)
		}
		next := old.Clone()
		next.Setup.Withdraw(c.ID)
		e.Frays.Put(next)
	}
	return nil
}
