package figure

import (
	"regexp"
	"strconv"
	"strings"

	"muster/domain/entity"
)

const (
	minus = `[-–−]`
	sign  = `[-–−+]`
	// oneKindOfDice has any that are kept or dropped: 2d6, d% or 4d6kh3.
	oneKindOfDice = `\d*d(?:\d+|%)(?:(?:k[hl]?|d[hl])\d+)?`

	// NumberForm is a whole number.
	NumberForm = `(?:-?\d{1,3}(?:,\d{3})+|-?\d+)`
	// DiceForm is dice or a range, as dice.Parse reads them.
	DiceForm = `(?:(?:\d+ ?\+ ?)?` + oneKindOfDice + `(?: ?\+ ?\d*d\d+| ?` + sign + ` ?\d+)*(?: ?[x×*] ?\d+)?|\d+` + minus + `\d+)`
)

var (
	// Every figure is whole, so three digits after a mark are thousands in any locale.
	wholeNumber = regexp.MustCompile(`^([+-]?) ?([1-9]\d{0,2}(?:[,. ']\d{3})+|\d+)(?:[.,]0+)?` +
		`(?: ?(?:gp|xp|hps?|ap|men|st|nd|rd|th)\.?)?$`)
	scientific = regexp.MustCompile(`^-?\d(?:[.,]\d+)?e[+-]?\d\d?$`)
	// inAccounts is how a spreadsheet may show a number below zero.
	inAccounts = regexp.MustCompile(`^\([$£€]?([\d,.]+)\)$`)
	groupMarks = strings.NewReplacer(",", "", ".", "", " ", "", "'", "")
)

// Number reads a whole number as any spreadsheet shows it: 1,400, 1.400, 46.0, 200 gp.
func Number(text string) (int, error) {
	if n, err := strconv.Atoi(text); err == nil {
		return n, nil
	}
	bare := inAccounts.ReplaceAllString(strings.Trim(Normalise(text), "$£€ "), "-$1")
	if scientific.MatchString(bare) {
		n, _ := strconv.ParseFloat(strings.Replace(bare, ",", ".", 1), 64) // The pattern admits only numbers.
		bare = strconv.FormatFloat(n, 'f', 6, 64)
	}
	m := wholeNumber.FindStringSubmatch(bare)
	if m == nil {
		return 0, entity.Refuse(entity.ErrNotANumber, "that is not a whole number")
	}
	return entity.ReadNumber(m[1] + groupMarks.Replace(m[2]))
}

// SmallNumber is Number for a figure that never reaches a thousand, so that 7.000 is 7.
func SmallNumber(text string) (int, error) {
	return Number(strings.TrimSuffix(strings.TrimSuffix(text, ".000"), ",000"))
}

// sizeOfCreature begins each line of a figure that varies with Hit Dice: "5-6 HD: 15".
var sizeOfCreature = regexp.MustCompile(`^\(?\d[\d +-]*(?:hd|hit dice|hp|heads)\)? ?[:=]? ?(-?\d)`)

// forSmallest gives the text from the first of such lines on, without its beginning.
func forSmallest(bare string) string { return sizeOfCreature.ReplaceAllString(bare, "$1") }
