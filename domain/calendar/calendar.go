// Package calendar names the days of a campaign by the GM's own months.
package calendar

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"muster/domain/entity"
)

const (
	maxMonths = 100
	maxDays   = 1000
	maxYear   = 1_000_000
)

// Day counts days from the start of the campaign. Changing the calendar only
// renames days: no time passes.
type Day int

// Month is one month of the year.
type Month struct {
	Name string `json:"name"`
	Days int    `json:"days"`
}

// Calendar is a year of months. It is immutable.
type Calendar struct {
	Months []Month `json:"months"`
	// Epoch is how long after the first day of year 1 the campaign started.
	Epoch int `json:"epoch"`
}

// date is a day as people in the campaign say it. Month indexes Months.
type date struct{ Year, Month, Day int }

// Standard is twelve months of thirty days, with names of Muster's own.
func Standard() Calendar {
	const names = "Frost Thaw Seedtime Rain Blossom Midsummer Haymaking Harvest Vintage Leaffall Mist Midwinter"
	var c Calendar
	for name := range strings.FieldsSeq(names) {
		c.Months = append(c.Months, Month{name, 30})
	}
	return c
}

// YearDays is the length of the year.
func (c Calendar) YearDays() int { return c.daysBefore(len(c.Months)) }

func (c Calendar) daysBefore(month int) int {
	days := 0
	for _, m := range c.Months[:month] {
		days += m.Days
	}
	return days
}

func (c Calendar) date(day Day) date {
	length := c.YearDays()
	since := int(day) + c.Epoch
	// The second remainder keeps a day before year 1 from being negative.
	rest := (since%length + length) % length
	d := date{Year: (since-rest)/length + 1}
	for rest >= c.Months[d.Month].Days {
		rest -= c.Months[d.Month].Days
		d.Month++
	}
	d.Day = rest + 1
	return d
}

func (c Calendar) day(d date) Day {
	return Day((d.Year-1)*c.YearDays() + c.daysBefore(d.Month) + d.Day - 1 - c.Epoch)
}

// Format writes a day as "12 Harvest 1043".
func (c Calendar) Format(day Day) string {
	d := c.date(day)
	return fmt.Sprintf("%d %s %d", d.Day, c.Months[d.Month].Name, d.Year)
}

// AddMonths is the same day of the month so many months on, or that month's
// last day if it is shorter. months must not be negative.
func (c Calendar) AddMonths(day Day, months int) Day {
	d := c.date(day)
	month := d.Month + months
	d.Year += month / len(c.Months)
	d.Month = month % len(c.Months)
	d.Day = min(d.Day, c.Months[d.Month].Days)
	return c.day(d)
}

// MonthLines writes the months a line each, as New reads them.
func (c Calendar) MonthLines() string {
	lines := make([]string, len(c.Months))
	for i, m := range c.Months {
		lines[i] = fmt.Sprintf("%s %d", m.Name, m.Days)
	}
	return strings.Join(lines, "\n")
}

var (
	monthLine = regexp.MustCompile(`^(.*?)[\s:=]+(-?\d+)$`)
	dateLine  = regexp.MustCompile(`^(\d+) (.*?),? (-?\d+)$`)
)

// New reads months such as "Frost 30", separated by line ends or commas, and
// gives today the date written as Format does. A month with no length has 30 days.
func New(months, date string, today Day) (Calendar, error) {
	var c Calendar
	seen := map[string]bool{}
	for _, line := range strings.FieldsFunc(months, func(r rune) bool { return strings.ContainsRune("\r\n,;", r) }) {
		line = entity.Tidy(line)
		if line == "" {
			continue
		}
		m, err := readMonth(line)
		if err != nil {
			return Calendar{}, err
		}
		if seen[entity.Fold(m.Name)] {
			return Calendar{}, entity.Refuse(entity.ErrNameTaken, "two months are called %s", m.Name)
		}
		seen[entity.Fold(m.Name)] = true
		c.Months = append(c.Months, m)
	}
	if err := entity.CheckRange("the number of months", len(c.Months), 1, maxMonths); err != nil {
		return Calendar{}, err
	}
	d, err := c.readDate(date)
	if err != nil {
		return Calendar{}, err
	}
	c.Epoch = int(c.day(d) - today)
	return c, nil
}

func readMonth(line string) (Month, error) {
	m := Month{Name: line, Days: 30}
	if parts := monthLine.FindStringSubmatch(line); parts != nil {
		days, err := entity.ReadNumber(parts[2])
		if err != nil {
			return m, err
		}
		m = Month{parts[1], days}
	}
	length := entity.CheckRange("the length of "+m.Name, m.Days, 1, maxDays)
	return m, entity.FirstError(entity.CheckName("a month", m.Name), length)
}

// Parse finds the day of a date written as Format does.
func (c Calendar) Parse(text string) (Day, error) {
	d, err := c.readDate(text)
	return c.day(d), err
}

func (c Calendar) readDate(text string) (date, error) {
	parts := dateLine.FindStringSubmatch(entity.Tidy(text))
	if parts == nil {
		return date{}, fmt.Errorf(`write the date as day, month and year, such as "1 %s 1043", not %q`, c.Months[0].Name, text)
	}
	month, noMonth := entity.Find("month", parts[2], c.Months, func(m Month) string { return m.Name })
	day, noDay := entity.ReadNumber(parts[1])
	year, noYear := entity.ReadNumber(parts[3])
	badDay := entity.CheckRange("a day of "+month.Name, day, 1, month.Days)
	badYear := entity.CheckRange("the year", year, -maxYear, maxYear)
	if err := entity.FirstError(noMonth, noDay, noYear, badDay, badYear); err != nil {
		return date{}, err
	}
	return date{Year: year, Month: slices.Index(c.Months, month), Day: day}, nil
}
