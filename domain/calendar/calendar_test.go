package calendar

import (
	"testing"

	"muster/domain/must"
)

func TestTheStandardYearIsTwelveMonthsOfThirtyDays(t *testing.T) {
	for day, want := range map[Day]string{
		0: "1 Frost 1", 29: "30 Frost 1", 30: "1 Thaw 1", 359: "30 Midwinter 1", 360: "1 Frost 2", -1: "30 Midwinter 0",
	} {
		must.Equal(t, "the date", Standard().Format(day), want)
	}
}

func TestAGMsCalendarRenamesTodayAndCountsByItsOwnMonths(t *testing.T) {
	const today = 100
	c := must.Have(New("Long Dark 40, Feast: 5\n\nSummer", "40 long dark, 1043", today))
	for day, want := range map[Day]string{
		today: "40 Long Dark 1043", today + 1: "1 Feast 1043", today + 35: "30 Summer 1043", today + 36: "1 Long Dark 1044",
		c.AddMonths(today, 1): "5 Feast 1043", c.AddMonths(today, 3): "40 Long Dark 1044",
	} {
		must.Equal(t, "the date", c.Format(day), want)
	}
	must.Equal(t, "the calendar read back", must.Have(New(c.MonthLines(), c.Format(today), today)), c)
}

func TestABadCalendarNamesItsFault(t *testing.T) {
	for _, c := range [][3]string{
		{"", "1 Frost 1", "number of months"},
		{"Frost 0", "1 Frost 1", "the length of Frost"},
		{"Frost, frost", "1 Frost 1", "two months"},
		{"Frost", "31 Frost 1", "a day of Frost must be from 1 to 30"},
		{"Frost", "1 Frist 1", `did you mean "Frost"`},
		{"Frost", "tomorrow", "day, month and year"},
	} {
		_, err := New(c[0], c[1], 0)
		must.Tell(t, err, c[2])

	}
}
