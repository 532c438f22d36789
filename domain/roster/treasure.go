package roster

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// ErrNotTreasure is the kind of a refusal of a sum of money that cannot be read.
var ErrNotTreasure = errors.New("that is not a sum of money")

// Treasure is a hoard: its coins and valuables in gold pieces, and the things that have no price.
type Treasure struct {
	Gold  explain.Sum
	Items []string
}

// coppers is what each coin is worth, by its first letter.
var coppers = map[byte]int{'p': 500, 'g': 100, 'e': 50, 's': 10, 'c': 1}

const coinPattern = `[pgesc]p\b|(?:platinum|gold|electrum|silver|copper)(?: pieces?| coins?|$)`

var (
	thousandsComma = regexp.MustCompile(`(\d),(\d{3})(\D|$)`)
	andAfterCoins  = regexp.MustCompile(`(?i)(\d ?(?:[pgesc]p|platinum|gold|electrum|silver|copper)(?: pieces| coins| each)?\)?) and `)
	andBeforeCoins = regexp.MustCompile(`(?i) and (\d+ ?(?:` + coinPattern + `))`)
	anyCoins       = regexp.MustCompile(`(?i)\d ?(?:` + coinPattern + `)`)
	price          = regexp.MustCompile(`(?i)(?:^|[ (])(\d{1,9}) ?(` + coinPattern + `)( each)?`)
	leadingCount   = regexp.MustCompile(`^\d{1,4} `)
	bareFigure     = regexp.MustCompile(`^[-+\d.d ]+$`)
	leadingWords   = regexp.MustCompile(`(?i)^(?:and )?(?:an? )?`)
)

// ReadTreasure reads a list such as "120 gp, 300 sp, 2 gems worth 50 gp each, long sword +1".
// Whatever has a price counts as gold, with fractions of a gold piece dropped.
func ReadTreasure(r *rules.Set, text string) (Treasure, error) {
	var t Treasure
	if err := entity.CheckText("the treasure", text); err != nil {
		return t, err
	}
	for thousandsComma.MatchString(text) {
		text = thousandsComma.ReplaceAllString(text, "$1$2$3")
	}
	text = andBeforeCoins.ReplaceAllString(andAfterCoins.ReplaceAllString(text, "$1,"), ",$1")
	for _, part := range strings.FieldsFunc(text, func(c rune) bool { return strings.ContainsRune(",;\n", c) }) {
		if err := t.add(r, leadingWords.ReplaceAllString(entity.Tidy(part), "")); err != nil {
			return Treasure{}, err
		}
	}
	return t, entity.CheckRange("the treasure's gold", t.Gold.Total(), 0, MaxXPOrGold)
}

// add reads one part of the list. A figure by itself is gold pieces.
func (t *Treasure) add(r *rules.Set, part string) error {
	if bareFigure.MatchString(part) {
		part += " gp"
	}
	found := price.FindStringSubmatch(part)
	switch sums := len(anyCoins.FindAllString(part, -1)); {
	case part == "":
		return nil
	case sums == 0:
		item, err := ReadItem(r, part)
		t.Items = append(t.Items, item.Name())
		return err
	case sums > 1 || found == nil:
		return entity.Refuse(ErrNotTreasure, "%q is not a sum of money: write each as 120 gp, with commas between them", part)
	}
	// The patterns admit only short numbers.
	coins, _ := strconv.Atoi(found[1])
	if count := leadingCount.FindString(part); found[3] != "" && count != "" && !strings.HasPrefix(part, found[0]) {
		pieces, _ := strconv.Atoi(strings.TrimSpace(count))
		coins *= pieces
	}
	t.Gold = t.Gold.Join(explain.Of("for "+part, coins*coppers[strings.ToLower(found[2])[0]]/coppers['g']))
	return nil
}
