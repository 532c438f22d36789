package odds

import (
	"context"
	"slices"

	"muster/domain/army"
	"muster/domain/battle"
)

const (
	// evenWithin is how near two chances of winning must be for an even fight.
	evenWithin = 0.005
	maxMen     = 1_000_000
)

// Shortfall is what the weaker side lacks for an even fight, with normal orders.
type Shortfall struct {
	Side battle.Side
	// Stalemate marks a fight that is even only because neither side can win it today.
	Stalemate bool
	// AP is 0 if the fight is even as it is, and -1 if no army would be enough.
	AP int
	// Units has, before a battle begins, the men who would do instead: those of any one unit.
	Units []ExtraMen
}

// ExtraMen is more men for a unit.
type ExtraMen struct {
	Unit string
	Men  int
}

// Shortfall finds the least that brings the weaker side's chance of winning
// within half a point in a hundred of the enemy's.
func (m Matchup) Shortfall(ctx context.Context) (short Shortfall, err error) {
	p := m.Position().WithNormalOrders()
	known := forecastCache{}
	f, err := known.day(ctx, p)
	if f.Wins[battle.Defender] < f.Wins[battle.Attacker] {
		short.Side = battle.Defender
	}
	s := short.Side
	// After an error every position counts as even, which ends the searches.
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
	short.AP = leastEnough(army.MaxAP, 16*p.Scale, func(ap int) bool {
		more := p
		more.Sides[s].AP += ap
		return even(more)
	})
	if m.inputs == nil || short.AP < 0 {
		return short, err
	}
	for i, u := range m.inputs.Forces[s].Units {
		// Men change the odds of headcount and the worth of walls too, so the battle is opened afresh.
		men := leastEnough(maxMen, short.AP, func(men int) bool {
			grown := *u
			grown.Present += men
			inputs := *m.inputs
			inputs.Forces[s].Units = slices.Clone(inputs.Forces[s].Units)
			inputs.Forces[s].Units[i] = &grown
			more, refusal := Planned(m.Plan, inputs)
			return refusal == nil && even(more.Position())
		})
		if men > 0 {
			short.Units = append(short.Units, ExtraMen{u.Name, men})
		}
	}
	return short, err
}

// leastEnough finds the least number from 1 to most that is enough, or -1, starting from a guess.
func leastEnough(most, guess int, enough func(int) bool) int {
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
