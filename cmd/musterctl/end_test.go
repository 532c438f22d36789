package main

import "testing"

func TestASecondBattleOrFightIsRefusedWithTheCommandThatEndsTheFirst(t *testing.T) {
	sh := newShell(t, armies...)
	sh.do(start, "duel start Old_grudge Ann Bo --game osric")
	const second = "battle start Hill --attacker Reds --defender Blues --hero Ann=attacker"
	sh.refuses(second, "Reds, Blues, Duke and 2 others are in the running battle Ford", "battle end Ford")
	sh.takesOneStepEach("battle end Ford")
	sh.refuses(second, "Ann is in the running melee Old grudge", `duel end "Old grudge"`)
	sh.takesOneStepEach("duel end Old_grudge")
	sh.do("saga sheet Ann --from knight", "saga sheet Bo --from bandit", "saga start Ambush --side Ann --foe Bo")
	sh.refuses(second, "saga end Ambush")
	sh.takesOneStepEach("saga end Ambush", second)
}

func TestWhatBefallsAHeroElsewhereShowsInTheBattle(t *testing.T) {
	sh := newShell(t, armies...)
	sh.do(start, "duel start Brawl Ann Bo --game osric", "duel peril Brawl Ann damage 12")
	sh.says("battle show Ford", "28 hp")
	sh.says("roster show Ann", "In the running battle Ford and the running melee Brawl: active, with 28/40 hp.")
	sh.do("roster set Ann --hp-left 20", "duel end Brawl")
	sh.says("battle show Ford", "20 hp")
	sh.do("roster set Ann --status dead")
	sh.says("battle show Ford", "killed")
	sh.do("battle auto Ford", "battle aftermath Ford")
	sh.gives("roster show Ann", `{"status": "dead", "hp": 0, "xp": 0}`)
}
