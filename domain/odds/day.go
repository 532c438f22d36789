package odds

import (
	"cmp"
	"context"
	"slices"

	"muster/domain/battle"
	"muster/domain/dice"
)

// Past these limits a day is estimated. Only modifiers in the hundreds, or
// house rules such as a day of twenty turns, come to them.
const (
	// mostCells bounds the memory of one turn, and mostWork the cells of all turns together.
	mostCells = 1_100_000
	mostWork  = 5_500_000
	mostEdge  = 20_000
	// mostDesperate bounds the totals that the dice of desperate losses can show.
	mostDesperate = 40
)

// day is an exact forecast in the making: the chance of every state in which
// the fighting goes on, and a ledger of the rest.
type day struct {
	from battle.Position
	*turns
	*ledger
	// fatal is the losses that destroy each side.
	fatal losses
	// daylight is the share of days on which night has yet to fall, and weighs all that is entered.
	daylight float64
	grid     *grid
	layers   []*layer
	// spare has planes to use again.
	spare []plane
	work  int
}

// layer is the states in one mood.
type layer struct {
	mood
	plane   plane
	margins [2][]float64
}

func exactDay(ctx context.Context, p battle.Position) (Forecast, error) {
	d := &day{from: p, ledger: newLedger(), fatal: points(p), daylight: 1}
	// most is a bound on any later turn's edge.
	most := abs(p.Sides[0].Lasting-p.Sides[1].Lasting) + abs(p.Rules.Demoralised)
	if onRoll(p) {
		strongest := max(p.Sides[0].AP, p.Sides[1].AP) / p.Scale
		if most += strongest; strongest > mostOnRoll {
			return Forecast{}, errVast
		}
	}
	if most > mostEdge {
		return Forecast{}, errVast
	}
	var repeats bool
	if d.turns, repeats = newTurns(p, most); !repeats {
		return Forecast{}, errVast
	}
	dusks := dusks(p)
	for turn, dusk := range dusks {
		var err error
		if turn == 0 {
			err = d.playFirst()
		} else {
			err = d.playLater(ctx, turn == len(dusks)-1)
		}
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return Forecast{}, err
		}
		for _, l := range d.layers {
			d.nightfall += dusk * d.leave(l.margins, dusk)
		}
		d.daylight -= dusk
	}
	return d.forecast(p), nil
}

func abs(n int) int { return max(n, -n) }

// dusks is the chance that night falls after the coming turn, after the next, and so on.
func dusks(p battle.Position) (chances []float64) {
	add := func(p battle.Position, chance float64) {
		left := max(p.Rules.TurnsADay-p.Turn, 1)
		chances = append(chances, make([]float64, max(left-len(chances), 0))...)
		chances[left-1] += chance
	}
	if !p.Unprepared {
		add(p, 1)
		return chances
	}
	for _, r := range rolls(p.Rules.Preparation) {
		add(p.Prepared(r.total), r.chance)
	}
	return chances
}

// playFirst tries every throw of the coming turn, the only one that may have orders.
func (d *day) playFirst() error {
	type state struct {
		mood
		losses
		chance float64
	}
	var (
		states    []state
		reach     box
		desperate [2][]roll
	)
	for s, f := range d.from.Sides {
		if desperate[s] = rolls(dice.Expr{}); f.Order == battle.Desperate {
			desperate[s] = rolls(d.from.Rules.DesperateLoss)
		}
		if len(desperate[s]) > mostDesperate || desperate[s][0].total < 0 {
			return errVast
		}
	}
	edge := d.from.Edge()
	for _, r := range d.rays {
		for gap := -widestGap; gap <= widestGap; gap++ {
			// A deadlock is counted with the attacker's wins.
			t := battle.Throw{Lead: edge + gap, Rally: r.throw.Rally}
			if t.Lead >= 0 != (r.throw.Lead > 0) {
				continue
			}
			for _, a := range desperate[0] {
				for _, b := range desperate[1] {
					t.Desperate = [2]int{a.total, b.total}
					after, chance := d.from.After(t), r.chance*a.chance*b.chance*float64(ways(gap))/throws
					if after.Outcome != battle.Ongoing && after.Outcome != battle.Nightfall {
						d.enter(d.from, after, chance)
						continue
					}
					s := state{d.moodOf(after), d.fatal.minus(points(after)), chance}
					states, reach = append(states, s), reach.holding(s.losses)
				}
			}
		}
	}
	if err := d.lay(reach); err != nil {
		return err
	}
	for _, s := range states {
		d.layer(s.mood).plane[d.grid.index(s.losses)] += s.chance
	}
	d.measure()
	return nil
}

// lay starts a turn's states afresh, on a grid of those in a box that destroy neither side.
func (d *day) lay(b box) error {
	b.high = losses{min(b.high[0], d.fatal[0]), min(b.high[1], d.fatal[1])}
	if d.work += b.cells(); b.cells() > mostCells || d.work > mostWork {
		return errVast
	}
	d.grid, d.layers = newGrid(b), nil
	return nil
}

func (d *day) blank() plane {
	cells := d.grid.cells()
	for len(d.spare) > 0 {
		p := d.spare[len(d.spare)-1]
		if d.spare = d.spare[:len(d.spare)-1]; cap(p) >= cells {
			clear(p[:cells])
			return p[:cells]
		}
	}
	return make(plane, cells)
}

func (d *day) layer(m mood) *layer {
	i := slices.IndexFunc(d.layers, func(l *layer) bool { return l.mood == m })
	if i < 0 {
		i, d.layers = len(d.layers), append(d.layers, &layer{mood: m, plane: d.blank()})
	}
	return d.layers[i]
}

func (d *day) measure() {
	for _, l := range d.layers {
		l.margins = d.grid.margins(l.plane)
	}
}

// leave enters the losses of days that end with both sides in the field, and returns their chance.
func (d *day) leave(margins [2][]float64, weight float64) float64 {
	if weight == 0 {
		return 0
	}
	for s := range margins {
		d.survive(s, margins[s], weight)
	}
	return sum(margins[0])
}

// survive enters a side's losses, which start from the grid's least.
func (d *day) survive(s int, chances []float64, weight float64) {
	for i, chance := range chances {
		d.lost[s][(d.grid.low[s]+i)*d.from.Scale] += weight * chance
	}
}
