package figure

import (
	"fmt"
	"strings"
	"testing"

	"muster/domain/must"
)

func writePoints(p Points) string { return fmt.Sprintf("%d/%d", p.Left, p.Full) }

func TestHitPointsWithWounds(t *testing.T) {
	spellings(t, HitPoints, writePoints, map[string]string{
		"23": "23/23", "7 hp": "7/7", "3 each": "3/3", "22 (4d8+4)": "22/22", "1,200": "1200/1200", "19 / 23": "19/23", "-2/8": "-2/8",
		"5 (normally 19)": "5/19", "5 of 19": "5/19", "5 (19 max)": "5/19", "5 (max. 19)": "5/19", "5 (19 when healed)": "5/19",
		"19 (now 5)": "5/19", "19, currently 5": "5/19", "19 (5 remaining)": "5/19", "19 (wounded, 5)": "5/19", "5 [out of 19]": "5/19",
		"12 (18)": "12/18 ?", "18 (12)": "18/18 ?",
		"30/21": "!", "2d8": "!", "1-4": "!", "many": "!", "4/5/6": "!", "5, 9": "!",
	})
}

func TestAListIsReadSoAsToGiveTheCount(t *testing.T) {
	for _, c := range []struct {
		text  string
		count int
		want  string
	}{
		{"5, 9, 7 and 3", 4, "5 9 7 3"}, {"3 each", 5, "3"}, {"4x2, 7", 3, "4 4 7"}, {"4x2, 7", 5, "2 2 2 2 7"}, {"4 (x2), 7", 0, "4 4 7"},
		{"2 @ 6, 3 × 4", 5, "6 6 4 4 4"}, {"4 (2), 6 (3)", 5, "4 4 6 6 6"}, {"12 (18), 9", 2, "12(18) 9"}, {"3 (normally 9), 8", 2, "3/9 8"},
		{"1,400, 1,250", 2, "1400 1250"}, {"9 (leader), 4", 2, "9 4"}, {"varies", 2, "varies"}, {"2 with 6, 1 with 3", 3, "6 6 3"},
	} {
		must.Equal(t, c.text, strings.Join(List(c.text, c.count), " "), c.want)
	}
}

func FuzzHitPoints(f *testing.F) {
	for _, seed := range []string{"19/23", "5 (normally 19)", "12 (18)", "4x2, 7 and 3"} {
		f.Add(seed, 4)
	}
	f.Fuzz(func(t *testing.T, text string, count int) {
		must.Hold(t, "a list is bounded", len(List(text, count)) <= MaxListed)
		if read, err := HitPoints(text); err == nil && read.Value.Full > 0 {
			must.Hold(t, "no more are left than are full", read.Value.Left <= read.Value.Full)
			must.Equal(t, text, writePoints(must.Have(HitPoints(writePoints(read.Value))).Value), writePoints(read.Value))
		}
	})
}
