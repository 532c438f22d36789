package importplan

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"muster/domain/dice"
)

var (
	fractions = map[string]string{
		"0.5": "1/2", ".5": "1/2", "0.50": "1/2", "1-4hp": "1/2", "1d4": "1/2", "1d4hp": "1/2", "1d8/2": "1/2",
		"0.25": "1/4", "1-2hp": "1/4", "1d2": "1/4", "1d2hp": "1/4", "1-6hp": "0", "1d6hp": "0", "<1": "1-1", "lessthan1": "1-1",
	}
	// hitDiceByDate are the only Hit Dice that can be told from the day and month that a spreadsheet made of them.
	hitDiceByDate = map[[2]int]string{{1, 1}: "1-1", {1, 2}: "1/2", {1, 4}: "1/4"}
	// hitDice matches the dice, then a bonus that is rolled or one that is fixed, then anything else.
	hitDice = regexp.MustCompile(`^(½|¼|1 ?/ ?\d|\d+)(?:d\d+)?(?: ?\+ ?(\d*d\d+(?:\+\d+)?|\d+-\d+)|( ?[+-] ?\d+))?` +
		`(?: ?(?:hd|hit dice|hp|hit points?))?\+?\**($|[ ,;/(\[].*)$`)
	onlyHitPoints = regexp.MustCompile(`^(\d+|\d+-\d+|\d*d\d+(?:\+\d+)?) ?(?:hps?|hit points?)\b`)
	moreHitDice   = regexp.MustCompile(`^(?:[ ,;/-]|or|to)+\d`)
	listOfNumbers = regexp.MustCompile(`^\d+, ?\d+,|^(?:(?:[2-9]|1\d)/){2}1?\d$`)
)

// readHitDice reads Hit Dice as the books print them and as spreadsheets mangle them.
func readHitDice(text string) (dice.HitDice, error) {
	bare := normalise(text)
	if low, high, isDate := readDate(text); isDate && !listOfNumbers.MatchString(bare) {
		was, sure := hitDiceByDate[[2]int{low, high}]
		if !sure {
			return dice.HitDice{}, errors.New("a spreadsheet has turned these Hit Dice into a date; " +
				"format the column as text and type them again")
		}
		h, _ := dice.ParseHitDice(was)
		return h, caveat("a spreadsheet made a date of this; it is read as " + was)
	}
	if fraction, is := fractions[strings.NewReplacer(",", ".", " ", "").Replace(bare)]; is {
		bare = fraction
	} else if m := onlyHitPoints.FindStringSubmatch(bare); m != nil {
		return hitDiceOfPoints(m[1])
	} else if n, err := readSmallNumber(text); err == nil && !strings.Contains(bare, " ") {
		bare = strconv.Itoa(n)
	}
	m := hitDice.FindStringSubmatch(bare)
	if m == nil {
		return dice.HitDice{}, errors.New("write Hit Dice as 3, 4+1, 1-1 or 1/2")
	}
	bonus, rest := m[3], m[4]
	if rolled := m[2]; rolled != "" {
		points, err := dice.Parse(rolled)
		if err != nil {
			return dice.HitDice{}, err
		}
		bonus = fmt.Sprintf("%+d", average(points))
	}
	h, err := dice.ParseHitDice(m[1] + bonus)
	isRange := h.Dice > 0 && -h.Plus > h.Dice && !strings.Contains(bare, "d")
	if isRange {
		h.Plus = 0
	}
	if err == nil && (isRange || moreHitDice.MatchString(rest)) {
		return h, caveat(fmt.Sprintf("this is a range of Hit Dice; the first, %s, is taken", h))
	}
	return h, keepInNotesIf(cmp.Or(m[2], rest) != "", err)
}

// average is rounded down.
func average(e dice.Expr) int { return e.Total(e.Count * (e.Sides + 1) / 2) }

// hitDiceOfPoints gives the Hit Dice of a creature of which a book prints only the hit points.
func hitDiceOfPoints(text string) (dice.HitDice, error) {
	points, err := dice.Parse(text)
	if err != nil {
		return dice.HitDice{}, err
	}
	hp := average(points)
	switch {
	case hp <= 1:
		return dice.HitDice{Part: 8}, nil
	case hp <= 2:
		return dice.HitDice{Part: 4}, nil
	case hp <= 4:
		return dice.HitDice{Part: 2}, nil
	case hp <= 7:
		return dice.HitDice{Dice: 1, Plus: -1}, nil
	}
	// A Hit Die averages four and a half points.
	h, err := dice.ParseHitDice(strconv.Itoa((2*hp + 4) / 9))
	return h, cmp.Or[error](err, caveat(fmt.Sprintf("these are hit points, and are taken for %s Hit Dice", h)))
}
