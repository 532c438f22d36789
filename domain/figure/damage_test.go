package figure

import (
	"testing"

	"muster/domain/must"
)

func damage(text string) (Reading[Routine], error) { return Damage(text, 0) }

func TestDamageInEveryWording(t *testing.T) {
	spellings(t, damage, Routine.String, map[string]string{
		"1-3/1-3/2-8": "1d3/1d3/2d4", "1- 8 / 1–8": "1d8/1d8", "1 to 6": "1d6", "d8": "1d8", "1D6 – 1": "1d6-1", "2-8+2": "2d4+2",
		"1/1/2": "1/1/2", "1/1-2": "1/1d2", "3-12 (1d10+2)": "1d10+2", "2-8 (2d4)/2-5 (1d4+1)": "2d4/1d4+1", "7 (2d6)": "2d6",
		"4d8+2d10/1d4": "4d8+2d10/1d4", "2 + 1d6": "1d6+2", "4d6kh3": "4d6kh3", "1d6 + 1d4 + 1 (x2)": "1d6+1d4+1/1d6+1d4+1",
		"1d6*": "1d6", "1d8.": "1d8", "1 point": "1", "2 hp each": "2", "1-4 per round": "1d4", "2d4/round": "2d4", "1d4+1 each": "1d4+1",

		"2 (x3) + poison": "2/2/2", "1-4 (2x)/1-8": "1d4/1d4/1d8", "1-6 (×2)": "1d6/1d6", "1d4x2/1d8": "1d4/1d4/1d8", "1 x 3": "1/1/1",
		"2 x 1-6+1 or 1d4": "1d6+1/1d6+1", "2-8/3×1-6": "2d4/1d6/1d6/1d6", "1d3 × 2": "1d3/1d3", "2x1/1x2d4": "1/1/2d4",

		"claw 1d4, bite 1d8": "1d4/1d8", "2 claws 1d3, bite 1d8": "1d3/1d3/1d8", "1d4 claw, 1d6 bite": "1d4/1d6", "bite: 1-6": "1d6",
		"two hooves (1d4), butt (2)": "1d4/1d4/2", "2 claws (1d4+1d6)": "1d4+1d6/1d4+1d6", "claws (2) 1d4": "1d4/1d4", "bite 1": "1",
		"claw/claw/bite (1d3/1d3/1d6)": "1d3/1d3/1d6", "2 claws (1d4 each) + bite (2d4)": "1d4/1d4/2d4", "sword +1 (1d8+1)": "1d8+1",
		"1-8 (weapon)": "1d8", "by weapon (1d8)": "1d8", "1d8 (1d12 vs large)": "1d8", "1d6 (range 10-30 ft)": "1d6",
		"1d6 + 1 level drain": "1d6", "1-6 + paralysis for 2-8 rounds": "1d6", "1d4 + 1 point of Strength": "1d4", "1d8+2 + poison": "1d8+2",

		"2-7, or by weapon": "1d6+1", "1d3, 1d6 or 1d8": "1d3", "1-2/1-2/1-6 or 2-8": "1d2/1d2/1d6", "1-6 (or by weapon)": "1d6",
		"[3 × horn (1d8)] or [1 × trample (4d6)]": "1d8/1d8/1d8", "sting (1 + poison) or spit (2d4)": "1", "claw or bite (1d6)": "1d6",
		"bite (1d6 or 1d8), tail (1d4)": "1d6/1d4", "1d4, 1d4, 1d8 or by weapon": "1d4/1d4/1d8", "1d4, 1d6 or 1d8/1d8": "1d4/1d6",

		"1d6 (S/M), 1d8 (L)": "1d6", "1d6; 1d8 two-handed": "1d6", "1-8/1-12 vs. large": "1d8", "1d6 per head": "1d6 ?",

		"By weapon +2": "weapon", "1d6 and weapon": "1d6/weapon", "by weapon type": "weapon", "1d4/1d4/special": "1d4/1d4/special",
		"0": "0", "0/0": "0/0", "Nil": "", "None (see below)": "", "Special": "special ?", "Paralysis": "special ?",

		"1d8 + 2d6 poison": "1d8 ?", "bite (1d8 + 2d6 poison)": "1d8 ?", "3-18 (crush)+1-4 (acid)": "3d6 ?", "1d4 1d4 1d6": "1d4 ?",
		"Special or 1-2": "1d2 ?", "by weapon or 1d6": "1d6 ?", "2 claws, bite (1d6)": "1d6 ?", "8-Jan": "1d8 ?", "1d6 plus 1d4": "1d6 ?",

		"2 claws": "!", "See below": "!", "see page 12": "!", "2.5": "!", "8-2": "!", "1d4 (x99)": "!", "1d6+5000": "!",
	})
	must.Equal(t, "three attacks make a list of the commas", must.Have(Damage("1d4, 1d4, 1d6 or 2d8", 3)).Value.String(), "1d4/1d4/1d6")
}

func TestDamageAmongAttacks(t *testing.T) {
	spellings(t, Attacks, Routine.String, map[string]string{
		"[2 × claw (1d6), 1 × bite (2d8)] or breath": "1d6/1d6/2d8", "2 talons (1), beak (1d4)": "1/1/1d4", "2 (1d4)": "1d4/1d4",
		"1 × weapon (1d6 or by weapon)": "1d6", "Bite (+3, 1d6)": "1d6", "2 claws +4 (1d3)": "1d3/1d3", "1 bite (1hp + disease)": "1",
		"1 × bite (1d6), 1 × gaze (petrification)": "1d6/special", "[1 × sword (1d8) or 1 × bow (1d6)], 1 × tail (1d4)": "1d8/1d4",
		"3 × tentacle (paralysis)": "special/special/special ?", "1d4 tentacles (1d6)": "1d6 ?", "claw 1d4, bite 1d8": "1d4/1d8",
		"spit (20'), bite (1d3)": "1d3", "bite (1d6, 2d4 if charging)": "1d6", "0": "", "None": "",
		"2": "!", "1-4": "!", "3/2": "!", "1 (2)": "!", "2 claws/1 bite": "!",
	})
}

func TestAttacksAreCountedByKind(t *testing.T) {
	for text, want := range map[string][]int{
		"3": {3}, "2.0": {2}, "2 claws/1 bite": {2, 1}, "two claws and bite": {2, 1}, "3 or 1": {3}, "1 (2)": {1}, "2 + special": {2},
		"3/2": nil, "1-4": nil, "1d6": nil, "See below": nil,
	} {
		must.Equal(t, text, AttackCounts(text), want)
	}
}

func TestASheetHoldsSpecialAttacksOnlyIfThereAreNoOthers(t *testing.T) {
	for text, want := range map[string]int{"1d4/special/weapon": 1, "special/special": 2, "1d4/0": 2, "weapon": 0, "none": 0} {
		must.Equal(t, text, len(must.Have(TypedDamage(text)).Dice()), want)
	}
}

// Damage is exported as it is written, so it must read back.
func FuzzDamage(f *testing.F) {
	for _, seed := range []string{"1-3/1-3/2-8", "1d4 (x2), 1d8+1", "2 x 1-6+1 or 1d4", "[2 × claw (1), bite (1d6)] or gaze", "by weapon"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, reader := range []func(string) (Reading[Routine], error){damage, Attacks} {
			if read, err := reader(text); err == nil {
				must.Equal(t, text, must.Have(damage(read.Value.String())).Value, read.Value)
			}
		}
	})
}
