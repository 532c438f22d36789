package desk_test

import (
	"fmt"
	"math"
	"testing"

	"muster/domain/battle"
	"muster/domain/combat"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/odds"
	"muster/domain/roster"
	"muster/domain/school"
)

func (g *game) tally(trial odds.Trial, playings int) odds.Tally {
	g.t.Helper()
	trial.Fights = playings
	return must.Have(odds.Estimate(g.t.Context(), trial, nil))
}

func TestASetUpHasTheOddsOfTheFightThatItWouldBeginAndSavesNothing(t *testing.T) {
	g := newGame(t)
	lair := g.lair(combat.OSRIC, g.creatures(2, "hill giant", 40))
	g.edit(g.ann, func(c *roster.Character) { c.HP = 1 })
	before := g.snapshot()
	planned := must.Have(g.Contest(lair))
	tally := g.tally(planned.Trial, 40)
	must.Equal(t, "the outcomes", planned.Outcomes, []string{"Ann", "Hill giant × 2", "Nobody"})
	must.Equal(t, "those at risk", planned.AtRisk, []string{"Ann"})
	must.Hold(t, fmt.Sprint("the giants mostly win, and sometimes kill her: ", tally), tally.Chance(1) > 0.7 && tally.Death(0) > 0)
	must.Equal(t, "the even fight", must.Have(planned.Foes.EvenFight(t.Context(), 40)).Count, 1)
	must.Equal(t, "the campaign", g.snapshot(), before)

	five := g.tally(must.Have(planned.Foes.With(5)), 40)
	must.Succeed(t, g.BeginFight(lair))
	must.Equal(t, "the odds once begun", g.tally(must.Have(g.Contest(lair)).Trial, 40), tally)
	must.Succeed(t, g.EnterFoes(lair, 1, g.creatures(3, "hill giant", 40)...))
	must.Equal(t, "the odds of five real giants", g.tally(must.Have(g.Contest(lair)).Trial, 40), five)

	must.Succeed(t, g.EnterFoes(lair, 1, g.creatures(1, "orc", 4)...))
	must.Hold(t, "mixed foes have no even fight", must.Have(g.Contest(lair)).Foes == nil)
	must.Succeed(t, g.PartFight(lair, ""))
	_, err := g.Contest(lair)
	must.Fail(t, err, combat.ErrWrongStage)
}

func TestAnImaginedEncounterEndsAsTheOneOnTheBoardWould(t *testing.T) {
	for _, by := range []combat.Game{combat.OSRIC, combat.SouthSeasMelee, combat.SouthSeas} {
		for _, g := range []*game{meets(t), challenged(t)} {
			g.wound(14)
			imagined := g.ImagineEncounter(g.battle(), g.encounter(), by)
			board := must.Have(g.Contest(must.Have(g.OpenEncounter(g.ford, 1, by, 0))))
			for seed := range uint64(12) {
				result := must.Have(imagined(0, new(dice.Seeded(seed))))
				winner := must.Have(board.Play(new(dice.Seeded(seed)))).Outcome
				fell := result == battle.HeroKilled || result == battle.HeroCaptured
				won := result == battle.FoeSlain || result == battle.FoeCaptured
				must.Hold(t, string(result)+" fits the board in "+string(by), (!fell || winner != 0) && (!won || winner != 1))
			}
		}
	}
}

func TestAChanceToFallCountsEncountersAfterTheTurnsWounds(t *testing.T) {
	g := newGame(t)
	g.edit(g.ann, swordsman)
	g.edit(g.ann, func(c *roster.Character) { c.HP, c.MaxHP = 12, 12 })
	g.beginBattle()
	risks := g.HeroRisks(g.battle(), *g.battle().Hero(g.ann)).InStanceTaken()
	exact := risks.Risks[0]
	counted := must.Have(risks.CountEncounters(t.Context(), 100)).Risks[0]
	must.Hold(t, "encounters add to it", exact.Falls() < counted.Falls())
	must.Hold(t, "she lives through some", counted.InEncounter < exact.Encounter)

	fresh := must.Have(risks.Encounter.Risk(t.Context(), 100))
	var wounded odds.Encounter = func(_ int, d *dice.Generator) (battle.FightResult, error) { return risks.Encounter(7, d) }
	hurt := must.Have(wounded.Risk(t.Context(), 100))
	must.Hold(t, fmt.Sprint("wounds make a fall likelier: ", hurt, fresh), hurt.Capture+hurt.Death > fresh.Capture+fresh.Death)

	risks.Encounter = func(wounds int, _ *dice.Generator) (battle.FightResult, error) {
		must.Hold(t, "only the living fight", wounds < 12)
		return battle.HeroKilled, nil
	}
	deadly := must.Have(risks.CountEncounters(t.Context(), 100)).Risks[0]
	must.Hold(t, "a deadly foe adds every encounter but a captive's", math.Abs(deadly.InEncounter-exact.Encounter) <= exact.Capture+1e-9)
}

func TestAStudyIsWeighedAgainstTheArmedNPCNearestInLevel(t *testing.T) {
	g := newGame(t)
	fencer := func(level int) func(*roster.Character) {
		return func(c *roster.Character) {
			c.Level = level
			c.Arms = roster.Arms{Weapon: "rapier", Proficient: []string{"rapier"}}
		}
	}
	g.edit(g.ann, fencer(14))
	pass := must.Have(school.FindSubject(g.Rules(), "Surgeon's Knife"))
	must.Equal(t, "the rival with nobody near", g.ProposeRival(g.ann), entity.ID(0))
	must.Equal(t, "their name", must.Have(g.Rivalry(g.ann, pass, 0)).Rival, "a level-14 champion")
	g.edit(g.add("Rook", roster.NPC), fencer(12))
	corvane := g.add("Corvane", roster.NPC)
	g.edit(corvane, fencer(15))
	g.edit(g.add("Bo", roster.PC), fencer(14))
	must.Equal(t, "the rival", g.ProposeRival(g.ann), corvane)
	gain := must.Have(must.Have(g.Rivalry(g.ann, pass, corvane)).Weigh(t.Context(), 100, func(odds.Gain) {}))
	must.Hold(t, fmt.Sprint("a Death Move helps: ", gain), gain.With > gain.Without)
	_, err := g.Rivalry(g.ann, pass, g.ann)
	must.Tell(t, err, "their own rival")
}
