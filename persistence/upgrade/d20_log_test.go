package upgrade

import (
	"testing"

	"muster/domain/must"
)

func TestAnOldHeadlineOfADuelOrMeleeLosesWhatThePlayersMayNotKnow(t *testing.T) {
	for old, public := range map[string]string{
		"Ann hits Rook for 3.":                                        "Ann hits Rook for 3.",
		"Rook makes no attack.":                                       "Rook makes no attack.",
		"Ann felled Rook and 8 others in round 2.":                    "Ann felled Rook and others in round 2.",
		"Rook is healed of 4, and comes round.":                       "Rook is healed, and comes round.",
		"Ann hits Rook, but does no harm without silver.":             "Ann hits Rook, but does no harm.",
		"Rook is untouched, having Mental Fortress.":                  "Rook is untouched.",
		"Rook uses Steel Shirt: AC better by 3, from the next round.": "Rook uses Steel Shirt.",
		"Lingering Death: Ann hits Rook. Rook will die in 3 turns.":   "Lingering Death: Ann hits Rook. Rook fails the save.",
	} {
		must.Equal(t, old, d20Events(oldFightEntry{Text: old, Lines: []string{"Rook has 5/9 hp."}}), publicLines(public))
	}
}

func TestSomeOldEntriesOfADuelOrMeleeAreTheGMsAlone(t *testing.T) {
	for _, entry := range []oldFightEntry{
		{Text: "The GM changes the dice.", Overruled: true},
		{Text: "Round 3 ends."},
		{Text: "Rook has 2 rounds to live."},
		{Text: "Ann has their mind read."},
		{Text: "The results are applied to the roster."},
	} {
		must.Equal(t, entry.Text, d20Events(entry), nil)
	}
}

func TestAnOldPassKeepsItsNameApartFromItsText(t *testing.T) {
	lines := []string{"Rook, attack with the rapier: 17.", "Rook makes Swift Sting.", "Damage: 4."}
	got := d20Events(oldFightEntry{Text: "Rook makes Swift Sting for 4.", Lines: lines})
	want := event{Kind: "untyped", What: "Swift Sting", Text: "Rook makes a secret pass for 4.", Audience: "everyone"}
	must.Equal(t, "the events", got, []event{want})
}

func TestAnOldRevealKeepsItsPlotsWithoutTheirModifiers(t *testing.T) {
	got := d20Events(oldFightEntry{Text: "Round 2: the plots are revealed.", Lines: []string{
		"Ann: Press, parrying.",
		"Rook: Duck, no defence; feint at Press (+3 to hit); a called shot to the head; +2 from the GM.",
		"Rook, DEX check not to fall: 3 against 15 DEX, made.",
	}})
	must.Equal(t, "the reveal", got[0], event{Kind: "plots-revealed", Figures: map[string]int{"round": 2}, Audience: "everyone"})
	want := publicLines("Ann: Press, parrying.", "Rook: Duck, no defence; feint at Press; a called shot to the head.")
	must.Equal(t, "the plots", got[1:], want)
}
