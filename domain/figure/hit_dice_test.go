package figure

import (
	"testing"

	"muster/domain/dice"
	"muster/domain/must"
)

func writeBuild(b StatedHitDice) string {
	if b.Points.IsZero() {
		return b.String()
	}
	return b.String() + " with " + b.Points.String()
}

func TestHitDiceInEveryForm(t *testing.T) {
	spellings(t, HitDice, writeBuild, map[string]string{
		"3": "3", "4+1 HD": "4+1", "4 + 1": "4+1", "HD 6": "6", "2-1": "2-1", "1–1": "1-1", "9+": "9", "3+1**": "3+1", "5*+2": "5+2",
		"7.0": "7", "6 hit dice": "6", "2d8-3": "2-3", "3d10": "3", "3d8+3": "3+3", "3+3 hp": "3+3", "4 (attacks as 6 HD)": "4",
		"9+1d6": "9+3", "12 + 2-7": "12+4", "8 + 1-2 hit points": "8+1", "14+1d4+1": "14+3", "10 + 1–4": "10+2",
		"½": "1/2", "½*": "1/2", "0,5": "1/2", "1d4": "1/2", "1d8 / 2": "1/2", "¼": "1/4", "<1-1": "0", "Less than 1": "1-1",

		"1-6": "1 ?", "3-8": "3 ?", "10-12": "10 ?", "5, 7, 9": "5 ?", "2 to 4": "2 ?", "6/8": "6 ?", "6+6 or 9+9": "6+6 ?",
		"5-10 HD": "5 ?", "1+1 to 4+4": "1+1 ?", "9-11 (d8)": "9 ?", "01. Jan": "1-1 ?", "2026-01-02": "1/2 ?", "7*-9*": "7 ?",

		"7** (31hp)": "7 with 31", "9 (hp 40)": "9 with 40", "11 [50 hit points]": "11 with 50", "½ (1-4 hp)": "1/2 with 1d4",
		"2, 9 hp": "2 with 9", "1 hp": "1/8 with 1", "1-2 hp": "1/4 with 1d2", "1-3 hp": "1/4 with 1d3", "4 hit points": "1/2 with 4",
		"1d4 hp or 1": "1/2 with 1d4", "1-6 hit points": "0 with 1d6", "2-7 hp": "1/2 with 1d6+1", "50 hp (11 HD)": "11 with 50",
		"45 hp": "10 with 45 ?", "1d8+76 hp": "18 with 1d8+76 ?",

		"Variable": "!", "As in life": "!", "F3": "!", "1.5": "!", "3-Aug": "!", "200": "!", "-2": "!", "": "!",
	})
}

// Hit Dice are stored as text, so they must read back, and with no doubt unless they look like a range.
func FuzzHitDice(f *testing.F) {
	for _, seed := range []string{"1-1", "01. Jan", "4d8+1*", "9+1d4", "45 hp (9 HD)", "7** (31hp)", "½"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		read, err := HitDice(text)
		if err != nil {
			return
		}
		h := read.Value.HitDice
		must.Equal(t, "as stored", must.Have(dice.ParseHitDice(h.String())), h)
		if again := must.Have(HitDice(h.String())); again.Doubt == "" {
			must.Equal(t, "as read again", again.Value.HitDice, h)
		}
	})
}
