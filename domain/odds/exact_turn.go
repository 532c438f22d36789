package odds

import (
	"context"
	"slices"
)

// source is some states of the turn before that share an edge.
type source struct {
	strip
	*kernel
}

// spread applies a ray's taps, which run outward, so the first to miss the grid is the last to try.
//
//go:norace
func (s *strip) spread(g *grid, into plane, taps []tap) {
	for i := range taps {
		t := &taps[i]
		landing := g.landing(into, s.from[0]+t.by[0], s.from[1]+t.by[1], len(s.chances))
		if landing == nil {
			return
		}
		addTimes(landing, s.chances, t.weight)
	}
}

// playLater plays a turn with no orders from every state at once.
//
// Only states in which both sides stand are kept. What becomes of the rest
// follows from each side's losses taken alone: the chance that the attacker
// stands with some loss, less the chance that both stand with that loss, is the
// chance that the attacker has won with it.
func (d *exactForecast) playLater(ctx context.Context, last bool) error {
	old, oldLayers := d.grid, d.layers
	if old.cells() == 0 {
		return nil
	}
	kernels := d.kernelsFor(oldLayers)
	var reach box
	var fighting float64
	for i, l := range oldLayers {
		fighting += sum(l.margins[0])
		for _, k := range slices.Compact(slices.Clone(kernels[i])) {
			reach = reach.including(k.reach.low).including(k.reach.last())
		}
	}
	if err := d.startGrid(box{old.low.plus(reach.low), old.high.plus(reach.last())}); err != nil {
		return err
	}
	if last {
		d.playLast(fighting, old, oldLayers, kernels)
		return nil
	}
	drawn := d.carryDeadlocks(old, oldLayers, kernels)
	sources, standing := d.gatherSources(old, oldLayers, kernels)
	if err := d.carryWins(ctx, sources); err != nil {
		return err
	}
	for _, l := range oldLayers {
		d.spare = append(d.spare, l.plane)
	}
	d.updateMargins()
	d.recordEndings(fighting, standing, drawn)
	return nil
}

// kernelsFor finds the turn for each diagonal of each layer.
func (d *exactForecast) kernelsFor(layers []*layer) [][]*kernel {
	edges := make([]int, len(d.grid.runs))
	p := d.from.WithNormalOrders()
	for i, r := range d.grid.runs {
		if i > 0 && !apOnRoll(p) {
			edges[i] = edges[0]
			continue
		}
		for s, lost := range (losses{r.low, r.low - d.grid.first - i}) {
			f := &p.Sides[s]
			f.AP = d.from.Sides[s].AP - lost*p.Scale
			f.Demoralised = false
			f.OneTurn = 0
		}
		edges[i] = p.Edge()
	}
	kernels := make([][]*kernel, len(layers))
	for i, l := range layers {
		kernels[i] = make([]*kernel, len(edges))
		for j, edge := range edges {
			if j > 0 && edge == edges[j-1] {
				kernels[i][j] = kernels[i][j-1]
			} else {
				kernels[i][j] = d.kernel(edge + l.edge)
			}
		}
	}
	return kernels
}

// carryDeadlocks carries over the states whose turn is a deadlock, and returns the
// margins of those for which that is a draw.
func (d *exactForecast) carryDeadlocks(old *grid, layers []*layer, kernels [][]*kernel) [2][]float64 {
	drawn := d.blankPlane()
	for i, l := range layers {
		into := drawn
		if next, draw := d.deadlocked(l.mood); !draw {
			into = d.layerFor(next).plane
		}
		for j, k := range kernels[i] {
			if s := old.strip(l.plane, j); k.deadlock > 0 {
				addTimes(d.grid.landing(into, s.from[0], s.from[1], len(s.chances)), s.chances, k.deadlock)
			}
		}
	}
	d.spare = append(d.spare, drawn)
	return d.grid.margins(drawn)
}

// gatherSources merges the layers that differ only in deadlocks, which a turn that is
// won forgets, and lists their diagonals. It also works out each side's chance
// of standing with each loss after the turn, whatever becomes of the other.
func (d *exactForecast) gatherSources(old *grid, layers []*layer, kernels [][]*kernel) (sources []source, standing [2][]float64) {
	for s := range standing {
		standing[s] = make([]float64, max(d.grid.high[s]-d.grid.low[s], 0))
	}
	addAlone := func(s, from int, chances []float64, k *kernel) {
		for _, t := range k.alone[s] {
			if at := from + t.by[s] - d.grid.low[s]; at < len(standing[s]) {
				addTimes(standing[s][at:min(at+len(chances), len(standing[s]))], chances, t.weight)
			}
		}
	}
	var leading []int
	edgeVaries := apOnRoll(d.from)
	for i, l := range layers {
		if !edgeVaries {
			addAlone(0, old.low[0], l.margins[0], kernels[i][0])
			addAlone(1, old.low[1], l.margins[1], kernels[i][0])
		}
		if first := slices.IndexFunc(layers, func(other *layer) bool { return other.edge == l.edge }); first < i {
			addTimes(layers[first].plane, l.plane, 1)
		} else {
			leading = append(leading, i)
		}
	}
	for j := range old.runs {
		for _, i := range leading {
			s := source{old.strip(layers[i].plane, j), kernels[i][j]}
			sources = append(sources, s)
			if edgeVaries {
				addAlone(0, s.from[0], s.chances, s.kernel)
				addAlone(1, s.from[1], s.chances, s.kernel)
			}
		}
	}
	// Two running sums undo the second difference.
	for _, chances := range slices.Repeat(standing[:], 2) {
		for i := 1; i < len(chances); i++ {
			chances[i] += chances[i-1]
		}
	}
	return sources, standing
}

// carryWins carries over the states whose turn is won, a ray at a time.
func (d *exactForecast) carryWins(ctx context.Context, sources []source) error {
	for i, r := range d.rays {
		if err := ctx.Err(); err != nil {
			return err
		}
		scratch := d.blankPlane()
		for j := range sources {
			sources[j].spread(d.grid, scratch, sources[j].taps[i])
		}
		d.grid.runningSum(scratch, r.step)
		d.grid.runningSum(scratch, r.step)
		addTimes(d.layerFor(r.mood).plane, scratch, 1)
		d.spare = append(d.spare, scratch)
	}
	return nil
}

// recordEndings records the days that the turn has ended, out of the chance that it was fought at all.
func (d *exactForecast) recordEndings(fought float64, standing, drawn [2][]float64) {
	draw := d.recordStanding(drawn, d.daylight)
	bothFall := fought - draw
	for _, l := range d.layers {
		bothFall -= sum(l.margins[0])
	}
	var wins [2]float64
	for s, alone := range standing {
		addTimes(alone, drawn[s], -1)
		for _, l := range d.layers {
			addTimes(alone, l.margins[s], -1)
		}
		if d.mayBeDestroyed(1 - s) {
			d.recordLosses(s, alone, d.daylight)
			wins[s] = sum(alone)
		}
		bothFall -= wins[s]
	}
	if !d.mayBeDestroyed(0) || !d.mayBeDestroyed(1) {
		bothFall = 0
	}
	d.draw += d.daylight * (draw + bothFall)
	for s := range wins {
		d.wins[s] += d.daylight * wins[s]
		d.lost[s][d.from.Sides[s].AP] += d.daylight * (wins[1-s] + bothFall)
	}
}

// mayBeDestroyed reports whether a side may have been destroyed by now. If not, a
// difference that says so is only rounding, which a vast army would magnify.
func (d *exactForecast) mayBeDestroyed(s int) bool { return d.grid.high[s] == d.fatal[s] }
