package desk

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/event"
	"muster/domain/roster"
)

// addEntry adds an entry to the chronicle, dated today, and returns it.
func (tx *draft) addEntry(entry chronicle.Entry) *chronicle.Entry {
	entry.Complete(tx.Settings.Calendar)
	entry.ID = tx.newID()
	entry.Day = tx.Settings.Today
	tx.logs.Chronicle.Put = append(tx.logs.Chronicle.Put, &entry)
	return &entry
}

// addEntryAbout adds an entry about a character, whose purse already shows any gold in it.
func (tx *draft) addEntryAbout(c *roster.Character, entry chronicle.Entry) *chronicle.Entry {
	entry.Character = c.ID
	entry.Who = c.Name
	entry.Purse = c.Gold
	return tx.addEntry(entry)
}

// Chronicle lists what has happened to a character or, for 0, to everyone, oldest first.
func (d *Desk) Chronicle(character entity.ID) ([]*chronicle.Entry, error) {
	all, err := d.logs.chronicle.read(math.MaxInt, d.store)
	aboutAnother := func(e *chronicle.Entry) bool { return character != 0 && e.Character != character }
	entries := slices.DeleteFunc(slices.Clone(all), aboutAnother)
	// An entry may have been written after its day.
	slices.SortStableFunc(entries, func(a, b *chronicle.Entry) int { return cmp.Compare(a.Day, b.Day) })
	return entries, err
}

// LatestChronicle lists the latest so many entries of the chronicle, oldest first, without reading the rest.
func (d *Desk) LatestChronicle(count int) ([]*chronicle.Entry, error) {
	held, err := d.logs.chronicle.read(count, d.store)
	return slices.Clone(held[max(0, len(held)-count):]), err
}

// BeginGameNight marks the start of a game night in the chronicle. Its title may be empty.
func (d *Desk) BeginGameNight(title string) error {
	return d.commit(func(tx *draft) (string, error) {
		entries, err := d.Chronicle(0)
		if err != nil {
			return "", err
		}
		unsaved := tx.logs.Chronicle.Put
		number := len(chronicle.Nights(entries)) + len(chronicle.Nights(unsaved)) + 1
		title = entity.Tidy(title)
		if title != "" {
			err = entity.CheckName("a game night", title)
		}
		began := chronicle.Public(chronicle.NightBegan).With(chronicle.Number, number).Labelled(chronicle.Title, title)
		tx.addEntry(chronicle.NewEntry(chronicle.Night, began))
		return fmt.Sprintf("Begin game night %d", number), err
	})
}

// AddGMNote adds the GM's own line to the chronicle of a character or, for 0, of the campaign.
func (d *Desk) AddGMNote(character entity.ID, text string) error {
	return d.addNote(chronicle.Note, character, text)
}

// AddPublicNote adds a line that the players may read to the chronicle of a character or, for 0, of the campaign.
func (d *Desk) AddPublicNote(character entity.ID, text string) error {
	return d.addNote(chronicle.Story, character, text)
}

func (d *Desk) addNote(kind chronicle.Kind, character entity.ID, text string) error {
	return d.commit(func(tx *draft) (string, error) {
		entry := chronicle.Entry{Kind: kind, Text: entity.Tidy(text)}
		if entry.Text == "" {
			return "", entity.Refuse(ErrNothingToDo, "write what happened")
		}
		if kind == chronicle.Story {
			entry.Events = []event.Event{{Kind: event.Typed, Text: entry.Text, Audience: event.Everyone}}
		}
		switch c := tx.Characters.Get(character); {
		case character == 0:
			tx.addEntry(entry)
		case c == nil:
			return "", roster.ErrNotOnRoster
		default:
			tx.addEntryAbout(c, entry)
		}
		return "Write in the chronicle", entity.CheckText("an entry", text)
	})
}
