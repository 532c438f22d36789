package importplan

import (
	"testing"
	"time"

	"muster/domain/dice"
	"muster/domain/must"
	"muster/domain/roster"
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
		must.Equal(t, text, must.Have(readNumber(text)), 1400)
	}
	for _, text := range []string{"1.4", "1,40", "0.400", "1.45E+01", "2d6", "99999999999999999999"} {
		_, err := readNumber(text)
		must.Hold(t, text+" is refused", err != nil)
	}
}

// What a cell yields is stored as text, so it must read back.
func FuzzFigures(f *testing.F) {
	for _, seed := range []string{"1-1", "01. Jan", "4d8+1*", "1-3/1-3/2-8", "1d4 (x2), 1d8+1", "2 x 1-6+1 or 1d4",
		"9+1d4", "45 hp", "[2 × claw (1), bite (1d6)] or gaze"} {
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

func TestHitDiceInEveryForm(t *testing.T) {
	for text, want := range map[string]string{
		"9+1d6": "9+3", "12 + 2-7": "12+4", "8 + 1-2 hit points": "8+1", "1-6": "1", "3-8": "3", "2-1": "2-1", "1-1": "1-1",
		"5, 7, 9": "5", "2 to 4": "2", "6/8": "6", "9+": "9", "7** (31hp)": "7", "1 hp": "1/8", "1-3 hp": "1/4", "4 hit points": "1/2",
		"45 hp": "10", "2d8-3": "2-3", "3d10": "3", "4+1 HD": "4+1",
	} {
		h, err := readHitDice(text)
		must.Hold(t, text+" is read", wasRead(err))
		must.Equal(t, text, h.String(), want)
	}
}

func TestDamageInEveryWording(t *testing.T) {
	for text, want := range map[string]string{
		"2-7, or by weapon": "1d6+1", "1d6 and weapon": "1d6", "1d3, 1d6 or 1d8": "1d3", "2 (x3) + poison": "2/2/2",
		"1-4 (2x)/1-8": "1d4/1d4/1d8", "2 claws 1d3, bite 1d8": "1d3/1d3/1d8", "2 + 1d6": "1d6+2", "1d4/1d4/special": "1d4/1d4",
		"two hooves (1d4), butt (2)": "1d4/1d4/2", "[3 × horn (1d8)] or [1 × trample (4d6)]": "1d8/1d8/1d8", "By weapon +2": "",
		"sting (1 + poison) or spit (2d4)": "1", "bite (1d6 or 1d8), tail (1d4)": "1d6/1d4", "0": "", "1-2/1-2/1-6 or 2-8": "1d2/1d2/1d6",
	} {
		must.Equal(t, text, writeDamage(must.Have(ReadDamage(text))), want)
	}
}

func TestArmourClassAmongWords(t *testing.T) {
	for text, want := range map[string]int{
		"Shell 2, head 6": 2, "3 in flight": 3, "-2/4": -2, "(3)": -3, "5*": 5, "13 [6]": 6, "4 [15]": 4, "16": 4, "Body: 0": 0,
	} {
		ac, err := readAC(text, roster.WorstAC)
		must.Hold(t, text+" is read", wasRead(err))
		must.Equal(t, text, ac, want)
	}
	for _, text := range []string{"chain +1", "2d6", "5-Jul", "2.5", "see below", "90"} {
		_, err := readAC(text, roster.WorstAC)
		must.Hold(t, text+" is refused", !wasRead(err))
	}
}

func FuzzLabels(f *testing.F) {
	f.Add("No.of Attacks: 2")
	f.Add("LEVEL / X.P. VALUE")
	f.Fuzz(func(t *testing.T, text string) {
		label, _ := LabelAt(text)
		must.Equal(t, "the label", label.Text, text[:len(label.Text)])
	})
}
