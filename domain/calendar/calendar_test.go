package calendar

import (
	"math/rand/v2"
	"testing"

	"muster/domain/must"
)

// feasts has a festival every year, one of leap years alone, and a month with a leap day.
var feasts = Text{
	Months: "Ice 30, Yule 1, Mud 28, Sun 31, Games 0, Leaf 30", Leaps: "Games every 4, Mud every 3 years", Today: "1 Ice 11",
}

func TestTheStandardYearIsTwelveMonthsOfThirtyDays(t *testing.T) {
	for day, want := range map[Day]string{
		0: "1 Frost 1", 29: "30 Frost 1", 30: "1 Thaw 1", 359: "30 Midwinter 1", 360: "1 Frost 2", -1: "30 Midwinter 0",
	} {
		must.Equal(t, "the date", Standard().Format(day), want)
	}
}

func TestAGMsCalendarRenamesToday(t *testing.T) {
	const today = 100
	c := must.Have(New(Text{Months: "Long Dark 40, Feast: 5\n\nSummer", Today: "40 long dark, 1043"}, today))
	for day, want := range map[Day]string{
		today: "40 Long Dark 1043", today + 1: "1 Feast 1043", today + 35: "30 Summer 1043", today + 36: "1 Long Dark 1044",
	} {
		must.Equal(t, "the date", c.Format(day), want)
	}
	must.Equal(t, "the calendar read back", must.Have(New(c.Text(today), today)), c)
}

func TestAFestivalNeverCountsAsAMonth(t *testing.T) {
	c := must.Have(New(feasts, 0))
	for _, span := range []struct {
		from   string
		months int
		to     string
	}{
		{"10 Ice 11", 1, "10 Mud 11"},
		{"30 Ice 11", 1, "28 Mud 11"},
		{"30 Ice 12", 1, "29 Mud 12"},
		{"Yule 11", 1, "1 Sun 11"},
		{"Yule 11", 0, "1 Yule 11"},
		{"31 Sun 12", 1, "30 Leaf 12"},
		{"31 Sun 11", 4, "31 Sun 12"},
	} {
		must.Equal(t, "months on from "+span.from, c.Format(c.AddMonths(must.Have(c.Parse(span.from)), span.months)), span.to)
	}
}

func TestLeapDaysComeInTheYearsThatTheirNumberDivides(t *testing.T) {
	c := must.Have(New(feasts, 0))
	// Year 11 has 120 days, and year 12 both leap days.
	for day, want := range map[Day]string{
		120: "1 Ice 12", 179: "29 Mud 12", 211: "1 Games 12", 242: "1 Ice 13", 331: "31 Sun 13", 332: "1 Leaf 13",
	} {
		must.Equal(t, "the date", c.Format(day), want)
	}
	must.Equal(t, "a year on", c.Format(c.AddYears(119, 1)), "30 Leaf 12")
	must.Equal(t, "a year on from a leap day", c.Format(c.AddYears(211, 1)), "31 Sun 13")
	must.Equal(t, "the calendar read back", must.Have(New(c.Text(0), 0)), c)
}

func TestEveryDayIsReadBackFromItsDate(t *testing.T) {
	c := must.Have(New(feasts, 0))
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 3000 {
		for _, day := range []Day{Day(-i), Day(random.IntN(200_000_000) - 100_000_000)} {
			must.Equal(t, c.Format(day), must.Have(c.Parse(c.Format(day))), day)
		}
	}
}

func TestABadCalendarNamesItsFault(t *testing.T) {
	for fault, text := range map[string]Text{
		"number of months":     {Today: "1 Frost 1"},
		"the length of Frost":  {Months: "Frost 0", Today: "1 Frost 1"},
		"length of the year":   {Months: "Frost 0", Leaps: "Frost every 2", Today: "1 Frost 2"},
		"two months":           {Months: "Frost, frost", Today: "1 Frost 1"},
		"day, month and year":  {Months: "Frost", Today: "Frost 1"},
		"such as \"Thaw every": {Months: "Frost", Leaps: "Frost", Today: "1 Frost 1"},
		"the leap day \"Thaw":  {Months: "Frost", Leaps: "Thaw every 4", Today: "1 Frost 1"},
		"between leap days":    {Months: "Frost", Leaps: "Frost every 0", Today: "1 Frost 1"},
		"only one leap day":    {Months: "Frost", Leaps: "Frost every 4, Frost every 5", Today: "1 Frost 1"},

		`did you mean "Frost"`:                               {Months: "Frost", Today: "1 Frist 1"},
		"no 31 Frost 1: a day of Frost must be from 1 to 30": {Months: "Frost", Today: "31 Frost 1"},
		"no 31 Frost 5: that is a leap day":                  {Months: "Frost", Leaps: "Frost every 4", Today: "31 Frost 5"},
	} {
		_, err := New(text, 0)
		must.Tell(t, err, fault)
	}
}
