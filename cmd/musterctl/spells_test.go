package main

import (
	"testing"

	"muster/domain/must"
)

var casters = []string{
	"roster add Mira --class magic-user --level 5 --hp 15", "roster add Odo --class cleric --level 5 --wis 17 --hp 30",
	"roster add Ogre --hd 4+1 --hp 26", "roster add Orc --hd 1 --hp 6", "roster add Bones --hd 1 --hp 5 --nature undead",
}

func TestSlotsGoByClassLevelAndWisdomAndComeBackAfterANight(t *testing.T) {
	sh := newShell(t, casters...)
	sh.gives("roster show Mira", `{"spell_slots": [4, 2, 1]}`)
	sh.gives("roster show Odo", `{"spell_slots": [5, 5, 2]}`)
	sh.gives("roster show Ogre", `{"spell_slots": [], "spells": []}`)
	sh.gives("roster add Sir --class paladin --level 11 --wis 18", `{"spell_slots": [2, 1]}`)
	sh.gives("roster add Tod --class ranger --level 13", `{"spell_slots": [4, 2]}`)
	sh.gives("roster add Novice --class cleric --wis 18", `{"spell_slots": [3]}`)

	sh.refuses("roster cast Odo cure_light_wounds --target Mira", "Mira is unhurt")
	sh.do("roster set Mira --hp-left 2")
	sh.gives("roster cast Odo cure_light_wounds --target Mira --dice healing=6", `{"hp": 8}`)
	sh.gives("roster show Odo", `{"spell_slots": [4, 5, 2]}`)
	sh.refuses("roster cast Odo bless --target Mira", "only a healing spell")
	sh.refuses("roster cast Odo heal --target Mira", "does not have the spell Heal")
	sh.gives("roster cast Odo heal --target Mira --overrule --dice healing=2", `{"hp": 13}`)
	sh.do("calendar advance --days 1")
	sh.gives("roster show Odo", `{"spell_slots": [5, 5, 2]}`)
}

func TestACasterHasTheSpellsListedOrElseTheClasses(t *testing.T) {
	sh := newShell(t, casters...)
	sh.gives("roster set Mira --spells sleep,hold_person", `{"spells": ["Sleep", "Hold person (magic-user)"]}`)
	sh.refuses("roster set Mira --spells slep", `did you mean "Sleep"`)
	sh.gives("roster set Mira --spells none", `{"spells": []}`)
	sh.gives("roster set Ogre --spells cone_of_cold", `{"spells": ["Cone of cold"], "spell_slots": []}`)
	sh.refuses("roster set Ogre --immune soup", "an immunity")
}

func TestAFireballTakesOneRollOfDamageAndThenEachSave(t *testing.T) {
	sh := newShell(t, casters...)
	sh.do("duel start Cave Mira Ogre --with-b Orc --game osric")
	sh.refuses("duel act Cave attack --target Orc --target Ogre", "only a spell or a turning")
	const dice = " --dice initiative=6,1,damage=3,3,3,3,3,orc=20,ogre=1,attack=1,initiative=6,1"
	sh.says("duel act Cave cast fireball --target Orc --target Ogre"+dice,
		"Mira casts Fireball. 7 damage to Orc. 15 damage to Ogre. Orc is down.", "Ogre, save against spells: 1")
	sh.gives("roster show Mira", `{"spell_slots": [4, 2, 0]}`)
	sh.refuses("duel act Cave cast fireball", "No magic-user slot of level 3 is left", "--overrule")
	sh.gives("duel act Cave cast fireball --overrule --dice damage=6,6,6,6,6,ogre=1", `{"outcome": "fallen"}`)
	sh.do("duel apply Cave")
	sh.gives("roster show Mira", `{"spell_slots": [4, 2, 0]}`)
}

func TestUndeadAreTurnedAndAnEffectJoinsTheConditions(t *testing.T) {
	sh := newShell(t, casters...)
	sh.do("duel start Tomb Odo Bones --game osric")
	sh.gives("duel effect Tomb Holy_ground --on Odo --rounds 3 --to-hit 1 --ac -2",
		`{"fighters": [{"conditions": ["Holy ground (+1 to hit, AC better by 2, 3 rounds left)"]}, {"conditions": []}]}`)
	sh.refuses("duel effect Tomb Fog --on Mira --rounds 3", "is not in Tomb")
	sh.refuses("duel effect Tomb Fog --on Odo --rounds 0", "rounds")
	sh.gives("duel act Tomb turn-undead --dice initiative=6,1,many=1,1,rounds=1,1,1", `{"outcome": "fled", "winner": "Odo"}`)

	sh.do("duel start Affair Mira Ogre")
	sh.gives("duel effect Affair Fog --on Mira Ogre --rounds 2 --to-hit -2",
		`{"fighters": [{"conditions": ["Fog (-2 to hit, 2 rounds left)"]}, {"conditions": ["Fog (-2 to hit, 2 rounds left)"]}]}`)
}

func TestAPerilTakesSeveralAndThePlayersAreNotToldOfAFoesUnseenSpell(t *testing.T) {
	sh := newShell(t, casters...)
	sh.do("roster set Odo --npc --spells bless", "roster set Ogre --weapon two-handed_sword", "roster set Mira --ac 0 --hp 90")
	sh.do("duel start Cave Mira Odo --with-b Ogre --with-b Orc --game osric")
	sh.gives("duel peril Cave Ogre damage 2 --also Orc", `{"fighters": [{}, {"hp": 30}, {"hp": 24}, {"hp": 4}]}`)
	sh.do("duel effect Cave Doomed_by_fate --on Ogre --rounds 3")
	sh.says("duel act Cave pass --dice initiative=1,6,attack=1,1,initiative=6,1", "Odo casts Bless. Blessed: Odo and 2 others.")
	sh.do("print duel Cave --players -o cave.md")
	sh.wrote("cave.md", "Odo begins to cast a spell.", "Odo casts a spell.")
	must.Lack(t, sh.read("cave.md"), "Bless", "Doomed")
}
