package players

import (
	"fyne.io/fyne/v2"

	"muster/gui/widgets"
)

// The window is laid out for a screen of this size, and enlarged to the one that it has.
const (
	screenWidth  = 1366
	screenHeight = 768
)

func (w *Window) draw(size fyne.Size) []fyne.CanvasObject {
	if size.Width < 1 || size.Height < 1 {
		return nil
	}
	zoom := min(size.Width/screenWidth, size.Height/screenHeight)
	screen := area{width: size.Width / zoom, height: size.Height / zoom}.inset(12)
	var page, enlarged sketch
	if w.scene.Title == "" {
		w.drawIdle(&page, screen)
	} else {
		w.drawScene(&page, screen)
	}
	enlarged.paste(page, 0, 0, zoom)
	return enlarged.objects()
}

func (w *Window) drawIdle(s *sketch, screen area) {
	const height = 100
	middle := screen.y + screen.height/2
	s.centred(w.campaign, widgets.SerifLettering.Times(3.2), ink, area{screen.x, middle - height, screen.width, height})
	s.centred(w.date, widgets.PlainLettering.Times(1.5), widgets.Muted, area{screen.x, middle, screen.width, height})
}

// drawScene has the cards on the left, above any plot, and the story on the right, below any chart.
func (w *Window) drawScene(s *sketch, screen area) {
	head, body := screen.splitDown(46)
	w.drawHead(s, head)
	cards, story := body.splitAcross(body.width * 0.63)
	if len(w.scene.Plot.Squares) > 0 {
		var plot area
		cards, plot = cards.splitDown(cards.height * 0.36)
		drawPlot(s, w.scene.Plot, plot)
	}
	drawCards(s, w.scene.Groups, cards)
	if len(w.scene.Chart.Labels) > 0 {
		var chart area
		chart, story = story.splitDown(story.height * 0.45)
		s.paper(chart)
		s.add(chart.inset(pad), func(zoom float32) fyne.CanvasObject {
			w.chart.SetScale(1.6 * zoom)
			return w.chart
		})
	}
	drawStory(s, w.scene, story)
}

func (w *Window) drawHead(s *sketch, head area) {
	standing := widgets.SerifLettering.Times(1.4).Within(w.scene.Standing, head.width/2)
	left, right := head.splitAcross(head.width - standing.Width(w.scene.Standing) - gap)
	title := widgets.SerifLettering.Times(1.9).Within(w.scene.Title, left.width-4*gap)
	s.line(w.scene.Title, title, ink, left.x, left.y+(left.height-title.Height())/2)
	s.centred(w.scene.Standing, standing, ink, right)
}
