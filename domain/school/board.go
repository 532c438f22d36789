package school

import (
	"fmt"
	"slices"
	"strings"

	"muster/domain/calendar"
	"muster/domain/explain"
	"muster/domain/roster"
)

// PresentCourse is the running course or else a paused one, that which a journey interrupted first. It may be nil.
func (p *Pupil) PresentCourse() *Study {
	if course := p.Course(); course != nil {
		return course
	}
	var paused *Study
	for i := range p.Studies {
		if s := &p.Studies[i]; s.Interrupted || s.Paused() && paused == nil {
			paused = s
		}
	}
	return paused
}

// Absence says why the pupil cannot train: "away", "captive". It is empty if they can.
func (p *Pupil) Absence() string {
	switch {
	case p.Sheet.Status != roster.Active:
		return string(p.Sheet.Status)
	case p.Away:
		return "away"
	}
	return ""
}

// CourseText says when a course ends, and with what chance: "Until 1 Thaw 1, then 60% to learn it".
func (p *Pupil) CourseText(course *Study) string {
	when := "Until " + p.Calendar.Format(course.Due)
	if course.Paused() {
		when = p.ProgressText(course)
	}
	if absence := p.Absence(); absence != "" {
		when = explain.Capital(absence) + ", with " + explain.Count(course.DaysLeft, "day", "days") + " to go"
	}
	if course.State == Retraining {
		return when + ", and no roll"
	}
	return fmt.Sprintf("%s, then %d%% to learn it", when, p.Exam(p.SubjectOf(course)).Percent())
}

// KnownPasses names the passes that the pupil has mastered, lowest tier first.
func (p *Pupil) KnownPasses() []string {
	known := p.StudiesIn(Pass, Mastered)
	slices.SortStableFunc(known, func(a, b Study) int { return p.SubjectOf(&a).Tier - p.SubjectOf(&b).Tier })
	return namesOf(known)
}

// KnownTechniques names the techniques that the pupil has mastered and keeps up.
func (p *Pupil) KnownTechniques() []string { return namesOf(p.StudiesIn(Technique, Mastered)) }

func namesOf(studies []Study) []string {
	names := make([]string, len(studies))
	for i, s := range studies {
		names[i] = s.Name
	}
	return names
}

// Rung is a tier of the ladder: how many passes the pupil has mastered there, and how many a school teaches.
type Rung struct{ Known, Places int }

// Ladder counts the pupil's passes by tier, lowest first. Stolen ones can fill a rung past its places.
func (p *Pupil) Ladder() []Rung {
	f := p.Rules.Fencing
	school := p.School
	if school == "" {
		school = f.Schools[0].Name
	}
	rungs := make([]Rung, len(f.Tiers))
	for i := range rungs {
		known := p.countMastered(i + 1)
		rungs[i] = Rung{Known: known, Places: max(known, len(f.PassesOf(school, i+1)))}
	}
	return rungs
}

// LooseEnds says, a line each, what else is unsettled: thefts, failures, lapses, other paused courses and passes with no slot.
func (p *Pupil) LooseEnds() (lines []string) {
	present := p.PresentCourse()
	for i := range p.Studies {
		s := &p.Studies[i]
		switch {
		case s == present || s.State == Mastered:
		case p.stolenPassCheckDue(*s):
			lines = append(lines, fmt.Sprintf("%s: stolen; check due, %d%%", s.Name, p.stolenPassCheck(s).Percent()))
		default:
			lines = append(lines, s.Name+": "+explain.Lower(p.ProgressText(s)))
		}
	}
	return lines
}

// HasStolenPassToRoll reports whether a new level has earned the pupil a check that is not yet made.
func (p *Pupil) HasStolenPassToRoll() bool {
	return slices.ContainsFunc(p.Studies, p.stolenPassCheckDue)
}

// SchoolText names the pupil's school, with any rank but that of a full member.
func (p *Pupil) SchoolText() string {
	switch {
	case p.School == "":
		return "No school"
	case p.Rank == Member:
		return p.School
	}
	return p.School + " " + strings.ToLower(p.Rank.Label())
}

// FirstCourseEnd is the first day on which a running course of any of the pupils ends.
func FirstCourseEnd(pupils []*Pupil) (first calendar.Day, running bool) {
	for _, p := range pupils {
		if course := p.Course(); course != nil && (!running || course.Due < first) {
			first = course.Due
			running = true
		}
	}
	return first, running
}

// ChecksBy counts the pupils whose running course ends in a check by a day.
func ChecksBy(pupils []*Pupil, day calendar.Day) (checks int) {
	for _, p := range pupils {
		if course := p.Course(); course != nil && course.State == Training && course.Due <= day {
			checks++
		}
	}
	return checks
}
