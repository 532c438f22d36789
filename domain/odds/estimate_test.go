package odds_test

import (
	"context"
	"errors"
	"math"
	"runtime"
	"testing"

	"muster/domain/dice"
	"muster/domain/must"
	"muster/domain/odds"
)

// firstToSix has two players take turns at a d6. The first wins 6 times in 11, in 36/11 rounds.
func firstToSix() odds.Trial {
	return odds.Trial{Outcomes: []string{"first", "second", "never"}, Play: func(g *dice.Generator) (odds.Ending, error) {
		for throw := 0; ; throw++ {
			if g.Roll(6) == 6 {
				return odds.Ending{Outcome: throw % 2, Rounds: throw/2 + 1}, nil
			}
		}
	}}
}

func near(t testing.TB, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s: got %.12f, want %.12f within %g", what, got, want, within)
	}
}

func TestAnEstimateFindsAKnownChance(t *testing.T) {
	var reports []int
	tally := must.Have(odds.Estimate(t.Context(), firstToSix(), func(so odds.Tally) { reports = append(reports, so.Played) }))
	near(t, "the first's chance", tally.Chance(0), 6.0/11, 0.015)
	near(t, "its margin", tally.Margin(0), 0.0098, 0.0001)
	near(t, "the margin of what never happened", tally.Margin(2), 0.000384, 0.000001)
	near(t, "rounds", tally.Rounds(), 36.0/11, 0.1)
	must.Equal(t, "reports, the first and the last", [3]int{len(reports), reports[0], reports[199]}, [3]int{200, 50, 10_000})
}

func TestTheMarginHoldsNineteenTimesInTwenty(t *testing.T) {
	held := 0
	trial := firstToSix()
	trial.Fights = 230
	for trial.Seed = range uint64(400) {
		tally := must.Have(odds.Estimate(t.Context(), trial, nil))
		if math.Abs(tally.Chance(0)-6.0/11) <= tally.Margin(0) {
			held++
		}
	}
	near(t, "the share of estimates within their margin", float64(held)/400, 0.95, 0.03)
}

func TestAnEstimateIsTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	one := must.Have(odds.Estimate(t.Context(), firstToSix(), nil))
	runtime.GOMAXPROCS(5)
	five := must.Have(odds.Estimate(t.Context(), firstToSix(), nil))
	near(t, "the chance", five.Chance(0), one.Chance(0), 0)
	near(t, "rounds", five.Rounds(), one.Rounds(), 0)
}

func TestACancelledEstimateKeepsItsTally(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	trial := firstToSix()
	trial.Fights = math.MaxInt32
	tally, err := odds.Estimate(ctx, trial, func(odds.Tally) { cancel() })
	must.Fail(t, err, context.Canceled)
	must.Hold(t, "some fights were played", tally.Played > 0)
}

func TestAFaultyFightIsAnError(t *testing.T) {
	for cause, play := range map[string]func(*dice.Generator) (odds.Ending, error){
		"no weapon": func(*dice.Generator) (odds.Ending, error) { return odds.Ending{}, errors.New("no weapon") },
		"no name":   func(*dice.Generator) (odds.Ending, error) { return odds.Ending{Outcome: 1}, nil },
		"no floor":  func(*dice.Generator) (odds.Ending, error) { panic("no floor") },
	} {
		_, err := odds.Estimate(t.Context(), odds.Trial{Outcomes: []string{"won"}, Play: play}, nil)
		must.Tell(t, err, cause)
	}
}
