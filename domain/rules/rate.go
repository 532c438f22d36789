package rules

import (
	"fmt"
	"strconv"
	"strings"
)

// AttackRate is attacks a round, in quarters.
type AttackRate int

// OneAttack is one attack a round.
const OneAttack AttackRate = 4

// In is the attacks that fall in a round, counted from 1. A fraction is spread evenly, the later rounds having the extra.
func (r AttackRate) In(round int) int {
	madeByEndOf := func(round int) int { return int(r) * round / int(OneAttack) }
	return madeByEndOf(round) - madeByEndOf(round-1)
}

// String writes the rate as the tables do: "1", "5/4" or "3/2".
func (r AttackRate) String() string {
	switch {
	case r%OneAttack == 0:
		return strconv.Itoa(int(r / OneAttack))
	case r%2 == 0:
		return fmt.Sprintf("%d/2", r/2)
	}
	return fmt.Sprintf("%d/4", int(r))
}

// MarshalText implements encoding.TextMarshaler.
func (r AttackRate) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (r *AttackRate) UnmarshalText(text []byte) error {
	above, below, _ := strings.Cut(strings.ReplaceAll(string(text), " ", ""), "/")
	attacks, err := strconv.ParseUint(above, 10, 16)
	quarters, known := map[string]int{"": 4, "1": 4, "2": 2, "4": 1}[below]
	if err != nil || !known {
		return fmt.Errorf("%q is no number of attacks: write one such as 2, 3/2 or 5/4", text)
	}
	*r = AttackRate(int(attacks) * quarters)
	return nil
}
