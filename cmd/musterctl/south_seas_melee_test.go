package main

import (
	"slices"
	"testing"

	"muster/domain/must"
)

// In the tavern Ann hits a guard on 7, and opens Swift Sting on 12. Cy, who looks on, could learn it.
var tavern = []string{
	"roster add Ann --level 4 --hp 30 --weapon rapier --proficient sabre", "school grant Ann Swift_Sting",
	"roster add Cy --level 4 --int 14 --hp 20 --weapon rapier",
	"roster add Gus --npc --hp 20 --weapon club", "roster add Hal --npc --hp 20 --weapon club",
}

const (
	startBrawl = "duel start Brawl Ann Gus --with-b Hal"
	// annFirst opens a round, and guardsMiss closes it and opens the next.
	annFirst   = " --dice initiative=1,9,10,"
	guardsMiss = ",attack=1,1,initiative=1,9,10"
)

func TestThreeFightersOrTheFlagMakeASouthSeasMelee(t *testing.T) {
	sh := newShell(t, tavern...)
	sh.gives(startBrawl+" --with-a Cy", `{"game": "south-seas", "plot": false, "rounds": 0, "passes": [],
		"fighters": [{"name": "Ann", "side": "a"}, {"name": "Cy", "side": "a"}, {"name": "Gus"}, {"name": "Hal"}]}`)
	sh.says("duel act Brawl pass --dice initiative=1,2,9,10", "Ann: 1 + ", "Cy: 2 + ", "Gus: 9 + ", "Hal: 10 + ", "Cy acts")
	sh.do("duel remove Brawl")
	sh.gives("duel start Two Ann Gus --melee", `{"game": "south-seas", "plot": false}`)
	sh.do("undo")
	sh.gives("duel start Two Ann Gus", `{"game": "south-seas", "plot": true}`)
	sh.do("undo")
	sh.gives("duel start Two Ann Gus --game osric", `{"game": "osric", "plot": false}`)
}

func TestTheSceneAndTheStylesOfADuelApplyToASouthSeasMelee(t *testing.T) {
	sh := newShell(t, tavern...)
	sh.do("roster set Ann --style Sword_Cities_fencing --armour chain")
	sh.says(startBrawl+" --to first-blood --ground ledge --public --heat 3",
		"To first blood; beside a drop; in public.", "Ann fights in Sword Cities fencing.")
	sh.says("duel act Brawl attack"+annFirst+"attack=1", "heat")
	sh.do("undo", "undo")
	sh.gives(startBrawl+" --style Ann=", `{"notes": []}`)
	sh.do("undo")
	sh.refuses(startBrawl+" --style Gus=Dwarven_style", "has not learned")
	sh.refuses(startBrawl+" --fanatic Cy", "Cy is not in this melee")
	sh.refuses(startBrawl+" --public --secret", "both in public and with nobody watching")
}

func TestAFanaticFightsOnWhereAnotherYields(t *testing.T) {
	sh := newShell(t, tavern...)
	sh.do("roster set Gus --hp-left 6")
	sh.do("duel start Two Ann Gus --melee")
	sh.gives("duel act Two attack --dice initiative=1,9,attack=7,damage=1", `{"outcome": "yielded"}`)
	sh.do("undo", "undo", "duel start Two Ann Gus --melee --fanatic Gus")
	sh.gives("duel act Two attack --dice initiative=1,9,attack=7,damage=1,attack=1,initiative=1,9", `{"outcome": "ongoing"}`)
}

func TestTheStartNamesWhatAFighterWillBeWithout(t *testing.T) {
	sh := newShell(t, tavern...)
	sh.gives(startBrawl+" --wield Ann=sabre", `{"notes": ["With the sabre, Ann will be without Swift Sting."]}`)
	sh.refuses("duel act Brawl attack --pass Swift_Sting --dice initiative=1,9,10", "it was learned on the rapier")
	sh.do("undo")
	sh.says(startBrawl+" --game osric", "In an OSRIC melee, Ann will be without Swift Sting.", "--melee in place of --game osric")
	sh.do("undo", "rules set passes-in-osric on")
	sh.gives(startBrawl+" --game osric --public", `{"notes": []}`)
}

func TestAPassIsMadeIfTheRollOpensItAndAnOnlookerStealsIt(t *testing.T) {
	sh := newShell(t, tavern...)
	sh.do(startBrawl)
	sh.refuses("duel steal Brawl Cy", "no pass has been made")
	const attack = "duel act Brawl attack --target Hal --pass "
	sh.gives(attack+"none"+annFirst+"attack=12,damage=3"+guardsMiss, `{"passes": [], "fighters": [{}, {"hp": 20}, {"hp": 17}]}`)
	sh.do("undo")
	sh.gives(attack+"swift_sting"+annFirst+"attack=11,damage=3"+guardsMiss, `{"passes": []}`)
	sh.do("undo")
	sh.gives(attack+"swift_sting"+annFirst+"attack=12,damage=3"+guardsMiss,
		`{"passes": [{"name": "Swift Sting", "by": "Ann", "weapon": "rapier"}]}`)
	sh.says("duel act Brawl", "Swift Sting", "opens on a hit by 5", "stunt sand", "disarm")
	sh.refuses(attack+"Kiss_of_Steel", "has not mastered")
	sh.refuses("duel act Brawl disarm --pass Swift_Sting", "only a plain attack")

	sh.refuses("duel steal Brawl Gus", "only an onlooker")
	sh.refuses("duel steal Brawl Cy Kiss_of_Steel", "name a pass that was made in Brawl: Swift Sting")
	sh.gives("duel steal Brawl Cy --dice understanding=14", `{"studies": [{"name": "Swift Sting", "state": "practising"}]}`)
}

func TestThereIsOneCalledShotARound(t *testing.T) {
	sh := newShell(t, tavern...)
	sh.do("roster set Ann --off-hand dagger", startBrawl)
	sh.refuses("duel act Brawl attack --call nose --dice initiative=1,9,10", "nose")
	sh.says("duel act Brawl attack --call legs"+annFirst+"called=1,attack=1,1", "4 called shot", "Round 1; Ann acts")
	sh.refuses("duel act Brawl attack --call head", "one called shot a round")
	sh.refuses("duel act Brawl stunt sand", "one called shot a round")
}

func TestAHeavyObjectFallsOnSeveralAndAStuntNeedsSomethingToHand(t *testing.T) {
	sh := newShell(t, tavern...)
	sh.do(startBrawl)
	sh.gives("duel act Brawl stunt let-fall --target Gus --near Hal --damage 2d6"+annFirst+
		"fall=20,leap=1,damage=3,4,pinned=20,leap=1,damage=1,1,pinned=20"+guardsMiss, `{"fighters": [{}, {"hp": 13}, {"hp": 18}]}`)
	sh.refuses("duel act Brawl stunt juggle", "a stunt", "cut-rope")
	sh.refuses("duel act Brawl stunt toss-cloak", "no cloak to hand")
	sh.refuses("duel act Brawl stunt seize", "--object: bench, bottle")
	sh.refuses("duel act Brawl stunt seize --object mug --hot", "holds no heat")
	sh.says("duel act Brawl stunt seize --object bottle", "Ann seizes a bottle")
	sh.do("duel remove Brawl", startBrawl+" --bare")
	sh.refuses("duel act Brawl stunt sand --dice initiative=1,9,10", "nothing within reach")
}

func TestEveryActionThatIsListedAsAllowedCanBeOrdered(t *testing.T) {
	sh := newShell(t, tavern...)
	sh.do("roster set Ann --shield --skill cloak,dirty_fighting", startBrawl, "duel act Brawl pass"+annFirst+guardsMiss[1:])
	needs := map[string][]string{"seize": {"--object", "mug"}, "boulder": {"--stones", "2", "--feet", "20"}}
	var ordered []string
	for _, choice := range decode[[]choiceView](sh, "duel act Brawl") {
		if choice.Bar != "" {
			continue
		}
		action := string(choice.Action)
		command := slices.Concat([]string{"duel", "act", "Brawl", action, choice.Item}, needs[action], needs[choice.Item])
		status, _, errOut := sh.run(command...)
		must.Hold(t, choice.Label+" is carried out: "+errOut, status == 0)
		sh.do("undo")
		ordered = append(ordered, action)
	}
	for _, action := range []string{"disarm", "trap", "sap", "shield-punch", "block", "shield-block", "parry", "stunt", "grapple"} {
		must.Hold(t, action+" is among them", slices.Contains(ordered, action))
	}
}

func TestAFightPassesFromThePlotToAMeleeAndBack(t *testing.T) {
	sh := newShell(t, tavern...)
	sh.do("duel start Affair Ann Gus", "duel round Affair --pass Ann=none --plot Ann=Press,none,Duck,normal"+
		" --plot Gus=Duck,none,Jump,normal --dice reading=20,20,initiative=1,9,attack=17,damage=3,attack=1")
	sh.refuses("duel to-plot Affair", "on the plot already")
	sh.gives("duel join Affair Hal b", `{"plot": false, "rounds": 1, "fighters": [{"hp": 30}, {"hp": 17}, {"hp": 20}]}`)
	sh.refuses("duel to-plot Affair", "the plot is for two")
	sh.refuses("duel to-melee Affair", "a melee already")
	sh.do("duel yield Affair Hal")
	sh.gives("duel to-plot Affair", `{"plot": true, "rounds": 1, "fighters": [{}, {"hp": 17}, {"name": "Hal", "conditions": ["Yielded"]}]}`)
	sh.takesOneStepEach("duel to-melee Affair", "duel to-plot Affair")

	sh.refuses("duel slay Affair Hal", "Affair waits")
	sh.do("duel yield Affair Gus")
	sh.refuses("duel slay Affair Ann", "is neither")
	sh.takesOneStepEach("duel slay Affair Hal", "duel apply Affair")
	sh.gives("roster show Hal", `{"status": "dead"}`)
	sh.gives("roster show Gus", `{"status": "active", "hp": 17}`)
}

func TestARoundOnThePlotTakesAPassAStuntOrATechnique(t *testing.T) {
	sh := newShell(t, slices.Concat(tavern, brawlers)...)
	sh.do("duel start Affair Ann Gus")
	const round = "duel round Affair --plot Ann=Press,none,Duck,normal --plot Gus=Duck,none,Jump,normal "
	const annActs = " --dice reading=20,20,initiative=1,10,"
	sh.says(round+"--pass Ann=Swift_Sting"+annActs+"attack=17,damage=3,attack=1", "Ann makes Swift Sting for 3.")
	sh.do("undo")
	sh.says(round+"--stunt Ann=seize --object bottle"+annActs+"attack=1,1", "Ann seizes a bottle")
	sh.refuses(round+"--stunt Ann=sand --call Ann=head", "one called shot a round")
	sh.refuses(round+"--stunt Ann=toss-cloak", "no cloak to hand")
	sh.refuses(round+"--pass Gus=Swift_Sting", "Gus has not mastered")
	sh.refuses(round+"--technique Ann=Leopard_Blow", "Ann has not mastered")
	sh.refuses(round+"--lethal Ann", "unarmed combat proficiency")

	sh.do("duel start Bout Li Hal")
	sh.says("duel round Bout --technique Li=leopard_blow --lethal Li --plot Li=Press,none,Duck,normal --plot Hal=Duck,none,Jump,normal"+
		" --dice reading=20,20,initiative=1,10,leopard=15,damage=2,save=1,rounds=3", "Leopard Blow: Li hits Hal for 2")
}

func TestMustersPlotLeavesAnAttackForWhatIsDeclared(t *testing.T) {
	sh := newShell(t, tavern...)
	sh.do("duel start Affair Ann Gus --temper Gus=wary --fanatic Gus")
	for range 6 {
		must.Lack(t, sh.do("duel round Affair --stunt Ann=sand --stunt Gus=sand"), "no attack for what was declared")
	}
}

func TestADeathMovesVictimIsSavedOnlyByHealingHoweverTheFightEnds(t *testing.T) {
	sh := newShell(t, tavern...)
	sh.do("school grant Ann Surgeon's_Knife --overrule gifted", "duel start Two Ann Cy --melee --to death",
		"duel act Two attack --pass Surgeon's_Knife --dice initiative=1,9,attack=17,damage=3,save=1,rounds=3")
	for _, command := range []string{"duel auto Two", "duel apply Two", "duel end Two"} {
		sh.says(command, "Cy was left dying")
		sh.gives("roster show Cy", `{"status": "dead"}`)
		sh.do("undo", command+" --healed")
		sh.gives("roster show Cy", `{"status": "active"}`)
		sh.do("undo")
	}
}
