package school

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"muster/domain/ask"
	"muster/domain/calendar"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// maxRolls bounds the master's rolls for a pass, should table dice keep
// showing one that is already known.
const maxRolls = 100

// Months is how long a course in a subject takes.
func (p *Pupil) Months(s Subject) int {
	if s.Kind == Pass {
		return p.Rules.Fencing.Months
	}
	return s.Rank * p.Rules.KungFu.MonthsAChamber
}

// Fee is what a school asks for teaching a pass.
func (p *Pupil) Fee(s Subject) int {
	if s.Kind != Pass {
		return 0
	}
	return s.Rank * p.Terms(s.School).Fee
}

// Exam is the check at the end of a course.
func (p *Pupil) Exam(s Subject) Check {
	if s.Kind == Pass {
		return abilityCheck("INT", p.Sheet.Int)
	}
	k := p.Rules.KungFu
	chance := explain.Of(fmt.Sprintf("for WIS %d", p.Sheet.Wis), k.ChanceAWisdom*p.Sheet.Wis)
	return Check{100, chance.Become("over the limit", min(chance.Total(), k.BestChance))}
}

func (p *Pupil) begin(s Subject, r Request, teacher *Pupil, t *ask.Transcript) (err error) {
	if err := p.active(); err != nil {
		return err
	}
	if s.Kind == Style {
		return p.learnStyle(s, r, teacher)
	}
	// One course at a time is a matter of hours in the day, so an overrule pauses the other.
	bars := p.courseBars()
	if study := p.Study(s.Name); study != nil && study.Paused() {
		return p.resume(s, r)
	}
	if s.Name == "" {
		if s, err = p.masterRolls(r, bars, t); err != nil {
			return err
		}
	}
	next := Study{State: Training, Source: cmp.Or(r.Source, FromTeacher), Teacher: entity.Tidy(r.TeacherName), Months: p.Months(s), Fee: p.Fee(s)}
	if study := p.Study(s.Name); study != nil && study.State == Lapsed {
		next.State, next.Source, next.Level = Retraining, study.Source, study.Level
	} else {
		more, err := p.admit(s, r, teacher, &next)
		if err != nil {
			return err
		}
		bars = append(more, bars...)
	}
	if err := p.pass(bars, r.Overrule); err != nil {
		return err
	}
	if p.Course() != nil {
		p.halt()
	}
	p.enrol(s, next, teacher, t.Answers())
	return nil
}

// admit fills in the particulars of a new course, and lists its bars.
func (p *Pupil) admit(s Subject, r Request, teacher *Pupil, next *Study) (bars Refusals, err error) {
	if r.Fee != nil {
		next.Fee = *r.Fee
	}
	if err := entity.FirstError(p.fresh(s), entity.CheckRange("the fee", next.Fee, 0, maxGold)); err != nil {
		return nil, err
	}
	if s.Kind == Technique {
		bars, err = p.Prerequisites(s), entity.CheckOneOf("the source", next.Source, TechniqueSources()...)
	} else {
		next.Source = FromTeacher
		next.Weapon, bars, err = p.sword(r.Weapon)
		bars = slices.Concat(p.lockBars(s), p.memberBars(s.School), p.ladderBars(s.Rank), bars, p.slotBars())
	}
	if teacher != nil {
		next.Teacher, bars = teacher.Sheet.Name, append(bars, teacher.teachingBars(s)...)
	}
	return bars, err
}

func (p *Pupil) enrol(s Subject, next Study, teacher *Pupil, rolls []ask.Answer) {
	study := p.open(s)
	next.ID, next.Character, next.Kind, next.Name = study.ID, p.Character, s.Kind, s.Name
	next.Due = p.Calendar.AddMonths(p.Today, next.Months)
	next.Days = int(next.Due - p.Today)
	*study = next
	how := ""
	switch {
	case next.State == Retraining:
		how = " again"
	case next.Source == FromManual:
		how = " from a manual"
	case next.Source == FromObservation:
		how = " by watching " + cmp.Or(next.Teacher, "an adept")
	case next.Teacher != "":
		how = " under " + next.Teacher
	}
	if next.Weapon != "" {
		how += " on the " + next.Weapon
	}
	p.tell(fmt.Sprintf("begins to study %s%s, until %s.", s.Name, how, p.Calendar.Format(next.Due)), rolls...)
	p.pay(chronicle.Fee, next.Fee, "to learn "+s.Name)
	if teacher != nil && next.Fee > 0 {
		teacher.Sheet.Gold += next.Fee
		teacher.log(chronicle.Entry{
			Kind: chronicle.Fee, Text: fmt.Sprintf("is paid %s gp for teaching %s.", explain.Number(next.Fee), s.Name), Gold: next.Fee, Purse: teacher.Sheet.Gold,
		})
	}
}

// masterRolls has the master pick a pass of the pupil's school by the tier's
// die, again whenever it shows one that the pupil has or is locked out of.
func (p *Pupil) masterRolls(r Request, bars Refusals, t *ask.Transcript) (Subject, error) {
	f := p.Rules.Fencing
	if p.School == "" {
		return Subject{}, fmt.Errorf("%s belongs to no school, so has no master to pick a pass", p.Sheet.Name)
	}
	if err := entity.CheckRange("the tier", r.Tier, 1, len(f.Tiers)); err != nil {
		return Subject{}, err
	}
	_, noSword, err := p.sword(r.Weapon)
	if err != nil {
		return Subject{}, err
	}
	if bars = slices.Concat(p.ladderBars(r.Tier), noSword, p.slotBars(), bars); len(bars) > 0 && r.Overrule == nil {
		return Subject{}, bars
	}
	open := slices.DeleteFunc(f.Table(p.School, r.Tier), func(pass rules.Pass) bool { return p.Study(pass.Name) != nil })
	if len(open) == 0 {
		return Subject{}, fmt.Errorf("%s has no %s left that %s can take up now", p.School, f.Tier(r.Tier).Name, p.Sheet.Name)
	}
	// A pass with no face on the master's die is taught only when no other is left.
	if rolled := slices.DeleteFunc(slices.Clone(open), func(pass rules.Pass) bool { return pass.UpTo == 0 }); len(rolled) > 0 {
		open = rolled
	}
	for n := 1; n <= maxRolls && len(open) > 1; n++ {
		q := p.die(fmt.Sprintf("pick/%d", n), "which "+f.Tier(r.Tier).Name+" the master teaches", "", f.Tier(r.Tier).Die)
		q.Player = false
		roll, err := t.One(q)
		if err != nil {
			return Subject{}, err
		}
		picked := f.Picked(p.School, r.Tier, roll.Total())
		if p.Study(picked.Name) == nil {
			return passSubject(p.Rules, picked), nil
		}
		t.Note(fmt.Sprintf("%d is %s, which is not open, so the master rolls again.", roll.Total(), picked.Name))
	}
	return passSubject(p.Rules, open[0]), nil
}

func (p *Pupil) pause() error {
	if p.Course() == nil {
		return fmt.Errorf("%s has no course running", p.Sheet.Name)
	}
	p.halt()
	return nil
}

// halt pauses the running course. One whose check is due today keeps a day to run.
func (p *Pupil) halt() {
	course := p.Course()
	course.Left = max(int(course.Due-p.Today), 1)
	p.tell(fmt.Sprintf("sets %s aside with %s to go.", course.Name, explain.Count(course.Left, "day", "days")))
}

func (p *Pupil) resume(s Subject, r Request) error {
	study := p.Study(s.Name)
	if study == nil || !study.Paused() {
		return errors.New("that is not a paused course")
	}
	if err := p.active(); err != nil {
		return err
	}
	if err := p.pass(p.courseBars(), r.Overrule); err != nil {
		return err
	}
	if p.Course() != nil {
		p.halt()
	}
	study.Due, study.Left = p.Today+calendar.Day(study.Left), 0
	p.tell(fmt.Sprintf("takes up %s again, until %s.", s.Name, p.Calendar.Format(study.Due)))
	return nil
}

// NextDue is the next day on which time brings the pupil something.
func (p *Pupil) NextDue() (day calendar.Day, coming bool) {
	var days []calendar.Day
	if course := p.Course(); course != nil {
		days = append(days, course.Due)
	}
	if p.paysDues() {
		days = append(days, p.nextDues())
	}
	if days == nil {
		return 0, false
	}
	return max(slices.Min(days), p.Today), true
}

func (p *Pupil) paysDues() bool {
	return p.School != "" && (p.Sheet.Status == roster.Active || p.Sheet.Status == roster.Captive)
}

// nextDues is when dues fall next: today, if the day went by while the pupil was out of play.
func (p *Pupil) nextDues() calendar.Day { return max(p.DuesDue, p.Today) }

// LiveToday brings the pupil whatever falls due today: dues, and the end of a course.
func (p *Pupil) LiveToday(t *ask.Transcript) error {
	if p.paysDues() && p.DuesDue <= p.Today {
		// Years spent dead or retired are not charged for.
		p.DuesDue = p.Today
		p.payDues()
	}
	course := p.Course()
	if course == nil || course.Due > p.Today {
		return nil
	}
	s := p.Subject(course)
	if course.State == Retraining {
		course.State = Mastered
		p.tell("has " + s.Name + " back.")
		return nil
	}
	course.Level = p.Sheet.Rank()
	failure := fmt.Sprintf("fails to learn %s, and may try again at level %d.", s.Name, course.Level+1)
	made, err := p.roll(p.Exam(s), "exam", "learning "+s.Name, "completes the study of "+s.Name+".", failure, t)
	if course.State = Locked; made {
		p.earn(course)
	}
	return err
}
