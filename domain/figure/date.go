package figure

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	monthNames = [][]string{
		{"jan", "jän", "ene", "gen", "sty"}, {"feb", "fév", "fev", "lut"}, {"mar", "mär", "mrz"}, {"apr", "avr", "abr"},
		{"may", "mai"}, {"jun", "juin"}, {"jul", "juil"}, {"aug", "aoû", "ago"}, {"sep"}, {"oct", "okt"},
		{"nov"}, {"dec", "dez", "déc", "dic"},
	}
	timeOfDay = regexp.MustCompile(`[ t]\d\d?:\d\d.*$`)
	dateParts = regexp.MustCompile(`^(\d{1,4}|\pL{3,9})[-/., ]+(\d{1,2}|\pL{3,9})\.?(?:[-/., ]+(\d{1,4}))?$`)
)

// IsDate reports whether a spreadsheet may have made a date of a figure.
func IsDate(text string) bool {
	_, _, isDate := date(text)
	return isDate
}

// date finds the day and month of a date that a spreadsheet has made of a figure, the
// smaller first: which is which depends on the locale.
func date(text string) (low, high int, isDate bool) {
	bare := timeOfDay.ReplaceAllString(Normalise(text), "")
	if serial, err := strconv.Atoi(bare); err == nil {
		day, month := fromSerial(serial)
		return min(day, month), max(day, month), day > 0
	}
	m := dateParts.FindStringSubmatch(bare)
	if m == nil {
		return 0, 0, false
	}
	first, second := m[1], m[2]
	hasYear := m[3] != ""
	if startsWithYear := len(first) == 4 && !isWord(first); startsWithYear {
		first, second = m[2], m[3]
	}
	// "Jan-25" has lost its day, which a spreadsheet takes to be the first.
	if year, _ := strconv.Atoi(second); !hasYear && isWord(first) && year > 18 {
		second = "1"
	}
	a, b := readDayOrMonth(first), readDayOrMonth(second)
	return min(a, b), max(a, b), (hasYear || isWord(first) || isWord(second)) && a > 0 && b > 0
}

// wasDate is the doubt about a figure that is recovered from a date.
func wasDate(was string) string { return "a spreadsheet made a date of this; it is read as " + was }

var (
	// dateMark tells a date from "1/1/2", which is three small attacks.
	dateMark     = regexp.MustCompile(`\pL{3}|\d{4}|^\d+[-.]\d+[-.]\d+$|^\d+/\d+/[2-9]\d$`)
	monthAndYear = regexp.MustCompile(`^(\pL{3,9})[-. ]+([2-9]\d)$`)
)

// rangeOfDate gives the range, such as 1-8, of which a spreadsheet has made a date.
func rangeOfDate(text string) (was string, isDate bool) {
	low, high, isDate := date(text)
	if !isDate || !dateMark.MatchString(text) {
		return "", false
	}
	if m := monthAndYear.FindStringSubmatch(Normalise(text)); m != nil {
		return fmt.Sprintf("%d-%s", readDayOrMonth(m[1]), m[2]), true
	}
	return fmt.Sprintf("%d-%d", low, high), true
}

func isWord(part string) bool { return part != "" && part[0] > '9' }

// readDayOrMonth reads a number or a month's name. Anything else is 0.
func readDayOrMonth(part string) int {
	for i, names := range monthNames {
		if slices.ContainsFunc(names, func(name string) bool { return strings.HasPrefix(part, name) }) {
			return i + 1
		}
	}
	n, _ := strconv.Atoi(part)
	return n
}

// fromSerial reads a spreadsheet's count of days, for the years 2000 to 2099.
func fromSerial(serial int) (day, month int) {
	const year2000, leapCycle = 36526, 4*365 + 1
	if serial < year2000 || serial >= year2000+25*leapCycle {
		return 0, 0
	}
	day = (serial - year2000) % leapCycle
	lengths := []int{31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31}
	if day >= 366 {
		day = (day - 366) % 365
		lengths[1] = 28
	}
	for ; day >= lengths[month]; month++ {
		day -= lengths[month]
	}
	return day + 1, month + 1
}
