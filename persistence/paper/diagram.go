package paper

import (
	"slices"

	"muster/domain/report"
)

// diagram sets square frames on a grid, as one strip that never splits.
func (t *typesetter) diagram(d report.Diagram, f frame) []strip {
	const margin, inset = 1, 2.5
	columns, rows := 1, 0
	for _, c := range d.Cells {
		columns, rows = max(columns, c.Across+1), max(rows, c.Down+1)
	}
	pitch := f.width / float64(columns)
	side := pitch - 2*margin
	whole := strip{height: pitch * float64(rows)}
	for _, c := range d.Cells {
		text := fuse(slices.Concat(t.flow(c.Title, captionStyle, inset, side-inset), t.flow(c.Text, smallStyle, inset, side-inset)))
		marks := moved(text.marks, 0, inset)
		corners := []point{{0, 0}, {side, 0}, {side, side}, {0, side}}
		for i, from := range corners {
			marks = append(marks, line{from, corners[(i+1)%len(corners)], 0.7, black})
		}
		whole.marks = append(whole.marks, moved(marks, pitch*float64(c.Across)+margin, pitch*float64(c.Down)+margin)...)
	}
	return []strip{whole}
}
