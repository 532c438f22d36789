package dice

import (
	"testing"

	"muster/domain/entity"
	"muster/domain/must"
)

func TestHitDiceCountWholeDiceAndAtLeastOne(t *testing.T) {
	for _, c := range []struct {
		text, written string
		whole         int
	}{
		{"0", "0", 1}, {"1/2", "1/2", 1}, {"½", "1/2", 1}, {"1-1", "1-1", 1}, {"1+3", "1+3", 1},
		{"4+1", "4+1", 4}, {"4 + 1 HD", "4+1", 4}, {"12", "12", 12},
	} {
		h := must.Have(ParseHitDice(c.text))
		must.Equal(t, c.text, h.String(), c.written)
		must.Equal(t, c.text, h.Whole(), c.whole)
	}
}

func TestBadHitDiceAreRefused(t *testing.T) {
	for _, text := range []string{"", "-1", "1d8", "2/3", "1/0", "1.5"} {
		_, err := ParseHitDice(text)
		must.Fail(t, err, ErrNotDice)
	}
	_, err := ParseHitDice("101")
	must.Fail(t, err, entity.ErrOutOfRange)
}
