package figure

import (
	"testing"
	"time"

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
		"+1400", "1,40E+03", "１４００", "1,400 gp", "$1,400"} {
		must.Equal(t, text, must.Have(Number(text)), 1400)
	}
	for _, text := range []string{"1.4", "1,40", "0.400", "1.45E+01", "2d6", "99999999999999999999"} {
		_, err := Number(text)
		must.Hold(t, text+" is refused", err != nil)
	}
}

// spellings checks what each text is read as: the value, then " ?" if it is doubted. A refusal is "!".
func spellings[T any](t *testing.T, read func(string) (Reading[T], error), write func(T) string, want map[string]string) {
	t.Helper()
	for text, value := range want {
		reading, err := read(text)
		got := write(reading.Value)
		if reading.Doubt != "" {
			got += " ?"
		}
		if err != nil {
			got = "!"
		}
		if got != value {
			t.Errorf("%q is read as %q, not %q", text, got, value)
		}
	}
}
