package school

import (
	"muster/domain/calendar"
	"muster/domain/entity"
	"muster/domain/explain"
)

// State is where a character stands with a subject.
type State string

// The states. A subject that has never been touched has no Study at all.
const (
	Training State = "training"
	// Locked follows a failed check, until the next level.
	Locked State = "locked"
	// Practising is a stolen pass, understood but not yet mastered.
	Practising State = "practising"
	// AwaitingSlot is a pass whose check is made, but which has no slot or no room on the ladder yet.
	AwaitingSlot State = "awaiting-slot"
	Mastered     State = "mastered"
	Lapsed       State = "lapsed"
	Retraining   State = "retraining"
)

// Source is how a subject is learned.
type Source string

// The sources.
const (
	FromTeacher     Source = "teacher"
	FromManual      Source = "manual"
	FromObservation Source = "observation"
	FromHomeland    Source = "homeland"
	// fromStart is a member's first pass or a monk's first technique.
	fromStart  Source = "start"
	Stolen     Source = "stolen"
	fromRecord Source = "known"
)

// TechniqueSources lists the ways to study a technique.
func TechniqueSources() []Source { return []Source{FromTeacher, FromManual, FromObservation} }

// Label is the source as the GM reads it.
func (s Source) Label() string { return explain.Capital(string(s)) }

// Study is one character's progress with one subject.
type Study struct {
	ID, Character entity.ID
	Kind          Kind
	Name          string
	State         State
	Source        Source
	Teacher       string
	// Weapon is the sword that a pass is learned on. AnySword frees it from that, for another slot.
	Weapon   string
	AnySword bool
	// Level is the character's when the subject was mastered, failed or last checked.
	Level int
	// Failures counts a stolen pass's failed checks.
	Failures int
	// A course takes Months, which came to Days. It ends on Due or, while
	// paused, has some days left to run.
	Months, Days int
	Due          calendar.Day
	DaysLeft     int
	// Interrupted marks a course that is paused only until the character is back.
	Interrupted bool
	Fee         int
}

// Key is the study's id.
func (s Study) Key() entity.ID { return s.ID }

// IsCourse reports whether the study is one that takes time.
func (s *Study) IsCourse() bool { return s.State == Training || s.State == Retraining }

// Paused reports whether the study is a course that is not running.
func (s *Study) Paused() bool { return s.IsCourse() && s.DaysLeft > 0 }

// DaysDone counts the days of a course that lie behind.
func (s *Study) DaysDone(today calendar.Day) int {
	if s.Paused() {
		return s.Days - s.DaysLeft
	}
	return s.Days - int(s.Due-today)
}

// slots counts the proficiency slots that the study holds.
func (s *Study) slots() int {
	switch {
	case s.State != Mastered || s.Kind == Technique:
		return 0
	case s.AnySword:
		return 2
	}
	return 1
}
