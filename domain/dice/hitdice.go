package dice

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"muster/domain/entity"
)

const maxHitDice = 100

// HitDice is a creature's Hit Dice as the books write them: 4+1, 1-1, 1/2, or
// 0 for an ordinary man.
type HitDice struct {
	Dice, Plus int
	// Part is the divisor of a fractional die, as in 1/2, and otherwise 0.
	Part int
}

var (
	hitDice     = regexp.MustCompile(`^(?:1/([2-8])|(\d{1,3})([+-]\d{1,3})?)$`)
	hitSpelling = strings.NewReplacer("½", "1/2", "¼", "1/4", "–", "-", "−", "-", "hd", "")
)

// ParseHitDice reads Hit Dice.
func ParseHitDice(text string) (HitDice, error) {
	m := hitDice.FindStringSubmatch(hitSpelling.Replace(strings.ToLower(strings.Join(strings.Fields(text), ""))))
	if m == nil {
		return HitDice{}, entity.Refuse(ErrNotDice, "%q is not Hit Dice: write them as 3, 4+1, 1-1, 1/2 or 0", text)
	}
	// The pattern admits only short numbers, and a missing one reads as 0.
	part, _ := strconv.Atoi(m[1])
	count, _ := strconv.Atoi(m[2])
	plus, _ := strconv.Atoi(m[3])
	if count > maxHitDice {
		return HitDice{}, entity.Refuse(entity.ErrOutOfRange, "%d Hit Dice is over the limit of %d", count, maxHitDice)
	}
	return HitDice{Dice: count, Plus: plus, Part: part}, nil
}

// Compare orders Hit Dice: 1-1 comes before 1, and 4+4 before 5.
func (h HitDice) Compare(other HitDice) int {
	return cmp.Or(cmp.Compare(h.Dice, other.Dice), cmp.Compare(h.Plus, other.Plus))
}

// Within reports whether Hit Dice lie in a range, of which either end may be absent.
func (h HitDice) Within(from, to HitDice) bool {
	return (from == HitDice{} || h.Compare(from) >= 0) && (to == HitDice{} || h.Compare(to) <= 0)
}

// Whole counts whole dice, and never fewer than one.
func (h HitDice) Whole() int { return max(h.Dice, 1) }

// String writes Hit Dice so that ParseHitDice reads them back.
func (h HitDice) String() string {
	switch {
	case h.Part > 0:
		return fmt.Sprintf("1/%d", h.Part)
	case h.Plus != 0:
		return fmt.Sprintf("%d%+d", h.Dice, h.Plus)
	}
	return strconv.Itoa(h.Dice)
}

// MarshalText stores Hit Dice as they are written.
func (h HitDice) MarshalText() ([]byte, error) { return marshalChecked(h.String(), ParseHitDice) }

// UnmarshalText reads Hit Dice as ParseHitDice does.
func (h *HitDice) UnmarshalText(text []byte) (err error) {
	*h, err = ParseHitDice(string(text))
	return err
}
