package desk

import (
	"errors"
	"fmt"
	"slices"

	"muster/domain/ask"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/school"
)

// learningID stands in Action.Opens for the waiting school procedure, of which a campaign has at most one.
const learningID entity.ID = -1

// Learn carries out a request as far as it can go without the GM's dice. Any others, each for a character of its own,
// share its undo step and its panel of dice. A refusal that the GM can overrule is a school.Refusals.
func (d *Desk) Learn(r school.Request, others ...school.Request) error {
	return d.commit(func(tx *draft) (string, error) {
		if waiting := tx.Settings.Pending; waiting != nil {
			label := tx.learningLabel(waiting)
			return "", entity.Refuse(ErrRollWaiting, "a roll is waiting (%s): make it or undo first", label)
		}
		if r.Act == school.Advance && r.Until < tx.Settings.Today {
			return "", ErrBackwards
		}
		request := school.PendingRequest{Request: r, Others: slices.Clone(others)}
		if err := checkOneRequestEach(request.Requests()); err != nil {
			return "", err
		}
		return tx.learningLabel(&request), d.playRequest(tx, request, nil)
	})
}

// checkOneRequestEach refuses two requests at once for one character, whose dice could not be told apart.
func checkOneRequestEach(requests []school.Request) error {
	seen := map[entity.ID]bool{}
	for _, r := range requests {
		if seen[r.Character] || r.Act == school.Advance && len(requests) > 1 {
			return entity.Refuse(ErrNotEligible, "requests that are made together must each be for a different character")
		}
		seen[r.Character] = true
	}
	return nil
}

// RecordKnown records subjects that a character already knows. If the request has a day but no level,
// the level is the one that the chronicle shows them to have had then.
func (d *Desk) RecordKnown(r school.Request, subjects ...school.Subject) error {
	return d.Together(func() error {
		r.Act = school.RecordKnown
		if p := d.Pupil(r.Character); p != nil && r.On != nil && r.Level == nil {
			entries, err := d.Chronicle(r.Character)
			if err != nil {
				return err
			}
			r.Level = new(p.LevelOn(*r.On, entries))
		}
		return d.LearnEach(r, subjects)
	})
}

// LearnEach carries out one request for each of several subjects, lower tiers
// first. It is for acts that roll no dice.
func (d *Desk) LearnEach(r school.Request, subjects []school.Subject) error {
	subjects = slices.Clone(subjects)
	slices.SortStableFunc(subjects, func(a, b school.Subject) int { return a.Tier - b.Tier })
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

// AnswerLearning replies to the waiting request's questions. It shares an undo step with that request.
// A request that edits made meanwhile have barred is called off, so that it cannot hold up all learning.
func (d *Desk) AnswerLearning(replies ask.Replies) error {
	return d.commit(func(tx *draft) (string, error) {
		waiting := tx.Settings.Pending
		if waiting == nil {
			return "", ErrNoQuestion
		}
		tx.Joins = learningID
		label := tx.learningLabel(waiting)
		if err := tx.checkStillAllowed(waiting); err != nil {
			tx.editSettings().Pending = nil
			text := fmt.Sprintf("Called off (%s): %v.", label, err)
			tx.addEntryAbout(tx.Characters.Get(waiting.Request.Character), chronicle.Entry{Kind: chronicle.Learning, Text: text})
			return label, nil
		}
		return label, d.playRequest(tx, *waiting, replies)
	})
}

// AnswerLearningAndRollRest replies to the waiting request's questions, and has Muster roll whatever else comes up.
func (d *Desk) AnswerLearningAndRollRest(replies ask.Replies) error {
	return d.withMusterRolling(func() error { return d.AnswerLearning(replies) })
}

// PendingLearning names the request that is waiting, if any.
func (d *Desk) PendingLearning() string {
	if waiting := d.current().Settings.Pending; waiting != nil {
		return d.current().learningLabel(waiting)
	}
	return ""
}

func (s *state) learningLabel(p *school.PendingRequest) string {
	r := p.Request
	if len(p.Others) > 0 {
		return r.Label(fmt.Sprintf("%d characters", len(p.Requests())))
	}
	if c := s.Characters.Get(r.Character); c != nil {
		return r.Label(c.Name)
	}
	return "Advance to " + s.Settings.Calendar.Format(r.Until)
}

// checkStillAllowed says why a waiting request would now be refused, whatever the dice still to come.
func (tx *draft) checkStillAllowed(p *school.PendingRequest) error {
	if p.Request.Act == school.Advance {
		return nil
	}
	trial := *tx
	err := trial.applyRequests(p.Requests(), ask.Resume(p.Answers, ask.Source{Mode: ask.AllThrown}))
	if !errors.Is(err, ask.ErrWaiting) {
		return err
	}
	return nil
}

// playRequest runs a request until it is done or waits. Time that passed before a
// waiting roll has passed for good, so the calendar stands at that roll's day.
func (d *Desk) playRequest(tx *draft, p school.PendingRequest, replies ask.Replies) error {
	earlier := &p.Pending
	nextProcedure := tx.proceduresOf(&p)
	next := func() *ask.Step {
		run := nextProcedure()
		if run == nil {
			return nil
		}
		step := &ask.Step{Earlier: earlier, Run: tx.allOrNothing(run)}
		earlier = nil
		return step
	}
	return d.withDice(tx, replies, func(source ask.Source) error {
		waiting, err := ask.Play(source, next)
		tx.Opens = 0
		tx.editSettings().Pending = nil
		if waiting != nil {
			tx.Opens = learningID
			tx.editSettings().Pending = &school.PendingRequest{Request: p.Request, Others: p.Others, Pending: *waiting}
		}
		return err
	})
}

// proceduresOf hands out a request's procedures in turn, and then nil. Only an advance of time has more than one.
func (tx *draft) proceduresOf(p *school.PendingRequest) func() func(*ask.Transcript) error {
	if r := p.Request; r.Act == school.Advance {
		return tx.newAdvance(r.Until, r.Pace).nextStop
	}
	done := false
	return func() func(*ask.Transcript) error {
		if done {
			return nil
		}
		done = true
		return func(t *ask.Transcript) error { return tx.applyRequests(p.Requests(), t) }
	}
}

// allOrNothing makes a procedure leave the draft as it found it, unless it comes to its end.
func (tx *draft) allOrNothing(procedure func(*ask.Transcript) error) func(*ask.Transcript) error {
	return func(t *ask.Transcript) error {
		before := *tx
		err := procedure(t)
		if err != nil {
			*tx = before
		}
		return err
	}
}

func (tx *draft) applyRequests(requests []school.Request, t *ask.Transcript) error {
	return ask.Each(len(requests), func(i int) error { return tx.applyRequest(requests[i], t) })
}

func (tx *draft) applyRequest(r school.Request, t *ask.Transcript) error {
	pupil, teacher := tx.pupil(r.Character), tx.pupil(r.Teacher)
	if pupil == nil || teacher == nil && r.Teacher != 0 {
		return roster.ErrNotOnRoster
	}
	if err := pupil.Do(r, teacher, t); err != nil {
		return err
	}
	if err := tx.putPupil(pupil); err != nil || teacher == nil {
		return err
	}
	return tx.putPupil(teacher)
}
