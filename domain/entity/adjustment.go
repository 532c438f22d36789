package entity

import (
	"regexp"
	"strconv"
	"strings"
)

// Adjustment is what the GM types over a running figure, such as XP, gold or hit points. Its zero value changes nothing.
type Adjustment struct {
	// start, if set, replaces the figure before change is added.
	start  *int
	change int
}

// adjustmentParts are a new figure, a sign and an amount. The figure, or else the sign and amount, may be left out.
var adjustmentParts = regexp.MustCompile(`^(?:= ?(-?\d[\d, ]*)|(\d[\d, ]*))?(?:([+-]) ?(-?\d[\d, ]*))?$`)

// shownMinus is the printer's minus. No key types it, so it tells a negative figure that is shown from a "-5" that is typed.
const shownMinus = "−"

// ReadAdjustment reads "+63" and "-5", which adjust a figure, and "63" and "=-5", which replace it.
// It also reads "20-5", which comes of typing after the figure that a field already shows, and whatever AdjustableText writes.
func ReadAdjustment(text string) (Adjustment, error) {
	plain := Tidy(text)
	if strings.HasPrefix(plain, shownMinus) {
		plain = "=" + plain
	}
	parts := adjustmentParts.FindStringSubmatch(strings.ReplaceAll(plain, shownMinus, "-"))
	if parts == nil {
		return Adjustment{}, Refuse(ErrNotANumber, "%q is not a whole number, or a change such as +5", text)
	}
	figure, sign, amount := parts[1]+parts[2], parts[3], parts[4]
	var a Adjustment
	if figure != "" || amount == "" {
		start, err := ReadNumber(figure)
		if err != nil {
			return Adjustment{}, err
		}
		a.start = &start
	}
	if amount == "" {
		return a, nil
	}
	change, err := ReadNumber(amount)
	if sign == "-" {
		change = -change
	}
	a.change = change
	return a, err
}

// AdjustableText writes a figure so that ReadAdjustment reads it back as that figure, even a negative one.
func AdjustableText(figure int) string {
	if figure < 0 {
		return shownMinus + strconv.Itoa(-figure)
	}
	return strconv.Itoa(figure)
}

// Apply gives the figure after the adjustment.
func (a Adjustment) Apply(figure int) int { return a.startFrom(figure) + a.change }

// ApplyUpTo is Apply for hit points and the like, where adding stops at the full figure.
func (a Adjustment) ApplyUpTo(figure, full int) int {
	return min(a.Apply(figure), max(a.startFrom(figure), full))
}

func (a Adjustment) startFrom(figure int) int {
	if a.start != nil {
		return *a.start
	}
	return figure
}
