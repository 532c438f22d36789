package odds

import (
	"context"
	"slices"

	"muster/domain/army"
	"muster/domain/battle"
)

// Matchup is a battle whose odds are wanted, under way or only planned. It
// holds nothing that changes, so any goroutine may use it.
type Matchup struct {
	*battle.Battle
	// muster is set for a battle that has not really begun.
	muster *battle.Muster
}

// Underway is a battle that has begun.
func Underway(b *battle.Battle) Matchup { return Matchup{Battle: b} }

// Planned is a battle as it would stand if it began now, or why it cannot.
func Planned(plan battle.Plan, m battle.Muster) (Matchup, error) {
	b := battle.New("")
	b.Plan = plan
	return Matchup{&b, &m}, b.Begin(m, "")
}

// Gambit is the day's forecast if a side gives an order this turn.
type Gambit struct {
	Side  battle.Side
	Order battle.Order
	Forecast
}

// Gambits tries each order for each side, with the enemy's as it stands.
func Gambits(ctx context.Context, p battle.Position) ([]Gambit, error) {
	var gambits []Gambit
	known := forecasts{}
	for _, s := range battle.Sides() {
		for _, order := range battle.AllOrders() {
			tried := p
			if tried.Sides[s].Order = order; order == battle.Attack {
				tried.Sides[s].Order = battle.NoOrder
			}
			f, err := known.day(ctx, tried)
			if err != nil {
				return nil, err
			}
			gambits = append(gambits, Gambit{s, order, f})
		}
	}
	return gambits, nil
}

// forecasts saves working out one position twice.
type forecasts map[battle.Position]Forecast

func (known forecasts) day(ctx context.Context, p battle.Position) (f Forecast, err error) {
	f, had := known[p]
	if !had {
		if f, err = Day(ctx, p); err == nil {
			known[p] = f
		}
	}
	return f, err
}

const (
	// evenWithin is how near two chances of winning must be for an even fight.
	evenWithin = 0.005
	mostMen    = 1_000_000
)

// Shortfall is what the weaker side lacks for an even fight, with normal orders.
type Shortfall struct {
	Side battle.Side
	// Stalemate marks a fight that is even only because neither side can win it today.
	Stalemate bool
	// AP is 0 if the fight is even as it is, and -1 if no army would be enough.
	AP int
	// Units has, before a battle begins, the men who would do instead: those of any one unit.
	Units []Levy
}

// Levy is more men for a unit.
type Levy struct {
	Unit string
	Men  int
}

// Shortfall finds the least that brings the weaker side's chance of winning
// within half a point in a hundred of the enemy's.
func (m Matchup) Shortfall(ctx context.Context) (short Shortfall, err error) {
	p, known := m.Position().Plain(), forecasts{}
	f, err := known.day(ctx, p)
	if f.Wins[battle.Defender] < f.Wins[battle.Attacker] {
		short.Side = battle.Defender
	}
	s := short.Side
	even := func(p battle.Position) bool {
		if err == nil {
			f, err = known.day(ctx, p)
		}
		return err != nil || f.Wins[s.Enemy()]-f.Wins[s] <= evenWithin
	}
	if even(p) {
		short.Stalemate = f.Wins[s.Enemy()] <= evenWithin
		return short, err
	}
	short.AP = least(army.MaxAP, 16*p.Scale, func(ap int) bool {
		more := p
		more.Sides[s].AP += ap
		return even(more)
	})
	if m.muster == nil || short.AP < 0 {
		return short, err
	}
	for i, u := range m.muster.Forces[s].Units {
		// Men change the odds of headcount and the worth of walls too, so the battle is opened afresh.
		men := least(mostMen, short.AP, func(men int) bool {
			muster, grown := *m.muster, *u
			grown.Present += men
			muster.Forces[s].Units = slices.Clone(muster.Forces[s].Units)
			muster.Forces[s].Units[i] = &grown
			more, bar := Planned(m.Plan, muster)
			return bar == nil && even(more.Position())
		})
		if men > 0 {
			short.Units = append(short.Units, Levy{u.Name, men})
		}
	}
	return short, err
}

// least finds the least number from 1 to most that is enough, or -1, starting from a guess.
func least(most, guess int, enough func(int) bool) int {
	low, high := 0, min(guess, most)
	for !enough(high) {
		if high == most {
			return -1
		}
		low, high = high, min(2*high, most)
	}
	for high-low > 1 {
		if middle := (low + high) / 2; enough(middle) {
			high = middle
		} else {
			low = middle
		}
	}
	return high
}
