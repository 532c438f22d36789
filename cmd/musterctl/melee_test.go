package main

import (
	"testing"
)

var brawlers = []string{
	"roster add Li --class kung-fu-monk --level 7 --hp 30 --gold 30", "school grant Li Leopard_Blow",
	"school grant Li Mystic_Medicine",
	"roster add Ghoul --hd 2 --hp 12 --nature undead", "roster add Thug --npc --hp 8 --weapon club",
}

func TestASheetGivesItsAttacksInEitherGame(t *testing.T) {
	sh := newShell(t)
	sh.gives("roster add Ann --level 7 --str 17 --dex 15 --weapon long_sword --off-hand dagger --specialised double",
		`{"thac0": 14, "unarmed": "1d2", "wrestling": "7d6", "attacks": [
		{"weapon": "long sword", "to_hit": 2, "damage_bonus": 4, "per_round": "1"},
		{"weapon": "dagger", "to_hit": -2, "damage_bonus": 1, "per_round": "1"}]}`)
	sh.gives("roster add Li --class kung-fu-monk --level 10",
		`{"unarmed": "2d6", "wrestling": "10d8", "attacks": [{"weapon": "unarmed", "per_round": "1"}]}`)
	sh.gives("roster add Tam --class thief --weapon light_crossbow", `{"thac0": 21, "attacks": [{"to_hit": 2}]}`)
	sh.gives("roster show Tam --game south-seas", `{"thac0": 20}`)
	sh.do("rules set crossbows off")
	sh.gives("roster show Tam", `{"attacks": [{"to_hit": 0}]}`)

	sh.refuses("roster add Bow --level 9 --weapon long_bow --specialised double", "missile weapon")
	sh.refuses("roster add Oaf --dex 5 --weapon long_sword --off-hand dagger", "needs Dexterity 6")
	sh.gives("roster add Oaf --dex 5 --weapon long_sword --off-hand dagger --allow Trained",
		`{"attacks": [{"to_hit": -3}, {"to_hit": -5}]}`)
}

func TestAMeleeIsPlayedOrderByOrderAndApplied(t *testing.T) {
	sh := newShell(t, brawlers...)
	sh.gives("duel start Crypt Li Ghoul --with-b Thug --game osric",
		`{"game": "osric", "rounds": 0, "outcome": "ongoing", "fighters": [{"side": "a"}, {"side": "b"}, {"side": "b"}]}`)
	sh.refuses("duel act Crypt", "nobody's turn")
	// Li wins the initiative and stuns the ghoul, the thug misses, and Li wins it again.
	sh.says("duel act Crypt technique leopard_blow"+
		" --dice initiative=6,1,leopard=10,damage=2,save=1,rounds=3,attack=1,initiative=6,1",
		"Leopard Blow: Li hits Ghoul for 2. Ghoul is stunned.", "Round 2; Li acts")
	sh.says("duel act Crypt", "lob holy water", "It takes a turn of ten rounds")
	sh.refuses("duel act Crypt technique Mystic_Medicine", "It takes a turn")
	sh.refuses("duel act Crypt attack --target Li", "must be a foe")
	sh.gives("duel act Crypt lob holy_water --near Thug --dice throw=2,vessel=1,damage=6,attack=1,initiative=6,1",
		`{"rounds": 3, "fighters": [{"hp": 30}, {"hp": 3}, {"hp": 8}]}`)
	sh.do("undo")
	sh.gives("duel show Crypt", `{"rounds": 2, "fighters": [{"hp": 30}, {"hp": 10}, {"hp": 8}]}`)
	sh.refuses("duel round Crypt --call Li=head", "give orders with duel act")

	sh.gives("duel auto Crypt --seed 1", `{"outcome": "fallen", "winner": "Li", "applied": true}`)
	sh.refuses("duel act Crypt attack", "have been applied")
	sh.do("print duel Crypt -o crypt.md", "print duel Crypt -o crypt.pdf", "print character Li -o li.md",
		"print character Li -o li.pdf")
	sh.wrote("crypt.md", "Ghoul is stunned")
	sh.wrote("crypt.pdf", "%PDF")
	sh.wrote("li.md", "Wrestling 7d8")
	sh.wrote("li.pdf", "%PDF")
}

func TestTheFlagsOfOneGameAreRefusedInTheOther(t *testing.T) {
	sh := newShell(t, brawlers...)
	sh.refuses("duel start Crypt Li Thug --game osric --to death", "not for a melee")
	sh.refuses("duel start Crypt Li Thug --surprise first", "add --game osric")
	sh.refuses("duel start Crypt Li Li --game osric", "twice")
}

func TestAHealerTreatsAPatientOnceADay(t *testing.T) {
	sh := newShell(t, brawlers...)
	sh.do("roster set Ghoul --hp-left 1")
	sh.gives("roster treat Li Ghoul --dice medicine=2", `{"hp": 10}`)
	sh.gives("roster show Li", `{"gold": 5}`)
	sh.refuses("roster treat Li Ghoul", "once a day")
}

func TestABattlesFightIsPlayedOutOrTakenToTheBoard(t *testing.T) {
	sh := newShell(t, brawlers...)
	sh.do("army add Reds", "army unit Reds Foot --count 50", "army add Blues", "army unit Blues Foot --count 50",
		"battle start Ford --attacker Reds --defender Blues --hero Li=attacker --dice preparation=1",
		"battle challenge Ford Li --dice challenge=1,level=3")
	sh.gives("battle play-fight Ford 1 --foe Thug", `{"fights": []}`)
	sh.refuses("battle play-fight Ford 1", "no fight number 1")
	sh.do("undo")
	sh.refuses("battle play-fight Ford 1 --game osric --melee", "--melee has no effect")
	sh.do("battle play-fight Ford 1 --game south-seas --melee --by-hand")
	sh.gives("duel list", `[{"game": "south-seas", "plot": false}]`)
	sh.do("undo")
	sh.says("battle play-fight Ford 1 --foe Thug --by-hand", "on the board as Li against Thug")
	sh.says("duel act Li_against_Thug attack --lethal --dice initiative=6,1,attack=6,damage=10", "Li felled Thug")
	sh.do("duel apply Li_against_Thug")
	sh.says("battle show Ford", "Li slew Thug.")
}

func TestTheLastDiceAreListedAndChanged(t *testing.T) {
	sh := newShell(t, brawlers...)
	sh.do("duel start Crypt Li Thug --game osric", "duel act Crypt attack --dice initiative=6,1,attack=1,1,initiative=6,1")
	sh.gives("duel dice Crypt",
		`[{"number": 1, "who": "Li", "what": "unarmed attack", "dice": "d20", "shows": 1, "thrown": true}, {"who": "Thug"},
		{"shows": 6}, {"shows": 1}]`)
	sh.refuses("duel dice Crypt 5=1", "no die 5")
	sh.says("duel dice Crypt 1=20 --why cocked --dice damage=4", "1 becomes 20", "Li hits Thug for 4", "Thug misses Li")
}

func TestAnOverdraftOfSlotsIsWarnedOf(t *testing.T) {
	sh := newShell(t)
	sh.says("roster add Tam --class thief --weapon dagger --skill tumbling,cloak,seamanship,rope_use,dirty_fighting",
		"Tam has spent 1 slot more")
	sh.gives("roster set Tam --slots 0", `{"free_slots": 0, "notes": []}`)
}

func TestKitIsSetOnTheSheetAndAtAMeleesStart(t *testing.T) {
	sh := newShell(t, brawlers...)
	sh.gives("roster add Ann --weapon long_sword --plus 2 --proficient spear --shield --shield-plus 1"+
		" --shield-size L --helm --weight 150", `{"ac": 8, "attacks": [{"to_hit": 2}]}`)
	sh.refuses("roster set Ann --boss", "needs Strength 14")
	sh.gives("roster set Ghoul --natural 1d3,1d3,1d6", `{"attacks": [{"damage": "1d3"}, {"damage": "1d3"}, {"damage": "1d6"}]}`)
	sh.refuses("duel start Road Ann Thug --game osric --wield Ann=halberd", "the weapon of Ann")
	sh.refuses("duel start Road Ann Thug --game osric --ride Li=light", "Li is not in this melee")
	sh.do("duel start Road Ann Thug --game osric --wield Ann=spear --ride Ann=heavy")
	sh.says("duel act Road charge --dice initiative=6,1,charge=10,damage=6",
		"charge with the spear", "heavy horse charging", "8 doubled")
}

func TestPerilsLatecomersAndWaysOut(t *testing.T) {
	sh := newShell(t, brawlers...)
	sh.do("duel start Crypt Li Ghoul --game osric", "duel join Crypt Thug b")
	sh.says("duel peril Crypt Li save 3d6 --save breath --bonus 2 --dice saving=11,damage=6,6,6",
		"Li makes the save and takes 9 damage")
	sh.says("duel peril Crypt Li healing 4", "Li is healed of 4")
	sh.says("duel peril Crypt Thug fall --feet 10 --dice fall=3", "5/8 hp")
	sh.says("duel peril Crypt Li item-save --material glass --against fireball --dice item=10", "loses the item")
	sh.refuses("duel peril Crypt Li item-save --material cheese --against fireball", "cheese")
	sh.refuses("duel peril Crypt Li plague", "a peril")
	sh.gives("duel yield Crypt Ghoul --flee", `{"outcome": "ongoing"}`)
	sh.gives("duel yield Crypt Thug", `{"outcome": "yielded", "winner": "Li"}`)
	sh.do("duel apply Crypt", "duel start Dawn Li Thug")
	sh.gives("duel peril Dawn Thug healing 2", `{"fighters": [{"hp": 25}, {"hp": 7}]}`)
	sh.refuses("duel peril Dawn Thug sleep", "only peril in a duel")
	sh.gives("duel yield Dawn Li", `{"outcome": "yielded", "winner": "Thug"}`)
	sh.do("undo")
	sh.gives("duel part Dawn --why the_watch", `{"outcome": "draw"}`)
}

func TestRanksAndTheOrderWithinASegment(t *testing.T) {
	sh := newShell(t, brawlers...)
	sh.do("roster add Ann --hp 20 --weapon long_sword")
	sh.refuses("duel start Crypt Li Thug --game osric --back Ann", "Ann is not in this melee")
	sh.gives("duel start Crypt Li Thug --with-a Ann --with-b Ghoul --game osric --back Ghoul",
		`{"fighters": [{"conditions": []}, {"conditions": []}, {"conditions": []}, {"conditions": ["Stands back"]}]}`)
	sh.refuses("duel act Crypt attack --target Ghoul --dice initiative=6,1", "Ghoul stands back")
	sh.refuses("duel act Crypt attack --by Thug --dice initiative=6,1", "on the other side")
	sh.says("duel act Crypt attack --by Ann --target Ghoul --in-reach --dice initiative=6,1,attack=20,damage=3",
		"Ann hits Ghoul for 3", "The GM overrules this", "Li acts")
	sh.refuses("duel act Crypt --by Ann", "Ann has no turn left")
	sh.says("duel rank Crypt front Ghoul", "To the front rank: Ghoul.")
	sh.do("undo")
	sh.says("duel act Crypt --target Ghoul", "Ghoul stands back")
}
