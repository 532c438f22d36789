package odds

import (
	"context"
	"math"
)

const (
	// Playings is the most fights that an estimate needs for each of its chances to be within fightMargin.
	Playings    = 2500
	fightMargin = 0.02
	// playingsPerCount bounds the fights played with each number of foes, in the search for an even fight.
	playingsPerCount = 800
	// clearLead is the difference between the sides' chances, as of 65% and 35%, past which no fight is called even.
	clearLead = 0.3
)

// Contest is a duel, melee or skirmish whose odds are wanted. The outcomes of its Trial are each side's victory, and last a draw.
type Contest struct {
	Trial
	// Foes is set if the fight has yet to be joined, and one side is all of a kind.
	Foes *LikeFoes
}

// Forecast plays the contest until every chance is within two points, or so many times. progress is as for Estimate.
func (c Contest) Forecast(ctx context.Context, playings int, progress func(Tally)) (Tally, error) {
	c.Fights = min(c.Fights, playings)
	c.Enough = func(t Tally) bool { return t.WidestMargin() <= fightMargin }
	return Estimate(ctx, c.Trial, progress)
}

// LikeFoes is a side that is all of a kind, and so might have more or fewer on it.
type LikeFoes struct {
	// Kind names one of them, such as "Orc".
	Kind string
	Side int
	// Count is how many there are, and Most how many the melee has room for.
	Count, Most int
	// With is the same melee with another number of them.
	With func(count int) (Trial, error)
}

// EvenFight is the number of like foes that comes nearest to an even chance.
type EvenFight struct {
	Kind  string
	Count int
	// TooMany is set if even one would clearly win, and TooFew if as many as there is room for would clearly lose.
	TooMany, TooFew bool
}

// EvenFight doubles or halves the number of foes until the advantage changes sides, and then closes in on where it does.
func (f *LikeFoes) EvenFight(ctx context.Context, playings int) (EvenFight, error) {
	// The foes are behind with few of them and ahead with many. The first bounds are numbers that cannot be fought.
	few, many := 0, f.Most+1
	leads := map[int]float64{few: math.Inf(-1), many: math.Inf(1)}
	for count := f.Count; many-few > 1; {
		lead, err := f.lead(ctx, count, playings)
		if err != nil {
			return EvenFight{}, err
		}
		leads[count] = lead
		if lead < 0 {
			few = count
		} else {
			many = count
		}
		count = (few + many) / 2
		if many > f.Most {
			count = min(2*few, f.Most)
		}
	}
	even := EvenFight{Kind: f.Kind, Count: many}
	if -leads[few] < leads[many] {
		even.Count = few
	}
	even.TooMany = few == 0 && leads[many] > clearLead
	even.TooFew = few == f.Most && -leads[few] > clearLead
	return even, nil
}

// lead is by how much the foes' chance passes the other side's. It stops playing once it is plain which is ahead.
func (f *LikeFoes) lead(ctx context.Context, count, playings int) (float64, error) {
	trial, err := f.With(count)
	if err != nil {
		return 0, err
	}
	lead := func(t Tally) float64 { return t.Chance(f.Side) - t.Chance(1-f.Side) }
	trial.Fights = min(playings, playingsPerCount)
	trial.Enough = func(t Tally) bool { return math.Abs(lead(t)) > 3*t.Margin(f.Side) }
	tally, err := Estimate(ctx, trial, nil)
	return lead(tally), err
}
