package importplan

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"muster/domain/dice"
)

var (
	fractions = map[string]string{
		"0.5": "1/2", ".5": "1/2", "0.50": "1/2", "1-4hp": "1/2", "1d4": "1/2", "1d4hp": "1/2",
		"0.25": "1/4", "1-2hp": "1/4", "1d2hp": "1/4", "1hp": "1/8", "1-6hp": "0", "1d6hp": "0",
	}
	// hitDiceByDate are the only Hit Dice that can be told from the day and month that a spreadsheet made of them.
	hitDiceByDate = map[[2]int]string{{1, 1}: "1-1", {1, 2}: "1/2", {1, 4}: "1/4"}
	hitDice       = regexp.MustCompile(`^(½|¼|1/\d|\d+)(?:d8)?([+-]\d+)?(?:hd)?\**(\(.*|or.*|to.*|,[a-z].*)?$`)
)

// readHitDice reads Hit Dice as the books print them and as spreadsheets mangle them.
func readHitDice(text string) (dice.HitDice, error) {
	if low, high, isDate := readDate(text); isDate {
		was, sure := hitDiceByDate[[2]int{low, high}]
		if !sure {
			return dice.HitDice{}, errors.New("a spreadsheet has turned these Hit Dice into a date; " +
				"format the column as text and type them again")
		}
		h, _ := dice.ParseHitDice(was)
		return h, caveat("a spreadsheet made a date of this; it is read as " + was)
	}
	bare := strings.ReplaceAll(normalise(text), " ", "")
	if fraction, is := fractions[strings.ReplaceAll(bare, ",", ".")]; is {
		bare = fraction
	} else if n, err := readSmallNumber(text); err == nil {
		bare = strconv.Itoa(n)
	}
	m := hitDice.FindStringSubmatch(bare)
	if m == nil {
		return dice.HitDice{}, errors.New("write Hit Dice as 3, 4+1, 1-1 or 1/2")
	}
	h, err := dice.ParseHitDice(m[1] + m[2])
	if err == nil && h.Dice > 1 && -h.Plus > h.Dice {
		return dice.HitDice{Dice: h.Dice}, caveat(fmt.Sprintf("this is a range of Hit Dice; the first, %d, is taken", h.Dice))
	}
	return h, keepInNotesIf(m[3] != "", err)
}
