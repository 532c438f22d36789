package dice

import (
	"math"
	"slices"
	"testing"

	"muster/domain/must"
)

func TestOtherToolsNotationIsRead(t *testing.T) {
	for text, want := range map[string]string{
		"4d8+2d10": "4d8+2d10", "2 + 1d6": "1d6+2", "4d6kh3": "4d6kh3", "4D6 dl1": "4d6kh3", "2d20kl": "2d20kl1", "3d6dh1 + 1": "3d6kl2+1",
		"d6+1d6+3-1": "2d6+2", "3d6k3": "3d6", "(1d4+d6+d8-1) * 10": "(1d4+1d6+1d8-1) x 10", "4d6k3x5": "4d6kh3 x 5",
		"(1d4+1d6)x2": "(1d4+1d6) x 2",
	} {
		e := must.Have(Parse(text))
		must.Equal(t, text, e.String(), want)
		must.Equal(t, text+" read back", must.Have(Parse(want)), e)
	}
	for text, want := range map[string]string{
		"1d8-1d4": "not taken away", "4d6kh5": "1 to 4", "4d6kh3+1d4": "cannot be added", "d4+d6+d8+d10": "three kinds",
		"60d6+60d8": "100 dice", "11d6kh3": "up to 10 dice", "1d4+1d6x10": "is not dice", "1+2": "is not dice",
	} {
		_, err := Parse(text)
		must.Tell(t, err, want)
	}
}

func TestMixedAndKeptDiceAreThrownAtTheTable(t *testing.T) {
	mixed := must.Have(Parse("1d4+1d10"))
	must.Equal(t, "a 3 and a 0", must.Have(mixed.ReadThrow("3 0")), 13)
	must.Equal(t, "their sum", must.Have(mixed.ReadThrow("14")), 14)
	_, err := mixed.ReadThrow("7 2")
	must.Fail(t, err, ErrBadThrow)
	best := must.Have(Parse("4d6kh3"))
	must.Equal(t, "the best three", must.Have(best.ReadThrow("2 6 1 5")), 13)
	_, err = best.ReadThrow("19")
	must.Fail(t, err, ErrBadThrow)
}

func TestChancesAreThoseOfCountingEveryThrow(t *testing.T) {
	for _, text := range []string{"4d6kh3", "3d8kl2", "2d20kh1", "2d4+1d6+1d3"} {
		e := must.Have(Parse(text))
		sides := slices.Collect(e.Each)
		throws := 1
		for _, n := range sides {
			throws *= n
		}
		counted := make([]float64, e.MostPips()-e.FewestPips()+1)
		for throw := range throws {
			var faces []int
			for _, n := range sides {
				faces = append(faces, throw%n+1)
				throw /= n
			}
			counted[e.Pips(faces)-e.FewestPips()] += 1 / float64(throws)
		}
		isNear := func(a, b float64) bool { return math.Abs(a-b) < 1e-9 }
		must.Hold(t, text, slices.EqualFunc(e.Chances(), counted, isNear))
	}
	must.Equal(t, "the average of 4d6kh3, in 1,296ths", math.Round(must.Have(Parse("4d6kh3")).Average()*1296), 15869)
}
