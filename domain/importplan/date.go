package importplan

import (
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

// readDate finds the day and month of a date that a spreadsheet has made of a figure, the
// smaller first: which is which depends on the locale.
func readDate(text string) (low, high int, isDate bool) {
	bare := timeOfDay.ReplaceAllString(normalise(text), "")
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
