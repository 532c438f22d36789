package tactics

import (
	"cmp"
	"slices"
)

const (
	// tolerance is the share of a round's worth that a form must gain to be brought into play.
	tolerance = 0.005
	// promising is the share by which a form may fall short of the best, and still be in play from the start.
	promising = 0.2
	// formsAtOnce is how many forms come into play together, and mostWidenings how often.
	formsAtOnce   = 10
	mostWidenings = 8
)

// equilibrium finds the two strategies that neither side can better.
// Most forms are never worth making. So it solves for the promising ones, and brings in any that would do better until none would.
func (g *Game) equilibrium() (strategies [2]Strategy, inPlay [2][]int) {
	inPlay = [2][]int{g.promisingForms(0), g.promisingForms(1)}
	for range mostWidenings {
		strategies = g.matchRegrets(inPlay, [2]footwork{})
		widened := false
		for side := range inPlay {
			replies := g.RepliesTo(side, &strategies[1-side])
			worths := g.bestPlaced(side, &replies)
			best := slices.MaxFunc(inPlay[side], func(x, y int) int { return cmp.Compare(worths[x], worths[y]) })
			better := formsOver(worths, worths[best]+float64(tolerance*g.RoundWorth))
			inPlay[side] = append(inPlay[side], better...)
			widened = widened || len(better) > 0
		}
		if !widened {
			break
		}
	}
	return strategies, inPlay
}

// promisingForms are those that do well against a plain attack, and one of the best that is itself a plain attack.
func (g *Game) promisingForms(side int) []int {
	forms := g.Fencers[side].Forms
	worths := make([]float64, len(forms))
	plain := 0
	for form := range forms {
		worths[form] = g.Payoff(side, form, 0)
		if forms[form].Attack == forms[0].Attack && worths[form] > worths[plain] {
			plain = form
		}
	}
	chosen := formsOver(worths, slices.Max(worths)-float64(promising*g.RoundWorth))
	if !slices.Contains(chosen, plain) {
		chosen = append(chosen, plain)
	}
	return chosen
}

// formsOver lists the best few forms that are worth more than some figure.
func formsOver(worths []float64, least float64) (forms []int) {
	for form, worth := range worths {
		if worth > least {
			forms = append(forms, form)
		}
	}
	slices.SortStableFunc(forms, func(x, y int) int { return cmp.Compare(worths[y], worths[x]) })
	return forms[:min(len(forms), formsAtOnce)]
}
