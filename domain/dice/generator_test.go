package dice

import (
	"maps"
	"slices"
	"testing"

	"muster/domain/must"
)

func TestRollsShowEveryFaceAndNoOther(t *testing.T) {
	g, seen := Seeded(1), map[int]bool{}
	for range 200 {
		seen[g.Roll(6)] = true
	}
	if faces := slices.Sorted(maps.Keys(seen)); !slices.Equal(faces, []int{1, 2, 3, 4, 5, 6}) {
		t.Errorf("a d6 showed %v", faces)
	}
}

func TestACopiedOrStoredGeneratorRollsTheSameFaces(t *testing.T) {
	g := Seeded(7)
	g.Roll(20)
	copied := g
	var stored Generator
	text, err := g.MarshalText()
	if err == nil {
		err = stored.UnmarshalText(text)
	}
	must.Succeed(t, err)
	for range 20 {
		if a, b, c := g.Roll(100), copied.Roll(100), stored.Roll(100); a != b || a != c {
			t.Fatalf("the original rolled %d, the copy %d and the stored one %d", a, b, c)
		}
	}
	if stored.UnmarshalText([]byte("not hex")) == nil {
		t.Error("a damaged state was accepted")
	}
}
