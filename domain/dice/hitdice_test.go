package dice

import "testing"

func TestHitDiceCountWholeDiceAndAtLeastOne(t *testing.T) {
	for _, c := range []struct {
		text, written string
		whole         int
	}{
		{"0", "0", 1}, {"1/2", "1/2", 1}, {"½", "1/2", 1}, {"1-1", "1-1", 1}, {"1+3", "1+3", 1},
		{"4+1", "4+1", 4}, {"4 + 1 HD", "4+1", 4}, {"12", "12", 12},
	} {
		h, err := ParseHitDice(c.text)
		if err != nil || h.String() != c.written || h.Whole() != c.whole {
			t.Errorf("%q reads as %s, counting %d (%v); want %s, counting %d", c.text, h, h.Whole(), err, c.written, c.whole)
		}
	}
}

func TestBadHitDiceAreRefused(t *testing.T) {
	for _, text := range []string{"", "-1", "1d8", "2/3", "1/0", "101", "1.5"} {
		if h, err := ParseHitDice(text); err == nil {
			t.Errorf("%q was read as %s", text, h)
		}
	}
}
