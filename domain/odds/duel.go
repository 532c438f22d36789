package odds

import (
	"context"
	"errors"
	"slices"

	"muster/domain/ask"
	"muster/domain/combat/duel"
	"muster/domain/dice"
)

// Blow is the exact odds of one attack in a duel.
type Blow struct {
	Lands, Numbs, Disables float64
	// Tiers has the chance that it opens a pass of each tier, from the first.
	Tiers []float64
}

// NextBlow tries every way that the dice can fall for a duel's next attack,
// given those already thrown. A nil duel has no attack, and so no chances.
func NextBlow(ctx context.Context, d *duel.Duel) (Blow, error) {
	if d == nil {
		return Blow{}, nil
	}
	blow := Blow{Tiers: make([]float64, len(d.Rules.Fencing.Tiers))}
	var thrown []ask.Answer
	if d.Pending != nil {
		thrown = d.Pending.Answers
	}
	err := enumerate(ctx, thrown, 1, d.Foresee, func(s duel.Stroke, chance float64) {
		count := func(total *float64, holds bool) {
			if holds {
				*total += chance
			}
		}
		count(&blow.Lands, s.Lands)
		count(&blow.Numbs, s.Numbs)
		count(&blow.Disables, s.Disables)
		for i := range blow.Tiers {
			count(&blow.Tiers[i], slices.Contains(s.Tiers, i+1))
		}
	})
	return blow, err
}

// enumerate runs a procedure with every total of every die that it asks for,
// and gives visit each result with its chance. Choices take the proposal.
func enumerate[R any](ctx context.Context, answers []ask.Answer, chance float64, play func(*ask.Transcript) (R, error), visit func(R, float64)) error {
	t := ask.Resume(answers, ask.Source{Mode: ask.AllThrown})
	result, err := play(t)
	if !errors.Is(err, ask.ErrWaiting) {
		if err == nil {
			visit(result, chance)
		}
		return err
	}
	sitting := t.Pending()
	q := sitting.Open[0]
	for i, r := range rolls(q.Dice) {
		answer := ask.Answer{Question: q, Pips: q.Dice.Count + i, Choice: q.Proposal}
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := enumerate(ctx, append(slices.Clip(sitting.Answers), answer), chance*r.chance, play, visit); err != nil {
			return err
		}
	}
	return nil
}

// duelsTried keeps an estimate to a few seconds, and its margin near two points in a hundred.
const duelsTried = 2500

// DuelTrial plays a duel that has begun to its end, with Muster plotting and choosing for both.
func DuelTrial(d *duel.Duel) Trial {
	start := d.Unseen()
	return Trial{
		Outcomes: []string{d.Fighter(0).Name + " wins", d.Fighter(1).Name + " wins", "A draw"}, Fights: duelsTried,
		Play: func(g *dice.Generator) (Ending, error) {
			d := start.Clone()
			if err := d.PlayOut(); err != nil {
				return Ending{}, err
			}
			err := d.Proceed(ask.Source{Dice: g, Script: new(ask.Script)})
			ending := Ending{Outcome: int(d.State.Winner), Rounds: d.State.Round - max(start.State.Round-1, 0)}
			if d.State.Outcome == duel.Draw {
				ending.Outcome = 2
			}
			return ending, err
		},
	}
}
