package dice

import (
	"maps"
	"slices"
	"testing"

	"muster/domain/must"
)

func TestRollsShowEveryFaceAndNoOther(t *testing.T) {
	g := Seeded(1)
	seen := map[int]bool{}
	for range 200 {
		seen[g.Roll(6)] = true
	}
	must.Equal(t, "the faces of a d6", slices.Sorted(maps.Keys(seen)), []int{1, 2, 3, 4, 5, 6})
}

func TestACopiedOrStoredGeneratorRollsTheSameFaces(t *testing.T) {
	g := Seeded(7)
	g.Roll(20)
	copied := g
	var stored Generator
	must.Succeed(t, stored.UnmarshalText(must.Have(g.MarshalText())))
	for range 20 {
		face := g.Roll(100)
		must.Equal(t, "the copy's face", copied.Roll(100), face)
		must.Equal(t, "the stored one's face", stored.Roll(100), face)
	}
	must.Hold(t, "a damaged state is refused", stored.UnmarshalText([]byte("not hex")) != nil)
}
