package odds

import (
	"context"
	"errors"
	"maps"
	"slices"

	"muster/domain/battle"
	"muster/domain/dice"
	"muster/domain/explain"
	"muster/domain/rules"
)

// Forecast is how a battle's day will end.
type Forecast struct {
	Wins            [2]float64
	Draw, Nightfall float64
	Losses          [2]LossDistribution
	// DaysPlayed is 0 for an exact forecast, and otherwise how many were played to estimate it.
	DaysPlayed int
}

// Margin is how far from the truth any of an estimate's chances may lie, 19 times in 20.
func (f Forecast) Margin() float64 {
	if f.DaysPlayed == 0 {
		return 0
	}
	return marginOfError(0.5, f.DaysPlayed)
}

// LossDistribution is the chance of each loss that a side may take.
type LossDistribution struct {
	// AP is what the side has to lose.
	AP     int
	losses []roll
}

// MeanLeft is the AP that the side has at the day's end, on average.
func (s LossDistribution) MeanLeft() float64 {
	lost := 0.0
	for _, l := range s.losses {
		lost += float64(l.total) * l.chance
	}
	return max(float64(s.AP)-lost, 0)
}

// AtLeast is the chance that the side loses so much AP or more.
func (s LossDistribution) AtLeast(ap int) (chance float64) {
	for _, l := range s.losses {
		if l.total >= ap {
			chance += l.chance
		}
	}
	return snapChance(chance)
}

// Percentile is the least loss in AP that is not exceeded on a share of all days.
func (s LossDistribution) Percentile(share float64) (ap int) {
	for _, l := range s.losses {
		ap = l.total
		share -= l.chance
		if share <= 0 {
			break
		}
	}
	return ap
}

// ledger gathers the days that have ended.
type ledger struct {
	wins            [2]float64
	draw, nightfall float64
	// lost has each side's chance of each loss in AP.
	lost [2]map[int]float64
}

func newLedger() *ledger { return &ledger{lost: [2]map[int]float64{{}, {}}} }

// record records a day that began at from and ended at end.
func (l *ledger) record(from, end battle.Position, chance float64) {
	switch end.Outcome {
	case battle.AttackerWins:
		l.wins[battle.Attacker] += chance
	case battle.DefenderWins:
		l.wins[battle.Defender] += chance
	case battle.Draw:
		l.draw += chance
	default:
		l.nightfall += chance
	}
	for s := range l.lost {
		l.lost[s][from.Sides[s].AP-end.Sides[s].AP] += chance
	}
}

func (l *ledger) forecast(from battle.Position) Forecast {
	f := Forecast{Draw: snapChance(l.draw), Nightfall: snapChance(l.nightfall)}
	for s, lost := range l.lost {
		f.Wins[s] = snapChance(l.wins[s])
		f.Losses[s].AP = from.Sides[s].AP
		for _, ap := range slices.Sorted(maps.Keys(lost)) {
			f.Losses[s].losses = append(f.Losses[s].losses, roll{ap, lost[ap]})
		}
	}
	return f
}

// estimatedDays keeps an estimate's margin within half a point in a hundred.
const estimatedDays = 40_000

// errTooLarge says that a day has too many ways to go for an exact forecast in good time.
var errTooLarge = errors.New("too vast to work out")

// ForecastDay forecasts a battle from a position to the day's end. The position's
// orders hold for the coming turn; after that both sides fight normally and
// their leaders rally. It fails only if ctx is cancelled.
func ForecastDay(ctx context.Context, p battle.Position) (Forecast, error) {
	if p.Outcome != battle.Ongoing {
		l := newLedger()
		l.record(p, p, 1)
		return l.forecast(p), nil
	}
	f, err := exactDay(ctx, p)
	if errors.Is(err, errTooLarge) {
		return estimateDay(ctx, p)
	}
	return f, err
}

func apOnRoll(p battle.Position) bool { return p.Rules.Switches.Has(rules.APOnRoll) }

// fatalLosses is the losses that destroy each side.
func fatalLosses(p battle.Position) losses {
	return losses{explain.DivUp(p.Sides[0].AP, p.Scale), explain.DivUp(p.Sides[1].AP, p.Scale)}
}

// estimateDay plays the day many times. It has a fixed seed, so that one position always has one forecast.
func estimateDay(ctx context.Context, from battle.Position) (Forecast, error) {
	l := newLedger()
	g := dice.Seeded(0)
	for range estimatedDays {
		if err := ctx.Err(); err != nil {
			return Forecast{}, err
		}
		p := from
		if p.Unprepared {
			p = p.AfterPreparation(rollDice(p.Rules.Preparation, &g))
		}
		for p.Outcome == battle.Ongoing {
			p = p.AfterTurn(rollTurn(&p, &g))
		}
		l.record(from, p, 1.0/estimatedDays)
	}
	f := l.forecast(from)
	f.DaysPlayed = estimatedDays
	return f, nil
}
