package school

import (
	"slices"

	"muster/domain/calendar"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/roster"
)

// goAway marks the pupil as away, which interrupts their course.
func (p *Pupil) goAway() error {
	if p.Away {
		return entity.Refuse(ErrAlreadyDone, "%s is already away", p.Sheet.Name)
	}
	if err := p.checkActive(); err != nil {
		return err
	}
	p.Away = true
	p.logLearning(chronicle.Public(chronicle.WentAway))
	if course := p.Course(); course != nil {
		p.pauseAnyCourse()
		course.Interrupted = true
	}
	return nil
}

func (p *Pupil) comeBack() error {
	if !p.Away {
		return entity.Refuse(ErrNotApplicable, "%s is not away", p.Sheet.Name)
	}
	p.Away = false
	p.logLearning(chronicle.Public(chronicle.CameBack))
	return nil
}

// resumeInterrupted takes up the course that a journey interrupted, once the pupil can train again.
func (p *Pupil) resumeInterrupted() {
	i := slices.IndexFunc(p.Studies, func(s Study) bool { return s.Interrupted })
	if i >= 0 && p.CanTrain() {
		p.takeUp(&p.Studies[i])
	}
}

// LoseDays puts off the end of the running course, for days spent in battle or on the road.
func (p *Pupil) LoseDays(days int) {
	if course := p.Course(); course != nil {
		course.Due += calendar.Day(days)
	}
}

// CanTrain reports whether the pupil is in play, free and not away.
func (p *Pupil) CanTrain() bool { return p.Sheet.Status == roster.Active && !p.Away }

func (p *Pupil) checkCanTrain() error {
	if err := p.checkActive(); err != nil || !p.Away {
		return err
	}
	return entity.Refuse(ErrOutOfPlay, "%s is away, and cannot train until marked as back", p.Sheet.Name)
}
