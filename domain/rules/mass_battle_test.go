package rules_test

import "testing"

func TestOddsByHeadcount(t *testing.T) {
	m := standard(t).Mass
	for attackers, want := range map[int]int{
		60: 0, 119: 0, 120: 1, 179: 1, 180: 3, 240: 5, 299: 5, 300: 8, 301: 10, 6000: 10,
		59: 0, 31: 0, 30: -3, 21: -3, 20: -5, 16: -5, 15: -10, 1: -10,
	} {
		if got := m.Odds(attackers, 60); got != want {
			t.Errorf("%d against 60 gives %+d, want %+d", attackers, got, want)
		}
	}
}

func TestArmourIsGradedByNameOrArmourClass(t *testing.T) {
	set := standard(t)
	for want, texts := range map[string][]string{
		"unarmoured": {"Unarmored", "10", "AC 12"},
		"light":      {"light", "9", "7", "leather", "ring mail"},
		"armoured":   {"armoured", "6", "AC 3", "chain", "chainmail", "banded"},
		"heavy":      {"HEAVY", "2", "-15", "plate mail", "bronze plate"},
	} {
		for _, text := range texts {
			if got, err := set.ReadGrade(text); err != nil || got.ID != want {
				t.Errorf("%q is %s (%v), want %s", text, got.ID, err, want)
			}
		}
	}
	if grade, err := set.ReadGrade("silk"); err == nil {
		t.Errorf("silk is %s", grade.ID)
	}
}

func TestFoeEncounterLevels(t *testing.T) {
	m := standard(t).Mass
	// Each column rises from its lowest foe by one level for every two faces.
	for level, lowest := range map[int]int{0: 1, 1: 1, 3: 1, 4: 3, 5: 3, 6: 5, 7: 5, 8: 8, 10: 8, 11: 10, 30: 10} {
		for face := 1; face <= 6; face++ {
			if got, want := m.FoeLevel(level, face), lowest+(face-1)/2; got != want {
				t.Errorf("level %d rolling %d meets level %d, want %d", level, face, got, want)
			}
		}
	}
}

func TestAChampionIsWorthOSRICsAwardAtFiveHitPointsALevel(t *testing.T) {
	m := standard(t).Mass
	for level, want := range map[int]int{0: 9, 1: 10 + 5, 3: 50 + 2*15, 8: 350 + 10*40, 12: 1200 + 16*60, 30: 5000 + 35*150} {
		if got := m.ChampionXP(level); got.Total() != want {
			t.Errorf("level %d is worth %s, want %d", level, got, want)
		}
	}
}
