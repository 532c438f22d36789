package desk

import (
	"errors"
	"slices"

	"muster/domain/agenda"
	"muster/domain/ask"
	"muster/domain/calendar"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/event"
)

const maxEvents = 1000

// ErrNoEvent is the error for an id that names none of the GM's events.
var ErrNoEvent = errors.New("that event is no longer on the calendar")

// AddEvent puts one of the GM's own events on the calendar.
func (d *Desk) AddEvent(e calendar.Event) (entity.ID, error) {
	err := d.commit(func(tx *draft) (string, error) {
		e.ID = tx.newID()
		events := append(slices.Clip(tx.Settings.Events), e)
		tx.editSettings().Events = events
		return "Add the event " + entity.Tidy(e.Text), entity.FirstError(
			entity.CheckRange("the number of events", len(events), 1, maxEvents),
			tx.normaliseEvent(&events[len(events)-1]))
	})
	return e.ID, err
}

// EditEvent changes an event. If that changes how often it recurs, it does so from the day on which it was next due.
func (d *Desk) EditEvent(id entity.ID, edit func(*calendar.Event) error) error {
	return d.commit(func(tx *draft) (string, error) {
		e := tx.editEvent(id)
		if e == nil {
			return "", ErrNoEvent
		}
		old := *e
		if err := edit(e); err != nil {
			return "", err
		}
		if e.Times > 0 && e.Recurrence() != old.Recurrence() {
			e.MoveTo(old.Next(tx.Settings.Calendar))
		}
		return "Change the event " + old.Text, tx.normaliseEvent(e)
	})
}

// RemoveEvent takes an event off the calendar. The chronicle keeps the times that it has happened.
func (d *Desk) RemoveEvent(id entity.ID) error {
	return d.commit(func(tx *draft) (string, error) {
		e := tx.Event(id)
		if e == nil {
			return "", ErrNoEvent
		}
		tx.removeEvent(id)
		return "Remove the event " + e.Text, nil
	})
}

// editEvent gives the draft its own copy of the events, and returns one of them for editing, or nil.
func (tx *draft) editEvent(id entity.ID) *calendar.Event {
	events := slices.Clone(tx.Settings.Events)
	tx.editSettings().Events = events
	return tx.Event(id)
}

func (tx *draft) removeEvent(id entity.ID) {
	events := slices.DeleteFunc(slices.Clone(tx.Settings.Events), func(e calendar.Event) bool { return e.ID == id })
	if len(events) == 0 {
		events = nil
	}
	tx.editSettings().Events = events
}

// normaliseEvent tidies an event, and refuses one that is out of bounds or not still to come.
func (tx *draft) normaliseEvent(e *calendar.Event) error {
	e.Text = entity.Tidy(e.Text)
	if e.Every == 0 {
		e.Unit = ""
	}
	if err := e.Check(); err != nil {
		return err
	}
	c := tx.Settings.Calendar
	switch next := e.Next(c); {
	case next <= tx.Settings.Today:
		return entity.Refuse(ErrBackwards, "an event needs a day that is still to come, and %s is not", c.Format(next))
	case next > tx.furthestDay():
		return entity.Refuse(entity.ErrOutOfRange, "an event can be at most %d years away", maxYears)
	}
	return nil
}

func (d *Desk) eventItems() (items agenda.Items) {
	s := d.current()
	for _, e := range s.Settings.Events {
		item := agenda.Item{Kind: agenda.Event, About: e.ID, Text: e.Text, Public: e.Public}
		item.Day, _ = s.nextOccurrence(e.ID)
		items = append(items, item)
	}
	return items
}

func (s *state) eventIDs() (ids []entity.ID) {
	for _, e := range s.Settings.Events {
		ids = append(ids, e.ID)
	}
	return ids
}

func (s *state) nextOccurrence(id entity.ID) (calendar.Day, bool) {
	e := s.Event(id)
	if e == nil {
		return 0, false
	}
	return max(e.Next(s.Settings.Calendar), s.Settings.Today), true
}

// recordOccurrence writes an event in the chronicle. It then waits for its next day, or leaves the calendar.
func (tx *draft) recordOccurrence(id entity.ID, _ *ask.Transcript) error {
	e := tx.editEvent(id)
	entry := chronicle.Entry{Kind: chronicle.Occasion, Text: e.Text}
	if e.Public {
		entry.Events = []event.Event{{Kind: event.Typed, Text: e.Text, Audience: event.Everyone}}
	}
	tx.addEntry(entry)
	if e.Every == 0 {
		tx.removeEvent(id)
		return nil
	}
	// A change of calendar may have left several of its days in the past.
	for e.Next(tx.Settings.Calendar) <= tx.Settings.Today {
		e.Times++
	}
	return nil
}
