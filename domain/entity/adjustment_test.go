package entity

import (
	"testing"

	"muster/domain/must"
)

func TestASignAdjustsAFigureAndAPlainNumberReplacesIt(t *testing.T) {
	for typed, want := range map[string]int{
		"+63": 16_822, " + 63 ": 16_822, "-5": 16_754, "+1,000": 17_759, "+-5": 16_754, "+0": 16_759,
		"63": 63, "010": 10, "1,200": 1200, "=63": 63, "=-5": -5, "= -5": -5, "20-5": 15, "=-3+1": -2, "−300": -300, "−300+50": -250,
	} {
		must.Equal(t, typed, must.Have(ReadAdjustment(typed)).Apply(16_759), want)
	}
	for _, typed := range []string{"", "+", "=", "0x10", "+5 gp", "1+2+3", "1,2", "+1.5"} {
		_, err := ReadAdjustment(typed)
		must.Fail(t, err, ErrNotANumber)
	}
	_, err := ReadAdjustment("+99999999999999999999")
	must.Fail(t, err, ErrOutOfRange)
}

func TestAddingStopsAtTheFullFigureButAPlainNumberDoesNot(t *testing.T) {
	for typed, want := range map[string]int{"+1": 19, "+5": 20, "18+5": 20, "-21": -3, "25": 25} {
		must.Equal(t, typed, must.Have(ReadAdjustment(typed)).ApplyUpTo(18, 20), want)
	}
}

func TestAFigureThatIsShownReadsBackAsItself(t *testing.T) {
	for _, figure := range []int{-3, 0, 12} {
		must.Equal(t, "the figure", must.Have(ReadAdjustment(AdjustableText(figure))).Apply(100), figure)
	}
}
