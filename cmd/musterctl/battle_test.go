package main

import (
	"testing"

	"muster/domain/ask"
	"muster/domain/must"
	"muster/persistence/campaignfile"
)

// armies are the Reds and the Blues, of 100 AP and 93 heads each. Their leaders rally on 9 or less.
var armies = []string{
	"roster add Ann --level 4 --hp 40 --xp 0", "roster add Bo --level 4 --hp 40 --xp 0",
	"roster add Duke --level 4 --npc --xp 0", "army add Reds --leader Duke", "army unit Reds Pikes --count 92",
	"roster add Warlord --level 4 --npc", "army add Blues --leader Warlord", "army unit Blues Ogres --count 92",
}

const start = "battle start Ford --attacker Reds --defender Blues --hero Ann=attacker --dice preparation=1"

func TestANoteIsTheGMsUnlessItIsForThePlayers(t *testing.T) {
	sh := newShell(t, armies...)
	sh.do(start, "battle note Ford Drums. --players", "battle auto Ford", "battle note Ford Treachery.",
		"battle note Ford Crows. --players --at end", "print battle Ford -o gm.md", "print battle Ford --players -o players.md")
	sh.wrote("gm.md", "Treachery.")
	must.Contain(t, sh.read("players.md"), "**The field**  \nDrums.", "**Afterwards**  \nCrows.")
	must.Lack(t, sh.read("players.md"), "Treachery")
	sh.refuses("battle note Ford Rain. --players --at noon", "opening")
}

func TestTheLogReadsAloudAndGivesItsWorkingOnRequest(t *testing.T) {
	sh := newShell(t, armies...)
	sh.do(start, "battle turn Ford")
	sh.says("battle show Ford", "Reds took the field with", " AP, leaving ")
	sh.says("battle show Ford --working", "Reds: rolled ", " gap")
}

func TestStartTakesTheSetUpAndThePreparationDie(t *testing.T) {
	sh := newShell(t, armies...)
	want := `{"day": 1, "turn": 2, "turn_minutes": 20, "outcome": "ongoing",
		"attacker": {"ap": 118, "start_ap": 118, "demoralised": false}, "defender": {"ap": 103, "start_ap": 103, "demoralised": false},
		"characters": [{"name": "Ann", "side": "attacker", "role": "fighter"}, {"name": "Bo", "side": "defender", "role": "support"}]}`
	sh.gives("battle start Ford --attacker reds --defender blues --scale 3 --attacker-has ambush --attacker-has scouted "+
		"--defender-has fortified --defender-factor -1_thirst --hero ann=Attacker --support bo=defender --dice preparation=3", want)
	sh.gives("battle show ford", want)
}

func TestThePlayersSideIsNamedAtTheStartOrLaterAndCanBeUndone(t *testing.T) {
	sh := newShell(t, armies...)
	sh.gives("battle start Ford --attacker Reds --defender Blues --players-side defender", `{"players_side": "defender"}`)
	sh.gives("battle players Ford attacker", `{"players_side": "attacker"}`)
	sh.says("battle players Ford pcs", "figures of neither side")
	sh.gives("battle show Ford", `{"players_side": null}`)
	sh.do("undo")
	sh.gives("battle show Ford", `{"players_side": "attacker"}`)
}

func TestALargeBattleFollowsTheScaleSwitch(t *testing.T) {
	sh := newShell(t, "army add Reds", "army unit Reds Pikes --count 400", "army add Blues", "army unit Blues Ogres --count 400")
	const large = "battle start Ford --attacker Reds --defender Blues"
	sh.refuses(large+" --scale 0", "the scale")
	sh.refuses(large+" --scale 2 --switch scale=advised", "only one")
	sh.says(large, "advised scale of 5", "400 of 400 AP")
	sh.says("battle odds Ford --to-the-end", "10,000 battles", "in 1.")
	sh.do("undo", "rules set scale as-written")
	sh.gives(large+" --switch walls=per-defender --defender-has fortified", `{"scale": 1, "defender": {"ap": 1200}}`)
	sh.do("battle auto Ford --dice roll=50,50,roll=50,50,roll=50,50")
	sh.gives("battle next-day Ford --scale 6", `{"scale": 6}`)
	sh.do("battle end Ford")
	sh.gives("battle odds Ford --to-the-end", `{"draw": 1, "days": 2, "margin": 0}`)
}

func TestAutoFightsEachEncounterUnlessToldToLeaveThem(t *testing.T) {
	sh := newShell(t, armies...)
	sh.do(start, "battle challenge Ford Ann --dice challenge=50,level=3")
	sh.gives("battle auto Ford", `{"fights": []}`)
	sh.do("undo")
	sh.says("battle auto Ford --leave-fights", "Fight 1 waits")
	sh.do("undo")
	sh.says("battle turn Ford", "Went on without fight 1")
	sh.says("battle fight Ford 1 waived", "never came to blows")
}

func TestTheFateOfAnNPCWhomThePartyHoldsIsChosen(t *testing.T) {
	sh := newShell(t, armies...)
	sh.do(start, "battle turn Ford --defender-order retreat --dice roll=50,53,result=3")
	sh.refuses("battle aftermath Ford --fate Warlord=prison", "whom the party's side holds")
	sh.refuses("battle aftermath Ford --left-behind Warlord --fate Warlord=exile", "exile")
	sh.do("battle aftermath Ford --left-behind Warlord --fate Warlord=prison")
	sh.gives("roster show Warlord", `{"status": "captive"}`)
}

func TestATurnTakesItsDiceInOrder(t *testing.T) {
	sh := newShell(t, armies...)
	sh.do(start + " --hero Bo=defender")
	sh.gives("battle turn Ford --attacker-order desperate --defender-order desperate"+
		" --dice roll=70,50,rally=9,10,desperate=1,6,result=6,foes=3,wounds=4,result=2,wounds=5,6",
		`{"turn": 1, "attacker": {"ap": 94, "start_ap": 100, "demoralised": false}, "defender": {"ap": 74, "demoralised": true},
		"characters": [{"hp": 36, "foes": 3}, {"hp": 29, "foes": 0}]}`)
	sh.gives("battle turn Ford --no-rally attacker --defender-factor +13_hill --defender-factor -1_mud --stance Bo=cautious"+
		" --dice roll=50,50,rally=1,result=4,4",
		`{"turn": 2, "attacker": {"ap": 84}, "defender": {"ap": 71}, "characters": [{"hp": 36}, {"stance": "cautious", "foes": 1}]}`)
}

func TestTheFiveToOneDieComesFirstUnlessAnOrderIsGiven(t *testing.T) {
	sh := newShell(t, armies...)
	sh.do("army unit Reds Levies --count 372", "battle start Ford --attacker Reds --defender Blues --dice preparation=1")
	sh.gives("battle turn Ford --defender-order normal --dice roll=50,50", `{"outcome": "ongoing", "notes": []}`)
	sh.gives("battle turn Ford --dice hopeless=75,roll=50,53",
		`{"outcome": "attacker", "notes": ["Took the proposal. Warlord: which order? Retreat"]}`)
}

func TestTwoDaysAndTheAftermath(t *testing.T) {
	sh := newShell(t, armies...)
	sh.do(start)
	sh.gives("battle challenge Ford Ann --dice challenge=50,level=3", `{"fights": [{"number": 1, "character": "Ann", "level": 4}]}`)
	sh.gives("battle fight Ford 1 slain --damage 10", `{"fights": [], "characters": [{"hp": 30}]}`)
	sh.do("battle turn Ford --dice roll=90,50,rally=20,20,result=2,honours=100")
	sh.gives("battle auto Ford"+
		" --dice roll=50,50,result=2,honours=100,roll=50,50,result=2,honours=100,roll=50,50,result=2,honours=100",
		`{"turn": 4, "outcome": "draw"}`)
	sh.gives("battle next-day Ford --defender-gets 10_militia --heal Ann=33",
		`{"day": 2, "turn": 0, "outcome": "ongoing", "attacker": {"ap": 83}, "defender": {"ap": 75}, "characters": [{"hp": 33}]}`)
	sh.gives("battle turn Ford --defender-order retreat --dice roll=50,53,result=2,honours=100", `{"outcome": "attacker"}`)
	sh.gives("battle aftermath Ford --preview --dice honours=1,treasure=5", `{"phase": "reckoning"}`)
	sh.gives("roster show Ann", `{"xp": 0}`)
	sh.gives("battle aftermath Ford --wounded-captured defender --left-behind Warlord --dice captured=16", `{"phase": "closed"}`)
	sh.gives("roster list", `[{"hp": 33, "xp": 335, "gold": 500}, {}, {"xp": 100}, {"status": "captive"}]`)
	sh.gives("army show Blues", `{"leader": "", "units": [{"full": 92, "present": 60, "wounded": 0}, {"full": 10}]}`)
	sh.refuses("battle aftermath Ford", "has been applied")
}

func TestAnUndecidedBattleEndsByParleyOrWithdrawal(t *testing.T) {
	sh := newShell(t, armies...)
	sh.do(start, "battle turn Ford --stance Ann=cowardly --dice roll=50,50,result=6",
		"battle auto Ford --dice roll=50,50,result=6,roll=50,50,result=6")
	sh.gives("battle leave Ford Ann", `{"characters": [{"condition": "deserted"}]}`)
	sh.gives("battle aftermath Ford --parley", `{"outcome": "draw"}`)
	sh.do("undo")
	sh.gives("battle aftermath Ford --withdraw attacker", `{"outcome": "defender"}`)
}

func TestTheSameSeedPlaysTheSameDay(t *testing.T) {
	sh := newShell(t, armies...)
	play := func(seed string) string {
		defer sh.do("undo")
		return sh.do("battle auto Ford --seed " + seed)
	}
	sh.do(start)
	first := play("7")
	must.Equal(t, "the day with the same seed", play("7"), first)
	must.Hold(t, "another seed gives another day", play("8") != first)
}

func TestATurnThatTheWindowLeftPartPlayedIsFinishedOnlyOnRequest(t *testing.T) {
	sh := newShell(t, armies...)
	sh.do(start)
	sh.inWindow(func(file *campaignfile.File) {
		id := file.Campaign().Battles.All()[0].ID
		must.Succeed(t, file.PlayTurn(id))
		must.Succeed(t, file.AnswerBattle(id, ask.Replies{"attacker/battle": "60"}))
	})
	sh.refuses("battle turn Ford --attacker-order retreat", "part played")
	sh.refuses("battle challenge Ford Ann", "part played")
	sh.gives("battle turn Ford --dice roll=50,rally=20,20,result=2", `{"turn": 1, "attacker": {"ap": 95}, "defender": {"ap": 90}}`)
}
