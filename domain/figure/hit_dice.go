package figure

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"muster/domain/dice"
	"muster/domain/entity"
)

// HitDiceForm is Hit Dice with no space in them.
const HitDiceForm = `(?:<1(?:-1)?|1/[2-8]|[½¼]|0?\.2?5|\d+(?:d\d+)?(?:\+\d*d\d+|` + sign + `\d+(?:` + minus + `\d+)?)?)\**`

// StatedHitDice is all that a creature's Hit Dice say of it.
type StatedHitDice struct {
	dice.HitDice
	// Extra is a bonus that is rolled, as a giant's is. Its average is the Plus.
	Extra dice.Expr
	// Points are any hit points that are given too. OnlyPoints is set if the Hit Dice are judged from them.
	Points     dice.Expr
	OnlyPoints bool
}

const (
	somePoints = `(\d*d\d+(?: ?[+-] ?\d+)?|\d+ ?- ?\d+|\d+)`
	pointsWord = `(?:hps?|hit points?|points?)\b`

	// These are the parts of Hit Dice, in order. An asterisk marks a special power in the Basic game.
	diceCount     = `(?:hd:? ?)?(½|¼|1 ?/ ?\d|\d+)(?:d\d+)?\**`
	rolledBonus   = ` ?\+ ?(\d*d\d+(?:\+\d+)?|\d+-\d+)`
	fixedBonus    = `( ?[+-] ?\d+)`
	labelAndMarks = `(?: ?(?:hd|hit dic?e|hp|hit points?))?\+?\**\.?`
	remainder     = `($|[ ,;/(\[].*)`
)

var (
	underOneDie = map[string]string{
		"0.5": "1/2", ".5": "1/2", "0.50": "1/2", "1d4": "1/2", "d4": "1/2", "1d8/2": "1/2", "1/2d8": "1/2", "half": "1/2",
		"0.25": "1/4", ".25": "1/4", "1d2": "1/4", "<1": "1-1", "lessthan1": "1-1", "<1-1": "0", "lessthan1-1": "0",
	}
	// hitDiceByDate are the only Hit Dice that can be told from the day and month that a spreadsheet made of them.
	hitDiceByDate = map[[2]int]string{{1, 1}: "1-1", {1, 2}: "1/2", {1, 4}: "1/4"}

	hitDice      = regexp.MustCompile(`^` + diceCount + `(?:` + rolledBonus + `|` + fixedBonus + `)?` + labelAndMarks + remainder + `$`)
	pointsFirst  = regexp.MustCompile(`^` + somePoints + ` ?` + pointsWord)
	pointsAfter  = regexp.MustCompile(`^,? ?[(\[]? ?(?:` + somePoints + ` ?` + pointsWord + `|hps?:? ?(\d+)\b)`)
	hitDiceAfter = regexp.MustCompile(`[(\[](?:as )?(\d+(?:[+-]\d+)?) ?(?:hd|hit dice)`)
	moreHitDice  = regexp.MustCompile(`^(?:[ ,;/+-]|or|to)+\d`)
	// listOfNumbers looks like a date, but is "3, 4, 5" or "5/6/7".
	listOfNumbers = regexp.MustCompile(`^\d+, ?\d+,|^(?:(?:[2-9]|1\d)/){2}1?\d$`)
)

// HitDice reads Hit Dice as the books print them and as spreadsheets mangle them: "4+1", "8+1d4", "7** (31hp)", "1-4 hp".
// Of a range or a list, the first is taken.
func HitDice(text string) (Reading[StatedHitDice], error) {
	bare := Normalise(text)
	if low, high, isDate := date(text); isDate && !listOfNumbers.MatchString(bare) {
		was, sure := hitDiceByDate[[2]int{low, high}]
		if !sure {
			const advice = "a spreadsheet has turned these Hit Dice into a date; format the column as text and type them again"
			return Reading[StatedHitDice]{}, entity.Refuse(dice.ErrNotDice, advice)
		}
		read, err := countedHitDice(was)
		read.Doubt = wasDate(was)
		return read, err
	}
	if fraction, is := underOneDie[strings.NewReplacer(",", ".", " ", "", "*", "").Replace(bare)]; is {
		return countedHitDice(fraction)
	}
	if m := pointsFirst.FindStringSubmatch(bare); m != nil {
		return hitDiceOfPoints(m[1], bare[len(m[0]):])
	}
	if n, err := SmallNumber(text); err == nil && !strings.Contains(bare, " ") {
		bare = strconv.Itoa(n)
	}
	return countedHitDice(bare)
}

func countedHitDice(bare string) (read Reading[StatedHitDice], err error) {
	m := hitDice.FindStringSubmatch(bare)
	if m == nil {
		return read, entity.Refuse(dice.ErrNotDice, "write Hit Dice as 3, 4+1, 1-1 or 1/2")
	}
	count, rolled, bonus, rest := m[1], m[2], m[3], m[4]
	stated := &read.Value
	read.SaysMore = rolled != "" || rest != ""
	if rolled != "" {
		stated.Extra, err = dice.Parse(rolled)
		if err != nil {
			return read, err
		}
		bonus = fmt.Sprintf("%+d", int(stated.Extra.Average()))
	}
	stated.HitDice, err = dice.ParseHitDice(count + bonus)
	if points := pointsAfter.FindStringSubmatch(rest); points != nil {
		// Hit points that are no dice are left to the notes.
		stated.Points, _ = dice.Parse(points[1] + points[2])
		rest = rest[len(points[0]):]
	}
	isRange := stated.Dice > 0 && -stated.Plus > stated.Dice && !strings.HasPrefix(bare, count+"d")
	if isRange {
		stated.Plus = 0
	}
	if isRange || moreHitDice.MatchString(rest) {
		read.Doubt = fmt.Sprintf("this is a range of Hit Dice; the first, %s, is taken", stated.HitDice)
		read.SaysMore = true
	}
	return read, err
}

// hitDiceOfPoints gives the Hit Dice of a creature whose hit points are printed in their place.
func hitDiceOfPoints(text, rest string) (read Reading[StatedHitDice], err error) {
	points, err := dice.Parse(text)
	if err != nil {
		return read, err
	}
	var count, doubt string
	stated := hitDiceAfter.FindStringSubmatch(rest)
	switch hp := int(points.Average()); {
	case stated != nil:
		count = stated[1]
	case points == dice.D(6):
		count = "0"
	case points == dice.D(4):
		count = "1/2"
	case hp <= 1 && points.Count == 0:
		count = "1/8"
	case hp <= 2:
		count = "1/4"
	case hp <= 4 && points != dice.D(8):
		count = "1/2"
	case hp <= 7 && points != dice.D(8):
		count = "1-1"
	default:
		// A Hit Die averages four and a half points.
		count = strconv.Itoa((2*hp + 4) / 9)
		doubt = fmt.Sprintf("these are hit points, and are taken for %s Hit Dice", count)
	}
	read, err = countedHitDice(count)
	read.Value.Points = points
	read.Value.OnlyPoints = true
	read.Doubt = cmp.Or(read.Doubt, doubt)
	read.SaysMore = rest != ""
	return read, err
}
