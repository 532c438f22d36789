package importplan

import (
	"testing"

	"muster/domain/must"
)

func TestDamageMayBeASumOfDiceOrKeepSome(t *testing.T) {
	for text, want := range map[string]string{
		"4d8+2d10/1d4": "4d8+2d10/1d4", "2 + 1d6": "1d6+2", "4d6kh3": "4d6kh3", "1d6 + 1d4 + 1 (x2)": "1d6+1d4+1/1d6+1d4+1",
		"2 claws (1d4+1d6)": "1d4+1d6/1d4+1d6", "1d8 + 2d6 poison": "1d8", "bite (1d8 + 2d6 poison)": "1d8",
	} {
		must.Equal(t, text, writeDamage(must.Have(ReadDamage(text))), want)
	}
}
