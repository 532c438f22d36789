package dice

import (
	"testing"

	"muster/domain/must"
)

func TestNotationIsReadAndWrittenBack(t *testing.T) {
	for text, want := range map[string]Expr{
		"2d6+1":           {Count: 2, Sides: 6, Plus: 1},
		"1d3-1":           {Count: 1, Sides: 3, Plus: -1},
		"1D3 − 1":         {Count: 1, Sides: 3, Plus: -1},
		"(1d6 + -1)":      {Count: 1, Sides: 6, Plus: -1},
		"1d6 x 1 000":     {Count: 1, Sides: 6, Times: 1000},
		"d20":             D(20),
		"d%":              D(100),
		"1d00":            D(100),
		"1d6 x 100":       {Count: 1, Sides: 6, Times: 100},
		"1d6*1,000":       {Count: 1, Sides: 6, Times: 1000},
		"(1d4+1) × 10":    {Count: 1, Sides: 4, Plus: 1, Times: 10},
		"1d6x1":           D(6),
		"7":               {Plus: 7},
		"100d1000+100000": {Count: 100, Sides: 1000, Plus: 100000},
	} {
		must.Equal(t, text, must.Have(Parse(text)), want)
		must.Equal(t, text+" read back", must.Have(Parse(want.String())), want)
	}
}

func TestARangeIsTheDiceThatTheBooksMean(t *testing.T) {
	for text, want := range map[string]string{
		"1-2": "1d2", "1-6": "1d6", "2-8": "2d4", "3-18": "3d6", "1-100": "1d100", "2–12": "2d6",
		"2-7": "1d6+1", "2-5": "1d4+1", "4-14": "2d6+2", "0-2": "1d3-1", "1-7": "1d7",
		"2-4": "1d3+1", "3-6": "1d4+2", "5-10": "1d6+4",
	} {
		must.Equal(t, text, must.Have(Parse(text)).String(), want)
	}
}

func TestBadNotationNamesItsFault(t *testing.T) {
	for text, want := range map[string]string{
		"": "is not dice", "sword": "is not dice", "2d": "is not dice", "-3": "is not dice", "1d6+": "is not dice",
		"1d6 2": "is not dice", "2 1d6": "is not dice",
		"0d6": "1 to 100 dice", "101d6": "1 to 100 dice", "1d1": "2 to 1000 sides", "1d0": "2 to 1000 sides", "8-2": "sides",
		"1d6x0": "multiplies by nothing", "1d6+99999999999999999999": "figure over", "1d6-9223372036854775808": "figure over",
	} {
		_, err := Parse(text)
		must.Tell(t, err, want)
	}
}

func TestTheBonusIsAddedBeforeMultiplying(t *testing.T) {
	must.Equal(t, "a 3 on (1d4+1) x 10", Expr{Count: 1, Sides: 4, Plus: 1, Times: 10}.Total(3), 40)
}
