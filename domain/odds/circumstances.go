package odds

import (
	"context"
	"slices"

	"muster/domain/battle"
)

// Worth is what circumstances do to a planned battle's odds.
type Worth struct {
	// Changes has what each circumstance, by its id, adds to a side's chance of winning.
	Changes [2]map[string]float64
	// ToTheEnd is set if those are estimated chances for the whole battle, as its first day would most likely decide nothing.
	// Otherwise they are the first day's.
	ToTheEnd bool
}

// worthTurns bounds the turns played for each of the many estimates that a Worth may need.
const worthTurns = 120_000

// CircumstanceWorth finds what each circumstance is worth in a planned battle. For one that a side lacks, that is what
// ticking it would change; for one that it has, what it would lose without.
func CircumstanceWorth(ctx context.Context, plan battle.Plan, m battle.PlanInputs) (Worth, error) {
	gauge, err := newWinGauge(ctx, plan, m)
	if err != nil {
		return Worth{}, err
	}
	now, err := gauge.wins(ctx, plan)
	if err != nil {
		return Worth{}, err
	}
	worth := Worth{Changes: [2]map[string]float64{{}, {}}, ToTheEnd: gauge.battles > 0}
	for _, s := range battle.Sides() {
		for _, c := range gauge.start.Rules.Circumstances {
			if !plan.Offers(s, c) {
				continue
			}
			holds := slices.Contains(plan.Sides[s].Circumstances, c.ID)
			other := plan.Clone()
			other.Sides[s].SetCircumstance(gauge.start.Rules, c, !holds)
			then, err := gauge.wins(ctx, other)
			if err != nil {
				return Worth{}, err
			}
			worth.Changes[s][c.ID] = then[s] - now[s]
			if holds {
				worth.Changes[s][c.ID] = now[s] - then[s]
			}
		}
	}
	return worth, nil
}

// winGauge measures each side's chance of winning alike for a plan and its variants.
type winGauge struct {
	inputs battle.PlanInputs
	start  battle.Course
	// battles is how many are played to the end for each variant. With 0, the first day is forecast instead.
	battles int
	known   map[battle.Course][2]float64
}

func newWinGauge(ctx context.Context, plan battle.Plan, m battle.PlanInputs) (*winGauge, error) {
	matchup, err := Planned(plan, m)
	if err != nil {
		return nil, err
	}
	g := &winGauge{inputs: m, start: matchup.Course(), known: map[battle.Course][2]float64{}}
	day, err := ForecastDay(ctx, g.start.Position)
	if err != nil {
		return nil, err
	}
	if day.Nightfall <= 0.5 {
		g.known[g.start] = day.Wins
		return g, nil
	}
	whole, err := estimateEnd(ctx, g.start, usualFights, worthTurns)
	g.known[g.start] = whole.Wins
	g.battles = whole.Played
	return g, err
}

func (g *winGauge) wins(ctx context.Context, plan battle.Plan) ([2]float64, error) {
	matchup, err := Planned(plan, g.inputs)
	if err != nil {
		return [2]float64{}, err
	}
	course := matchup.Course()
	// Courses are alike only if they share their rules.
	course.Rules = g.start.Rules
	if wins, known := g.known[course]; known {
		return wins, nil
	}
	if g.battles > 0 {
		whole, err := estimateEnd(ctx, course, g.battles, mostTurns)
		g.known[course] = whole.Wins
		return whole.Wins, err
	}
	day, err := ForecastDay(ctx, course.Position)
	g.known[course] = day.Wins
	return day.Wins, err
}
