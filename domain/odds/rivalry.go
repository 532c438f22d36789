package odds

import (
	"context"

	"muster/domain/dice"
)

// Rivalry is a pupil's fight with a rival, without a subject of study and with it. The pupil is the first side of both trials.
type Rivalry struct {
	Pupil, Rival, Subject string
	// Fight names the kind of fight, such as "South Seas duel".
	Fight         string
	Without, With Trial
	// Warnings say what the pupil could not use with the weapon in hand.
	Warnings []string
}

// Gain is a pupil's estimated chance to win without a subject and with it.
type Gain struct {
	Without, With float64
	// Margin holds for either chance, 19 times in 20.
	Margin float64
	Played int
}

// The outcome of a pair of fights has a bit for each that the pupil wins.
const (
	winsWithout = 1 << iota
	winsWith
	winsBoth = winsWithout | winsWith
)

// Weigh plays so many pairs of fights. The two of a pair have the same dice, so a subject that never comes into play changes nothing.
// progress is given the gain as it firms up, one call at a time.
func (r Rivalry) Weigh(ctx context.Context, playings int, progress func(Gain)) (Gain, error) {
	pairs := Trial{Outcomes: make([]string, winsBoth+1), Fights: playings, Seed: 1, Play: r.playPair}
	tally, err := Estimate(ctx, pairs, func(soFar Tally) { progress(gainOf(soFar)) })
	return gainOf(tally), err
}

func (r Rivalry) playPair(g *dice.Generator) (pair Ending, err error) {
	sameDice := *g
	without, err := r.Without.Play(g)
	if err != nil {
		return Ending{}, err
	}
	with, err := r.With.Play(&sameDice)
	if without.Outcome == 0 {
		pair.Outcome |= winsWithout
	}
	if with.Outcome == 0 {
		pair.Outcome |= winsWith
	}
	return pair, err
}

func gainOf(t Tally) Gain {
	g := Gain{Without: t.Chance(winsWithout) + t.Chance(winsBoth), With: t.Chance(winsWith) + t.Chance(winsBoth), Played: t.Played}
	g.Margin = max(marginOfError(min(g.Without, 1), t.Played), marginOfError(min(g.With, 1), t.Played))
	return g
}
