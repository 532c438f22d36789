package report

import (
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/rules"
)

// PlotGrid is the dueling plot, with the moves that both sides have seen. It has no Squares outside a duel.
type PlotGrid struct {
	Title   string
	Squares []rules.PlotPosition
	Moves   []PlotMove
}

// PlotMove is the square that a duelist moved to, and the one that they struck at. One who parried has no Strike.
type PlotMove struct {
	Side                 int
	Name, Square, Strike string
}

func (o onlooker) plotGrid(d *duel.Duel) PlotGrid {
	grid := PlotGrid{Title: "The plots as last revealed", Squares: d.Rules.Positions}
	for _, side := range duel.Sides() {
		// Last is set only once a plot is revealed.
		f := d.Fighter(side)
		if f.Last == nil || !o.Sees(f.ID) {
			continue
		}
		move := PlotMove{Side: int(side), Name: f.Name, Square: f.Last.Position}
		if f.Last.Defence != d20.Parry {
			move.Strike = f.Last.Guess
		}
		grid.Moves = append(grid.Moves, move)
	}
	switch {
	case len(grid.Moves) == 0:
		grid.Title = "No plot has been revealed"
	case d.Revealed():
		grid.Title = "This round's plots"
	}
	return grid
}
