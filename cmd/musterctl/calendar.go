package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"muster/domain/chronicle"
	"muster/domain/entity"
)

type calendarCmd struct {
	Advance calendarAdvanceCmd `cmd:"" help:"Let time pass for everyone, making each roll that falls due."`
	Set     calendarSetCmd     `cmd:"" help:"Name the months and today. No time passes."`
	Show    calendarShowCmd    `cmd:"" help:"Show the date and what is due."`
}

type calendarAdvanceCmd struct {
	Days   *int `placeholder:"N"`
	Months *int `placeholder:"N"`
	Next   bool `help:"To the next day on which anything falls due."`
}

func (c *calendarAdvanceCmd) Run(s *session) error {
	if c.Next == (c.Days != nil || c.Months != nil) {
		return errors.New("say how far: --days N or --months N, or else --next")
	}
	var days, months int
	set(&days, c.Days)
	set(&months, c.Months)
	if err := s.learn(func() error {
		if c.Next {
			return s.AdvanceToNext()
		}
		return s.Advance(months, days)
	}); err != nil {
		return err
	}
	return s.showCalendar()
}

type calendarSetCmd struct {
	Today  string `arg:"" help:"Such as '12 Harvest 1043'."`
	Months string `help:"The months in order, such as 'Frost 30, Thaw 28'."`
}

func (c *calendarSetCmd) Run(s *session) error {
	if err := s.change(func() error { return s.SetCalendar(cmp.Or(c.Months, s.Campaign().Settings.Calendar.List()), c.Today) }); err != nil {
		return err
	}
	return s.showCalendar()
}

type calendarShowCmd struct{}

func (*calendarShowCmd) Run(s *session) error {
	if _, err := s.read(); err != nil {
		return err
	}
	return s.showCalendar()
}

type calendarView struct {
	Date string `json:"date"`
	// Day counts from the start of the campaign.
	Day   int       `json:"day"`
	Due   []dueView `json:"due"`
	Notes []string  `json:"notes"`
}

type dueView struct {
	Character string `json:"character"`
	Date      string `json:"date"`
	Text      string `json:"text"`
}

func (s *session) showCalendar() error {
	c := s.Campaign()
	v := calendarView{Date: c.Date(), Day: int(c.Settings.Today), Due: []dueView{}, Notes: append([]string{}, s.notes...)}
	for _, due := range s.Agenda() {
		if due.Now {
			due.Day = c.Settings.Today
		}
		v.Due = append(v.Due, dueView{due.Who, c.Settings.Calendar.Format(due.Day), due.Text})
	}
	return s.show(v)
}

func (v calendarView) lines() []string {
	lines := append(slices.Clip(v.Notes), "Today is "+v.Date+".")
	for _, due := range v.Due {
		lines = append(lines, fmt.Sprintf("  %s\t%s\t%s", due.Date, due.Character, due.Text))
	}
	return lines
}

type entryView struct {
	Date      string         `json:"date"`
	Character string         `json:"character"`
	Kind      chronicle.Kind `json:"kind"`
	Text      string         `json:"text"`
	Lines     []string       `json:"lines"`
	Note      string         `json:"note"`
	Gold      int            `json:"gold"`
	// Purse is set only where gold moved.
	Purse *int `json:"purse,omitempty"`
}

func (s *session) viewEntry(e *chronicle.Entry) entryView {
	v := entryView{
		Date: s.Campaign().Settings.Calendar.Format(e.Day), Character: e.Who, Kind: e.Kind, Text: e.Text,
		Lines: append([]string{}, e.Lines...), Note: e.Note, Gold: e.Gold,
	}
	if e.Gold != 0 {
		v.Purse = &e.Purse
	}
	return v
}

func (v entryView) story() string {
	parts := append([]string{v.Text}, v.Lines...)
	if v.Note != "" {
		parts = append(parts, "GM's note: "+v.Note)
	}
	return v.Date + ": " + strings.Join(parts, " ")
}

func (v entryView) row() string { return v.story() }

type chronicleCmd struct {
	Character string `arg:"" optional:""`
}

func (c *chronicleCmd) Run(s *session) error {
	return s.showEntries(c.Character, func(id entity.ID) ([]*chronicle.Entry, error) { return s.Chronicle(id) })
}

type ledgerCmd chronicleCmd

func (c *ledgerCmd) Run(s *session) error {
	return s.showEntries(c.Character, func(id entity.ID) ([]*chronicle.Entry, error) { return s.Ledger(id) })
}

func (s *session) showEntries(character string, read func(entity.ID) ([]*chronicle.Entry, error)) error {
	if _, err := s.read(); err != nil {
		return err
	}
	id, err := s.characterOrNone(character)
	if err != nil {
		return err
	}
	entries, err := read(id)
	if err != nil {
		return err
	}
	return s.show(listOf(entries, s.viewEntry))
}
