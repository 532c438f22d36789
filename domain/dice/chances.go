package dice

import "slices"

// Chances has the chance of every number of pips that the dice can show, the fewest first.
func (e Expr) Chances() []float64 {
	if e.Keep != 0 {
		return e.chancesOfKept()
	}
	// chances[i] is that of i more pips than there are dice.
	chances := []float64{1}
	for sides := range e.Each {
		if sides > 0 {
			chances = withAnotherDie(chances, sides)
		}
	}
	return chances
}

func withAnotherDie(chances []float64, sides int) []float64 {
	next := make([]float64, len(chances)+sides-1)
	window := 0.0
	for i := range next {
		if i < len(chances) {
			window += chances[i]
		}
		if i >= sides {
			window -= chances[i-sides]
		}
		next[i] = max(window, 0) / float64(sides)
	}
	return next
}

// chancesOfKept goes through the faces from the highest down, with each number of dice that may show one.
func (e Expr) chancesOfKept() []float64 {
	kept := e.Keep.count()
	// byDice[n][pips] is the chance that just n dice show the faces so far, with those pips on the kept ones.
	byDice := make([][]float64, e.Count+1)
	for n := range byDice {
		byDice[n] = make([]float64, e.MostPips()+1)
	}
	byDice[0][0] = 1
	for face := e.Sides; face >= 1; face-- {
		for n := e.Count - 1; n >= 0; n-- {
			for pips, chance := range byDice[n] {
				for more := 1; n+more <= e.Count && chance > 0; more++ {
					chance = float64(chance*float64(e.Count-n-more+1)) / float64(more*e.Sides)
					byDice[n+more][pips+face*min(more, max(kept-n, 0))] += chance
				}
			}
		}
	}
	chances := byDice[e.Count][kept:]
	if e.Keep < 0 {
		slices.Reverse(chances)
	}
	return chances
}
