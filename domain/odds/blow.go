package odds

import (
	"context"
	"errors"
	"slices"

	"muster/domain/ask"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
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
	err := enumerate(ctx, d, thrown, 1, func(s d20.Stroke, chance float64) {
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

// enumerate plays the next attack with every total of every die that it asks for,
// and gives visit each result with its chance. Choices take the proposal.
func enumerate(ctx context.Context, d *duel.Duel, answers []ask.Answer, chance float64, visit func(d20.Stroke, float64)) error {
	t := ask.Resume(answers, ask.Source{Mode: ask.AllThrown})
	result, err := d.ForecastAttack(t)
	if !errors.Is(err, ask.ErrWaiting) {
		if err == nil {
			visit(result, chance)
		}
		return err
	}
	pending := t.Pending()
	q := pending.Open[0]
	for i, r := range distribution(q.Dice) {
		answer := ask.Answer{Question: q, Pips: q.Dice.FewestPips() + i, Choice: q.Proposal}
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := enumerate(ctx, d, append(slices.Clip(pending.Answers), answer), chance*r.chance, visit); err != nil {
			return err
		}
	}
	return nil
}
