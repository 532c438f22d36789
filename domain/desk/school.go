package desk

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"muster/domain/ask"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/school"
)

// learningID is the Act.Opens of a waiting school procedure, of which a campaign has at most one.
const learningID entity.ID = -1

func (s *state) world() school.World {
	return school.World{Rules: s.rules, Calendar: s.Settings.Calendar, Today: s.Settings.Today, Set: s.Settings.Schools}
}

// pupil is a working copy of a character's learning, or nil if there is no such character.
func (s *state) pupil(id entity.ID) *school.Pupil {
	c := s.Characters.Get(id)
	if c == nil {
		return nil
	}
	return school.NewPupil(s.world(), c, s.Students.Get(id), s.Studies.Where(func(study *school.Study) bool { return study.Character == id }))
}

// pupils is pupil for every character who passes a test, which is told whether they have a school or any study.
func (s *state) pupils(keep func(c *roster.Character, learning bool) bool) []*school.Pupil {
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

// Pupils is Pupil for every character.
func (d *Desk) Pupils() []*school.Pupil {
	return d.current().pupils(func(*roster.Character, bool) bool { return true })
}

// Party is Pupil for every PC who is neither dead nor retired.
func (d *Desk) Party() []*school.Pupil {
	return d.current().pupils(func(c *roster.Character, _ bool) bool {
		return c.Kind == roster.PC && c.Status != roster.Dead && c.Status != roster.Retired
	})
}

// putPupil stores whatever differs in a working copy, and its log.
func (e *draft) putPupil(p *school.Pupil) error {
	if !reflect.DeepEqual(p.Sheet, e.Characters.Get(p.Character)) {
		if err := e.putSheet(p.Sheet); err != nil {
			return err
		}
	}
	old := e.Students.Get(p.Character)
	if old == nil {
		old = &school.Student{Character: p.Character}
	}
	if student := p.Student; !reflect.DeepEqual(&student, old) {
		e.Students.Put(&student)
	}
	for _, was := range e.Studies.Where(func(s *school.Study) bool { return s.Character == p.Character }) {
		if !slices.ContainsFunc(p.Studies, func(s school.Study) bool { return s.ID == was.ID }) {
			e.Studies.Remove(was.ID)
		}
	}
	for _, study := range p.Studies {
		if study.ID == 0 {
			study.ID = e.newID()
		}
		if was := e.Studies.Get(study.ID); was == nil || *was != study {
			e.Studies.Put(&study)
		}
	}
	for _, entry := range p.Logged {
		e.addEntry(entry)
	}
	return nil
}

// Learn carries out a request as far as it can go without the GM's dice.
// A refusal that the GM can overrule is a school.Refusals.
func (d *Desk) Learn(r school.Request) error {
	return d.commit(func(e *draft) (string, error) {
		if waiting := e.Settings.Pending; waiting != nil {
			return "", fmt.Errorf("a roll is waiting on the Schools tab (%s): make it or undo first", e.learningLabel(waiting.Request))
		}
		if r.Act == school.Advance && r.Until < e.Settings.Today {
			return "", ErrBackwards
		}
		return e.learningLabel(r), d.playRequest(e, school.PendingRequest{Request: r}, nil)
	})
}

// AnswerLearning replies to the waiting request's questions. It shares an undo step with that request.
// A request that edits made meanwhile have barred is called off, so that it cannot hold up all learning.
func (d *Desk) AnswerLearning(replies ask.Replies) error {
	return d.commit(func(e *draft) (string, error) {
		waiting := e.Settings.Pending
		if waiting == nil {
			return "", ErrNoQuestion
		}
		e.Joins = learningID
		label := e.learningLabel(waiting.Request)
		if err := e.checkStillAllowed(waiting); err != nil {
			e.editSettings().Pending = nil
			e.addEntryAbout(e.Characters.Get(waiting.Request.Character), chronicle.Entry{Kind: chronicle.Learning, Text: fmt.Sprintf("Called off (%s): %v.", label, err)})
			return label, nil
		}
		return label, d.playRequest(e, *waiting, replies)
	})
}

// checkStillAllowed says why a waiting request would now be refused, whatever the dice still to come.
func (e *draft) checkStillAllowed(p *school.PendingRequest) error {
	if p.Request.Act == school.Advance {
		return nil
	}
	trial := *e
	if err := trial.applyRequest(p.Request, ask.Resume(p.Answers, ask.Source{Mode: ask.AllThrown})); !errors.Is(err, ask.ErrWaiting) {
		return err
	}
	return nil
}

// FinishLearning is AnswerLearning, with Muster rolling whatever else comes up.
func (d *Desk) FinishLearning(replies ask.Replies) error {
	return d.withMusterRolling(func() error { return d.AnswerLearning(replies) })
}

// Learning names the request that is waiting, if any.
func (d *Desk) Learning() string {
	if c := d.current(); c.Settings.Pending != nil {
		return c.learningLabel(c.Settings.Pending.Request)
	}
	return ""
}

func (s *state) learningLabel(r school.Request) string {
	if c := s.Characters.Get(r.Character); c != nil {
		return r.Label(c.Name)
	}
	return "Advance to " + s.Settings.Calendar.Format(r.Until)
}

// playRequest runs a request until it is done or waits. Time that passed before a
// waiting roll has passed for good, so the calendar stands at that roll's day.
func (d *Desk) playRequest(e *draft, p school.PendingRequest, replies ask.Replies) error {
	earlier := &p.Pending
	done := false
	next := func() *ask.Step {
		run := func(t *ask.Transcript) error { return e.applyRequest(p.Request, t) }
		if p.Request.Act == school.Advance {
			run = e.advanceToNextDue(p.Request.Until)
		}
		if run == nil || done {
			return nil
		}
		step := &ask.Step{Earlier: earlier, Run: e.allOrNothing(run)}
		earlier = nil
		done = p.Request.Act != school.Advance
		return step
	}
	return d.withDice(e, replies, func(source ask.Source) error {
		waiting, err := ask.Play(source, next)
		e.Opens = 0
		e.editSettings().Pending = nil
		if waiting != nil {
			e.Opens = learningID
			e.editSettings().Pending = &school.PendingRequest{Request: p.Request, Pending: *waiting}
		}
		return err
	})
}

// allOrNothing makes a procedure leave the draft as it found it, unless it comes to its end.
func (e *draft) allOrNothing(procedure func(*ask.Transcript) error) func(*ask.Transcript) error {
	return func(t *ask.Transcript) error {
		before := *e
		err := procedure(t)
		if err != nil {
			*e = before
		}
		return err
	}
}

func (e *draft) applyRequest(r school.Request, t *ask.Transcript) error {
	p, teacher := e.pupil(r.Character), e.pupil(r.Teacher)
	if p == nil || teacher == nil && r.Teacher != 0 {
		return roster.ErrGone
	}
	if err := p.Do(r, teacher, t); err != nil {
		return err
	}
	if err := e.putPupil(p); err != nil || teacher == nil {
		return err
	}
	return e.putPupil(teacher)
}

// LearnEach carries out one request for each of several subjects, lower tiers
// first. It is for acts that roll no dice.
func (d *Desk) LearnEach(r school.Request, subjects []school.Subject) error {
	subjects = slices.Clone(subjects)
	slices.SortStableFunc(subjects, func(a, b school.Subject) int { return a.Rank - b.Rank })
	return d.Together(func() error {
		for _, s := range subjects {
			r.Subject = s.Name
			if err := d.Learn(r); err != nil {
				return err
			}
		}
		return nil
	})
}

func (d *Desk) editPupil(id entity.ID, verb string, edit func(*school.Pupil) error) error {
	return d.commit(func(e *draft) (string, error) {
		p := e.pupil(id)
		if p == nil {
			return "", roster.ErrGone
		}
		if err := edit(p); err != nil {
			return "", err
		}
		p.Settle()
		return verb + p.Sheet.Name, e.putPupil(p)
	})
}

// SetFreeSlots says how many proficiency slots a character has free.
func (d *Desk) SetFreeSlots(id entity.ID, n int) error {
	return d.editPupil(id, "Change the free slots of ", func(p *school.Pupil) error { return p.SetFreeSlots(n) })
}

// SetStanding records a character's leave to teach, their disgrace, and the schools still angry with them.
func (d *Desk) SetStanding(id entity.ID, mayTeach, disgraced bool, angered []string) error {
	return d.editPupil(id, "Change the standing of ", func(p *school.Pupil) error { p.SetStanding(mayTeach, disgraced, angered); return nil })
}

// SetTerms changes a school's dues, fee and secret sign.
func (d *Desk) SetTerms(name string, terms school.Terms) error {
	return d.commit(func(e *draft) (string, error) {
		s, err := e.rules.Fencing.School(name)
		if err == nil && terms != e.world().Terms(s.Name) {
			set := map[string]school.Terms{}
			maps.Copy(set, e.Settings.Schools)
			set[s.Name], e.editSettings().Schools = terms, set
		}
		return "Change the terms of " + s.Name, entity.FirstError(err, terms.Check())
	})
}
