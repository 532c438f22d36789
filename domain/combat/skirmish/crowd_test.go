package skirmish

import (
	"fmt"
	"testing"

	"muster/domain/dice"
	"muster/domain/must"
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
	return f.start()
}

func TestHundredsFightItOut(t *testing.T) {
	f := crowd(t, 5, 110)
	must.Succeed(t, f.Normalise())
	f.playOut((*Skirmish).PlayOut, new(dice.Seeded(1)))
	must.Hold(t, "someone has won", f.State.Winner != nil)
}

func TestACrowdSpreadsOverItsFoes(t *testing.T) {
	f := newField(t).add(0, squad("A", 9, "Brawl=0; Qik 30")...).add(1, squad("B", 3, "Soak 99")...).start()
	f.playOut((*Skirmish).PlayOutRound, new(dice.Seeded(1)))
	must.Equal(t, "the round", f.State.Round, 2)
	for _, name := range []string{"B1", "B2", "B3"} {
		must.Equal(t, "the foes of "+name, len(f.party(name).Engaged), 3)
	}
}

func TestACrowdTurnsToAGroupOnceALoneFoeIsSurrounded(t *testing.T) {
	f := newField(t).add(0, squad("A", 16, "Brawl=0; Qik 30")...)
	f.add(1, "Lone: Soak 99").group(1, "Pair", 0, squad("B", 2, "Soak 99")...).start()
	f.playOut((*Skirmish).PlayOutRound, new(dice.Seeded(1)))
	must.Equal(t, "the foes of each", [2]int{len(f.party("Lone").Engaged), len(f.party("Pair").Engaged)}, [2]int{6, 10})
}
