package dice_test

import (
	"testing"

	"muster/domain/dice"
)

func FuzzDiceReadBack(f *testing.F) {
	for _, seed := range []string{"2d6+1", "d%", "(1d4+1) x 100", "2-8", "0", "1,000"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if e, err := dice.Parse(text); err == nil {
			if again, err := dice.Parse(e.String()); err != nil || again != e {
				t.Errorf("%q is written %q, which reads as %v, %v", text, e, again, err)
			}
		}
	})
}

func FuzzHitDiceReadBack(f *testing.F) {
	for _, seed := range []string{"4+1", "1-1", "½", "0", "3 HD"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if h, err := dice.ParseHitDice(text); err == nil {
			if again, err := dice.ParseHitDice(h.String()); err != nil || again != h {
				t.Errorf("%q is written %q, which reads as %v, %v", text, h, again, err)
			}
		}
	})
}
