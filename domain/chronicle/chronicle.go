// Package chronicle is the dated record of a campaign. The entries that move
// gold are its ledger.
package chronicle

import (
	"slices"

	"muster/domain/ask"
	"muster/domain/calendar"
	"muster/domain/entity"
	"muster/domain/event"
	"muster/domain/explain"
)

// Kind is what an entry records.
type Kind string

// The kinds of entry.
const (
	Learning Kind = "learning"
	Fighting Kind = "fighting"
	Overrule Kind = "overrule"
	Feat     Kind = "feat"
	Healing  Kind = "healing"
	// March is the arrival of an army.
	March Kind = "march"
	// Occasion is one of the GM's events, on its day.
	Occasion Kind = "event"
	// Possession is an item that is gained, lost or named.
	Possession Kind = "possession"
	// Note is the GM's own line, and Story one that the players may read.
	Note  Kind = "note"
	Story Kind = "story"
	// Night marks the start of a game night.
	Night Kind = "night"

	Fee      Kind = "fee"
	Dues     Kind = "dues"
	Ransom   Kind = "ransom"
	Treasure Kind = "treasure"
	Wages    Kind = "wages"
	Sundry   Kind = "sundry"
)

// Accounts lists the kinds that the ledger sorts gold into.
func Accounts() []Kind { return []Kind{Treasure, Fee, Dues, Ransom, Wages, Sundry} }

// Label is the kind as the GM reads it.
func (k Kind) Label() string { return explain.Capital(string(k)) }

// Entry is one thing that happened. It outlives the character that it names.
type Entry struct {
	ID  entity.ID
	Day calendar.Day
	// Character is 0 for the campaign at large. Who is their name at the time.
	Character entity.ID
	Who       string
	Kind      Kind
	Text      string
	// Lines are the working behind Text.
	Lines []string
	// Note is the GM's, and stays off players' sheets.
	Note  string
	Rolls []ask.Answer
	// Events are the facts behind the words, and all that the players can be told.
	Events []event.Event
	// Gold is what came into the character's purse, or left it, and Purse what was then in it.
	Gold, Purse int
}

// Key is the entry's id.
func (e Entry) Key() entity.ID { return e.ID }

// NewEntry is an entry of some events, which Complete will put in words.
func NewEntry(kind Kind, events ...event.Event) Entry { return Entry{Kind: kind, Events: events} }

// Complete makes the entry's character the actor of its events. If it has no text, it takes that of the first.
func (e *Entry) Complete(c calendar.Calendar) {
	e.Events = slices.Clone(e.Events)
	for i := range e.Events {
		e.Events[i].Actor = e.Character
	}
	if e.Text == "" {
		e.Text = Narrator{Calendar: c}.Tell(e.Who, e.Events[0])
	}
}

// MarkAsPartOf notes that the entry's events belong to a battle, so that a story of the battle tells them only once.
func (e *Entry) MarkAsPartOf(battle string) {
	for i := range e.Events {
		e.Events[i] = e.Events[i].Labelled(Battle, battle)
	}
}

// Totals adds up the ledger by account.
func Totals(entries []*Entry) explain.Sum {
	var sum explain.Sum
	for _, account := range Accounts() {
		gold := 0
		for _, e := range entries {
			if e.Kind == account {
				gold += e.Gold
			}
		}
		sum = sum.Add(string(account), gold)
	}
	return sum
}

// FormatGold writes an amount of gold that may be a debt.
func FormatGold(gold int) string {
	if gold < 0 {
		return explain.Number(-gold) + " gp in debt"
	}
	return explain.Number(gold) + " gp"
}
