package combat

import (
	"slices"

	"muster/domain/ask"
	"muster/domain/entity"
	"muster/domain/event"
)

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
	// Events are the facts behind the words, and all that the players can be told.
	Events []event.Event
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
