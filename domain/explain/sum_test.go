package explain

import (
	"fmt"
	"testing"

	"muster/domain/must"
)

func TestASumShowsItsWorking(t *testing.T) {
	for want, sum := range map[string]Sum{
		"0":                                   nil,
		"0 army":                              Of("army", 0).Add("nothing", 0),
		"53 + 1 scouted - 2 demoralised = 52": Of("", 53).Add("scouted", 1).Add("demoralised", -2),
		"1,200 gap - 600 halved = 600":        Of("gap", 1200).AdjustTo("halved", 600),
		"12 - 2 to stay within 1-10 = 10":     Of("", 12).Clamp(1, 10),
		"-1 + 2 to stay within 1-10 = 1":      Of("", -1).Clamp(1, 10),
		"5":                                   Of("", 5).Clamp(1, 10),
	} {
		must.Equal(t, "the working", sum.String(), want)
	}
}

func TestSumsThatShareTermsDoNotDisturbEachOther(t *testing.T) {
	base := append(make(Sum, 0, 8), Term{"base", 10})
	added, joined := base.Add("a", 1), base.Join(Of("b", 2))
	base.Add("c", 3)
	must.Equal(t, "the totals", [2]int{added.Total(), joined.Total()}, [2]int{11, 12})
}

func TestDivisionRoundsUpOrToTheNearest(t *testing.T) {
	for _, c := range [][3]int{{0, 4, 0}, {1, 4, 1}, {4, 4, 1}, {5, 4, 2}} {
		must.Equal(t, fmt.Sprint(c), DivUp(c[0], c[1]), c[2])
	}
	for _, c := range [][3]int{{1, 3, 0}, {2, 3, 1}, {1, 2, 1}, {5, 2, 3}, {-1, 2, -1}, {-1, 3, 0}, {-5, 2, -3}} {
		must.Equal(t, fmt.Sprint(c), DivRound(c[0], c[1]), c[2])
	}
}

func TestPhrasesReadAsInSpeech(t *testing.T) {
	for _, c := range [][2]string{
		{Number(-1002003), "-1,002,003"}, {Signed(0), "+0"}, {Signed(-2), "-2"},
		{Count(1, "man", "men"), "1 man"}, {Count(1000, "man", "men"), "1,000 men"},
		{List([]string{"a"}, "or"), "a"}, {List([]string{"a", "b", "c"}, "or"), "a, b or c"},
		{Sentence("éowyn rides"), "Éowyn rides."}, {Sentence("who?"), "Who?"}, {Sentence(""), ""}, {Lower("Low AP"), "low AP"},
	} {
		must.Equal(t, "the phrase", c[0], c[1])
	}
}

func TestThreeNumbersInARowMakeARange(t *testing.T) {
	must.Equal(t, "the runs", Runs([]int{7, 1, 2, 3, 4, 6, 9}), "1–4, 6, 7, 9")
}
