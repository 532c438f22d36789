package school

import (
	"maps"
	"slices"

	"muster/domain/calendar"
	"muster/domain/entity"
	"muster/domain/explain"
)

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
	// FirstPassFree marks someone who entered play as a full member, and has not yet had to do with any pass.
	FirstPassFree bool
	// Away marks someone who is off on a journey, and so does not train.
	Away bool
	// Teachers holds who last taught the character a pass, and who a technique.
	Teachers map[Kind]Teacher
	// MayTeach is the school's leave to teach.
	MayTeach bool
	// Disgraced marks someone who let a pass be stolen. Angered lists the schools stolen from.
	Disgraced bool
	Angered   []string
	// Sightings lists the passes that the character has had their one check to
	// understand, each with the duel in which it was seen.
	Sightings []Sighting
}

// Sighting is a pass seen in a duel.
type Sighting struct {
	Pass string    `json:"pass,omitzero"`
	Duel entity.ID `json:"duel,omitzero"`
}

// Key is the character's id.
func (s Student) Key() entity.ID { return s.Character }

func (s Student) clone() Student {
	s.Teachers = maps.Clone(s.Teachers)
	s.Angered = slices.Clone(s.Angered)
	s.Sightings = slices.Clone(s.Sightings)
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
	return entity.FirstError(
		entity.CheckRange("dues", t.Dues, 0, maxGold),
		entity.CheckRange("the fee", t.Fee, 0, maxGold),
		entity.CheckText("the sign", t.Sign),
	)
}
