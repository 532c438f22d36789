package printout

import "math"

// pen tells a series from the others without colour.
type pen struct {
	dashes []float64 // lengths of ink and gap in turn; none for a solid line
	marker marker
}

// marker is a regular polygon.
type marker struct {
	sides  int
	radius float64
	turn   float64 // of the first corner from straight up, as a part of a circle
	hollow bool
}

// The lists' lengths share no factor, so 20 series pass before a pen repeats.
var (
	dashPatterns = [][]float64{nil, {4.5, 2.5}, {1, 2}, {6, 2, 1, 2}}
	markers      = []marker{
		{sides: 20, radius: 2.2},
		{sides: 4, radius: 2.8, turn: 0.125, hollow: true},
		{sides: 3, radius: 3.1},
		{sides: 4, radius: 2.9, hollow: true},
		{sides: 20, radius: 2.2, hollow: true},
	}
)

func penFor(series int) pen {
	return pen{dashPatterns[series%len(dashPatterns)], markers[series%len(markers)]}
}

// trace joins the points, and marks the first and then one in every so many.
func (p pen) trace(points []point, every int) []mark {
	marks := p.stroke(points)
	for i := 0; i < len(points); i += every {
		marks = append(marks, p.marker.at(points[i])...)
	}
	return marks
}

func (p pen) sample(length float64) []mark {
	return append(p.stroke([]point{{0, 0}, {length, 0}}), p.marker.at(point{length / 2, 0})...)
}

// stroke carries the dash pattern round corners, so it shows however close
// together the points are.
func (p pen) stroke(points []point) []mark {
	var marks []mark
	dash := 0
	left := math.Inf(1)
	if len(p.dashes) > 0 {
		left = p.dashes[0]
	}
	for i := 1; i < len(points); i++ {
		from, to := points[i-1], points[i]
		for from != to {
			length := math.Hypot(to.x-from.x, to.y-from.y)
			end := to
			if left < length {
				end = point{from.x + (to.x-from.x)*left/length, from.y + (to.y-from.y)*left/length}
			}
			if dash%2 == 0 {
				marks = append(marks, line{from, end, 1, black})
			}
			left -= length
			if left <= slack {
				dash = (dash + 1) % len(p.dashes)
				left = p.dashes[dash]
			}
			from = end
		}
	}
	return marks
}

func (m marker) at(centre point) []mark {
	corners := make([]point, m.sides)
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * (m.turn + float64(i)/float64(m.sides)))
		corners[i] = point{centre.x + m.radius*sin, centre.y - m.radius*cos}
	}
	if !m.hollow {
		return []mark{shape{corners, black}}
	}
	blank := shape{corners, white}
	return append([]mark{blank}, blank.edges(0.8)...)
}
