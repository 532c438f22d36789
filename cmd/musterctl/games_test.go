package main

import (
	"testing"

	"muster/domain/must"
)

func TestACampaignPlaysAllThreeGamesUntilItIsTold(t *testing.T) {
	sh := newShell(t, "roster add Ann --level 5 --weapon rapier", "roster add Bo --weapon rapier", "army add Reds")
	sh.gives("games", `{"games": ["osric", "south-seas", "saga"]}`)
	sh.gives("games set south-seas", `{"games": ["south-seas"]}`)
	sh.says("games show", "plays South Seas.", "Kept out of sight: 1 army.")
	sh.gives("army list", `[{"name": "Reds"}]`)
	sh.do("print character Ann -o ann.md")
	sh.wrote("ann.md", "Attacks in a duel")
	must.Lack(t, sh.read("ann.md"), "OSRIC")
	sh.refuses("games set chess", "chess", "south-seas")

	sh.do("games set osric", "print character Ann -o osric.md", "print training Ann -o training.md")
	must.Lack(t, sh.read("osric.md")+sh.read("training.md"), "duel", "South Seas", "called shot", "school")
	sh.gives("duel start Brawl Ann Bo", `{"game": "osric"}`)
	sh.do("undo")
	sh.gives("duel start Affair Ann Bo --game south-seas", `{"game": "south-seas"}`)
}

func TestANewCampaignCanSayWhatItPlays(t *testing.T) {
	sh := newHome(t)
	sh.do("new --games saga,osric")
	sh.gives("games", `{"games": ["osric", "saga"]}`)
}
