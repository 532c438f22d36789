package importplan

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"muster/domain/entity"
	"muster/domain/roster"
)

var dashes = strings.NewReplacer("–", "-", "—", "-", "−", "-", "‐", "-", "‑", "-", "⁄", "/", "’", "'")

// normalise gives a figure ordinary signs and spaces, and small letters.
func normalise(text string) string {
	return strings.ToLower(dashes.Replace(width.Fold.String(entity.Tidy(text))))
}

// isBlank reports whether a cell only says that it has nothing to say.
func isBlank(text string) bool {
	return len(text) < 8 && slices.Contains([]string{"", "-", "--", ".", "n/a", "na", "nil", "null"}, normalise(text))
}

var (
	// Every figure is whole, so three digits after a mark are thousands in any locale.
	wholeNumber = regexp.MustCompile(`^([+-]?) ?([1-9]\d{0,2}(?:[,. ']\d{3})+|\d+)(?:[.,]0+)?` +
		`(?: ?(?:gp|xp|hp|ap|men|st|nd|rd|th)\.?)?$`)
	scientific = regexp.MustCompile(`^-?\d(?:[.,]\d+)?e[+-]?\d\d?$`)
	// inAccounts is how a spreadsheet may show a number below zero.
	inAccounts = regexp.MustCompile(`^\([$£€]?([\d,.]+)\)$`)
	groupMarks = strings.NewReplacer(",", "", ".", "", " ", "", "'", "")
)

// readNumber reads a whole number as any spreadsheet shows it: 1,400, 1.400, 46.0, 200 gp.
func readNumber(text string) (int, error) {
	if n, err := strconv.Atoi(text); err == nil {
		return n, nil
	}
	bare := inAccounts.ReplaceAllString(strings.Trim(normalise(text), "$£€ "), "-$1")
	if scientific.MatchString(bare) {
		n, _ := strconv.ParseFloat(strings.Replace(bare, ",", ".", 1), 64) // the pattern admits only numbers
		bare = strconv.FormatFloat(n, 'f', 6, 64)
	}
	m := wholeNumber.FindStringSubmatch(bare)
	if m == nil {
		return 0, errors.New("that is not a whole number")
	}
	return entity.ReadNumber(m[1] + groupMarks.Replace(m[2]))
}

// readSmallNumber is readNumber for a figure that never reaches a thousand, so that 7.000 is 7.
func readSmallNumber(text string) (int, error) {
	return readNumber(strings.TrimSuffix(strings.TrimSuffix(text, ".000"), ",000"))
}

func writeUnlessZero(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

func readYes(text string) (bool, error) {
	switch normalise(text) {
	case "yes", "y", "true", "x", "1", "✓", "ja", "wahr", "oui", "vrai":
		return true, nil
	case "no", "n", "false", "0", "none", "nein", "falsch", "non", "faux":
		return false, nil
	}
	return false, errors.New("write yes or no")
}

func writeYes(on bool) string {
	if on {
		return "yes"
	}
	return "no"
}

var (
	dualAC         = regexp.MustCompile(`^(-?\d+) ?\[ ?[+-]?\d+ ?\]`)
	ascendingFirst = regexp.MustCompile(`^(?:1[1-9]|2\d) ?[\[(](-?\d|10)[\])]`)
	firstFigure    = regexp.MustCompile(`^(?:\pL[\pL ]*[ :(]+)?(-? ?\d+)(?:$|[ ;/()*\[]|,\D|-\d+$)`)
)

// readFirstNumber reads a figure that may have others after it: "7 [12]", "5 (chain)", "4/7", "overall 1, belly 5".
// more is whether anything but its ascending twin follows.
func readFirstNumber(text string) (n int, more bool, err error) {
	n, err = readSmallNumber(text)
	if err == nil {
		return n, false, nil
	}
	bare := normalise(text)
	if m := dualAC.FindStringSubmatch(bare); m != nil {
		n, err = readSmallNumber(m[1])
		return n, len(m[0]) < len(bare), err
	}
	if m := firstFigure.FindStringSubmatch(bare); m != nil {
		n, err = readSmallNumber(m[1])
		return n, true, err
	}
	return 0, false, err
}

// readAC reads a descending armour class. One over worst must come from a game that counts upwards from 10, and is converted.
func readAC(text string, worst int) (int, error) {
	const bestAscending = 30
	bare := ascendingFirst.ReplaceAllString(strings.TrimPrefix(normalise(text), "ac "), "$1")
	ac, more, err := readFirstNumber(bare)
	switch {
	case err != nil || ac <= worst:
		return ac, keepInNotesIf(more, err)
	case ac > bestAscending:
		return 0, fmt.Errorf("no game has an AC of %d", ac)
	}
	converted := roster.DescendingAC(ac)
	return converted, caveat(fmt.Sprintf("AC %d is ascending, from another game, and is read as AC %d", ac, converted))
}

var (
	woundedFirst = regexp.MustCompile(`(?i)(\d+)(?: ?\((?:normally|usually|normal|max\pL*|full|of|out of|from)[ .:]*(\d+)[^)]*\)` +
		`|,? (?:of|out of|normally) (\d+))`)
	woundedLast = regexp.MustCompile(`(?i)(\d+) ?\((?:currently|current|now|wounded|down to|reduced to)[\pL ,:]*(\d+)[^)]*\)`)
)

// PlainWounds writes hit points such as "5 (normally 19)" or "19 (now 5)" as "5/19".
func PlainWounds(text string) string {
	return woundedLast.ReplaceAllString(woundedFirst.ReplaceAllString(text, "$1/$2$3"), "$2/$1")
}
