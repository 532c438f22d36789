package importplan

import (
	"slices"
	"testing"
	"time"

	"muster/domain/dice"
)

func TestSerialDatesAgreeWithTheCalendar(t *testing.T) {
	zero := time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC)
	for serial := 36526; serial < 73051; serial++ {
		want := zero.AddDate(0, 0, serial)
		if day, month := fromSerial(serial); day != want.Day() || month != int(want.Month()) {
			t.Fatalf("%d is %v, not day %d of month %d", serial, want, day, month)
		}
	}
}

func TestNumbersInAnyLocale(t *testing.T) {
	for _, text := range []string{"1400", "1,400", "1.400", "1\u00a0400", "1’400", "1.400,00", "1400.0", "+1400", "1,40E+03", "１４００", "1,400 gp"} {
		if n, err := readNumber(text); n != 1400 || err != nil {
			t.Errorf("%q is %d, %v", text, n, err)
		}
	}
	for _, text := range []string{"1.4", "1,40", "0.400", "1.45E+01", "2d6", "99999999999999999999"} {
		if n, err := readNumber(text); err == nil {
			t.Errorf("%q is %d", text, n)
		}
	}
}

// What a cell yields is stored as text, so it must read back.
func FuzzFigures(f *testing.F) {
	for _, seed := range []string{"1-1", "01. Jan", "4d8+1*", "1-3/1-3/2-8", "1d4 (x2), 1d8+1", "2 x 1-6+1 or 1d4"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if h, err := readHitDice(text); wasRead(err) {
			if again, err := dice.ParseHitDice(h.String()); err != nil || again != h {
				t.Errorf("the Hit Dice %q are %v, and then %v, %v", text, h, again, err)
			}
		}
		if blows, err := ReadDamage(text); err == nil {
			if again, err := ReadDamage(writeDamage(blows)); err != nil || !slices.Equal(again, blows) {
				t.Errorf("the damage %q is %v, and then %v, %v", text, blows, again, err)
			}
		}
	})
}
