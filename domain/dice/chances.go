package dice

// Chances has the chance of every number of pips that the dice can show, the fewest first.
func (e Expr) Chances() []float64 {
	// chances[i] is that of i more pips than there are dice.
	chances := []float64{1}
	count := e.Count
	if e.Sides == 0 {
		count = 0
	}
	for range count {
		next := make([]float64, len(chances)+e.Sides-1)
		window := 0.0
		for i := range next {
			if i < len(chances) {
				window += chances[i]
			}
			if i >= e.Sides {
				window -= chances[i-e.Sides]
			}
			next[i] = max(window, 0) / float64(e.Sides)
		}
		chances = next
	}
	return chances
}
