// Package combat is what every blow-by-blow fight has, whatever its game: a
// log, and a summary by which it is listed and named.
package combat

import (
	"slices"

	"muster/domain/ask"
	"muster/domain/entity"
)

// Game is the rules that a fight is fought by.
type Game string

// The games.
const (
	SouthSeas Game = "south-seas"
	OSRIC     Game = "osric"
	Saga      Game = "saga"
)

// Label is the game as the GM reads it.
func (g Game) Label() string {
	return map[Game]string{SouthSeas: "South Seas", OSRIC: "OSRIC", Saga: "Saga"}[g]
}

// Phase is how far a fight has come.
type Phase int

// The phases.
const (
	Planning Phase = iota
	Fighting
	// Over is decided, with the results not yet on the roster.
	Over
	Applied
)

// Summary is a fight as it is listed. A battle has one too, with no Game.
type Summary struct {
	ID         entity.ID
	Game       Game
	Name, Date string
	// Sides names who is on each side.
	Sides    [2]string
	Phase    Phase
	Standing string
	// Boards are those of a battle's fights that were fought blow by blow.
	Boards []entity.ID
}

// Key is the fight's id.
func (s Summary) Key() entity.ID { return s.ID }

// Running reports whether the fight has begun and its results are still to be applied.
func (s Summary) Running() bool { return s.Phase == Fighting || s.Phase == Over }

// LogEntry is one item in a fight's log. It leaves the log only if the GM has its dice played again.
type LogEntry struct {
	ID, Fight entity.ID
	Round     int
	Text      string
	Lines     []string
	// Note is the GM's, on an overrule.
	Note      string
	Overruled bool
	Rolls     []ask.Answer
}

// Key is the entry's id.
func (e LogEntry) Key() entity.ID { return e.ID }

// Log is what a fight has logged and not yet handed over. A copy can be added to without touching the original.
type Log []LogEntry

// Add logs an entry of a round.
func (l *Log) Add(round int, e LogEntry) {
	e.Round = round
	*l = append(slices.Clip(*l), e)
}

// Take hands the entries over.
func (l *Log) Take() []LogEntry {
	entries := *l
	*l = nil
	return entries
}
