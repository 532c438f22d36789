package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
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

func (c *calendarAdvanceCmd) Change(s *session) error {
	if c.Next == (c.Days != nil || c.Months != nil) {
		return errors.New("say how far: --days N or --months N, or else --next")
	}
	if c.Next {
		return s.afterWaitingLessons(s.AdvanceToNext)
	}
	var days, months int
	setIfGiven(&days, c.Days)
	setIfGiven(&months, c.Months)
	return s.afterWaitingLessons(func() error { return s.AdvanceTime(months, days) })
}

func (*calendarAdvanceCmd) Show(s *session) error { return s.showWithChronicle(s.showCalendar) }

type calendarSetCmd struct {
	calendarShowCmd
	Today  string `arg:"" help:"Such as '12 Harvest 1043'."`
	Months string `help:"The months in order, such as 'Frost 30, Thaw 28'."`
}

func (c *calendarSetCmd) Change(s *session) error {
	text := s.Campaign().Settings.Calendar.Text(0)
	text.Today = c.Today
	text.Months = cmp.Or(c.Months, text.Months)
	return s.SetCalendar(text)
}

type calendarShowCmd struct{}

func (*calendarShowCmd) Show(s *session) error { return s.showCalendar() }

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
	v := calendarView{Date: c.Date(), Day: int(c.Settings.Today), Due: []dueView{}, Notes: orEmpty(s.notes)}
	for _, due := range s.Agenda() {
		if due.Now {
			due.Day = c.Settings.Today
		}
		v.Due = append(v.Due, dueView{due.Who, c.Settings.Calendar.Format(due.Day), due.Text})
	}
	return s.print(v)
}

func (v calendarView) lines() []string {
	lines := append(slices.Clip(v.Notes), "Today is "+v.Date+".")
	for _, due := range v.Due {
		lines = append(lines, fmt.Sprintf("  %s\t%s\t%s", due.Date, due.Character, due.Text))
	}
	return lines
}
