package desk

import (
	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/school"
)

// Candidate is a character with all that they have mastered, as a duel or a melee takes them.
// A fight's own foe has mastered nothing. It has no Sheet if there is no such character.
func (d *Desk) Candidate(id entity.ID) d20.Candidate { return d.current().candidate(id) }

func (s *state) candidate(id entity.ID) d20.Candidate {
	p := s.pupil(id)
	if p == nil {
		return d20.Candidate{Sheet: s.Sheet(id)}
	}
	c := d20.Candidate{Sheet: s.AsTheyStand(p.Sheet)}
	for _, study := range p.StudiesIn(school.Pass, school.Mastered) {
		known := d20.KnownPass{Name: study.Name, Swords: []string{study.Weapon}}
		if study.AnySword {
			known.Swords = append(known.Swords, p.Swords()...)
		}
		c.Passes = append(c.Passes, known)
	}
	for _, study := range p.StudiesIn(school.Style, school.Mastered) {
		c.Styles = append(c.Styles, study.Name)
	}
	for _, study := range p.StudiesIn(school.Technique, school.Mastered) {
		c.Techniques = append(c.Techniques, study.Name)
	}
	return c
}
