package players

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// fewCards is the most that a column can hold and still leave the lower half of the screen empty.
const fewCards = 3

// sceneLayout places the cards, the chart and the news. A crowd of cards takes the left of the
// screen, and a few go across the top, so that the chart and the news have the rest.
type sceneLayout struct {
	columns [2]*fyne.Container
	crowded bool
}

func (l *sceneLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (l *sceneLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	cards, chart, news := objects[0], objects[1], objects[2]
	place := func(part fyne.CanvasObject, left, top, right, bottom float32) {
		part.Move(fyne.NewPos(left, top))
		part.Resize(fyne.NewSize(right-left, bottom-top))
	}
	gap := theme.Padding()
	divide := size.Width * 7 / 11
	// The news has whatever lies to the right of left and below top.
	var left, top float32
	if l.crowded {
		place(cards, 0, 0, divide, size.Height)
		left = divide + 2*gap
		if chart.Visible() {
			chartHeight := size.Height * 2 / 5
			place(chart, left, 0, size.Width, chartHeight)
			top = chartHeight + gap
		}
	} else {
		tallest := max(l.columns[0].MinSize().Height, l.columns[1].MinSize().Height)
		top = min(tallest, size.Height*3/5) + 2*gap
		place(cards, 0, 0, size.Width, top)
		if chart.Visible() {
			place(chart, 0, top, divide, size.Height)
			left = divide + 2*gap
		}
	}
	place(news, left, top, size.Width, size.Height)
}
