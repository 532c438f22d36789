package calendar

import (
	"slices"
	"strings"
	"testing"

	"muster/domain/must"
)

func TestTheStandardYearIsTwelveMonthsOfThirtyDays(t *testing.T) {
	for day, want := range map[Day]string{0: "1 Frost 1", 29: "30 Frost 1", 30: "1 Thaw 1", 359: "30 Midwinter 1", 360: "1 Frost 2", -1: "30 Midwinter 0"} {
		if got := Standard().Format(day); got != want {
			t.Errorf("day %d is %s, want %s", day, got, want)
		}
	}
}

func TestAGMsCalendarRenamesTodayAndCountsByItsOwnMonths(t *testing.T) {
	const today = 100
	c, err := New("Long Dark 40, Feast: 5\n\nSummer", "40 long dark, 1043", today)
	must.Succeed(t, err)
	for day, want := range map[Day]string{
		today: "40 Long Dark 1043", today + 1: "1 Feast 1043", today + 35: "30 Summer 1043", today + 36: "1 Long Dark 1044",
		c.AddMonths(today, 1): "5 Feast 1043", c.AddMonths(today, 3): "40 Long Dark 1044",
	} {
		if got := c.Format(day); got != want {
			t.Errorf("day %d is %s, want %s", day, got, want)
		}
	}
	if again, err := New(c.List(), c.Format(today), today); err != nil || again.Epoch != c.Epoch || !slices.Equal(again.Months, c.Months) {
		t.Errorf("%v reads back as %v, %v", c, again, err)
	}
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
		if _, err := New(c[0], c[1], 0); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%q, %q: got %v, want %q", c[0], c[1], err, c[2])
		}
	}
}
