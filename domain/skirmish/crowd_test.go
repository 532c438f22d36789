package skirmish

import (
	"fmt"
	"testing"

	"muster/domain/ask"
	"muster/domain/dice"
	"muster/domain/saga/sagatest"
)

// crowd has a knight and so many groups of four and lone soldiers on each side.
func crowd(t testing.TB, groups, singles int) *field {
	f := newField(t)
	for side := range Side(2) {
		f.add(side, fmt.Sprint("Knight", side, ": ", sagatest.Knight, "; lance | Horse", side, ": ", sagatest.Destrier))
		for i := range groups {
			name := fmt.Sprint("Group", side, "-", i)
			f.group(side, name, 1, squad(name+"-", 4, soldier+"; Leadership=4")...)
		}
		for i := range singles {
			f.add(side, fmt.Sprint("Soldier", side, "-", i, ": ", soldier))
		}
	}
	f.must(f.Begin(f.recruits, f.Rules, ""))
	return f
}

func BenchmarkPlayOut(b *testing.B) {
	for _, size := range [][2]int{{1, 0}, {3, 10}, {10, 100}} {
		b.Run(fmt.Sprint(2*(1+4*size[0]+size[1]), "-people"), func(b *testing.B) {
			f, g := crowd(b, size[0], size[1]), dice.Seeded(1)
			b.ReportAllocs()
			for b.Loop() {
				s := f.Clone()
				f.must(s.PlayOut())
				f.must(s.Proceed(ask.Source{Dice: &g, Script: new(ask.Script)}))
			}
		})
	}
}
