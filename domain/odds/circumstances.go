package odds

import (
	"context"
	"slices"

	"muster/domain/battle"
)

// Worth is what each circumstance, by its id, adds to a side's chance of winning the first day.
type Worth [2]map[string]float64

// CircumstanceWorth finds what each circumstance is worth in a planned battle. For one that a side lacks, that is what
// ticking it would change; for one that it has, what it would lose without.
func CircumstanceWorth(ctx context.Context, plan battle.Plan, m battle.PlanInputs) (Worth, error) {
	mass := plan.Rules(m)
	known := forecastCache{}
	wins := func(plan battle.Plan) ([2]float64, error) {
		matchup, err := Planned(plan, m)
		if err != nil {
			return [2]float64{}, err
		}
		p := matchup.Position()
		// Positions are alike only if they share their rules.
		p.Rules = mass
		if unwinnable(p) {
			return [2]float64{}, nil
		}
		f, err := known.day(ctx, p)
		return f.Wins, err
	}
	now, err := wins(plan)
	if err != nil {
		return Worth{}, err
	}
	worth := Worth{{}, {}}
	for _, s := range battle.Sides() {
		for _, c := range mass.Circumstances {
			if !plan.Offers(s, c) {
				continue
			}
			holds := slices.Contains(plan.Sides[s].Circumstances, c.ID)
			other := plan.Clone()
			other.Sides[s].SetCircumstance(mass, c, !holds)
			then, err := wins(other)
			if err != nil {
				return Worth{}, err
			}
			worth[s][c.ID] = then[s] - now[s]
			if holds {
				worth[s][c.ID] = now[s] - then[s]
			}
		}
	}
	return worth, nil
}
