package players

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// fewCards is the most that a column can hold and still leave the lower half of the screen empty.
const fewCards = 3

// arrangement places the cards, the chart and the news. A crowd of cards takes the left of the
// screen, and a few go across the top, so that the chart and the news have the rest.
type arrangement struct {
	columns [2]*fyne.Container
	crowded bool
}

func (a *arrangement) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (a *arrangement) Layout(parts []fyne.CanvasObject, size fyne.Size) {
	cards, chart, news := parts[0], parts[1], parts[2]
	place := func(part fyne.CanvasObject, left, top, right, bottom float32) {
		part.Move(fyne.NewPos(left, top))
		part.Resize(fyne.NewSize(right-left, bottom-top))
	}
	gap, divide := theme.Padding(), size.Width*7/11
	var left, top float32
	if a.crowded {
		place(cards, 0, 0, divide, size.Height)
		if left = divide + 2*gap; chart.Visible() {
			place(chart, left, 0, size.Width, size.Height*2/5)
			top = size.Height*2/5 + gap
		}
	} else {
		top = min(max(a.columns[0].MinSize().Height, a.columns[1].MinSize().Height), size.Height*3/5) + 2*gap
		if place(cards, 0, 0, size.Width, top); chart.Visible() {
			place(chart, 0, top, divide, size.Height)
			left = divide + 2*gap
		}
	}
	place(news, left, top, size.Width, size.Height)
}
