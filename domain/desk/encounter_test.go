package desk_test

import (
	"fmt"
	"testing"

	"muster/domain/battle"
	"muster/domain/chronicle"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/report"
	"muster/domain/roster"
	"muster/domain/school"
)

func (g *game) setHP(board, who entity.ID, hp int) {
	g.t.Helper()
	must.Succeed(g.t, g.OverruleFighter(board, who, d20.Ruling{HP: hp}, ""))
}

func TestAnEncounterReturnsToItsBattleWhateverItHasBecome(t *testing.T) {
	for _, backToPlot := range []bool{false, true} {
		g := challenged(t)
		squire := g.add("Squire", roster.NPC)
		board := must.Have(g.OpenEncounter(g.ford, 1, combat.SouthSeas, 0))
		champion := g.encounter().Against
		must.Succeed(t, g.BeginFight(board))
		g.setHP(board, g.ann, 26)
		must.Succeed(t, g.EnterMelee(board, 1, squire))
		g.setHP(board, champion, -10)
		if backToPlot {
			must.Succeed(t, g.TakeToPlot(board))
		}
		g.setHP(board, g.ann, 22)
		must.Succeed(t, g.QuitFight(board, squire, d20.Fled))
		g.reopen()
		before := g.snapshot()
		must.Succeed(t, g.ApplyFight(board))
		must.Equal(t, "the result", g.encounter().Result, battle.FoeSlain)
		must.Equal(t, "her hp there and on the roster", [2]int{g.battle().Hero(g.ann).HP, g.character(g.ann).HP}, [2]int{22, 40})
		must.Hold(t, "the champion is gone", g.character(champion) == nil)
		recap := must.Have(report.Recap(g.Desk, chronicle.Span{}, report.PlayersCopy(g.Campaign())))
		must.Contain(t, fmt.Sprint(recap), "Ann beat ", "Squire")
		g.undoesTo(before)
	}
}

func TestAHeroWhoFellBeforeAnAllyTookToThePlotCanBeSaved(t *testing.T) {
	g := challenged(t)
	board := must.Have(g.OpenEncounter(g.ford, 1, combat.SouthSeasMelee, 0))
	must.Succeed(t, g.EnterMelee(board, 0, g.add("Bo", roster.PC)))
	must.Succeed(t, g.BeginFight(board))
	g.setHP(board, g.ann, -3)
	must.Succeed(t, g.TakeToPlot(board))
	must.Succeed(t, g.QuitFight(board, g.encounter().Against, d20.Yielded))
	before := g.snapshot()
	must.Succeed(t, g.ApplyFight(board))
	must.Equal(t, "the result", g.encounter().Result, battle.FoeCaptured)
	must.Equal(t, "her hp, tended unasked", g.battle().Hero(g.ann).HP, 1)
	g.undoesTo(before)

	must.Succeed(t, g.SpareDying(board, g.ann, false))
	must.Succeed(t, g.ApplyFight(board))
	must.Equal(t, "the result with no help", g.encounter().Result, battle.HeroKilled)
}

func TestMusterFightsAFencersEncounterByTheRulesThatKeepHerPasses(t *testing.T) {
	g := challenged(t)
	must.Equal(t, "the game for a plain swordswoman", g.ProposeEncounterGame(g.encounter()), combat.OSRIC)
	g.learn(g.ann, school.RecordKnown, sting)
	must.Succeed(t, g.PlayEncounters(g.ford))
	fought := g.Campaign().FightSummary(g.encounter().Board)
	must.Equal(t, "the game for a fencer", fought.Game, combat.SouthSeasMelee)
	must.Equal(t, "the fight on the board", fought.Phase, combat.Applied)
}
