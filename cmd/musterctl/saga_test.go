package main

import "testing"

func TestSagaSheetsGiveThePrintedScores(t *testing.T) {
	sh := newShell(t, "roster add Guard", "roster add Maga")
	sh.refuses("saga show Guard", "has no saga sheet")
	sh.do("saga sheet Guard --str 1 --sta 1 --dex 2 --qik 2 --size 0 --ability Single_Weapon=5:heater_shield" +
		" --gear axe --gear heater_shield --gear full_metal_scale")
	sh.gives("saga show guard", `{"load": 10, "burden": 4, "encumbrance": 3, "soak": 8, "evasion": 2}`)
	sh.says("saga show guard", "Axe/heater shield", "+12", "+7/+11")
	sh.gives("saga sheet Maga --str -1 --virtue tough --puissant great_weapon --gear staff", `{"load": 1, "soak": 3}`)
	sh.refuses("saga sheet Maga --gear staf", `did you mean "staff"`)
	sh.refuses("saga sheet Maga --gear helm --gear bascinet", "cannot be worn together")
	sh.refuses("saga sheet Maga --ability Brawl", "NAME=SCORE")
}

func TestASkirmishIsPlayedByOrdersAndPrinted(t *testing.T) {
	sh := newShell(t, "roster add Sir", "roster add A", "roster add B", "saga sheet Sir --from knight --confidence 0",
		"saga sheet A --from bandit", "saga sheet B --from bandit")
	sh.gives("saga group Thieves A B --leader B", `{"vanguard": "A", "leader": "B", "trained": false, "morale": 1}`)
	sh.gives("saga start Ford --side Sir --foe Thieves --dice initiative=9,2", `{"outcome": "ongoing", "turn": "Sir"}`)
	sh.refuses("saga act Ford attack --by Thieves", "not the turn of Thieves")
	sh.refuses("saga act Ford atack", `did you mean "attack"`)
	sh.says("saga act Ford manoeuvre --choice disarm --dice attack=9,defense=2", "A drops the axe", "Next is Thieves")
	sh.gives("saga auto Ford", `{"outcome": "won"}`)
	sh.do("print skirmish Ford -o ford.md", "print saga Sir -o sir.pdf")
	sh.refuses("saga apply Ford", "have been applied")
}

func TestThreeSidesPlayARound(t *testing.T) {
	sh := newShell(t, "roster add A", "roster add B", "roster add C", "saga sheet A --from knight", "saga sheet B --from knight",
		"saga sheet C --from knight")
	sh.says("saga start Ford --side A --foe B --third C --dice initiative=9,6,3", "The others")
	sh.gives("saga round Ford --dice attack=2,defense=9,attack=2,defense=9,attack=2,defense=9",
		`{"outcome": "ongoing", "rounds": 2, "turn": "A"}`)
}
