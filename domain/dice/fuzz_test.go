package dice_test

import (
	"testing"

	"muster/domain/dice"
	"muster/domain/must"
)

func FuzzDiceReadBack(f *testing.F) {
	for _, seed := range []string{"2d6+1", "d%", "(1d4+1) x 100", "2-8", "0", "1,000", "4d8+2d10", "2 + 1d6", "(4d6kh3-1)x2"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if e, err := dice.Parse(text); err == nil {
			must.Equal(t, text, must.Have(dice.Parse(e.String())), e)
		}
	})
}

func FuzzHitDiceReadBack(f *testing.F) {
	for _, seed := range []string{"4+1", "1-1", "½", "0", "3 HD"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if h, err := dice.ParseHitDice(text); err == nil {
			must.Equal(t, text, must.Have(dice.ParseHitDice(h.String())), h)
		}
	})
}
