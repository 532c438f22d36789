package printout

import (
	"slices"

	"muster/domain/report"
)

// diagram sets square frames on a grid, as one strip that never splits.
func (t *typesetter) diagram(d report.Diagram, f frame) []strip {
	const margin = 1
	const inset = 2.5
	columns, rows := 1, 0
	for _, c := range d.Cells {
		columns, rows = max(columns, c.Across+1), max(rows, c.Down+1)
	}
	pitch := f.width / float64(columns)
	side := pitch - 2*margin
	whole := strip{height: pitch * float64(rows)}
	for _, c := range d.Cells {
		title := t.paragraph(c.Title, captionStyle, inset, side-inset)
		text := joinStrips(append(title, t.paragraph(c.Text, smallStyle, inset, side-inset)...))
		marks := append(moved(text.marks, 0, inset), box(0, 0, side, side, white).edges(0.7)...)
		whole.marks = append(whole.marks, moved(marks, pitch*float64(c.Across)+margin, pitch*float64(c.Down)+margin)...)
	}
	return []strip{whole}
}

// scores sets a row of frames of one height, with their text centred and their names on a shaded band.
func (t *typesetter) scores(scores report.Scores, f frame) []strip {
	const gap = 5
	const inset = 3
	width := (f.width+gap)/float64(len(scores)) - gap
	centred := func(text string, s style) (lines []strip) {
		for _, l := range t.wrap(text, s, width-2*inset) {
			lines = append(lines, t.paragraph(l, s, (width-t.width(l, s))/2, width)...)
		}
		return lines
	}
	var whole strip
	names, bodies := make([]strip, len(scores)), make([]strip, len(scores))
	for i, s := range scores {
		names[i] = joinStrips(centred(s.Name, captionStyle))
		bodies[i] = joinStrips(slices.Concat(centred(s.Figure, titleStyle), centred(s.Note, smallStyle)))
		whole.height = max(whole.height, names[i].height+bodies[i].height+3*inset)
	}
	for i, name := range names {
		band := name.height + inset
		marks := slices.Concat(
			[]mark{box(0, 0, width, band, shadeGrey)},
			moved(name.marks, 0, inset/2.0),
			moved(bodies[i].marks, 0, band+inset),
			box(0, 0, width, whole.height, white).edges(0.7))
		whole.marks = append(whole.marks, moved(marks, float64(i)*(width+gap), 0)...)
	}
	return []strip{whole}
}
