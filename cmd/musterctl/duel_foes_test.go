package main

import (
	"strings"
	"testing"

	"muster/domain/must"
)

func TestFoesInALineCheckMoraleAndLeaveSpoils(t *testing.T) {
	sh := newShell(t, "roster add Ann --level 4 --hp 30 --weapon long_sword", "roster add Bo --level 4 --hp 30")
	sh.refuses("duel start Lair Ann", "--foes")
	sh.refuses("duel start Lair Ann --foes 2_gnols", "did you mean gnoll")
	sh.refuses("duel start Lair Ann --foes 60_orcs", "at most 60")
	sh.gives("duel start Lair Ann --party --game osric --foes 2_orcs,_ogre --back Orc_2 --treasure dagger_+1 --dice hit=3,7,3,4,5,6",
		`{"fighters": [{"name": "Ann"}, {"name": "Bo"}, {"name": "Orc 1", "hp": 3, "powers": ["-1 to hit in sunlight"]},
		{"name": "Orc 2", "hp": 7, "conditions": ["Stands back"]}, {"name": "Ogre", "hp": 19}]}`)
	sh.gives("roster list", `[{"name": "Ann"}, {"name": "Bo"}]`)
	sh.do("duel peril Lair Ogre damage 40")
	sh.refuses("duel morale Lair a", "nobody on that side")
	sh.says("duel morale Lair b --dice morale=15",
		"15 rolled + 5 for 1 friend lost + 5 for a quarter of their own + 25 leader down = 50", "made")
	sh.refuses("duel spoils Lair", "not yet decided")
	sh.gives("duel morale Lair b --dice morale=66", `{"outcome": "yielded"}`)
	sh.refuses("duel spoils Lair", "duel apply")
	sh.do("duel apply Lair", "duel keep Lair Orc_2 --prisoner")
	sh.gives("roster show Orc_2", `{"status": "captive"}`)
	sh.gives("duel spoils Lair --gold 101", `{"xp": 321, "gold": 101, "items": [{"name": "dagger +1", "to": "Ann"}],
		"shares": [{"name": "Ann", "xp": 160, "gold": 51}, {"name": "Bo", "xp": 160, "gold": 50}]}`)
	sh.refuses("duel spoils Lair", "settled already")
}

func TestAnEncounterIsPreparedAheadAndReinforced(t *testing.T) {
	sh := newShell(t, "roster add Ann --level 4 --hp 30 --weapon long_sword")
	sh.says("duel start Ford Ann --foes ogre --name-b The_toll --prepare", "Being set up")
	sh.do("duel foes Ford 2_goblins")
	sh.gives("duel morale Ford b --result flee", `{"game": "south-seas", "plot": false, "outcome": "fled"}`)
	sh.do("duel apply Ford")
	sh.refuses("duel spoils Ford --forgo --gold 5", "--gold")
	sh.says("duel spoils Ford --forgo", "Forgo the spoils")
}

func TestARecapCountsTheFoesAndHeadsAFightOnce(t *testing.T) {
	sh := newShell(t, "roster add Ann --level 4 --hp 30", "duel start Lair Ann --game osric --foes 2_orcs,_ogre")
	for _, foe := range []string{"Ogre", "Orc_1", "Orc_2"} {
		sh.do("duel peril Lair " + foe + " damage 60")
	}
	sh.do("duel apply Lair", "duel spoils Lair --gold 10", "print recap -o recap.md --players")
	recap := sh.read("recap.md")
	must.Contain(t, recap, "two orcs and an ogre.", "Ann earned")
	must.Equal(t, "the times that the fight is named", strings.Count(recap, "Lair"), 1)
}

func TestADuelsRivalIsGivenInALine(t *testing.T) {
	sh := newShell(t, "roster add Ann --level 4 --hp 30 --weapon long_sword", "roster add Bo --level 4 --hp 30")
	sh.refuses("duel start Dawn Ann Bo --rival a_bandit", "named already")
	sh.refuses("duel start Dawn Ann --game osric --rival a_bandit", "dueling plot")
	sh.says("duel start Dawn Ann --rival Rochefort,_fighter_5,_rapier --temper Rochefort=wary", "Rochefort")
	sh.gives("roster list", `[{"name": "Ann"}, {"name": "Bo"}]`)
}
