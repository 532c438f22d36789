package school

import (
	"cmp"
	"fmt"

	"muster/domain/ask"
	"muster/domain/calendar"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/event"
	"muster/domain/explain"
)

// Months is how long a course in a subject takes.
func (p *Pupil) Months(s Subject) int {
	if s.Kind == Pass {
		return p.Rules.Fencing.Months
	}
	return s.Tier * p.Rules.KungFu.MonthsAChamber
}

// Fee is what a school asks for teaching a pass.
func (p *Pupil) Fee(s Subject) int {
	if s.Kind != Pass {
		return 0
	}
	return s.Tier * p.Terms(s.School).Fee
}

// Exam is the check at the end of a course: Intelligence for a pass, and a chance by Wisdom for a technique.
func (p *Pupil) Exam(s Subject) Check {
	if s.Kind == Pass {
		return abilityCheck("INT", p.Sheet.Int)
	}
	k := p.Rules.KungFu
	chance := explain.Of(fmt.Sprintf("for WIS %d", p.Sheet.Wis), k.ChanceAWisdom*p.Sheet.Wis)
	return Check{100, chance.AdjustTo("over the limit", min(chance.Total(), k.BestChance))}
}

// beginCourse starts or resumes a course, or teaches a style, which needs none. With no subject, the master picks a pass.
func (p *Pupil) beginCourse(s Subject, r Request, teacher *Pupil, t *ask.Transcript) (err error) {
	if err := p.checkCanTrain(); err != nil {
		return err
	}
	if s.Kind == Style {
		return p.learnStyle(s, r, teacher)
	}
	if study := p.Study(s.Name); study != nil && study.Paused() {
		return p.resumeCourse(s, r)
	}
	if s.Kind != Technique {
		if err := p.qualifyForPass(r, t); err != nil {
			return err
		}
	}
	// Other pupils' dice may come earlier in the same transcript.
	othersRolls := len(t.Answers())
	refusals := p.busyRefusals()
	if s.Name == "" {
		s, err = p.rollMastersPick(r, refusals, t)
		if err != nil {
			return err
		}
	}
	course := Study{
		State: Training, Months: p.Months(s), Fee: p.Fee(s),
		Source: cmp.Or(r.Source, FromTeacher), Teacher: entity.Tidy(r.TeacherName),
	}
	if lapsed := p.Study(s.Name); lapsed != nil && lapsed.State == Lapsed {
		course.State = Retraining
		course.Source = lapsed.Source
		course.Level = lapsed.Level
	} else {
		more, err := p.prepareCourse(s, r, teacher, &course)
		if err != nil {
			return err
		}
		refusals = append(more, refusals...)
	}
	if err := p.enforce(refusals, r.Overrule); err != nil {
		return err
	}
	// One course at a time is a matter of hours in the day, so an overrule pauses the other.
	p.pauseAnyCourse()
	p.startCourse(s, course, teacher, t.Answers()[othersRolls:])
	return nil
}

// prepareCourse fills in the fee, sword and teacher of a new course, and lists the rules against it.
func (p *Pupil) prepareCourse(s Subject, r Request, teacher *Pupil, course *Study) (refusals Refusals, err error) {
	if r.Fee != nil {
		course.Fee = *r.Fee
	}
	if err := entity.FirstError(p.checkNotBegun(s), entity.CheckRange("the fee", course.Fee, 0, maxGold)); err != nil {
		return nil, err
	}
	if s.Kind == Technique {
		refusals = p.UnmetPrerequisites(s)
		err = entity.CheckOneOf("the source", course.Source, TechniqueSources()...)
	} else {
		var noSword Refusals
		course.Source = FromTeacher
		course.Weapon, noSword, err = p.chooseSword(r.Weapon)
		refusals = p.passRefusals(s, noSword)
	}
	if teacher != nil {
		course.Teacher = teacher.Sheet.Name
		refusals = append(refusals, teacher.teachingRefusals(s)...)
	}
	return refusals, err
}

// startCourse starts a course today. The fee is paid at once, and goes to the teacher if they are on the roster.
func (p *Pupil) startCourse(s Subject, course Study, teacher *Pupil, rolls []ask.Answer) {
	course.Due = p.Calendar.AddMonths(p.Today, course.Months)
	course.Days = int(course.Due - p.Today)
	p.rememberTeacher(p.putStudy(s, course), teacher)
	kind := chronicle.BeganCourse
	teacherName := course.Teacher
	switch {
	case course.State == Retraining:
		kind = chronicle.BeganRetraining
	case course.Source == FromManual:
		kind = chronicle.BeganManual
	case course.Source == FromObservation:
		kind = chronicle.BeganWatching
		teacherName = cmp.Or(teacherName, "an adept")
	}
	began := fact(kind, s.Name).With(chronicle.Until, int(course.Due)).Labelled(chronicle.Weapon, course.Weapon)
	p.logLearning(taughtBy(began, teacher, teacherName), rolls...)
	p.pay(chronicle.Fee, course.Fee, fact(chronicle.PaidFee, s.Name))
	if teacher != nil && course.Fee > 0 {
		teacher.Sheet.Gold += course.Fee
		earned := fact(chronicle.EarnedFee, s.Name).With(chronicle.Gold, course.Fee)
		teacher.log(chronicle.Entry{Kind: chronicle.Fee, Events: []event.Event{earned}, Gold: course.Fee, Purse: teacher.Sheet.Gold})
	}
}

func (p *Pupil) pauseCourse() error {
	if p.Course() == nil {
		return entity.Refuse(ErrNotApplicable, "%s has no course running", p.Sheet.Name)
	}
	p.pauseAnyCourse()
	return nil
}

// pauseAnyCourse pauses the running course, if there is one. One whose check is due today keeps a day to run.
func (p *Pupil) pauseAnyCourse() {
	course := p.Course()
	if course == nil {
		return
	}
	course.DaysLeft = max(int(course.Due-p.Today), 1)
	p.logLearning(fact(chronicle.PausedCourse, course.Name).With(chronicle.Days, course.DaysLeft))
}

func (p *Pupil) resumeCourse(s Subject, r Request) error {
	study := p.Study(s.Name)
	if study == nil || !study.Paused() {
		return entity.Refuse(ErrNotApplicable, "that is not a paused course")
	}
	if err := p.checkCanTrain(); err != nil {
		return err
	}
	if err := p.enforce(p.busyRefusals(), r.Overrule); err != nil {
		return err
	}
	p.pauseAnyCourse()
	p.takeUp(study)
	return nil
}

// takeUp sets a paused course running again.
func (p *Pupil) takeUp(course *Study) {
	course.Due = p.Today + calendar.Day(course.DaysLeft)
	course.DaysLeft = 0
	course.Interrupted = false
	p.logLearning(fact(chronicle.ResumedCourse, course.Name).With(chronicle.Until, int(course.Due)))
}

// finishCourse rolls a course's exam. A failure locks the subject until the next level. Retraining needs no roll.
func (p *Pupil) finishCourse(course *Study, t *ask.Transcript) error {
	s := p.SubjectOf(course)
	if course.State == Retraining {
		course.State = Mastered
		p.logLearning(fact(chronicle.Retrained, s.Name))
		return nil
	}
	course.Level = p.Sheet.EffectiveLevel()
	succeeded, err := p.rollCheck(p.Exam(s), t, checkWording{
		key:     "exam",
		what:    "learning " + s.Name,
		success: fact(chronicle.PassedExam, s.Name),
		failure: fact(chronicle.FailedExam, s.Name).With(chronicle.Level, course.Level+1),
	})
	if succeeded {
		p.masterOrWait(course)
	} else {
		course.State = Locked
	}
	return err
}
