package phrase_test

import (
	"fmt"
	"strings"
	"testing"

	"muster/domain/bestiary"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/phrase"
	"muster/domain/roster"
)

func namesOf(foes []bestiary.Foe) string {
	var names []string
	for _, foe := range foes {
		names = append(names, foe.Sheet.Name)
	}
	return strings.Join(names, ", ")
}

func TestFoesAreNamedInTheSingular(t *testing.T) {
	for line, want := range map[string]string{
		"2 orcs and an ogre":                      "Orc 1, Orc 2, Ogre",
		"2 orcs, ogre":                            "Orc 1, Orc 2, Ogre",
		"orc, ogre":                               "Orc, Ogre",
		"2 orcs, worg":                            "Orc 1, Orc 2, Worg",
		"an orc in chain, 2 orcs":                 "Orc 1, Orc 2, Orc 3",
		"2 wolves, a worg and a dire wolf":        "Wolf 1, Wolf 2, Worg, Dire wolf",
		"2 elven archers + 2 thieves":             "Elf archer 1, Elf archer 2, Thief 1, Thief 2",
		"2 town guards in chain and a sergeant":   "Town guard 1, Town guard 2, Sergeant",
		"an ogre with a two-handed sword":         "Ogre",
		"Grimjaw the ogre, 30 hp":                 "Grimjaw the ogre",
		"2 brutes, 3 HD, AC 5":                    "Brute 1, Brute 2",
		"Mira, thief 5, 21 hp, leather, rapier":   "Mira",
		"2 skeletons led by a 5th level cleric":   "Skeleton 1, Skeleton 2, Cleric",
		"a knight on a warhorse, level 4, a mace": "Knight",
	} {
		foes, err := read(line).Foes(throwing(""), nil)
		must.Succeed(t, err)
		must.Equal(t, line, namesOf(foes), want)
	}
	latecomers := must.Have(read("2 orcs, ogre, troll").Foes(throwing(""), []string{"Orc 1", "orc 2", "Ogre"}))
	must.Equal(t, "numbered on", namesOf(latecomers), "Orc 3, Orc 4, Ogre 2, Troll")
}

func TestTheCountIsRolledAndThenEachFoesHitPoints(t *testing.T) {
	foes := must.Have(read("1d3 gnolls and an ogre").Foes(throwing("2  1 2  7 8  3 4 5 6"), nil))
	var hp []int
	for _, foe := range foes {
		hp = append(hp, foe.Sheet.HP)
	}
	must.Equal(t, "hit points", hp, []int{3, 15, 19})
	must.Equal(t, "the ogre's XP", foes[2].Sheet.DefeatXP(set.Characters).Total(), 95+5*19)
}

func TestAFoesFiguresFollowTheLine(t *testing.T) {
	for line, want := range map[string]string{
		"an orc":                                 "HD 1, AC 6, scimitar, morale 50",
		"an orc in leather with a spear":         "HD 1, AC 8, spear, morale 50",
		"an orc with a shield":                   "HD 1, AC 5, scimitar, morale 50",
		"an orc, 3 HD":                           "HD 3, AC 6, scimitar, morale 60",
		"an ogre in leather":                     "HD 4+1, AC 5, , morale 70",
		"an ogre in plate":                       "HD 4+1, AC 3, , morale 70",
		"a goblin archer":                        "HD 1-1, AC 6, short bow, morale 50",
		"a guard":                                "HD 0, AC 7, long sword, morale 50",
		"a guard in chain with sword and shield": "HD 0, AC 4, long sword, morale 50",
		"a pikeman":                              "HD 0, AC 6, pike, morale 50",
		"a marine":                               "HD 0, AC 5, long sword, morale 50",
		"a peasant":                              "HD 0, AC 10, club, morale 50",
		"a level 4 knight in plate with a shield": "Fighter 4, AC 2, heavy lance, morale 70",
		"a knight on foot":                        "HD 0, AC 4, long sword, morale 50",
		"a wizard":                                "Magic-user 1, AC 10, quarterstaff, morale 55",
		"thief 5, leather, rapier":                "Thief 5, AC 8, rapier, morale 75",
	} {
		foe := must.Have(read(line).Foes(throwing(""), nil))[0]
		s := foe.Sheet
		ac := s.AC(set.Characters).Total()
		got := fmt.Sprintf("%s, AC %d, %s, morale %d", s.ClassAndLevel(set.Characters), ac, s.Arms.Weapon, foe.Creature.Morale)
		must.Equal(t, line, got, want)
	}
	goblin := must.Have(read("a goblin with a bow").Foes(throwing(""), nil))[0].Sheet.Arms
	must.Hold(t, "a bow leaves a goblin its own blow", goblin.Weapon == "short bow" && len(goblin.Natural) == 1)
	knight := must.Have(read("a level 2 knight on a warhorse").Foes(throwing("10 9"), nil))[0].Sheet
	must.Hold(t, "a fighter has d10s and his horse", knight.Kind == roster.NPC && knight.HP == 19 && knight.Arms.Mount == "heavy")
}

func TestFoesThatAreNotKnownAreRefused(t *testing.T) {
	for line, want := range map[string]error{
		"3 beholders":           entity.ErrUnknownName,
		"8 orcs, beholder":      entity.ErrUnknownName,
		"8 Orcs, Beholder":      entity.ErrUnknownName,
		"8 orcs and a beholder": entity.ErrUnknownName,
		"8 orcs and wolves":     phrase.ErrIncomplete,
		"8 orcs, 20 AP":         phrase.ErrContradiction,
		"150 orcs, 51 goblins":  entity.ErrOutOfRange,
		"1d1000 orcs":           entity.ErrOutOfRange,
	} {
		must.Fail(t, read(line).CheckFoes(), want)
	}
	must.Tell(t, read("8 orcs and a gobblin").CheckFoes(), "goblin")
	must.Tell(t, read("2 orks, 3 orgs").CheckFoes(), "Orc")
}
