package desk_test

import (
	"fmt"
	"slices"
	"strings"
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

// meets has Ann, with a sword, meet a level-5 foe in the first turn.
func meets(t *testing.T) *game {
	t.Helper()
	g := newGame(t)
	g.edit(g.ann, swordsman)
	g.beginBattle()
	g.throw(g.PlayTurn, g.ford, "battle roll=52 50", "rally=1", "battle result=7", "foes=1", "encounter=1", "level of the foe=6")
	return g
}

func TestAnEncounterThatMusterPlaysBreaksOffAtAQuarterButAChallengeDoesNot(t *testing.T) {
	for _, rulesOf := range []combat.Game{combat.OSRIC, combat.SouthSeasMelee, combat.SouthSeas} {
		for _, c := range []struct {
			g         *game
			breaksOff bool
		}{{meets(t), true}, {challenged(t), false}} {
			// No one blow takes her from over a quarter of her hit points to none.
			c.g.edit(c.g.ann, func(ann *roster.Character) { ann.HP, ann.MaxHP = 51, 200 })
			must.Succeed(t, c.g.PlayEncounter(c.g.ford, 1, rulesOf, 0))
			must.Equal(t, "the two part in "+string(rulesOf), c.g.encounter().Result == battle.Parted, c.breaksOff)
			log := must.Have(c.g.FightLog(c.g.encounter().Board))
			told := slices.ContainsFunc(log, func(e *combat.LogEntry) bool { return strings.Contains(e.Text, "breaks off into the press") })
			must.Equal(t, "the log tells of it", told, c.breaksOff)
		}
	}
}

func TestAMadeUpFoeHasTheKitOfTheirLevel(t *testing.T) {
	g := meets(t)
	must.Have(g.OpenEncounter(g.ford, 1, combat.OSRIC, 0))
	foe := g.Campaign().Sheet(g.encounter().Against)
	must.Equal(t, "the kit", []string{foe.Armour, foe.Arms.Weapon}, []string{"Banded mail", "long sword"})
}

func TestADayPlayedOutFightsEachEncounterInItsTurnAsOneStep(t *testing.T) {
	g := meets(t)
	must.Succeed(t, g.TakeStance(g.ford, g.ann, battle.Heroic))
	before := g.snapshot()
	must.Succeed(t, g.PlayDay(g.ford))
	must.Equal(t, "fights waiting", len(g.battle().WaitingFights()), 0)
	for _, entry := range must.Have(g.BattleLog(g.ford)) {
		for _, e := range entry.Events {
			if e.Kind == battle.FightEnded {
				must.Equal(t, "the turn of the fight", entry.Turn, g.battle().State.Fights[e.Figures[battle.FightFigure]-1].Turn)
			}
		}
	}
	g.undoesTo(before)
}

func TestACharacterLostInAFightHasNoNextTurnAndTheFightTakesNoFaces(t *testing.T) {
	g := challenged(t)
	g.wound(1)
	g.throw(g.PlayDay, g.ford, "battle roll=50 50", "battle roll=50 50", "battle roll=50 50")
	ann := g.battle().Hero(g.ann)
	must.Hold(t, "she is out before the first turn", ann.Condition != battle.Present && len(ann.Stances) == 0)
	must.Equal(t, "the outcome of three deadlocks", g.battle().State.Outcome, battle.Draw)
}

func TestAFightCanBeLeftForLaterOrWaived(t *testing.T) {
	g := meets(t)
	must.Succeed(t, g.LeaveEncounterForLater(g.ford, 1))
	g.reopen()
	must.Succeed(t, g.PlayDay(g.ford))
	must.Equal(t, "the fight left for later", g.encounter().Result, battle.Unfought)
	g.refuses(battle.ErrForbidden, func() error {
		return g.ResolveEncounter(g.ford, 1, battle.FightReport{Result: battle.Waived, Damage: 3})
	})
	must.Succeed(t, g.WaiveEncounter(g.ford, 1))
	must.Hold(t, "it is waived, for no XP", g.encounter().Result == battle.Waived && g.encounter().XP == 0)
}

func TestPlayingOnStopsOnceAfterTheTurnThatHalvesAPC(t *testing.T) {
	g := newGame(t)
	g.edit(g.ann, func(ann *roster.Character) { ann.HP, ann.MaxHP = 201, 400 })
	g.beginBattle()
	from, before := g.battle(), g.snapshot()
	must.Succeed(t, g.PlayDayUntilDanger(g.ford))
	must.Equal(t, "the day", g.battle().State.Outcome, battle.Ongoing)
	want := fmt.Sprintf("Ann is down to %d/400 hp", g.battle().Hero(g.ann).HP)
	must.Equal(t, "the reason", g.battle().DangersSince(from), []string{want})
	g.undoesTo(before)

	must.Succeed(t, g.OverruleHero(g.ford, g.ann, battle.HeroRuling{HP: 200, Condition: battle.Present, Stance: battle.Normal}, ""))
	must.Succeed(t, g.PlayDayUntilDanger(g.ford))
	must.Hold(t, "she is hurt again", g.battle().Hero(g.ann).HP < 200)
	must.Hold(t, "the day is played out", g.battle().State.Outcome != battle.Ongoing)
}

func TestPlayingOnStopsWhenAFightLosesAPC(t *testing.T) {
	g := challenged(t)
	g.wound(1)
	from := g.battle()
	must.Succeed(t, g.PlayDayUntilDanger(g.ford))
	must.Equal(t, "the turn", g.battle().State.Turn, from.State.Turn)
	must.Equal(t, "the reason", g.battle().DangersSince(from), []string{"Ann is " + string(g.battle().Hero(g.ann).Condition)})
	must.Succeed(t, g.PlayDayUntilDanger(g.ford))
	must.Hold(t, "the day is then played out", g.battle().State.Outcome != battle.Ongoing)
}
