package school

import (
	"slices"

	"muster/domain/entity"
)

// Teacher is whoever gives a course: a character on the roster, or else only a name.
type Teacher struct {
	Character entity.ID `json:"character,omitzero"`
	Name      string    `json:"name,omitzero"`
}

// rememberTeacher notes who gives a new course, or that nobody in particular does. teacher may be nil.
func (p *Pupil) rememberTeacher(course *Study, teacher *Pupil) {
	if course.State != Training || course.Source != FromTeacher {
		return
	}
	if course.Teacher == "" {
		delete(p.Teachers, course.Kind)
		return
	}
	if p.Teachers == nil {
		p.Teachers = map[Kind]Teacher{}
	}
	p.Teachers[course.Kind] = Teacher{Name: course.Teacher}
	if teacher != nil {
		p.Teachers[course.Kind] = Teacher{Character: teacher.Character}
	}
}

// WithUsualTeacher has a new course given by whoever gave the pupil's last of that kind. One on the roster, whom find
// looks up, must be at hand and able to teach it: for the master's roll, every pass that might come up.
func (p *Pupil) WithUsualTeacher(r Request, find func(entity.ID) *Pupil) Request {
	subjects := p.newSubjectsIn(r)
	named := r.Teacher != 0 || r.TeacherName != ""
	selfTaught := r.Source == FromManual || r.Source == FromObservation
	if r.Act != Begin || named || selfTaught || len(subjects) == 0 {
		return r
	}
	usual := p.Teachers[subjects[0].Kind]
	r.TeacherName = usual.Name
	teacher := find(usual.Character)
	cannotTeach := func(s Subject) bool { return len(teacher.teachingRefusals(s)) > 0 }
	if teacher != nil && teacher.CanTrain() && !slices.ContainsFunc(subjects, cannotTeach) {
		r.Teacher = usual.Character
	}
	return r
}

// newSubjectsIn lists what a request might start the pupil on: its subject, or the passes that the master could roll.
func (p *Pupil) newSubjectsIn(r Request) []Subject {
	if r.Subject == "" {
		return slices.DeleteFunc(Subjects(p.Rules), func(s Subject) bool {
			return s.Kind != Pass || s.School != p.School || s.Tier != r.Tier || p.Study(s.Name) != nil
		})
	}
	s, err := FindSubject(p.Rules, r.Subject)
	if err != nil || p.checkNotBegun(s) != nil {
		return nil
	}
	return []Subject{s}
}
