package calendar

import (
	"fmt"

	"muster/domain/entity"
)

const (
	maxEventText = 200
	maxEvery     = 100_000
)

// Unit is what the time between two occurrences of an event is counted in.
type Unit string

// The units.
const (
	Days   Unit = "days"
	Months Unit = "months"
	Years  Unit = "years"
)

// Units lists the units, shortest first.
func Units() []Unit { return []Unit{Days, Months, Years} }

// Label is the unit as the GM reads it.
func (u Unit) Label() string { return string(u) }

// Event is something that the GM has put on the calendar.
type Event struct {
	ID   entity.ID `json:"id"`
	Text string    `json:"text"`
	// First is the day on which it first happens, and Times how often it has happened since.
	First Day `json:"first"`
	Times int `json:"times,omitzero"`
	// Every, unless zero, has it recur after so many of Unit.
	Every int  `json:"every,omitzero"`
	Unit  Unit `json:"unit,omitzero"`
	// Public events may be shown to the players.
	Public bool `json:"public,omitzero"`
}

// Next is the day on which an event next happens. Counting from the first keeps a short month from moving it for good.
func (e Event) Next(c Calendar) Day {
	switch steps := e.Times * e.Every; e.Unit {
	case Months:
		return c.AddMonths(e.First, steps)
	case Years:
		return c.AddYears(e.First, steps)
	default:
		return e.First + Day(steps)
	}
}

// DaysUntil lists the days on which the event is still to happen, up to and including a day.
func (e Event) DaysUntil(c Calendar, last Day) (days []Day) {
	for ; e.Next(c) <= last && (e.Every > 0 || days == nil); e.Times++ {
		days = append(days, e.Next(c))
	}
	return days
}

// MoveTo has the event next happen on a day, and recur from there.
func (e *Event) MoveTo(day Day) {
	e.First = day
	e.Times = 0
}

// Recur has the event come round after so many of a unit or, for 0, happen only once.
func (e *Event) Recur(every int, unit Unit) {
	e.Every = every
	e.Unit = unit
}

// Recurrence says how often the event comes round, as in "every 7 days". It is empty for one that happens once.
func (e Event) Recurrence() string {
	switch e.Every {
	case 0:
		return ""
	case 1:
		return "every " + string(e.Unit[:len(e.Unit)-1])
	}
	return fmt.Sprintf("every %d %s", e.Every, e.Unit)
}

// Check refuses an event that is out of bounds.
func (e Event) Check() error {
	switch {
	case e.Text == "":
		return entity.Refuse(entity.ErrNoName, "say what the event is")
	case len([]rune(e.Text)) > maxEventText:
		return entity.Refuse(entity.ErrTooLong, "an event may have %d letters, and this has %d", maxEventText, len([]rune(e.Text)))
	case e.Every == 0:
		return nil
	}
	return entity.FirstError(
		entity.CheckOneOf("the unit of a recurrence", e.Unit, Units()...),
		entity.CheckRange("the number of "+string(e.Unit)+" between two occurrences", e.Every, 1, maxEvery),
		entity.CheckRange("the number of past occurrences", e.Times, 0, maxYear/max(e.Every, 1)))
}
