package odds_test

import (
	"testing"

	"muster/domain/battle"
	"muster/domain/dice"
	"muster/domain/must"
	"muster/domain/odds"
)

// winning is a trial that the first side wins so many times in 100. Its one PC dies when it loses.
func winning(percent int) odds.Trial {
	play := func(g *dice.Generator) (odds.Ending, error) {
		if g.Roll(100) <= percent {
			return odds.Ending{}, nil
		}
		return odds.Ending{Outcome: 1, Dead: 0b10}, nil
	}
	return odds.Trial{Outcomes: make([]string, 3), AtRisk: []string{"Ann", "Bo"}, Fights: odds.Playings, Play: play}
}

func TestAContestIsPlayedUntilItIsWithinTwoPointsAndNoLonger(t *testing.T) {
	for percent, playings := range map[int]int{100: 200, 90: 1200, 50: 2500} {
		tally := must.Have(odds.Contest{Trial: winning(percent)}.Forecast(t.Context(), odds.Playings, nil))
		near(t, "the playings", float64(tally.Played), float64(playings), 100)
		must.Hold(t, "the margin is within two points", tally.WidestMargin() <= 0.02)
		near(t, "the chance", tally.Chance(0), float64(percent)/100, 0.03)
		must.Equal(t, "the deaths", [2]float64{tally.Death(0), tally.Death(1)}, [2]float64{0, tally.Chance(1)})
	}
}

func TestAnEvenFightIsFoundFromAnyNumberOfFoes(t *testing.T) {
	even := func(count int, percent func(count int) int) odds.EvenFight {
		with := func(count int) (odds.Trial, error) { return winning(percent(count)), nil }
		foes := odds.LikeFoes{Side: 1, Count: count, Most: 55, With: with}
		return must.Have(foes.EvenFight(t.Context(), odds.Playings))
	}
	for _, count := range []int{1, 10, 11, 12, 55} {
		must.Equal(t, "the even fight", even(count, func(n int) int { return 52 + 12*(11-n) }), odds.EvenFight{Count: 11})
	}
	must.Equal(t, "against dragons", even(3, func(int) int { return 10 }), odds.EvenFight{Count: 1, TooMany: true})
	must.Equal(t, "against rats", even(3, func(int) int { return 90 }), odds.EvenFight{Count: 55, TooFew: true})
}

func TestASubjectIsWeighedOnTheSameDice(t *testing.T) {
	weigh := func(with int) odds.Gain {
		return must.Have(odds.Rivalry{Without: winning(41), With: winning(with)}.Weigh(t.Context(), odds.Playings, func(odds.Gain) {}))
	}
	useless, useful := weigh(41), weigh(48)
	near(t, "what a useless pass adds", useless.With-useless.Without, 0, 0)
	near(t, "the chance without", useful.Without, 0.41, 0.025)
	near(t, "what a useful pass adds", useful.With-useful.Without, 0.07, 0.012)
}

func TestAnEncountersRiskTellsDeathFromCapture(t *testing.T) {
	results := []battle.FightResult{battle.FoeSlain, battle.FoeCaptured, battle.Parted, battle.HeroCaptured, battle.HeroKilled}
	var encounter odds.Encounter = func(_ int, g *dice.Generator) (battle.FightResult, error) { return results[min(g.Roll(6), 5)-1], nil }
	risk := must.Have(encounter.Risk(t.Context(), odds.Playings))
	near(t, "victory", risk.Victory, 2.0/6, 0.03)
	near(t, "capture", risk.Capture, 1.0/6, 0.03)
	near(t, "death", risk.Death, 2.0/6, 0.03)
}
