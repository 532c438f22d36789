// Package calendar names the days of a campaign by the GM's own months, and holds the GM's own events.
package calendar

import (
	"fmt"
	"math"

	"muster/domain/explain"
)

// Day counts days from the start of the campaign. Changing the calendar only
// renames days: no time passes.
type Day int

// Month is one month of the year, or a festival between two months.
type Month struct {
	Name string `json:"name"`
	Days int    `json:"days"`
	// LeapEvery, unless zero, gives the month a day more in each year that it divides.
	LeapEvery int `json:"leap_every,omitzero"`
}

// daysIn is the month's length in a year.
func (m Month) daysIn(year int) int {
	if m.LeapEvery > 0 && year%m.LeapEvery == 0 {
		return m.Days + 1
	}
	return m.Days
}

// Calendar is a year of months. It is immutable.
type Calendar struct {
	Months []Month `json:"months"`
	// Epoch is how long after the first day of year 1 the campaign started.
	Epoch int `json:"epoch"`
}

// Date is a day as people in the campaign say it. Month indexes Months.
type Date struct{ Year, Month, Day int }

// Standard is twelve months of thirty days, with names of Muster's own.
func Standard() Calendar {
	names := []string{
		"Frost", "Thaw", "Seedtime", "Rain", "Blossom", "Midsummer",
		"Haymaking", "Harvest", "Vintage", "Leaffall", "Mist", "Midwinter",
	}
	var c Calendar
	for _, name := range names {
		c.Months = append(c.Months, Month{Name: name, Days: usualDays})
	}
	return c
}

// YearDays is the length of a year that has no leap day.
func (c Calendar) YearDays() int {
	days := 0
	for _, m := range c.Months {
		days += m.Days
	}
	return days
}

// MonthDays is the length of the month in which a date falls.
func (c Calendar) MonthDays(d Date) int { return c.Months[d.Month].daysIn(d.Year) }

// IsFestival reports whether a month is under half as long as the longest. Its days pass, but it never counts as a month.
func (c Calendar) IsFestival(month int) bool {
	longest := 0
	for _, m := range c.Months {
		longest = max(longest, m.Days)
	}
	return 2*c.Months[month].Days < longest
}

// daysBeforeYear counts from the first day of year 1 to that of another year. It is negative for an earlier one.
func (c Calendar) daysBeforeYear(year int) int {
	days := (year - 1) * c.YearDays()
	for _, m := range c.Months {
		if m.LeapEvery > 0 {
			days += int(math.Floor(float64(year-1) / float64(m.LeapEvery)))
		}
	}
	return days
}

// yearOf is the year of the day that comes so long after the first of year 1.
func (c Calendar) yearOf(since int) int {
	meanLength := float64(c.YearDays())
	for _, m := range c.Months {
		if m.LeapEvery > 0 {
			meanLength += 1 / float64(m.LeapEvery)
		}
	}
	year := int(float64(since)/meanLength) + 1
	for c.daysBeforeYear(year) > since {
		year--
	}
	for c.daysBeforeYear(year+1) <= since {
		year++
	}
	return year
}

// Date gives a day's year, month and day of the month.
func (c Calendar) Date(day Day) Date {
	since := int(day) + c.Epoch
	d := Date{Year: c.yearOf(since)}
	rest := since - c.daysBeforeYear(d.Year)
	for rest >= c.MonthDays(d) {
		rest -= c.MonthDays(d)
		d.Month++
	}
	d.Day = rest + 1
	return d
}

func (c Calendar) day(d Date) Day {
	since := c.daysBeforeYear(d.Year) + d.Day - 1
	for _, m := range c.Months[:d.Month] {
		since += m.daysIn(d.Year)
	}
	return Day(since - c.Epoch)
}

// Format writes a day as "12 Harvest 1043".
func (c Calendar) Format(day Day) string {
	d := c.Date(day)
	return fmt.Sprintf("%d %s %d", d.Day, c.Months[d.Month].Name, d.Year)
}

// FormatFrom is Format for a reader who knows today's date: it leaves the year out if it is the same.
func (c Calendar) FormatFrom(today, day Day) string {
	if d := c.Date(day); d.Year == c.Date(today).Year {
		return fmt.Sprintf("%d %s", d.Day, c.Months[d.Month].Name)
	}
	return c.Format(day)
}

// Describe sums the calendar up, as in "A year of 361 days, in 12 months. Festivals: Yule."
func (c Calendar) Describe() string {
	var festivals []string
	for i, m := range c.Months {
		if c.IsFestival(i) {
			festivals = append(festivals, m.Name)
		}
	}
	months := explain.Count(len(c.Months)-len(festivals), "month", "months")
	text := fmt.Sprintf("A year of %s, in %s.", explain.Count(c.YearDays(), "day", "days"), months)
	if festivals != nil {
		text += " Festivals: " + explain.List(festivals, "and") + "."
	}
	return text
}

// AddMonths is the same day of the month so many months on, or that month's last day if it is shorter.
// Festivals are passed over, and months counted from one begin with the next true month. months must not be negative.
func (c Calendar) AddMonths(day Day, months int) Day {
	if months == 0 {
		return day
	}
	d := c.Date(day)
	if c.IsFestival(d.Month) {
		d = c.nextTrueMonth(d)
		d.Day = 1
	}
	for range months {
		d = c.nextTrueMonth(d)
	}
	d.Day = min(d.Day, c.MonthDays(d))
	return c.day(d)
}

// FirstOfNextMonth is the next day after a day on which a month begins. A festival is no month.
func (c Calendar) FirstOfNextMonth(day Day) Day {
	d := c.nextTrueMonth(c.Date(day))
	d.Day = 1
	return c.day(d)
}

// nextTrueMonth moves a date on to the next month that is no festival, which may be too short for its day.
func (c Calendar) nextTrueMonth(d Date) Date {
	for {
		d.Month++
		if d.Month == len(c.Months) {
			d.Month = 0
			d.Year++
		}
		if !c.IsFestival(d.Month) {
			return d
		}
	}
}

// AddYears is the same date so many years on, or the day before if it is a leap day which that year lacks.
func (c Calendar) AddYears(day Day, years int) Day {
	d := c.Date(day)
	d.Year += years
	d.Day = min(d.Day, c.MonthDays(d))
	return c.day(d)
}
