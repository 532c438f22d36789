package rules_test

import (
	"fmt"
	"testing"

	"muster/domain/entity"
	"muster/domain/must"
)

func TestOddsByHeadcount(t *testing.T) {
	for attackers, want := range map[int]int{
		60: 0, 119: 0, 120: 1, 179: 1, 180: 3, 240: 5, 299: 5, 300: 8, 301: 10, 6000: 10,
		59: 0, 31: 0, 30: -3, 21: -3, 20: -5, 16: -5, 15: -10, 1: -10,
	} {
		must.Equal(t, fmt.Sprint(attackers, " against 60"), standard.Mass.HeadcountModifier(attackers, 60), want)
	}
}

func TestArmourIsGradedByNameOrArmourClass(t *testing.T) {
	for want, texts := range map[string][]string{
		"unarmoured": {"Unarmored", "10", "AC 12"},
		"light":      {"light", "9", "7", "leather", "ring mail"},
		"armoured":   {"armoured", "6", "AC 3", "chain", "chainmail", "banded"},
		"heavy":      {"HEAVY", "2", "-15", "plate mail", "bronze plate"},
	} {
		for _, text := range texts {
			must.Equal(t, text, must.Have(standard.ParseArmourGrade(text)).ID, want)
		}
	}
	_, err := standard.ParseArmourGrade("silk")
	must.Fail(t, err, entity.ErrUnknownName)
}

func TestFoeEncounterLevels(t *testing.T) {
	// Each column rises from its lowest foe by one level for every two faces.
	for level, lowest := range map[int]int{0: 1, 1: 1, 3: 1, 4: 3, 5: 3, 6: 5, 7: 5, 8: 8, 10: 8, 11: 10, 30: 10} {
		for face := 1; face <= 6; face++ {
			must.Equal(t, fmt.Sprint("level ", level, " rolling ", face), standard.Mass.FoeLevel(level, face), lowest+(face-1)/2)
		}
	}
}

func TestAChampionIsWorthOSRICsAwardAtFiveHitPointsALevel(t *testing.T) {
	for level, want := range map[int]int{0: 9, 1: 10 + 5, 3: 50 + 2*15, 8: 350 + 10*40, 12: 1200 + 16*60, 30: 5000 + 35*150} {
		must.Equal(t, fmt.Sprint("level ", level), standard.Mass.ChampionXP(level).Total(), want)
	}
}
