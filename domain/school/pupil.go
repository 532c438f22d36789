package school

import (
	"slices"

	"muster/domain/ask"
	"muster/domain/calendar"
	"muster/domain/chronicle"
	"muster/domain/combat"
	"muster/domain/event"
	"muster/domain/roster"
	"muster/domain/rules"
)

// World is what learning depends on beyond the pupil.
type World struct {
	Rules *rules.Set
	// Games decide what is proposed and shown. They bar nothing.
	Games    combat.Games
	Calendar calendar.Calendar
	Today    calendar.Day
	// ChangedTerms holds, by school, the terms that the GM has changed.
	ChangedTerms map[string]Terms
}

// Terms are a school's dues, fee and sign.
func (w World) Terms(school string) Terms {
	if terms, set := w.ChangedTerms[school]; set {
		return terms
	}
	s, _ := w.Rules.Fencing.School(school)
	return Terms{Dues: w.Rules.Fencing.Dues, Fee: w.Rules.Fencing.Fee, Sign: s.Sign}
}

// Pupil is a working copy of a character with all their learning. Its methods
// change only the copy, which the desk then stores, or throws away on an error.
type Pupil struct {
	World
	Sheet *roster.Character
	Student
	Studies []Study
	// Logged is what has happened to the copy.
	Logged []chronicle.Entry
}

// NewPupil copies a character and their learning. student may be nil.
func NewPupil(w World, c *roster.Character, student *Student, studies []*Study) *Pupil {
	p := &Pupil{World: w, Sheet: c.Clone(), Student: Student{Character: c.ID}}
	if student != nil {
		p.Student = student.clone()
	}
	for _, s := range studies {
		p.Studies = append(p.Studies, *s)
	}
	return p
}

// copy returns a pupil that can be changed apart from this one, with an empty log.
func (p *Pupil) copy() *Pupil {
	return &Pupil{World: p.World, Sheet: p.Sheet.Clone(), Student: p.clone(), Studies: slices.Clone(p.Studies)}
}

// Study is the pupil's progress with a subject, or nil.
func (p *Pupil) Study(name string) *Study {
	if i := slices.IndexFunc(p.Studies, func(s Study) bool { return s.Name == name }); i >= 0 {
		return &p.Studies[i]
	}
	return nil
}

// StudiesIn lists the pupil's studies of a kind that are in any of some states.
func (p *Pupil) StudiesIn(kind Kind, states ...State) []Study {
	other := func(s Study) bool { return s.Kind != kind || !slices.Contains(states, s.State) }
	return slices.DeleteFunc(slices.Clone(p.Studies), other)
}

// hasStudied reports whether the pupil has any study of a kind, in whatever state.
func (p *Pupil) hasStudied(kind Kind) bool {
	return slices.ContainsFunc(p.Studies, func(s Study) bool { return s.Kind == kind })
}

// DoesFencing reports whether schools, passes and styles concern the pupil: the campaign plays South Seas, or they have begun already.
func (p *Pupil) DoesFencing() bool {
	return p.Games.Plays(combat.SouthSeas) || p.School != "" || p.hasStudied(Pass) || p.hasStudied(Style)
}

// Knows reports whether the pupil has mastered a subject and not let it lapse.
func (p *Pupil) Knows(name string) bool {
	s := p.Study(name)
	return s != nil && s.State == Mastered
}

// Course is the course that is running, or nil.
func (p *Pupil) Course() *Study {
	if i := slices.IndexFunc(p.Studies, func(s Study) bool { return s.IsCourse() && !s.Paused() }); i >= 0 {
		return &p.Studies[i]
	}
	return nil
}

// SubjectOf describes what a study is of.
func (p *Pupil) SubjectOf(s *Study) Subject {
	// FindSubject would first look for the nearest pass to suggest, which is slow.
	if s.Kind == Technique {
		if t, err := p.Rules.KungFu.Technique(s.Name); err == nil {
			return techniqueSubject(t)
		}
	}
	subject, err := FindSubject(p.Rules, s.Name)
	if err != nil {
		return Subject{Kind: s.Kind, Name: s.Name, Tier: 1}
	}
	return subject
}

// putStudy stores the pupil's study of a subject. It replaces any earlier one, and takes over its id.
func (p *Pupil) putStudy(s Subject, study Study) *Study {
	study.Character = p.Character
	study.Kind, study.Name = s.Kind, s.Name
	if s.Kind == Pass {
		p.FirstPassFree = false
	}
	if earlier := p.Study(s.Name); earlier != nil {
		study.ID = earlier.ID
		*earlier = study
		return earlier
	}
	p.Studies = append(p.Studies, study)
	return p.Study(s.Name)
}

func (p *Pupil) removeStudy(name string) {
	p.Studies = slices.DeleteFunc(p.Studies, func(s Study) bool { return s.Name == name })
}

func (p *Pupil) log(e chronicle.Entry) {
	e.Day = p.Today
	e.Character, e.Who = p.Character, p.Sheet.Name
	e.Complete(p.Calendar)
	p.Logged = append(p.Logged, e)
}

// fact is a public event about a subject or a school.
func fact(kind event.Kind, what string) event.Event { return chronicle.Public(kind).About(what) }

// logLearning logs what the pupil did, with the dice behind it.
func (p *Pupil) logLearning(e event.Event, rolls ...ask.Answer) {
	p.log(chronicle.Entry{Kind: chronicle.Learning, Events: []event.Event{e}, Rolls: rolls})
}

// pay takes gold from the purse. A short purse becomes a debt.
func (p *Pupil) pay(account chronicle.Kind, gold int, payment event.Event) {
	if gold == 0 {
		return
	}
	p.Sheet.Gold -= gold
	payment = payment.With(chronicle.Gold, gold)
	if p.Sheet.Gold < 0 {
		payment = payment.With(chronicle.Debt, -p.Sheet.Gold)
	}
	p.log(chronicle.Entry{Kind: account, Events: []event.Event{payment}, Gold: -gold, Purse: p.Sheet.Gold})
}

// taughtBy is an event with a teacher, who may have only a name, or neither.
func taughtBy(e event.Event, teacher *Pupil, name string) event.Event {
	if teacher != nil {
		e = e.To(teacher.Character)
	}
	return e.Labelled(chronicle.TargetName, name)
}
