package main

import (
	"errors"

	"muster/domain/agenda"
	"muster/domain/calendar"
	"muster/domain/entity"
)

// eventFlags say when an event happens, and who may know of it.
type eventFlags struct {
	In      *int    `xor:"day" placeholder:"DAYS" help:"So many days from today."`
	On      *string `xor:"day" placeholder:"DATE"`
	Every   *int    `xor:"recurrence" placeholder:"DAYS" help:"It recurs after so many days, or with 0 never."`
	Monthly bool    `xor:"recurrence" help:"It recurs on the same day of each month."`
	Yearly  bool    `xor:"recurrence" help:"It recurs on the same date each year."`
	Players *bool   `negatable:"" help:"The players may read of it in their recap."`
}

func (f *eventFlags) apply(s *session, e *calendar.Event) error {
	if f.In != nil || f.On != nil {
		day, err := f.day(s)
		if err != nil {
			return err
		}
		e.MoveTo(day)
	}
	switch {
	case f.Every != nil:
		e.Recur(*f.Every, calendar.Days)
	case f.Monthly:
		e.Recur(1, calendar.Months)
	case f.Yearly:
		e.Recur(1, calendar.Years)
	}
	setIfGiven(&e.Public, f.Players)
	return nil
}

func (f *eventFlags) day(s *session) (calendar.Day, error) {
	if f.On != nil {
		return s.Campaign().Settings.Calendar.Parse(*f.On)
	}
	if *f.In < 1 {
		return 0, entity.Refuse(entity.ErrOutOfRange, "--in must be at least 1 day, not %d", *f.In)
	}
	return s.DayAfter(0, *f.In)
}

type calendarEventCmd struct {
	calendarShowCmd
	Text string `arg:""`
	eventFlags
}

func (c *calendarEventCmd) Change(s *session) error {
	if c.In == nil && c.On == nil {
		return errors.New("say when: --in DAYS or --on DATE")
	}
	e := calendar.Event{Text: c.Text}
	if err := c.apply(s, &e); err != nil {
		return err
	}
	_, err := s.AddEvent(e)
	return err
}

type calendarChangeEventCmd struct {
	calendarShowCmd
	Event string  `arg:"" help:"Its text. Of several alike, the next to come."`
	Text  *string `help:"Its new text."`
	eventFlags
}

func (c *calendarChangeEventCmd) Change(s *session) error {
	if c.Text == nil && c.eventFlags == (eventFlags{}) {
		return errors.New("say what to change: --text, --in, --on, --every, --monthly, --yearly or --players")
	}
	id, err := s.findEvent(c.Event)
	if err != nil {
		return err
	}
	return s.EditEvent(id, func(e *calendar.Event) error {
		setIfGiven(&e.Text, c.Text)
		return c.apply(s, e)
	})
}

type calendarRemoveEventCmd struct {
	calendarShowCmd
	Event string `arg:"" help:"Its text. Of several alike, the next to come."`
}

func (c *calendarRemoveEventCmd) Change(s *session) error {
	id, err := s.findEvent(c.Event)
	if err != nil {
		return err
	}
	return s.RemoveEvent(id)
}

func (s *session) findEvent(text string) (entity.ID, error) {
	events := s.Agenda().Where(func(item agenda.Item) bool { return item.Kind == agenda.Event })
	item, err := entity.Find("event", text, events, func(item agenda.Item) string { return item.Text })
	return item.About, err
}
