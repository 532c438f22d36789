package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"muster/domain/agenda"
	"muster/domain/calendar"
	"muster/domain/entity"
)

type calendarCmd struct {
	Advance     calendarAdvanceCmd     `cmd:"" help:"Let time pass for everyone, healing them and making each roll that falls due."`
	Set         calendarSetCmd         `cmd:"" help:"Name the months, their leap days and today. No time passes."`
	Show        calendarShowCmd        `cmd:"" help:"Show the date, what needs the GM and what is coming."`
	Event       calendarEventCmd       `cmd:"" help:"Put an event of your own on the calendar."`
	ChangeEvent calendarChangeEventCmd `cmd:"" help:"Move or reword an event, or change how often it recurs."`
	RemoveEvent calendarRemoveEventCmd `cmd:"" help:"Take an event off the calendar."`
}

type calendarAdvanceCmd struct {
	Days   *int    `placeholder:"N"`
	Months *int    `placeholder:"N"`
	To     *string `placeholder:"DATE"`
	Next   bool    `help:"To the next day on which anything falls due."`
	Hard   bool    `help:"Days of fighting or hard work, which heal nobody."`
	Away   bool    `help:"The party's courses pause for these days."`
	InBed  bool    `help:"Days in bed, which heal faster while the healing switch is 2e."`
}

func (c *calendarAdvanceCmd) Change(s *session) error {
	return s.afterWaitingLessons(func() error { return c.advance(s) })
}

func (c *calendarAdvanceCmd) advance(s *session) error {
	pace := calendar.Pace{Hard: c.Hard, Away: c.Away, InBed: c.InBed}
	switch bySpan := c.Days != nil || c.Months != nil; {
	case c.Next && !bySpan && c.To == nil:
		return s.AdvanceToNext(pace)
	case c.To != nil && !bySpan && !c.Next:
		day, err := s.Campaign().Settings.Calendar.Parse(*c.To)
		if err != nil {
			return err
		}
		return s.AdvanceTo(day, pace)
	case bySpan && !c.Next && c.To == nil:
		var days, months int
		setIfGiven(&days, c.Days)
		setIfGiven(&months, c.Months)
		return s.AdvanceBy(months, days, pace)
	}
	return errors.New("say how far: --days N or --months N, or else --next or --to DATE")
}

func (*calendarAdvanceCmd) Show(s *session) error { return s.showWithChronicle(s.showCalendar) }

type calendarSetCmd struct {
	calendarShowCmd
	Today  string   `arg:"" help:"Such as '12 Harvest 1043'."`
	Months string   `help:"The months in order, such as 'Frost 30, Yule 1, Thaw 28'."`
	Leap   []string `sep:"none" placeholder:"'MONTH every N'" help:"That month has a day more in each year that N divides; or none."`
}

func (c *calendarSetCmd) Change(s *session) error {
	text := s.Campaign().Settings.Calendar.Text(0)
	text.Today = c.Today
	text.Months = cmp.Or(c.Months, text.Months)
	if c.Leap != nil {
		text.Leaps = ""
	}
	for _, leap := range c.Leap {
		if len(c.Leap) > 1 || entity.Fold(leap) != "none" {
			text.Leaps += leap + "\n"
		}
	}
	err := s.SetCalendar(text)
	if c.Leap == nil && errors.Is(err, calendar.ErrLeapWithoutMonth) {
		return fmt.Errorf("%w. Give --leap again, or --leap none", err)
	}
	return err
}

type calendarShowCmd struct{}

func (*calendarShowCmd) Show(s *session) error { return s.showCalendar() }

type calendarView struct {
	Date string `json:"date"`
	// Day counts from the start of the campaign.
	Day   int       `json:"day"`
	Due   []dueView `json:"due"`
	Notes []string  `json:"notes"`
	// folded is Due as text gives it, with one line for the minor items of each kind.
	folded []dueView
}

type dueView struct {
	Character string      `json:"character"`
	Date      string      `json:"date"`
	Text      string      `json:"text"`
	Kind      agenda.Kind `json:"kind"`
	Now       bool        `json:"now"`
	Recurs    string      `json:"recurs,omitempty"`
}

func (s *session) viewDue(item agenda.Item) dueView {
	c := s.Campaign()
	v := dueView{Character: item.Who, Date: c.Date(), Text: item.Text, Kind: item.Kind, Now: item.Now}
	if !item.Now {
		v.Date = c.Settings.Calendar.Format(item.Day)
	}
	if item.Kind == agenda.Event {
		v.Recurs = c.Event(item.About).Recurrence()
	}
	return v
}

func (v dueView) row() string {
	text := v.Text
	if v.Recurs != "" {
		text += " (" + v.Recurs + ")"
	}
	return fmt.Sprintf("  %s\t%s\t%s", v.Date, v.Character, text)
}

func (s *session) showCalendar() error {
	c := s.Campaign()
	return s.print(calendarView{
		Date: c.Date(), Day: int(c.Settings.Today), Notes: orEmpty(s.notes),
		Due: listOf(s.Agenda(), s.viewDue), folded: listOf(s.Agenda().Folded(), s.viewDue),
	})
}

func (v calendarView) lines() []string {
	lines := append(slices.Clip(v.Notes), "Today is "+v.Date+".")
	for _, due := range v.folded {
		lines = append(lines, due.row())
	}
	return lines
}
