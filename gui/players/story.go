package players

import (
	"slices"

	"muster/domain/report"
	"muster/gui/widgets"
)

// The story's type is no larger than largestStory. Rather than go below smallestStory, it loses its oldest lines.
const (
	largestStory  = 1.2
	smallestStory = 0.62
)

// passage is one line of the story, wrapped.
type passage struct {
	sketch
	height float32
}

// drawStory tells the whole of the latest round, in type as large as lets it, below as much of the earlier ones as there is room for.
func drawStory(s *sketch, scene report.Scene, pane area) {
	s.paper(pane)
	room := pane.inset(pad)
	var passages []passage
	var zoom float32
	for _, zoom = range zooms[slices.Index(zooms, largestStory):] {
		passages = newestThatFit(scene, room.width/zoom, room.height/zoom)
		if len(passages) >= len(scene.Story) || zoom <= smallestStory {
			break
		}
	}
	y := room.y
	for _, p := range slices.Backward(passages) {
		s.paste(p.sketch, room.x, y, zoom)
		y += p.height * zoom
	}
}

// newestThatFit sets the story's lines from the newest, which is bold, until the next would not fit.
func newestThatFit(scene report.Scene, width, height float32) (passages []passage) {
	for i, line := range slices.Backward(slices.Concat(scene.Earlier, scene.Story)) {
		lettering, tint := widgets.PlainLettering, ink
		if len(passages) == 0 {
			lettering = widgets.BoldLettering
		}
		if i < len(scene.Earlier) {
			tint = widgets.Muted
		}
		var p passage
		p.height = p.paragraph(line, lettering, tint, 0, width) + 3
		height -= p.height
		if height < 0 {
			break
		}
		passages = append(passages, p)
	}
	return passages
}
