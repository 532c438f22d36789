package desk

import (
	"maps"
	"reflect"
	"slices"

	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/school"
)

func (s *state) world() school.World {
	return school.World{
		Rules: s.rules, Games: s.Settings.Games, Calendar: s.Settings.Calendar, Today: s.Settings.Today, ChangedTerms: s.Settings.Schools,
	}
}

// pupil is a working copy of a character's learning, or nil if there is no such character.
func (s *state) pupil(id entity.ID) *school.Pupil {
	c := s.Characters.Get(id)
	if c == nil {
		return nil
	}
	studies := s.Studies.Where(func(study *school.Study) bool { return study.Character == id })
	return school.NewPupil(s.world(), c, s.Students.Get(id), studies)
}

// pupils is a working copy for every character who passes a test. The test is told whether they have a school or any study.
func (s *state) pupils(keep func(c *roster.Character, isLearning bool) bool) []*school.Pupil {
	studies := map[entity.ID][]*school.Study{}
	for _, study := range s.Studies.All() {
		studies[study.Character] = append(studies[study.Character], study)
	}
	var kept []*school.Pupil
	for _, c := range s.Characters.All() {
		if student := s.Students.Get(c.ID); keep(c, student != nil || studies[c.ID] != nil) {
			kept = append(kept, school.NewPupil(s.world(), c, student, studies[c.ID]))
		}
	}
	return kept
}

// Pupil is a copy of a character with their learning, for reading; nil if there is no such character.
func (d *Desk) Pupil(id entity.ID) *school.Pupil { return d.current().pupil(id) }

// Pupils lists every character with their learning.
func (d *Desk) Pupils() []*school.Pupil {
	return d.current().pupils(func(*roster.Character, bool) bool { return true })
}

// Party lists, with their learning, the PCs who are neither dead nor retired.
// Those who have only a saga sheet are left out, unless they have taken up a school or a study.
func (d *Desk) Party() []*school.Pupil {
	s := d.current()
	return s.pupils(func(c *roster.Character, isLearning bool) bool {
		return c.Kind == roster.PC && !c.IsGone() && (isLearning || !s.SagaOnly(c))
	})
}

// WithUsualTeacher has a new course given by whoever gave the character's last, if they still can.
func (d *Desk) WithUsualTeacher(r school.Request) school.Request {
	if p := d.Pupil(r.Character); p != nil {
		return p.WithUsualTeacher(r, d.Pupil)
	}
	return r
}

// putPupil stores whatever differs in a working copy, and its log.
func (tx *draft) putPupil(p *school.Pupil) error {
	if !reflect.DeepEqual(p.Sheet, tx.Characters.Get(p.Character)) {
		if err := tx.putSheet(p.Sheet); err != nil {
			return err
		}
	}
	old := tx.Students.Get(p.Character)
	if old == nil {
		old = &school.Student{Character: p.Character}
	}
	if student := p.Student; !reflect.DeepEqual(&student, old) {
		tx.Students.Put(&student)
	}
	for _, was := range tx.Studies.Where(func(s *school.Study) bool { return s.Character == p.Character }) {
		if !slices.ContainsFunc(p.Studies, func(s school.Study) bool { return s.ID == was.ID }) {
			tx.Studies.Remove(was.ID)
		}
	}
	for _, study := range p.Studies {
		if study.ID == 0 {
			study.ID = tx.newID()
		}
		if was := tx.Studies.Get(study.ID); was == nil || *was != study {
			tx.Studies.Put(&study)
		}
	}
	for _, entry := range p.Logged {
		// Something learned earlier keeps its own day.
		tx.addEntry(entry).Day = entry.Day
	}
	return nil
}

func (d *Desk) editPupil(id entity.ID, verb string, edit func(*school.Pupil) error) error {
	return d.commit(func(tx *draft) (string, error) {
		p := tx.pupil(id)
		if p == nil {
			return "", roster.ErrNotOnRoster
		}
		if err := edit(p); err != nil {
			return "", err
		}
		p.UpdateStudies()
		return verb + p.Sheet.Name, tx.putPupil(p)
	})
}

// SetFreeSlots says how many proficiency slots a character has free.
func (d *Desk) SetFreeSlots(id entity.ID, n int) error {
	return d.editPupil(id, "Change the free slots of ", func(p *school.Pupil) error { return p.SetFreeSlots(n) })
}

// SetSchoolStanding records a character's leave to teach, their disgrace, and the schools still angry with them.
func (d *Desk) SetSchoolStanding(id entity.ID, mayTeach, disgraced bool, angered []string) error {
	return d.editPupil(id, "Change the standing of ", func(p *school.Pupil) error {
		p.SetStanding(mayTeach, disgraced, angered)
		return nil
	})
}

// SetSchoolTerms changes a school's dues, fee and secret sign.
func (d *Desk) SetSchoolTerms(name string, terms school.Terms) error {
	return d.commit(func(tx *draft) (string, error) {
		s, err := tx.rules.Fencing.School(name)
		if err == nil && terms != tx.world().Terms(s.Name) {
			schools := map[string]school.Terms{}
			maps.Copy(schools, tx.Settings.Schools)
			schools[s.Name] = terms
			tx.editSettings().Schools = schools
		}
		return "Change the terms of " + s.Name, entity.FirstError(err, terms.Check())
	})
}

// leaveSchools removes the school and studies of a character who is being deleted.
func (tx *draft) leaveSchools(c *roster.Character) error {
	if waiting := tx.Settings.Pending; waiting != nil {
		concerned := func(r school.Request) bool {
			return r.Character == c.ID || r.Teacher == c.ID || r.Act == school.Advance
		}
		if slices.ContainsFunc(waiting.Requests(), concerned) {
			return entity.Refuse(ErrRollWaiting, "a roll is waiting: make it before deleting %s", c.Name)
		}
	}
	for _, study := range tx.pupil(c.ID).Studies {
		tx.Studies.Remove(study.ID)
	}
	tx.Students.Remove(c.ID)
	return nil
}
