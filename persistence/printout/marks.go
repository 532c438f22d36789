package printout

// mark is a run of text, a line or a shape. Later marks cover earlier ones.
type mark interface{ transformed(by transform) mark }

type point struct{ x, y float64 }

// grey is a shade of ink, from black to white.
type grey uint8

const (
	black     grey = 0
	ruleGrey  grey = 170
	gridGrey  grey = 215
	shadeGrey grey = 238
	white     grey = 255
)

// textRun is black text in one face, starting on its baseline.
type textRun struct {
	at    point
	text  string
	face  *face
	size  float64
	width float64
}

// line is a straight stroke that stops square at its ends.
type line struct {
	from, to point
	weight   float64
	ink      grey
}

// shape is a filled polygon.
type shape struct {
	corners []point
	ink     grey
}

func (r textRun) transformed(by transform) mark {
	return textRun{by.point(r.at), r.text, r.face, r.size * by.scale, r.width * by.scale}
}

func (l line) transformed(by transform) mark {
	return line{by.point(l.from), by.point(l.to), l.weight * by.scale, l.ink}
}

func (s shape) transformed(by transform) mark {
	corners := make([]point, len(s.corners))
	for i, c := range s.corners {
		corners[i] = by.point(c)
	}
	return shape{corners, s.ink}
}

// transform scales about the origin and then shifts.
type transform struct{ scale, dx, dy float64 }

func (t transform) point(p point) point { return point{p.x*t.scale + t.dx, p.y*t.scale + t.dy} }

func (t transform) all(marks []mark) []mark {
	out := make([]mark, len(marks))
	for i, m := range marks {
		out[i] = m.transformed(t)
	}
	return out
}

func moved(marks []mark, dx, dy float64) []mark { return transform{1, dx, dy}.all(marks) }

func hairline(left, right, y float64) line {
	return line{point{left, y}, point{right, y}, 0.3, ruleGrey}
}

func rule(left, right, y float64) line {
	return line{point{left, y}, point{right, y}, 0.5, black}
}

func box(x, y, width, height float64, ink grey) shape {
	return shape{[]point{{x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}}, ink}
}

// edges strokes the sides of a shape in black. Viewers keep a thin stroke
// visible at any zoom, which they do not for a thin fill.
func (s shape) edges(weight float64) []mark {
	marks := make([]mark, len(s.corners))
	for i, from := range s.corners {
		marks[i] = line{from, s.corners[(i+1)%len(s.corners)], weight, black}
	}
	return marks
}
