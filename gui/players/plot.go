package players

import (
	"muster/domain/report"
	"muster/gui/widgets"
)

// heights name the plot's three crosses, from the lowest.
var heights = []string{"Low", "Middle", "High"}

const tokenSize = 38

// drawPlot draws a cross of squares for each height, with forward at the top, as the GM's board has them.
func drawPlot(s *sketch, grid report.PlotGrid, pane area) {
	s.paper(pane)
	title, rest := pane.inset(pad).splitDown(28)
	s.line(grid.Title, widgets.SerifLettering.Times(1.15), ink, title.x, title.y)
	crosses, key := rest.splitDown(rest.height - 2*tokenSize - 2*gap)
	crossWidth := (crosses.width+gap)/float32(len(heights)) - gap
	for height, name := range heights {
		cross := area{crosses.x + float32(len(heights)-1-height)*(crossWidth+gap), crosses.y, crossWidth, crosses.height}
		cell := area{cross.x, cross.y, cross.width / 3, cross.height / 3}
		s.line(name, widgets.SerifLettering, widgets.Muted, cell.x, cell.y+gap)
		for _, square := range grid.Squares {
			if square.Height == height {
				at := cell
				at.x += float32(1+square.Across) * cell.width
				at.y += float32(1-square.Ahead) * cell.height
				// The two ends have the longest names, and borrow room from the empty corners.
				if square.Ahead != 0 && square.Across == 0 {
					const overhang = 17
					at.x -= overhang
					at.width += 2 * overhang
				}
				drawSquare(s, square.Name, grid.Moves, at.inset(1.5))
			}
		}
	}
	for i, move := range grid.Moves {
		drawKey(s, move, area{key.x, key.y + float32(i)*(tokenSize+gap/2), key.width, tokenSize})
	}
}

// token marks where a duelist moved to, or where they struck.
type token struct {
	move     report.PlotMove
	isStrike bool
}

func drawSquare(s *sketch, name string, moves []report.PlotMove, at area) {
	var tokens []token
	for _, move := range moves {
		if move.Square == name {
			tokens = append(tokens, token{move: move})
		}
		if move.Strike == name {
			tokens = append(tokens, token{move: move, isStrike: true})
		}
	}
	tint, edge := widgets.Muted, rule
	if len(tokens) > 0 {
		tint, edge = ink, ink
	}
	s.patch(at, "", edge, 1.5, 5)
	lettering := widgets.PlainLettering.Times(0.72)
	label, floor := at.inset(2).splitDown(lettering.Height())
	s.centred(name, lettering, tint, label)
	size := min(tokenSize, floor.width/float32(max(len(tokens), 1)))
	x := floor.x + (floor.width-size*float32(len(tokens)))/2
	for i, t := range tokens {
		t.draw(s, area{x + float32(i)*size, floor.y + (floor.height-size-gap)/2, size, size})
	}
}

// draw makes the first side's tokens round and the second's square, so that their colours need not be told apart.
func (t token) draw(s *sketch, at area) {
	at = at.inset(1)
	tint := widgets.SideColor(t.move.Side)
	radius := at.width / 2
	if t.move.Side > 0 {
		radius = 3
	}
	lettering := widgets.BoldLettering.Times(at.width / 32)
	if t.isStrike {
		s.patch(at, "", tint, 2.5, radius)
		s.centred("×", lettering.Times(1.3), tint, at)
		return
	}
	s.patch(at, tint, tint, 0, radius)
	for _, initial := range t.move.Name {
		s.centred(string(initial), lettering, widgets.Paper, at)
		break
	}
}

// drawKey says in words what a duelist's tokens mean.
func drawKey(s *sketch, move report.PlotMove, row area) {
	entry := func(t token, words string, at area) {
		icon, rest := at.splitAcross(tokenSize)
		t.draw(s, icon)
		lettering := widgets.PlainLettering.Within(words, rest.width)
		s.line(words, lettering, ink, rest.x, rest.y+(rest.height-lettering.Height())/2)
	}
	moved, struck := row.splitAcross(row.width * 0.58)
	entry(token{move: move}, move.Name+": "+move.Square, moved)
	if move.Strike != "" {
		entry(token{move: move, isStrike: true}, "strikes at "+move.Strike, struck)
	}
}
