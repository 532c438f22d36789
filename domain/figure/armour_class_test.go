package figure

import (
	"strconv"
	"testing"

	"muster/domain/must"
	"muster/domain/roster"
)

func ac(text string) (Reading[int], error) { return AC(text, roster.WorstAC) }

func TestArmourClassAmongWords(t *testing.T) {
	spellings(t, ac, strconv.Itoa, map[string]string{
		"Shell 2, head 6": "2", "3 in flight": "3", "-2/4/6": "-2", "−1": "-1", "(3)": "-3", "5*": "5", "13 [6]": "6", "4 [15]": "4",
		"Body: 0": "0", "7[12]": "7", "5 (10)": "5", "8 (see below)": "8", "6 or 4": "6", "AC 5": "5", "9 to 4": "9", "-3 [22]": "-3",
		"chain & shield (4)": "4", "16": "4 ?", "15 (natural armour)": "5 ?",
		"chain +1": "!", "2d6": "!", "5-Jul": "!", "2.5": "!", "see below": "!", "90": "!", "+2": "!", "see page 9": "!", "As type 2": "!",
	})
}

func TestTHAC0AmongWords(t *testing.T) {
	spellings(t, THAC0, strconv.Itoa, map[string]string{
		"19 [0]": "19", "13 [+6]": "13", "17-13": "17", "19 or 20": "19", "17 (4 HD) 15 (5-6 HD)": "17", "15 (13 with bow)": "15",
		"10 HD: 11 11-12 HD: 9": "11", "6+6 HD: 13": "13", "45-49 hp: 11": "11",
		"+3": "!", "as 5 HD": "!", "5 HD": "!", "as fighter 3": "!", "Varies": "!",
	})
}

func FuzzAC(f *testing.F) {
	for _, seed := range []string{"7 [12]", "13 (6)", "Shell 2, head 6", "16", "4 HD: 5"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if read, err := ac(text); err == nil {
			must.Equal(t, "what was read is descending", must.Have(ac(strconv.Itoa(read.Value))), Reading[int]{Value: read.Value})
		}
	})
}
