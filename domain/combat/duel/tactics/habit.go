package tactics

import "slices"

const (
	// memory is how many of a foe's plots are remembered, and longestCycle the most rounds in a pattern that can be noticed.
	memory       = 12
	longestCycle = 4
	// A habit is trusted by the steps that it would have saved: not at all for the first, and wholly after so many more.
	stepsToBeSure = 8
	// hindsight is the steps that the best square saves by luck alone, when it is picked after the event.
	hindsight = 4
)

// Seen is a plot that has been revealed.
type Seen struct {
	Position uint8 `json:"position,omitzero"`
	Defence  uint8 `json:"defence,omitzero"`
	Guess    uint8 `json:"guess,omitzero"`
	Attack   uint8 `json:"attack,omitzero"`
}

// Record is a duelist's latest plots, as anyone who faced them has seen.
type Record struct {
	// Plots is a ring, in which each takes the place of the oldest. Count is how many there have been.
	Plots [memory]Seen `json:"plots,omitzero"`
	Count uint         `json:"count,omitzero"`
}

// Add notes one more plot.
func (r *Record) Add(plot Seen) {
	r.Plots[r.Count%memory] = plot
	r.Count++
}

// Shows reports whether any remembered plot has an attack.
func (r *Record) Shows(attack int) bool {
	return slices.ContainsFunc(r.Plots[:min(r.Count, memory)], func(plot Seen) bool { return int(plot.Attack) == attack })
}

// trail is one part of each remembered plot, the latest first.
type trail struct {
	parts  [memory]int
	length int
}

// trails parts a record into positions, guesses and pairs of a defence and an attack.
func (r *Record) trails() (positions, guesses, pairs trail) {
	length := min(r.Count, memory)
	for i := range length {
		plot := r.Plots[(r.Count-1-i)%memory]
		// The remainders keep a damaged record in bounds.
		positions.parts[i] = int(plot.Position % Positions)
		guesses.parts[i] = int(plot.Guess % Positions)
		pairs.parts[i] = int(plot.Defence%Defences)*Attacks + int(plot.Attack%Attacks)
	}
	positions.length = int(length)
	guesses.length = int(length)
	pairs.length = int(length)
	return positions, guesses, pairs
}

// Habit is a pattern in one part of a foe's plots.
type Habit struct {
	// Next is what it foretells.
	Next int
	// Cycle is every how many rounds the foe repeats themselves. It is 0 if they merely keep near one square.
	Cycle int
	// Saved is the steps by which trusting it would have bettered a typical guess, over the plots remembered.
	// A foe who lays a false trail and breaks it drives this down, and so is not believed for long.
	Saved int
}

// Trust is how often the habit is acted on, from 0 to 1.
func (h Habit) Trust() float64 { return float64(min(max(h.Saved-1, 0), stepsToBeSure)) / stepsToBeSure }

// PositionHabit is the best pattern in where a duelist has moved.
func (b *Board) PositionHabit(r *Record) Habit {
	positions, _, _ := r.trails()
	return b.squareHabit(&positions)
}

func (b *Board) squareHabit(t *trail) (best Habit) {
	for cycle := 1; cycle <= longestCycle; cycle++ {
		saved := 0
		for i := cycle; i < t.length; i++ {
			saved += b.TypicalMiss - b.Steps[t.parts[i]][t.parts[i-cycle]]
		}
		if saved > best.Saved {
			best = Habit{Next: t.parts[cycle-1], Cycle: cycle, Saved: saved}
		}
	}
	var missed [Positions]int
	for _, square := range t.parts[:t.length] {
		for guess, steps := range &b.Steps[square] {
			missed[guess] += steps
		}
	}
	for guess, steps := range missed {
		if saved := t.length*b.TypicalMiss - steps - hindsight; saved > best.Saved {
			best = Habit{Next: guess, Saved: saved}
		}
	}
	return best
}

// pairHabit is the best pattern in a duelist's defences and attacks. A repeat counts as two steps saved, and a change as two lost.
func pairHabit(t *trail) (best Habit) {
	for cycle := 1; cycle <= longestCycle; cycle++ {
		saved := 0
		for i := cycle; i < t.length; i++ {
			if t.parts[i] == t.parts[i-cycle] {
				saved += 2
			} else {
				saved -= 2
			}
		}
		if saved > best.Saved {
			best = Habit{Next: t.parts[cycle-1], Cycle: cycle, Saved: saved}
		}
	}
	return best
}
