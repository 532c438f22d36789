package battle

import (
	"fmt"
	"slices"

	"muster/domain/ask"
	"muster/domain/entity"
)

// EntryKind is what a line of the log records.
type EntryKind string

// The kinds of entry.
const (
	Opened    EntryKind = "opened"
	Fought    EntryKind = "turn"
	Dawned    EntryKind = "dawn"
	Happened  EntryKind = "event"
	Overruled EntryKind = "overrule"
)

// Entry is one item in a battle's log, which only ever grows.
type Entry struct {
	ID, Battle entity.ID
	Day, Turn  int
	Kind       EntryKind
	// AP is what each side had afterwards.
	AP   [2]int
	Text string
	// Lines are the working behind Text.
	Lines []string
	// Note is the GM's, and stays out of the players' copy.
	Note  string
	Rolls []ask.Answer
	// Record is set for a turn.
	Record *Turn
}

// Key is the entry's id.
func (e Entry) Key() entity.ID { return e.ID }

// Title is the entry's text, with its turn if it records one.
func (e *Entry) Title() string {
	if e.Kind == Fought {
		return fmt.Sprintf("Turn %d. %s", e.Turn, e.Text)
	}
	return e.Text
}

func (b *Battle) log(e Entry) {
	s := &b.State
	e.Battle, e.Day, e.Turn, e.AP = b.ID, s.Day, s.Turn, [2]int{s.Sides[Attacker].AP, s.Sides[Defender].AP}
	b.logged = append(b.logged, e)
}

// record logs something that the last turn's dice can no longer be changed
// behind, and that the aftermath must take into account.
func (b *Battle) record(e Entry) {
	b.Replay, b.Aftermath.Result = nil, nil
	b.log(e)
}

// TakeEntries hands over what has been logged since the battle was cloned.
func (b *Battle) TakeEntries() []Entry {
	entries := b.logged
	b.logged = nil
	return entries
}

// InForce leaves out of a log the turns that were played again with other
// dice, and what had followed from them.
func InForce(log []*Entry) []*Entry {
	var kept []*Entry
	for _, e := range log {
		same := func(old *Entry) bool { return old.Kind == Fought && old.Day == e.Day && old.Turn == e.Turn }
		if e.Kind == Fought {
			if i := slices.IndexFunc(kept, same); i >= 0 {
				kept = append(kept[:i], slices.DeleteFunc(kept[i:], func(old *Entry) bool { return old.Kind != Overruled })...)
			}
		}
		kept = append(kept, e)
	}
	return kept
}
