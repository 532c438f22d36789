package odds

// losses are what the attacker and the defender have lost, in points: AP over the scale.
type losses [2]int

func (l losses) plus(m losses) losses  { return losses{l[0] + m[0], l[1] + m[1]} }
func (l losses) minus(m losses) losses { return losses{l[0] - m[0], l[1] - m[1]} }

// diagonal is how much more the attacker has lost.
func (l losses) diagonal() int { return l[0] - l[1] }

// box is the losses from low up to, but not including, high.
type box struct{ low, high losses }

// including is the box grown to hold some losses. The zero box holds none.
func (b box) including(l losses) box {
	if b == (box{}) {
		return box{l, l.plus(losses{1, 1})}
	}
	for s := range l {
		b.low[s] = min(b.low[s], l[s])
		b.high[s] = max(b.high[s], l[s]+1)
	}
	return b
}

func (b box) cells() int { return max(b.high[0]-b.low[0], 0) * max(b.high[1]-b.low[1], 0) }

// last is the greatest losses in the box.
func (b box) last() losses { return b.high.minus(losses{1, 1}) }

// grid lays a box out a diagonal at a time. Where AP is added to the roll, the
// edge is the same all along a diagonal, so each is one run of memory that
// moves as a whole.
type grid struct {
	box
	// first is the diagonal of runs[0].
	first int
	runs  []run
}

// run is a diagonal: the attacker's losses from low up to high, which start at an index of a plane.
type run struct{ low, high, at int }

// plane is a chance for each cell of a grid.
type plane []float64

func newGrid(b box) *grid {
	g := &grid{box: b, first: b.low[0] - b.high[1] + 1}
	if b.cells() == 0 {
		return g
	}
	at := 0
	for d := g.first; d < b.high[0]-b.low[1]; d++ {
		r := run{max(b.low[0], b.low[1]+d), min(b.high[0], b.high[1]+d), at}
		g.runs = append(g.runs, r)
		at += r.high - r.low
	}
	return g
}

func (g *grid) index(l losses) int {
	r := g.runs[l.diagonal()-g.first]
	return r.at + l[0] - r.low
}

// strip is the chances along one diagonal, from its least losses up.
type strip struct {
	from    losses
	chances []float64
}

func (g *grid) strip(p plane, i int) strip {
	r := g.runs[i]
	return strip{losses{r.low, r.low - g.first - i}, p[r.at : r.at+r.high-r.low]}
}

// landing is the part of p on which n cells of a diagonal fall when the first
// has these losses. That may be beyond the grid, but never short of it. It
// takes plain numbers because Go keeps no array in registers.
//
//go:norace
func (g *grid) landing(p plane, attacker, defender, n int) []float64 {
	n = min(n, g.high[0]-attacker, g.high[1]-defender)
	if n <= 0 {
		return nil
	}
	r := &g.runs[attacker-defender-g.first]
	return p[r.at+attacker-r.low:][:n]
}

// addTimes adds weight x from to as much of it as into has room for. The two
// may overlap. Most of a forecast's time is spent here, hence four at a time.
// Planes never leave their goroutine, so the race detector, which would make
// it twenty times slower, is kept out.
//
//go:norace
func addTimes(into, from []float64, weight float64) {
	from = from[:len(into)]
	i := 0
	for ; i < len(into)-3; i += 4 {
		into[i] += weight * from[i]
		into[i+1] += weight * from[i+1]
		into[i+2] += weight * from[i+2]
		into[i+3] += weight * from[i+3]
	}
	for ; i < len(into); i++ {
		into[i] += weight * from[i]
	}
}

// runningSum adds to every cell all those a whole number of steps before it.
func (g *grid) runningSum(p plane, step losses) {
	for i := range g.runs {
		if step.diagonal() < 0 {
			i = len(g.runs) - 1 - i
		}
		r := &g.runs[i]
		from := p[r.at:][:r.high-r.low]
		addTimes(g.landing(p, r.low+step[0], r.low-g.first-i+step[1], len(from)), from, 1)
	}
}

// margins sums a plane into the chance of each loss for each side, from the grid's least up.
func (g *grid) margins(p plane) (m [2][]float64) {
	for s := range m {
		m[s] = make([]float64, max(g.high[s]-g.low[s], 0))
	}
	for i := range g.runs {
		strip := g.strip(p, i)
		for s := range m {
			addTimes(m[s][strip.from[s]-g.low[s]:][:len(strip.chances)], strip.chances, 1)
		}
	}
	return m
}

func sum(chances []float64) (total float64) {
	for _, chance := range chances {
		total += chance
	}
	return total
}
