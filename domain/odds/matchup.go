package odds

import (
	"context"

	"muster/domain/battle"
)

// Matchup is a battle whose odds are wanted, under way or only planned. It
// holds nothing that changes, so any goroutine may use it.
type Matchup struct {
	*battle.Battle
	// inputs is set for a battle that is only planned.
	inputs *battle.PlanInputs
}

// Underway is a battle that has begun.
func Underway(b *battle.Battle) Matchup { return Matchup{Battle: b} }

// Planned is a battle as it would stand if it began now, or why it cannot.
func Planned(plan battle.Plan, m battle.PlanInputs) (Matchup, error) {
	b := battle.New("")
	b.Plan = plan
	return Matchup{&b, &m}, b.Begin(m, "")
}

// OrderForecast is the day's forecast if a side gives an order this turn.
type OrderForecast struct {
	Side  battle.Side
	Order battle.Order
	Forecast
}

// ForecastOrders forecasts each order for each side, with the enemy's as it stands.
func ForecastOrders(ctx context.Context, p battle.Position) ([]OrderForecast, error) {
	var gambits []OrderForecast
	known := forecastCache{}
	for _, s := range battle.Sides() {
		for _, order := range battle.AllOrders() {
			tried := p
			tried.Sides[s].Order = order
			if order == battle.Attack {
				tried.Sides[s].Order = battle.NoOrder
			}
			f, err := known.day(ctx, tried)
			if err != nil {
				return nil, err
			}
			gambits = append(gambits, OrderForecast{s, order, f})
		}
	}
	return gambits, nil
}

// forecastCache saves working out one position twice.
type forecastCache map[battle.Position]Forecast

func (known forecastCache) day(ctx context.Context, p battle.Position) (Forecast, error) {
	if f, ok := known[p]; ok {
		return f, nil
	}
	f, err := ForecastDay(ctx, p)
	if err == nil {
		known[p] = f
	}
	return f, err
}
