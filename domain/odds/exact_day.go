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
	// maxCells bounds the memory of one turn, and mostWork the cells of all turns together.
	maxCells = 1_100_000
	maxWork  = 5_500_000
	maxEdge  = 20_000
	// maxOnRoll bounds either side's AP over the scale, where that is added to the roll.
	maxOnRoll = 1000
	// maxDesperate bounds the totals that the dice of desperate losses can show.
	maxDesperate = 40
)

// exactForecast is an exact forecast being worked out, a turn at a time. It has the chance of every state in which
// the fighting goes on, and a ledger of the days that have ended. A state is a mood and both sides' losses.
type exactForecast struct {
	from battle.Position
	*laterTurns
	*ledger
	// fatal is the losses that destroy each side.
	fatal losses
	// daylight is the share of days on which night has yet to fall. It weights everything put in the ledger.
	daylight float64
	grid     *grid
	layers   []*layer
	// spare has planes to use again.
	spare []plane
	// work counts the cells of all turns so far.
	work int
}

// layer is the states in one mood.
type layer struct {
	mood
	plane plane
	// margins has the chance of each loss for each side taken alone.
	margins [2][]float64
}

func exactDay(ctx context.Context, p battle.Position) (Forecast, error) {
	edgeBound := abs(p.Sides[0].Lasting-p.Sides[1].Lasting) + abs(p.Rules.Demoralised)
	if apOnRoll(p) {
		strongest := max(p.Sides[0].AP, p.Sides[1].AP) / p.Scale
		if strongest > maxOnRoll {
			return Forecast{}, errTooLarge
		}
		edgeBound += strongest
	}
	if edgeBound > maxEdge {
		return Forecast{}, errTooLarge
	}
	later, repeats := newLaterTurns(p, edgeBound)
	if !repeats {
		return Forecast{}, errTooLarge
	}
	d := &exactForecast{from: p, laterTurns: later, ledger: newLedger(), fatal: fatalLosses(p), daylight: 1}
	nightfalls := nightfallChances(p)
	for turn, chance := range nightfalls {
		var err error
		if turn == 0 {
			err = d.playFirst()
		} else {
			err = d.playLater(ctx, turn == len(nightfalls)-1)
		}
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return Forecast{}, err
		}
		for _, l := range d.layers {
			d.nightfall += chance * d.recordStanding(l.margins, chance)
		}
		d.daylight -= chance
	}
	return d.forecast(p), nil
}
func abs(n int) int { return max(n, -n) }

// nightfallChances is the chance that night falls after the coming turn, after the next, and so on.
func nightfallChances(p battle.Position) (chances []float64) {
	add := func(p battle.Position, chance float64) {
		left := max(p.Rules.TurnsADay-p.Turn, 1)
		for len(chances) < left {
			chances = append(chances, 0)
		}
		chances[left-1] += chance
	}
	if !p.Unprepared {
		add(p, 1)
		return chances
	}
	for _, r := range distribution(p.Rules.Preparation) {
		add(p.AfterPreparation(r.total), r.chance)
	}
	return chances
}

// playFirst tries every throw of the coming turn, the only one that may have orders.
func (d *exactForecast) playFirst() error {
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
		desperate[s] = distribution(dice.Expr{})
		if f.Order == battle.Desperate {
			desperate[s] = distribution(d.from.Rules.DesperateLoss)
		}
		if len(desperate[s]) > maxDesperate || desperate[s][0].total < 0 {
			return errTooLarge
		}
	}
	edge := d.from.Edge()
	for _, r := range d.rays {
		for gap := -widestGap; gap <= widestGap; gap++ {
			// A deadlock is counted with the attacker's wins.
			t := battle.TurnDice{Lead: edge + gap, Rally: r.throw.Rally}
			if attackerWins := t.Lead >= 0; attackerWins != (r.throw.Lead > 0) {
				continue
			}
			for _, a := range desperate[0] {
				for _, b := range desperate[1] {
					t.Desperate = [2]int{a.total, b.total}
					after := d.from.AfterTurn(t)
					chance := r.chance * a.chance * b.chance * float64(ways(gap)) / throws
					if after.Outcome != battle.Ongoing && after.Outcome != battle.Nightfall {
						d.record(d.from, after, chance)
						continue
					}
					s := state{d.moodOf(after), d.fatal.minus(fatalLosses(after)), chance}
					states = append(states, s)
					reach = reach.including(s.losses)
				}
			}
		}
	}
	if err := d.startGrid(reach); err != nil {
		return err
	}
	for _, s := range states {
		d.layerFor(s.mood).plane[d.grid.index(s.losses)] += s.chance
	}
	d.updateMargins()
	return nil
}

// startGrid starts a turn with no states, on a grid of the losses in a box that destroy neither side.
func (d *exactForecast) startGrid(b box) error {
	b.high = losses{min(b.high[0], d.fatal[0]), min(b.high[1], d.fatal[1])}
	d.work += b.cells()
	if b.cells() > maxCells || d.work > maxWork {
		return errTooLarge
	}
	d.grid = newGrid(b)
	d.layers = nil
	return nil
}

func (d *exactForecast) blankPlane() plane {
	cells := d.grid.cells()
	for len(d.spare) > 0 {
		p := d.spare[len(d.spare)-1]
		d.spare = d.spare[:len(d.spare)-1]
		if cap(p) >= cells {
			clear(p[:cells])
			return p[:cells]
		}
	}
	return make(plane, cells)
}

func (d *exactForecast) layerFor(m mood) *layer {
	if i := slices.IndexFunc(d.layers, func(l *layer) bool { return l.mood == m }); i >= 0 {
		return d.layers[i]
	}
	l := &layer{mood: m, plane: d.blankPlane()}
	d.layers = append(d.layers, l)
	return l
}

func (d *exactForecast) updateMargins() {
	for _, l := range d.layers {
		l.margins = d.grid.margins(l.plane)
	}
}

// recordStanding records the losses of days that end with both sides in the field, and returns their chance.
func (d *exactForecast) recordStanding(margins [2][]float64, weight float64) float64 {
	if weight == 0 {
		return 0
	}
	for s := range margins {
		d.recordLosses(s, margins[s], weight)
	}
	return sum(margins[0])
}

// recordLosses records the chance of each loss for a side that still stands, from the grid's least loss up.
func (d *exactForecast) recordLosses(s int, chances []float64, weight float64) {
	for i, chance := range chances {
		d.lost[s][(d.grid.low[s]+i)*d.from.Scale] += weight * chance
	}
}
