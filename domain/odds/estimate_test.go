package odds_test

import (
	"context"
	"errors"
	"math"
	"runtime"
	"strings"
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
	tally, err := odds.Estimate(t.Context(), firstToSix(), func(so odds.Tally) { reports = append(reports, so.Played) })
	must.Succeed(t, err)
	near(t, "the first's chance", tally.Chance(0), 6.0/11, 0.015)
	near(t, "its margin", tally.Margin(0), 0.0098, 0.0001)
	near(t, "the margin of what never happened", tally.Margin(2), 0.000384, 0.000001)
	near(t, "rounds", tally.Rounds(), 36.0/11, 0.1)
	if len(reports) != 200 || reports[0] != 50 || reports[199] != 10_000 {
		t.Errorf("progress went %v", reports)
	}
}

func TestTheMarginHoldsNineteenTimesInTwenty(t *testing.T) {
	trial, held := firstToSix(), 0
	trial.Fights = 230
	for trial.Seed = range uint64(400) {
		tally, err := odds.Estimate(t.Context(), trial, nil)
		must.Succeed(t, err)
		if math.Abs(tally.Chance(0)-6.0/11) <= tally.Margin(0) {
			held++
		}
	}
	near(t, "the share of estimates within their margin", float64(held)/400, 0.95, 0.03)
}

func TestAnEstimateIsTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	one, err := odds.Estimate(t.Context(), firstToSix(), nil)
	must.Succeed(t, err)
	runtime.GOMAXPROCS(5)
	five, err := odds.Estimate(t.Context(), firstToSix(), nil)
	must.Succeed(t, err)
	near(t, "the chance", five.Chance(0), one.Chance(0), 0)
	near(t, "rounds", five.Rounds(), one.Rounds(), 0)
}

func TestACancelledEstimateKeepsItsTally(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	trial := firstToSix()
	trial.Fights = math.MaxInt32
	tally, err := odds.Estimate(ctx, trial, func(odds.Tally) { cancel() })
	if !errors.Is(err, context.Canceled) || tally.Played == 0 {
		t.Errorf("got %v after %d fights", err, tally.Played)
	}
}

func TestAFaultyFightIsAnError(t *testing.T) {
	for cause, play := range map[string]func(*dice.Generator) (odds.Ending, error){
		"no weapon": func(*dice.Generator) (odds.Ending, error) { return odds.Ending{}, errors.New("no weapon") },
		"no name":   func(*dice.Generator) (odds.Ending, error) { return odds.Ending{Outcome: 1}, nil },
		"no floor":  func(*dice.Generator) (odds.Ending, error) { panic("no floor") },
	} {
		_, err := odds.Estimate(t.Context(), odds.Trial{Outcomes: []string{"won"}, Play: play}, nil)
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}
