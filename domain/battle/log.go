package battle

import (
	"fmt"
	"slices"

	"muster/domain/army"
	"muster/domain/ask"
	"muster/domain/entity"
	"muster/domain/event"
	"muster/domain/explain"
)

// EntryKind is what a line of the log records.
type EntryKind string

// The kinds of entry.
const (
	OpeningEntry  EntryKind = "opened"
	TurnEntry     EntryKind = "turn"
	DawnEntry     EntryKind = "dawn"
	EventEntry    EntryKind = "event"
	OverruleEntry EntryKind = "overrule"
)

// Entry is one item in a battle's log, which only ever grows.
type Entry struct {
	ID, Battle entity.ID
	Day, Turn  int
	Kind       EntryKind
	// AP is what each side had afterwards.
	AP   [2]int
	Text string
	// Lines say more of Text. For the opening and for a dawn, they are its working.
	Lines []string
	// Note is the GM's, and stays out of the players' copy.
	Note  string
	Rolls []ask.Answer
	// Events are the facts behind the words, and all that the players can be told.
	Events []event.Event
	// Record is set for a turn.
	Record *Turn
}

// Key is the entry's id.
func (e Entry) Key() entity.ID { return e.ID }

// Title is the entry's text, with its turn if it records one.
func (e *Entry) Title() string {
	if e.Kind == TurnEntry {
		return fmt.Sprintf("Turn %d. %s", e.Turn, e.Text)
	}
	return e.Text
}

func (b *Battle) log(e Entry) {
	e.Battle = b.ID
	e.Day, e.Turn = b.State.Day, b.State.Turn
	e.AP = [2]int{b.State.Sides[Attacker].AP, b.State.Sides[Defender].AP}
	b.newEntries = append(b.newEntries, e)
}

// record logs a change to the battle. After it, the last turn's dice can no longer be amended,
// and the aftermath has to be worked out again.
func (b *Battle) record(e Entry) {
	b.Replay = nil
	b.Aftermath.Result = nil
	b.log(e)
}

// TakeEntries hands over what has been logged since the battle was cloned.
func (b *Battle) TakeEntries() []Entry {
	entries := b.newEntries
	b.newEntries = nil
	return entries
}

// EntriesInForce leaves out of a log the turns that were played again with other
// dice, and what had followed from them. Overrules stay.
func EntriesInForce(log []*Entry) []*Entry {
	var kept []*Entry
	for _, e := range log {
		if e.Kind == TurnEntry {
			sameTurn := func(old *Entry) bool { return old.Kind == TurnEntry && old.Day == e.Day && old.Turn == e.Turn }
			if i := slices.IndexFunc(kept, sameTurn); i >= 0 {
				overrules := slices.DeleteFunc(kept[i:], func(old *Entry) bool { return old.Kind != OverruleEntry })
				kept = append(kept[:i], overrules...)
			}
		}
		kept = append(kept, e)
	}
	return kept
}

// Account tells what an entry's title leaves out, in lines that can be read aloud.
func (b *Battle) Account(e *Entry) (lines []string) {
	if len(b.Working(e)) == 0 {
		return e.Lines
	}
	for _, s := range Sides() {
		lines = append(lines, b.accountOfSide(e, s))
	}
	if e.Record != nil {
		for _, result := range e.Record.HeroResults {
			lines = append(lines, explain.Sentence(result.Name+" "+result.Text))
		}
	}
	return lines
}

func (b *Battle) accountOfSide(e *Entry, s Side) string {
	name, ap := b.ArmyName(s), explain.Number(e.AP[s])
	switch e.Kind {
	case OpeningEntry:
		name = explain.List(append([]string{name}, b.Opening.Sides[s].Allies...), "and")
		return fmt.Sprintf("%s took the field with %s and %s AP.", name, army.CountMen(b.Opening.Sides[s].Headcount), ap)
	case DawnEntry:
		return fmt.Sprintf("%s mustered %s AP.", name, ap)
	}
	side := e.Record.Sides[s]
	var deeds []string
	if words := orderWords[side.Order]; words != "" {
		deeds = append(deeds, words)
	}
	switch {
	case side.Rally.Succeeded():
		deeds = append(deeds, "rallied")
	case side.Rally != nil:
		deeds = append(deeds, "failed to rally")
	}
	switch loss := side.Loss.Total(); {
	case loss == 0:
		deeds = append(deeds, "lost nothing")
	case e.AP[s] == 0:
		deeds = append(deeds, "lost the last "+explain.Number(loss)+" AP")
	default:
		deeds = append(deeds, "lost "+explain.Number(loss)+" AP, leaving "+ap)
	}
	return name + " " + explain.List(deeds, "and") + "."
}

var orderWords = map[Order]string{Desperate: "fought desperately", Retreat: "retreated"}

// Working lists the arithmetic behind an entry's Account, a line an item.
func (b *Battle) Working(e *Entry) []string {
	if e.Kind == OpeningEntry || e.Kind == DawnEntry {
		return e.Lines
	}
	if e.Record == nil {
		return nil
	}
	var lines []string
	for _, s := range Sides() {
		side := e.Record.Sides[s]
		line := fmt.Sprintf("%s: rolled %s", b.ArmyName(s), side.Total)
		if side.Rally != nil {
			line += "; " + side.Rally.String()
		}
		lines = append(lines, fmt.Sprintf("%s; lost %s, leaving %s AP.", line, side.Loss, explain.Number(e.AP[s])))
	}
	for _, result := range e.Record.HeroResults {
		lines = append(lines, result.String())
	}
	return lines
}
