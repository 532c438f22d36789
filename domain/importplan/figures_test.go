package importplan

import (
	"testing"
	"time"

	"muster/domain/dice"
	"muster/domain/must"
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
	for _, text := range []string{"1400", "1,400", "1.400", "1\u00a0400", "1’400", "1.400,00", "1400.0",
		"+1400", "1,40E+03", "１４００", "1,400 gp"} {
		must.Equal(t, text, must.Have(readNumber(text)), 1400)
	}
	for _, text := range []string{"1.4", "1,40", "0.400", "1.45E+01", "2d6", "99999999999999999999"} {
		_, err := readNumber(text)
		must.Hold(t, text+" is refused", err != nil)
	}
}

// What a cell yields is stored as text, so it must read back.
func FuzzFigures(f *testing.F) {
	for _, seed := range []string{"1-1", "01. Jan", "4d8+1*", "1-3/1-3/2-8", "1d4 (x2), 1d8+1", "2 x 1-6+1 or 1d4"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if h, err := readHitDice(text); wasRead(err) {
			must.Equal(t, "the Hit Dice", must.Have(dice.ParseHitDice(h.String())), h)
		}
		if blows, err := ReadDamage(text); err == nil {
			must.Equal(t, "the damage", must.Have(ReadDamage(writeDamage(blows))), blows)
		}
	})
}
