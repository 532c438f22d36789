package figure

import (
	"fmt"
	"regexp"
	"strings"

	"muster/domain/entity"
	"muster/domain/roster"
)

// These may follow an armour class: " [12]", " (3)" and "/7".
const (
	ascendingTwin = ` ?\[ ?` + sign + `?\d+ ?\]`
	bracketedAC   = ` ?\(` + minus + `?(?:10|\d)\)`
	otherAC       = `/` + minus + `?\d+`
)

// ACForm is an armour class or a THAC0, with any twin or alternatives: "7 [12]", "4/7", "5 (3)".
const ACForm = minus + `?\d+(?:` + ascendingTwin + `|` + bracketedAC + `|` + otherAC + `)*`

// leadingWords say what a figure is for: "overall", "head & neck:".
const leadingWords = `\pL(?:[\pL ]|[&+,] \pL)*[ :(]+`

var (
	withTwin       = regexp.MustCompile(`^(-?\d+) ?\[ ?[+-]?\d+ ?\]`)
	ascendingFirst = regexp.MustCompile(`^(?:1[1-9]|2\d) ?[\[(](-?\d|10)[\])]`)
	firstFigure    = regexp.MustCompile(`^(?:` + leadingWords + `)?(-? ?\d+)(?:$|[ ;/()*\[]|,\D|-\d+$)`)
	// otherFigure is a bonus, a level or a page, any of which may stand where the figure should.
	otherFigure = regexp.MustCompile(`^(?:\+|(?:as|see|per|by) |\D*\d+ ?(?:hd\b|hit di|level|%)|level )`)
)

// firstNumber reads a figure that may have others after it: "7 [12]", "5 (chain)", "4/7", "overall 1, belly 5".
func firstNumber(bare string) (read Reading[int], err error) {
	first := forSmallest(bare)
	if otherFigure.MatchString(first) {
		return read, entity.Refuse(entity.ErrNotANumber, "give the figure itself, and not a bonus or what it follows from")
	}
	read.Value, err = SmallNumber(first)
	read.SaysMore = first != bare
	if err == nil {
		return read, nil
	}
	if m := withTwin.FindStringSubmatch(first); m != nil {
		read.Value, err = SmallNumber(m[1])
		read.SaysMore = m[0] != bare
	} else if m := firstFigure.FindStringSubmatch(first); m != nil {
		read.Value, err = SmallNumber(m[1])
		read.SaysMore = true
	}
	return read, err
}

// THAC0 reads the roll that hits AC 0. Of several, the first is taken.
func THAC0(text string) (Reading[int], error) { return firstNumber(Normalise(text)) }

// AC reads a descending armour class. One over worst must come from a game that counts upwards from 10, and is converted.
func AC(text string, worst int) (Reading[int], error) {
	const bestAscending = 30
	read, err := firstNumber(ascendingFirst.ReplaceAllString(strings.TrimPrefix(Normalise(text), "ac "), "$1"))
	ac := read.Value
	switch {
	case err != nil || ac <= worst:
		return read, err
	case ac > bestAscending:
		return Reading[int]{}, entity.Refuse(entity.ErrOutOfRange, "no game has an AC of %d", ac)
	}
	read.Value = roster.DescendingAC(ac)
	read.Doubt = fmt.Sprintf("AC %d is ascending, from another game, and is read as AC %d", ac, read.Value)
	return read, nil
}
