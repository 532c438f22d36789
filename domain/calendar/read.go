package calendar

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"muster/domain/entity"
)

const (
	usualDays    = 30
	maxMonths    = 100
	maxDays      = 1000
	maxYear      = 1_000_000
	maxLeapEvery = 1000
)

var (
	monthLine = regexp.MustCompile(`^(.*?)[\s:=]+(-?\d+)$`)
	leapLine  = regexp.MustCompile(`(?i)^(.*?) every (-?\d+)(?: years?)?$`)
	dateLine  = regexp.MustCompile(`^(?:(\d+) )?(.*?),? (-?\d+)$`)
)

// ErrLeapWithoutMonth is the kind of a refusal of a leap day in a month that the calendar lacks.
var ErrLeapWithoutMonth = errors.New("a leap day needs a month")

// Text is a calendar as the GM types it.
type Text struct {
	// Months are such as "Frost 30", separated by line ends or commas. One with no length has 30 days.
	Months string
	// Leaps are such as "Thaw every 4", separated likewise.
	Leaps string
	// Today is a date written as Format does.
	Today string
}

// Text writes the calendar as New reads it.
func (c Calendar) Text(today Day) Text {
	var months, leaps []string
	for _, m := range c.Months {
		months = append(months, fmt.Sprintf("%s %d", m.Name, m.Days))
		if m.LeapEvery > 0 {
			leaps = append(leaps, fmt.Sprintf("%s every %d", m.Name, m.LeapEvery))
		}
	}
	return Text{Months: strings.Join(months, "\n"), Leaps: strings.Join(leaps, ", "), Today: c.Format(today)}
}

// New reads a calendar, in which today has the date that the text gives.
func New(text Text, today Day) (Calendar, error) {
	var c Calendar
	for _, line := range splitLines(text.Months) {
		m, err := readMonth(line)
		if err != nil {
			return Calendar{}, err
		}
		c.Months = append(c.Months, m)
	}
	for _, line := range splitLines(text.Leaps) {
		if err := c.readLeap(line); err != nil {
			return Calendar{}, err
		}
	}
	if err := c.Check(); err != nil {
		return Calendar{}, err
	}
	day, err := c.Parse(text.Today)
	if err != nil {
		return Calendar{}, err
	}
	c.Epoch = int(day - today)
	return c, nil
}

func splitLines(text string) (lines []string) {
	isSeparator := func(r rune) bool { return strings.ContainsRune("\r\n,;", r) }
	for line := range strings.FieldsFuncSeq(text, isSeparator) {
		if tidy := entity.Tidy(line); tidy != "" {
			lines = append(lines, tidy)
		}
	}
	return lines
}

func readMonth(line string) (Month, error) {
	parts := monthLine.FindStringSubmatch(line)
	if parts == nil {
		return Month{Name: line, Days: usualDays}, nil
	}
	days, err := entity.ReadNumber(parts[2])
	return Month{Name: parts[1], Days: days}, err
}

func (c *Calendar) readLeap(line string) error {
	parts := leapLine.FindStringSubmatch(line)
	if parts == nil {
		return fmt.Errorf(`write a leap day as a month and its years, such as "Thaw every 4", not %q`, line)
	}
	month, err := c.findMonth(parts[1])
	if err != nil {
		return entity.Refuse(ErrLeapWithoutMonth, "the leap day %q: %v", line, err)
	}
	m := &c.Months[month]
	if m.LeapEvery != 0 {
		return entity.Refuse(entity.ErrNameTaken, "%s can have only one leap day", m.Name)
	}
	m.LeapEvery, err = entity.ReadNumber(parts[2])
	return entity.FirstError(err, entity.CheckRange("the years between leap days", m.LeapEvery, 1, maxLeapEvery))
}

// Check refuses a calendar that is out of bounds. A festival of leap years alone has no days of its own.
func (c Calendar) Check() error {
	checks := []error{entity.CheckRange("the number of months", len(c.Months), 1, maxMonths)}
	seen := map[string]bool{}
	for _, m := range c.Months {
		fewestDays := 1
		if m.LeapEvery > 0 {
			fewestDays = 0
		}
		checks = append(checks,
			entity.CheckName("a month", m.Name),
			entity.CheckRange("the length of "+m.Name, m.Days, fewestDays, maxDays),
			entity.CheckRange("the years between leap days", m.LeapEvery, 0, maxLeapEvery))
		if seen[entity.Fold(m.Name)] {
			checks = append(checks, entity.Refuse(entity.ErrNameTaken, "two months are called %s", m.Name))
		}
		seen[entity.Fold(m.Name)] = true
	}
	checks = append(checks, entity.CheckRange("the length of the year", c.YearDays(), 1, maxMonths*maxDays))
	return entity.FirstError(checks...)
}

func (c Calendar) findMonth(name string) (int, error) {
	month, err := entity.Find("month", name, c.Months, func(m Month) string { return m.Name })
	return slices.Index(c.Months, month), err
}

// Parse finds the day of a date written as Format does. A festival of one day needs no number before it.
func (c Calendar) Parse(text string) (Day, error) {
	text = entity.Tidy(text)
	malformed := fmt.Errorf(`write the date as day, month and year, such as "1 %s 1043", not %q`, c.Months[0].Name, text)
	parts := dateLine.FindStringSubmatch(text)
	if parts == nil {
		return 0, malformed
	}
	month, noMonth := c.findMonth(parts[2])
	day, noDay := entity.ReadNumber(cmp.Or(parts[1], "1"))
	year, noYear := entity.ReadNumber(parts[3])
	if err := entity.FirstError(noMonth, noDay, noYear, entity.CheckRange("the year", year, -maxYear, maxYear)); err != nil {
		return 0, fmt.Errorf("the calendar has no %s: %w", text, err)
	}
	d := Date{Year: year, Month: month, Day: day}
	if parts[1] == "" && c.MonthDays(d) > 1 {
		return 0, malformed
	}
	if err := c.checkDay(d); err != nil {
		return 0, fmt.Errorf("the calendar has no %s: %w", text, err)
	}
	return c.day(d), nil
}

func (c Calendar) checkDay(d Date) error {
	m := c.Months[d.Month]
	if m.LeapEvery > 0 && d.Day == m.Days+1 && d.Day > c.MonthDays(d) {
		return entity.Refuse(entity.ErrOutOfRange, "that is a leap day, which comes only in years that %d divides", m.LeapEvery)
	}
	return entity.CheckRange("a day of "+m.Name, d.Day, 1, max(c.MonthDays(d), 1))
}
