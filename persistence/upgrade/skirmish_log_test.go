package upgrade

import (
	"testing"

	"muster/domain/must"
)

func TestAnOldHeadlineOfASkirmishLosesItsScores(t *testing.T) {
	for old, public := range map[string]string{
		"Ann attacks Thug: Thug takes 1 Light Wound.":           "Ann attacks Thug: Thug takes 1 Light Wound.",
		"Thug draws the axe: Initiative 5 +1 becomes 5 -2.":     "Thug draws the axe.",
		"Thug turns to no weapon: Initiative stays botch +0.":   "Thug turns to no weapon.",
		"Thug moves at a run, 44 paces: now in melee with Ann.": "Thug moves at a run: now in melee with Ann.",
		"Thug: shoot: the action is lost, as Thug is helpless.": "Thug: shoot: the action is lost.",
	} {
		must.Equal(t, old, skirmishEvents(oldFightEntry{Text: old, Overruled: true}), publicLines(public))
	}
}

func TestSomeOldEntriesOfASkirmishAreTheGMsAlone(t *testing.T) {
	for _, text := range []string{
		"For the GM: Wolf will join in round 2.", "Overruled: Thug is dead.",
		"The GM changes the dice.", "The order of play is settled.",
	} {
		must.Equal(t, text, skirmishEvents(oldFightEntry{Text: text}), nil)
	}
}
