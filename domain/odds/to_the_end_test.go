package odds_test

import (
	"context"
	"fmt"
	"math"
	"slices"
	"testing"

	"muster/domain/battle"
	"muster/domain/dice"
	"muster/domain/must"
	"muster/domain/odds"
	"muster/domain/rules"
)

func firstDay(p battle.Position) battle.Course {
	return battle.Course{Position: p, Day: 1, DawnAP: [2]int{p.Sides[0].AP, p.Sides[1].AP}}
}

func prospect(c battle.Course) odds.Prospect {
	return must.Have(odds.ForecastToEnd(context.Background(), c))
}

var endings = []battle.Outcome{battle.AttackerWins, battle.DefenderWins, battle.Draw}

// wantNear holds a prospect within its margin of a tally, allowing for the tally's own.
func wantNear(t *testing.T, what string, p odds.Prospect, tally odds.Tally) {
	t.Helper()
	for i, chance := range []float64{p.Wins[0], p.Wins[1], p.Draw} {
		near(t, fmt.Sprint(what, " ", endings[i]), chance, tally.Chance(i), math.Hypot(p.Margin(), tally.Margin(i)))
	}
	near(t, what+" days", p.Days, tally.Rounds(), 0.03*p.Days)
}

func TestTheOddsToTheEndAgreeWithBattlesFoughtByTheRunner(t *testing.T) {
	for _, c := range []struct {
		units    [2]string
		scale    int
		switches []string
	}{
		{[2]string{"450 spears", "400 orcs"}, 0, nil},
		{[2]string{"300 spears", "250 orcs"}, 1, []string{"circumstances=roll"}},
		{[2]string{"290 spears", "285 orcs"}, 1, []string{"ap-on-roll=on"}},
	} {
		plan := battle.Plan{Scale: c.scale}
		plan.Sides[battle.Attacker].Circumstances = []string{"elite"}
		start := planned(plan, muster(c.units, c.switches...)).Battle
		play := func(g *dice.Generator) (odds.Ending, error) {
			b := start.Clone()
			err := proceed(t, b, g)
			for err == nil && (b.State.Outcome == battle.Ongoing || b.Undecided()) {
				if b.Undecided() {
					err = b.NextDay(battle.Night{})
				} else {
					err = playTurn(t, b, g)
				}
				b.TakeEntries()
			}
			return odds.Ending{Outcome: slices.Index(endings, b.State.Outcome), Rounds: b.State.Day}, err
		}
		tally := must.Have(odds.Estimate(t.Context(), odds.Trial{Outcomes: make([]string, 3), Fights: 2000, Play: play}, nil))
		wantNear(t, fmt.Sprint(c), prospect(start.Course()), tally)
	}
}

func TestLeapingOverDaysAgreesWithPlayingEveryTurn(t *testing.T) {
	start := firstDay(dawn(6000, 4850))
	play := func(g *dice.Generator) (odds.Ending, error) {
		c := start
		for !c.Over {
			if c.Outcome != battle.Ongoing {
				c.PassNight()
			}
			c.PlayTurn(battle.TurnDice{Lead: c.Edge() + g.Roll(100) - g.Roll(100), Rally: [2]int{g.Roll(20), g.Roll(20)}})
		}
		return odds.Ending{Outcome: slices.Index(endings, c.Outcome), Rounds: c.Day}, nil
	}
	tally := must.Have(odds.Estimate(t.Context(), odds.Trial{Outcomes: make([]string, 3), Fights: 3000, Play: play}, nil))
	must.Hold(t, "either side may win", min(tally.Chance(0), tally.Chance(1)) > 0.1)
	wantNear(t, "6,000 against 4,850", prospect(start), tally)
}

func TestTheVastestOfEvenArmiesHaveEvenChances(t *testing.T) {
	p := dawn(1e8, 1e8)
	p.Sides[1].Cha = p.Sides[0].Cha
	even := prospect(firstDay(p))
	near(t, "the attacker's chance", even.Wins[0], 0.5, even.Margin())
	must.Hold(t, "the margin is small", even.Margin() < 0.02)
}

func TestABattleThatIsOverOrCannotEndSaysSo(t *testing.T) {
	won := firstDay(dawn(40, 0))
	won.Outcome = battle.AttackerWins
	won.Over = true
	must.Equal(t, "a battle won", prospect(won), odds.Prospect{Wins: [2]float64{1, 0}, MeanAP: [2]float64{40, 0}, Days: 1})

	endless := firstDay(dawn(5000, 5000))
	endless.Rules = new(*endless.Rules)
	endless.Rules.WinnerWounded, endless.Rules.WoundedReturn = 100, 100
	must.Equal(t, "the chance of no end when all the fallen return", prospect(endless).Undecided, 1.0)
}

func TestACircumstanceIsWorthWhatTickingItChanges(t *testing.T) {
	m := muster([2]string{"450 spears", "400 orcs"})
	var plan battle.Plan
	must.Succeed(t, plan.SetSwitch(m.Rules.Mass, rules.WallsPerDefender.Name(), rules.WallsPerDefender.Value()))
	walled := plan.Clone()
	walled.Sides[battle.Defender].Circumstances = []string{"fortified"}
	want := forecast(planned(walled, m).Position()).Wins[1] - forecast(planned(plan, m).Position()).Wins[1]
	for _, p := range []battle.Plan{plan, walled} {
		worth := must.Have(odds.CircumstanceWorth(t.Context(), p, m))
		near(t, "the walls", worth.Changes[battle.Defender]["fortified"], want, 1e-12)
		must.Hold(t, "hunger is a loss", worth.Changes[battle.Attacker]["hungry"] < 0)
	}
}

func TestWhereADayDecidesNothingACircumstanceIsWorthWhatItDoesInTheEnd(t *testing.T) {
	m := muster([2]string{"450 pikes", "360 orcs"}, "scale=as-written", "walls=per-defender")
	worth := must.Have(odds.CircumstanceWorth(t.Context(), battle.Plan{}, m))
	without := prospect(planned(battle.Plan{}, m).Course())
	must.Hold(t, "the figures are for the whole battle", worth.ToTheEnd)
	near(t, "walls that make victory sure", worth.Changes[battle.Defender]["heavy-fortification"], 1-without.Wins[1], 0.02)
	var plan battle.Plan
	plan.Sides[battle.Attacker].Circumstances = []string{"ambush"}
	with := prospect(planned(plan, m).Course())
	near(t, "an ambush", worth.Changes[battle.Attacker]["ambush"], with.Wins[0]-without.Wins[0], 0.005)
}
