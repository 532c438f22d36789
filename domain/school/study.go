package school

import (
	"slices"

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
	// paused, has Left days to run.
	Months, Days int
	Due          calendar.Day
	Left         int
	Fee          int
}

// Key is the study's id.
func (s Study) Key() entity.ID { return s.ID }

// IsCourse reports whether the study is one that takes time.
func (s *Study) IsCourse() bool { return s.State == Training || s.State == Retraining }

// Paused reports whether the study is a course that is not running.
func (s *Study) Paused() bool { return s.IsCourse() && s.Left > 0 }

// DaysDone counts the days of a course that lie behind.
func (s *Study) DaysDone(today calendar.Day) int {
	if s.Paused() {
		return s.Days - s.Left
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

// Rank is a member's place in a school.
type Rank string

// The ranks.
const (
	Novice     Rank = "novice"
	Member     Rank = "member"
	Instructor Rank = "instructor"
	Master     Rank = "master"
)

// Ranks lists the ranks, lowest first.
func Ranks() []Rank { return []Rank{Novice, Member, Instructor, Master} }

// Label is the rank as the GM reads it.
func (r Rank) Label() string {
	if r == Member {
		return "Full member"
	}
	return explain.Capital(string(r))
}

// Student is how a character stands with the schools.
type Student struct {
	Character entity.ID
	// School is empty for someone who has joined none.
	School  string
	Rank    Rank
	DuesDue calendar.Day
	// MayTeach is the school's leave to teach.
	MayTeach bool
	// Disgraced marks someone who let a pass be stolen. Angered lists the schools stolen from.
	Disgraced bool
	Angered   []string
	// Watched lists the passes that the character has had their one check to
	// understand, each with the duel in which it was seen.
	Watched []Sighting
}

// Sighting is a pass seen in a duel.
type Sighting struct {
	Pass string    `json:"pass,omitzero"`
	Duel entity.ID `json:"duel,omitzero"`
}

// Key is the character's id.
func (s Student) Key() entity.ID { return s.Character }

func (s Student) clone() Student {
	s.Angered, s.Watched = slices.Clone(s.Angered), slices.Clone(s.Watched)
	return s
}

// Terms are what a school asks and its secret sign, as the GM has set them.
type Terms struct {
	Dues int    `json:"dues"`
	Fee  int    `json:"fee"`
	Sign string `json:"sign"`
}

const maxGold = 1_000_000

// Check refuses terms that are out of bounds.
func (t Terms) Check() error {
	return entity.FirstError(entity.CheckRange("dues", t.Dues, 0, maxGold), entity.CheckRange("the fee", t.Fee, 0, maxGold), entity.CheckText("the sign", t.Sign))
}
