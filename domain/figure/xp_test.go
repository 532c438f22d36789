package figure

import (
	"fmt"
	"testing"

	"muster/domain/must"
)

func writeWorth(w Worth) string { return fmt.Sprintf("%d+%d", w.Base, w.PerHP) }

func TestXPAsBestiariesGiveIt(t *testing.T) {
	spellings(t, func(text string) (Reading[Worth], error) { return XP(text, false) }, writeWorth, map[string]string{
		"1,400": "1400+0", "35 each": "35+0", "270+": "270+0", "65+2/hp": "65+2", "1,450+ 10/hp": "1450+10", "20 plus 2 per hit point": "20+2",
		"3/65+2/hp": "65+2", "VII/1,450 + 10/h.p.": "1450+10", "IV / 300": "300+0", "50 xp + 3 xp/hp": "50+3", "90 (+3/hp)": "90+3",
		"10+1/hp (chief 30+2/hp)": "10+1", "120 Leader: 175": "120+0", "4 HD: 420 5 HD: 650": "420+0", "5-6 HD: 2,000 (+1,000 each)": "2000+0",
		"175-975": "175+0 ?", "175, 270 or 420": "175+0 ?", "35 to 65": "35+0 ?",
		"Varies": "!", "3/65": "!", "2k": "!", "65+2": "!", "20/35/65": "!",
	})
	spellings(t, func(text string) (Reading[Worth], error) { return XP(text, true) }, writeWorth, map[string]string{
		"3/65": "65+0", "A/5": "5+0", "12/2,000": "2000+0", "65+2/hp": "65+2", "240": "240+0",
	})
}

func FuzzXP(f *testing.F) {
	for _, seed := range []string{"1,400", "VII/1,450+ 10/hp", "4 HD: 420", "175-975"} {
		f.Add(seed, true)
	}
	f.Fuzz(func(t *testing.T, text string, afterLevel bool) {
		if read, err := XP(text, afterLevel); err == nil && read.Value.Base >= 0 {
			must.Equal(t, text, must.Have(XP(writeWorth(read.Value)+"/hp", afterLevel)).Value, read.Value)
		}
	})
}
