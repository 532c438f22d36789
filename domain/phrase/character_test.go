package phrase_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"muster/domain/combat"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/phrase"
	"muster/domain/roster"
	"muster/domain/rules"
)

func readCharacters(text string) phrase.Characters {
	return phrase.ReadCharacters(must.Have(rules.Standard()), combat.Games{}, []string{"Taken"}, text)
}

func readSheet(t *testing.T, line string) *roster.Character {
	t.Helper()
	reading := readCharacters(line)
	must.Succeed(t, reading.Check())
	return &reading.All[0].Sheet
}

func TestALineMakesASheetWhoseKitIsOwnedWieldedAndProficient(t *testing.T) {
	want := roster.New("Mira", roster.PC)
	want.Class = "thief"
	want.Level = 5
	want.XP = 10000
	want.HP, want.MaxHP = 21, 21
	want.Dex = 17
	want.Armour = "Leather"
	want.Arms.Wield("rapier")
	for _, line := range []string{
		"Mira, thief 5, 21 hp, leather, rapier, DEX 17",
		"Mira thief 5 21 hp leather rapier dex 17",
		"Mira thief 5 hp 21 dex 17 in leather armor with a rapier",
		"Mira (5th-level thief): 21hp; 17 Dex; AC 5; leather & rapier.",
		"dexterity 17, rapier, T5, leather, Mira, hit points: 21",
		"- Mira\tThief\t5\t21 hp\tleather\trapier\tDEX 17",
	} {
		must.Equal(t, line, readSheet(t, line), &want)
	}
}

func TestAnElfHasThatNature(t *testing.T) {
	must.Equal(t, "the natures", readSheet(t, "Aelis, elf magic-user 3").Arms.Natures, []rules.Nature{rules.Elf})
}

func TestAnyOrderOfALinesPartsGivesTheSameSheet(t *testing.T) {
	parts := strings.Split("Tam Reed|fighter 4/thief 5|12/30 hp|chain +1|large shield|helm|long sword +2|STR 18/76|2 dp|1,200 gp|NPC", "|")
	want := readSheet(t, strings.Join(parts, ", "))
	random := rand.New(rand.NewPCG(1, 2))
	for range 40 {
		random.Shuffle(len(parts), func(i, j int) { parts[i], parts[j] = parts[j], parts[i] })
		line := strings.Join(parts, ", ")
		must.Equal(t, line, readSheet(t, line), want)
	}
}

func TestACharactersLineIsShownAsItIsRead(t *testing.T) {
	for line, want := range map[string]string{
		"Bo":                                                "Bo, PC | Fighter 1; 6 hp (the average), AC 10, THAC0 20 | ",
		"Fennick Pike, thief 6":                             "Fennick Pike, PC | Thief 6;",
		"fennick pike, thief 6":                             "fennick pike, PC | Thief 6;",
		"Bill, cleric 3, Lawful Good":                       "Bill, PC | Cleric 3;",
		"Dr. Voss, mu 3, staff":                             "Dr. Voss, PC | Magic-user 3;",
		"Ludwig van Berg magic user 2":                      "Ludwig van Berg, PC | Magic-user 2;",
		"Mira the thief, 21 hp":                             "Mira, PC | Thief 1; 21 hp",
		"Matej the Thief, fighter 3":                        "Matej the Thief, PC | Fighter 3;",
		`Tam "Lucky" Reed, bard`:                            `Tam "Lucky" Reed, PC | Fighter 1;`,
		`"Amazon", ranger 2`:                                "Amazon, PC | Ranger 2;",
		"The Red Knight, npc, hidden":                       "The Red Knight, NPC, hidden |",
		"Guard 2, henchman, level 0":                        "Guard 2, NPC | Fighter 0;",
		"Ксения, monk 4":                                    "Ксения, PC | Kung-fu monk 4;",
		"Ael, fighter/magic-user 4/3":                       "Fighter 4/magic-user 3;",
		"Ael, F4/MU3/T5":                                    "Fighter 4/magic-user 3/thief 5;",
		"Ael, f/mu 4/3":                                     "Fighter 4/magic-user 3;",
		"Ael, level 4/5, fighter/thief":                     "Fighter 4/thief 5;",
		"Ael, 3rd level cleric and thief":                   "Cleric 3/thief 3;",
		"Ael thief 21 hp 17 dex":                            "Thief 1; 21 hp, AC 7, THAC0 21; DEX 17",
		"Grum, 6+6 HD, AC -1":                               "Grum, Monster | HD 6+6; 33 hp (the average), AC -1",
		"Bo, plate +1, shield +2":                           "AC -1, THAC0 20; plate mail +1, shield +2",
		"Bo, +1 longbow, 2 silver daggers":                  "long bow +1 in hand, silver dagger, silver dagger",
		"Bo, Sting (short sword +2)":                        "Sting (short sword +2) in hand",
		"Bo, mace +1 (glows near orcs)":                     "mace +1 (glows near orcs) in hand",
		"Bo, rapier, dagger in off hand":                    "rapier in hand, dagger in the other hand",
		"Bo, long sword (specialised)":                      "long sword in hand, specialised in the long sword",
		"Bo, sword +1, specialized sword":                   "; long sword +1 in hand, specialised in the long sword",
		"Bo, on a warhorse, tumbling":                       "heavy horse; tumbling",
		"Bo, 9,000 xp, gear: rope, dagger":                  "rope, dagger; 9,000 XP",
		"Radim, saga archer":                                "Radim, PC | the saga's archer",
		"Bo, mu 1, club, dart, dagger, sling, staff, knife": "more than class and level give",
	} {
		row := readCharacters(line).Rows()[0]
		if row.Err != nil {
			t.Errorf("%s: %v", line, row.Err)
		} else if shown := row.Who + " | " + row.Figures + " | " + row.Remark; !strings.Contains(shown, want) {
			t.Errorf("%s is shown as %q, without %q", line, shown, want)
		}
	}
}

func TestWordsThatAreNotUnderstoodAreMarkedAndKeptInTheNotes(t *testing.T) {
	for line, unknown := range map[string][]string{
		"Mira, half-elf thief 5, chaotic good":          {"half-elf", "chaotic good"},
		"Tam, F4, S17 I9 C15":                           {"S17 I9 C15"},
		"Mira gnome thief 5":                            {"gnome"},
		"Mira, ring of protection +1, leather boots":    {"ring of protection +1", "leather boots"},
		"Mira, wand of magic missiles, staff of curing": {"wand of magic missiles", "staff of curing"},
		"Mira, no rapier, cloak, 15/12/14, 40 AP":       {"no rapier", "cloak", "15/12/14", "40 AP"},
	} {
		reading := readCharacters(line)
		must.Succeed(t, reading.Check())
		c := reading.All[0]
		must.Equal(t, line, c.Unknown, unknown)
		must.Equal(t, "the notes", c.Sheet.Notes, strings.Join(unknown, "\n"))
		must.Equal(t, "the kit", c.Sheet.Armour+c.Sheet.Arms.Weapon, "")
		must.Contain(t, reading.Rows()[0].Remark, unknown...)
	}
	must.Equal(t, "a note in quotes", readSheet(t, `Mira, "owes a rapier"`).Notes, "owes a rapier")
}

func TestABadCharactersLineIsRefusedByKind(t *testing.T) {
	for line, kind := range map[string]error{
		"":                              entity.ErrNoName,
		"thief 5, 21 hp":                entity.ErrNoName,
		"taken, thief 5":                entity.ErrNameTaken,
		"Mira\nMIRA":                    entity.ErrNameTaken,
		"Mira, theif 5":                 entity.ErrUnknownName,
		"Mira, leathr":                  entity.ErrUnknownName,
		"Mira, DEX 71":                  entity.ErrOutOfRange,
		"Mira, 0 hp":                    entity.ErrOutOfRange,
		"Mira, 30/21 hp":                entity.ErrOutOfRange,
		"Mira, thief 500":               entity.ErrOutOfRange,
		"Mira, rapier +40":              entity.ErrOutOfRange,
		"Mira, leather, chain":          phrase.ErrContradiction,
		"Mira, DEX 17, dex 12":          phrase.ErrContradiction,
		"Mira, thief 5, level 6":        phrase.ErrContradiction,
		"Mira, thief 5/6":               phrase.ErrContradiction,
		"Mira, thief 5, 3 HD":           phrase.ErrContradiction,
		"Mira, thief 5/thief 6":         roster.ErrClassTwice,
		"Mira, specialised":             phrase.ErrIncomplete,
		"Mira, mu 1, staff specialised": roster.ErrBarred,
		strings.Repeat("Mira ", 200):    entity.ErrTooLong,
	} {
		t.Run(line[:min(len(line), 30)], func(t *testing.T) { must.Fail(t, readCharacters(line).Check(), kind) })
	}
}

func TestEveryBeginningOfALineCanBeRead(t *testing.T) {
	const line = `'Ælf' — (F4/mu 3) -2 dagger, Sting (short sword +2) ½ HD; str 18/00 & "x" [gear: , 99999999999999999999 gp`
	for end := range line {
		for _, row := range readCharacters(line[:end]).Rows() {
			must.Hold(t, line[:end]+" is read or refused", row.Who != "")
		}
	}
}

func TestWithOnlyTheSagaALineGivesASagaSheetAndNothingElse(t *testing.T) {
	games := must.Have(combat.GamesOf(combat.Saga))
	all := phrase.ReadCharacters(must.Have(rules.Standard()), games, nil, "Radim, npc, archer, thief 5\nVanek").All
	must.Equal(t, "Radim's stock sheet", all[0].Stock, "Archer")
	must.Equal(t, "what was not understood", all[0].Unknown, []string{"thief 5"})
	must.Hold(t, "Vanek has a saga sheet", all[1].HasSagaSheet)
}
