package odds_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"muster/domain/battle"
	"muster/domain/dice"
	"muster/domain/must"
	"muster/domain/odds"
	"muster/domain/rules"
)

// ruleSet takes switches written as "name=value".
func ruleSet(switches ...string) *rules.Set {
	values := map[string]string{}
	for _, s := range switches {
		name, value, _ := strings.Cut(s, "=")
		values[name] = value
	}
	return must.Have(must.Have(rules.Standard()).WithSwitches(values))
}

// dawn is a day of six turns between leaders of CHA 9 and 16.
func dawn(attacker, defender int, switches ...string) battle.Position {
	return battle.Position{Rules: ruleSet(switches...).Mass, Scale: 1, Outcome: battle.Ongoing,
		Sides: [2]battle.SidePosition{{AP: attacker, HasLeader: true, Cha: 9}, {AP: defender, HasLeader: true, Cha: 16}}}
}

func forecast(p battle.Position) odds.Forecast {
	return must.Have(odds.ForecastDay(context.Background(), p))
}

func chances(f odds.Forecast) [4]float64 {
	return [4]float64{f.Wins[0], f.Wins[1], f.Draw, f.Nightfall}
}

func wantChances(t testing.TB, f odds.Forecast, want [4]float64, within float64) {
	t.Helper()
	for i, what := range []string{"attacker", "defender", "draw", "nightfall"} {
		near(t, what, chances(f)[i], want[i], within)
	}
}

func TestAnExactForecastMatchesTheKnownFigures(t *testing.T) {
	f := forecast(dawn(110, 96))
	wantChances(t, f, [4]float64{0.218065620567, 0.373799964957, 0.101677477378, 0.306456937097}, 1e-11)
	near(t, "the margin", f.Margin(), 0, 0)
}

func wantPlain(t *testing.T, p battle.Position) {
	t.Helper()
	f := forecast(p)
	plain := plainDay(p)
	wantChances(t, f, [4]float64{plain.wins[0], plain.wins[1], plain.draw, plain.nightfall}, 1e-9)
	for s, spread := range f.Losses {
		mean := 0.0
		for left, chance := range plain.left[s] {
			mean += float64(left) * chance
		}
		near(t, "mean AP left", spread.MeanLeft(), mean, 1e-9*float64(spread.AP))
		for ap := range plain.left[s] {
			atMost := 0.0
			for left, chance := range plain.left[s] {
				if left <= ap {
					atMost += chance
				}
			}
			near(t, fmt.Sprintf("at most %d left", ap), spread.AtLeast(spread.AP-ap), atMost, 1e-9)
		}
	}
	if t.Failed() {
		t.Fatalf("at %+v, with AP on the roll: %v", p, p.Rules.Switches.Has(rules.APOnRoll))
	}
}

func TestAnyPositionAgreesWithThePlainEnumeration(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 7))
	oneOf := func(values ...int) int { return values[r.IntN(len(values))] }
	tables := [2]*rules.MassBattle{ruleSet().Mass, ruleSet("ap-on-roll=on").Mass}
	for i := range 80 {
		m := *tables[i%2]
		m.Demoralised = oneOf(-2, -2, 0, -15)
		m.DeadlocksToDraw = oneOf(3, 3, 1, 2, 5)
		p := battle.Position{Rules: &m, Scale: oneOf(1, 1, 3, 50), Outcome: battle.Ongoing, Turn: r.IntN(8)}
		p.Deadlocks = r.IntN(m.DeadlocksToDraw)
		// The enumeration can afford a long day only for small armies.
		most := 14
		if p.Turn >= 4 {
			most = oneOf(60, 150, 400)
		}
		for s := range p.Sides {
			p.Sides[s] = battle.SidePosition{
				AP: 1 + r.IntN(most*p.Scale), Demoralised: r.IntN(2) == 0,
				HasLeader: r.IntN(4) > 0, Cha: oneOf(1, 3, 9, 16, 18, 25), NoRally: r.IntN(5) == 0,
				Lasting: oneOf(0, 0, 0, 3, -7, 98, 130), OneTurn: oneOf(0, 0, 5, -40),
				Order: []battle.Order{"", "", "", "", battle.Attack, battle.Desperate, battle.Desperate, battle.Retreat}[r.IntN(8)],
			}
		}
		wantPlain(t, p)
	}
}

func TestLargeArmiesAgreeWithThePlainEnumeration(t *testing.T) {
	for _, p := range []battle.Position{
		dawn(130, 210), dawn(90, 1e6), dawn(1e6, 1e6), dawn(300, 260, "ap-on-roll=on"), dawn(1000, 700, "ap-on-roll=on"),
	} {
		p.Turn = 3
		p.Sides[0].HasLeader, p.Sides[1].HasLeader = false, false
		wantPlain(t, p)
	}
}

func TestPreparationStillToRollIsAveragedOver(t *testing.T) {
	p := dawn(110, 96)
	var want [4]float64
	left := 0.0
	for p.Turn = range 3 {
		f := forecast(p)
		left += f.Losses[0].MeanLeft() / 3
		for i, chance := range chances(f) {
			want[i] += chance / 3
		}
	}
	p.Turn = 0
	p.Unprepared = true
	wantChances(t, forecast(p), want, 1e-12)
	near(t, "mean AP left", forecast(p).Losses[0].MeanLeft(), left, 1e-9)
	p.Rules = ruleSet("preparation=free").Mass
	near(t, "with free preparation", forecast(p).Wins[0], 0.218065620567, 1e-11)
}

func TestWhatCannotHappenHasNoChanceAtAll(t *testing.T) {
	f := forecast(dawn(100_000_000, 700))
	near(t, "either's chance to win", f.Wins[0]+f.Wins[1], 0, 0)
	near(t, "the chance of losing 700 AP", f.Losses[0].AtLeast(700), 0, 0)
	usualLoss := 2000 - forecast(dawn(2000, 2000)).Losses[0].MeanLeft()
	near(t, "the hundred million's mean loss", 1e8-f.Losses[0].MeanLeft(), usualLoss, 1e-6)
}

func TestAFinishedDayIsCertain(t *testing.T) {
	p := dawn(40, 0)
	p.Outcome = battle.AttackerWins
	f := forecast(p)
	wantChances(t, f, [4]float64{1}, 0)
	near(t, "AP left", f.Losses[0].MeanLeft(), 40, 0)
}

func TestPastItsLimitAForecastIsALabelledEstimate(t *testing.T) {
	exact, beyond := forecast(dawn(1000, 940, "ap-on-roll=on")), forecast(dawn(1001, 941, "ap-on-roll=on"))
	must.Hold(t, "only the day past the limit is estimated", exact.DaysPlayed == 0 && beyond.DaysPlayed > 0)
	near(t, "the margin", beyond.Margin(), 0.0049, 0.0001)
	wantChances(t, beyond, chances(exact), 2*beyond.Margin())
	near(t, "mean AP left", beyond.Losses[1].MeanLeft(), exact.Losses[1].MeanLeft(), 8)

	p := dawn(1e6, 1e6)
	p.Sides[0].Lasting = 50_000
	f := forecast(p)
	must.Hold(t, "an enormous modifier gives an estimate of nightfall", f.DaysPlayed > 0 && f.Nightfall >= 0.999)
}

func TestAForecastCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, p := range []battle.Position{dawn(110, 96), dawn(5000, 5000, "ap-on-roll=on")} {
		_, err := odds.ForecastDay(ctx, p)
		must.Fail(t, err, context.Canceled)
	}
}

func TestTheChanceOfBeatingAFigure(t *testing.T) {
	for figure, ways := range map[int]float64{1: 36, 7: 15, 11: 1, 12: 0} {
		near(t, fmt.Sprint("2d6 over ", figure), odds.ChanceOver(dice.Expr{Count: 2, Sides: 6}, figure), ways/36, 1e-12)
	}
}
