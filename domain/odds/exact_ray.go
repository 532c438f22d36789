package odds

import (
	"slices"

	"muster/domain/battle"
)

// A turn could move each cell's chance to some 800 others: 199 leads, by four
// ways for the rallies to go. But fix the winner and the rallies, and the
// losses lie along a ray, repeating one step every few points of lead, while
// the chance of a lead is a triangle. The second difference of such a thing
// along its step is zero but for a few taps at the triangle's corners. So a turn
// applies only the taps, and two running sums along the step restore the rest.
//
// Rays, steps and moods are all found by playing turns on a battle.Position.

// mood is what one turn hands on to the next, apart from losses.
type mood struct {
	// edge is the attacker's, from morale alone.
	edge      int
	deadlocks int
}

// ray is the turns that one side wins, with the rallies going one way.
type ray struct {
	throw  battle.TurnDice // with a lead of 1 or -1
	chance float64         // of those rallies
	mood   mood
	// lost has the losses for each gap from 0, which is unused. They grow by step every period.
	lost   []losses
	period int
	step   losses
}

// tap moves a share of a cell's chance by some losses.
type tap struct {
	by     losses
	weight float64
}

// kernel is a turn at one edge.
type kernel struct {
	edge int
	// taps has the taps of each ray.
	taps [][]tap
	// alone has the taps of each side's losses taken alone, whose step is 1.
	alone [2][]tap
	// reach holds every loss that the turn can bring.
	reach    box
	deadlock float64
}

// laterTurns is the turns of a day after the first, when no order or passing modifier is left.
type laterTurns struct {
	// probe is a position that no one turn can end by losses, at scale 1.
	probe   battle.Position
	rays    []*ray
	kernels map[int]*kernel
	// morale has the edge that comes of which sides are demoralised.
	morale map[[2]bool]int
}

const (
	unlimitedAP   = 1 << 30
	longestPeriod = 8
)

// newLaterTurns prepares for any edge up to edgeBound either way. It reports false if the
// losses do not repeat, as the running sums need.
func newLaterTurns(p battle.Position, edgeBound int) (*laterTurns, bool) {
	t := &laterTurns{kernels: map[int]*kernel{}, morale: map[[2]bool]int{}}
	t.probe = battle.Position{Rules: p.Rules, Scale: 1, Outcome: battle.Ongoing}
	for s, f := range p.Sides {
		t.probe.Sides[s] = battle.SidePosition{AP: unlimitedAP, HasLeader: f.HasLeader, Cha: f.Cha}
	}
	for _, lead := range []int{1, -1} {
		for _, a := range rallyOutcomes(p.Sides[battle.Attacker]) {
			for _, d := range rallyOutcomes(p.Sides[battle.Defender]) {
				r := &ray{throw: battle.TurnDice{Lead: lead, Rally: [2]int{a.total, d.total}}, chance: a.chance * d.chance}
				r.mood = t.moodOf(t.probe.AfterTurn(r.throw))
				if !r.trace(t.probe, edgeBound+widestGap+2*longestPeriod) {
					return nil, false
				}
				t.rays = append(t.rays, r)
			}
		}
	}
	return t, true
}

func (t *laterTurns) moodOf(p battle.Position) mood {
	demoralised := [2]bool{p.Sides[0].Demoralised, p.Sides[1].Demoralised}
	edge, known := t.morale[demoralised]
	if !known {
		probe := t.probe
		probe.Sides[0].Demoralised, probe.Sides[1].Demoralised = demoralised[0], demoralised[1]
		edge = probe.Edge()
		t.morale[demoralised] = edge
	}
	return mood{edge, p.Deadlocks}
}

// deadlocked is the mood after one more deadlock, and whether that is a draw.
func (t *laterTurns) deadlocked(m mood) (next mood, draw bool) {
	probe := t.probe
	probe.Deadlocks = m.deadlocks
	probe = probe.AfterTurn(battle.TurnDice{})
	return t.moodOf(probe), probe.Outcome == battle.Draw
}

// trace fills in the ray's losses up to the widest gap, and reports whether they repeat.
func (r *ray) trace(probe battle.Position, widest int) bool {
	r.lost = make([]losses, widest+1)
	throw := r.throw
	for gap := 1; gap <= widest; gap++ {
		throw.Lead = gap * r.throw.Lead
		after := probe.AfterTurn(throw)
		r.lost[gap] = losses{unlimitedAP - after.Sides[0].AP, unlimitedAP - after.Sides[1].AP}
	}
	for r.period = 1; r.period <= longestPeriod; r.period++ {
		r.step = r.lost[1+r.period].minus(r.lost[1])
		gap := 1
		for gap+r.period <= widest && r.lost[gap+r.period] == r.lost[gap].plus(r.step) {
			gap++
		}
		if gap+r.period > widest {
			return true
		}
	}
	return false
}

// gaps are the least and the most by which the ray's side can win at an edge.
func (r *ray) gaps(edge int) (least, most int) {
	edge *= r.throw.Lead
	return max(edge-widestGap, 1), edge + widestGap
}

// ways counts the throws in which the ray's side wins by a gap.
func (r *ray) ways(edge, gap int) int {
	if gap < 1 {
		return 0
	}
	return ways(gap*r.throw.Lead - edge)
}

// taps is the ray's second difference at an edge. It is taken in whole numbers, so that all but the corners are exactly zero.
func (r *ray) taps(edge int) (taps []tap) {
	least, most := r.gaps(edge)
	if most < least {
		return nil
	}
	last := most + 2*r.period
	for gap := least; gap <= last; {
		by := r.lost[gap]
		weight := 0
		for ; gap <= last && r.lost[gap] == by; gap++ {
			weight += r.ways(edge, gap) - 2*r.ways(edge, gap-r.period) + r.ways(edge, gap-2*r.period)
		}
		if weight != 0 {
			taps = append(taps, tap{by, float64(weight) * r.chance / throws})
		}
	}
	return taps
}

func (t *laterTurns) kernel(edge int) *kernel {
	if k := t.kernels[edge]; k != nil {
		return k
	}
	k := &kernel{edge: edge, deadlock: float64(ways(edge)) / throws}
	t.kernels[edge] = k
	if k.deadlock > 0 {
		k.reach = k.reach.including(losses{})
		k.addAlone(0, 0, []int{ways(edge)}, 1)
		k.addAlone(1, 0, []int{ways(edge)}, 1)
	}
	for _, r := range t.rays {
		k.taps = append(k.taps, r.taps(edge))
		least, most := r.gaps(edge)
		if most < least {
			continue
		}
		k.reach = k.reach.including(r.lost[least]).including(r.lost[most])
		for s := range k.alone {
			from := r.lost[least][s]
			counts := make([]int, r.lost[most][s]-from+1)
			for gap := least; gap <= most; gap++ {
				counts[r.lost[gap][s]-from] += r.ways(edge, gap)
			}
			k.addAlone(s, from, counts, r.chance)
		}
	}
	return k
}

// addAlone adds the second difference of the throws that cost a side each loss from the least up.
func (k *kernel) addAlone(s, least int, counts []int, chance float64) {
	var before, twoBefore int
	for i, count := range append(counts, 0, 0) {
		if weight := count - 2*before + twoBefore; weight != 0 {
			var by losses
			by[s] = least + i
			at := slices.IndexFunc(k.alone[s], func(t tap) bool { return t.by == by })
			if at < 0 {
				at = len(k.alone[s])
				k.alone[s] = append(k.alone[s], tap{by: by})
			}
			k.alone[s][at].weight += float64(weight) * chance / throws
		}
		before, twoBefore = count, before
	}
}
