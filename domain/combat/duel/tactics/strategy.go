package tactics

import (
	"slices"

	"muster/domain/dice"
)

// Stance is a position with one of the forms that it allows.
type Stance struct{ Position, Form int }

// Share is how often a stance is taken.
type Share struct {
	Stance
	Chance float64
}

// Strategy is a mixture of stances, and one of guesses that is drawn apart from it.
type Strategy struct {
	Stances []Share
	Guesses [Positions]float64
}

// PositionChances is how often the strategy moves to each position.
func (s *Strategy) PositionChances() (chances [Positions]float64) {
	for _, share := range s.Stances {
		chances[share.Position] += share.Chance
	}
	return chances
}

// formShare is how often a form is used, from whatever position.
type formShare struct {
	form   int
	chance float64
}

func (s *Strategy) formShares() (shares []formShare) {
	for _, share := range s.Stances {
		i := slices.IndexFunc(shares, func(f formShare) bool { return f.form == share.Form })
		if i < 0 {
			i = len(shares)
			shares = append(shares, formShare{form: share.Form})
		}
		shares[i].chance += share.Chance
	}
	return shares
}

func (s *Strategy) drawStance(g *dice.Generator) Stance {
	left := g.Fraction()
	for _, share := range s.Stances {
		left -= share.Chance
		if left < 0 {
			return share.Stance
		}
	}
	return s.Stances[0].Stance
}

func (s *Strategy) drawGuess(g *dice.Generator) int {
	left := g.Fraction()
	for guess, chance := range s.Guesses {
		left -= chance
		if left < 0 {
			return guess
		}
	}
	return highest(s.Guesses[:])
}

// normalise makes some shares add up to 1.
func normalise(shares []Share) []Share {
	total := 0.0
	for _, share := range shares {
		total += share.Chance
	}
	for i := range shares {
		shares[i].Chance /= total
	}
	return shares
}

// highest is the place of the first of the greatest figures.
func highest(figures []float64) int { return slices.Index(figures, slices.Max(figures)) }

// Replies is what each part of a plot is worth against some strategy. A whole plot is worth the sum of its parts.
type Replies struct {
	Positions, Guesses [Positions]float64
	Forms              []float64
}

// RepliesTo values all that a side can do against a strategy of the foe's.
func (g *Game) RepliesTo(side int, foe *Strategy) Replies {
	r := Replies{Forms: make([]float64, len(g.Fencers[side].Forms))}
	for _, theirs := range foe.formShares() {
		for form := range r.Forms {
			r.Forms[form] += float64(theirs.chance * g.Payoff(side, form, theirs.form))
		}
	}
	positions := foe.PositionChances()
	g.sumAim(side, 1, positions[:], r.Guesses[:])
	g.sumAim(1-side, -1, foe.Guesses[:], r.Positions[:])
	return r
}

// sumAim sets each square's total to the mean worth, with a sign, of a side's aim between that square and a mixture of others.
func (g *Game) sumAim(side int, sign float64, mixture, totals []float64) {
	var aim [MostSteps + 1]float64
	for steps := range aim {
		aim[steps] = sign * g.AimWorth(side, steps)
	}
	clear(totals)
	for from, chance := range mixture {
		if chance == 0 {
			continue
		}
		for to, steps := range &g.Steps[from] {
			totals[to] += float64(chance * aim[steps])
		}
	}
}

// bestPlaced is what each of a side's forms is worth from the best position that allows it.
func (g *Game) bestPlaced(side int, r *Replies) []float64 {
	const barred = -1e9
	var bestPosition [Attacks]float64
	for attack := range bestPosition {
		bestPosition[attack] = barred
		for position, worth := range r.Positions {
			if g.Allows[position][attack] {
				bestPosition[attack] = max(bestPosition[attack], worth)
			}
		}
	}
	worths := slices.Clone(r.Forms)
	for form := range worths {
		worths[form] += bestPosition[g.Fencers[side].Forms[form].Attack]
	}
	return worths
}

// BestWorth is what the best of a side's replies is worth.
func (g *Game) BestWorth(side int, r *Replies) float64 {
	return slices.Max(r.Guesses[:]) + slices.Max(g.bestPlaced(side, r))
}
