// Package players is the players' window: the battle or fight in hand, in large type, for a second screen.
// It draws a report.Scene and reads nothing else, so it cannot show what the scene leaves out.
package players

import (
	"fyne.io/fyne/v2"

	"muster/domain/report"
	"muster/gui/screen"
	"muster/gui/widgets"
)

// firstSize leaves some of the GM's window in view, even on a small screen.
var firstSize = fyne.NewSize(896, 504)

// Window is the open players' window.
type Window struct {
	fyne.Window
	campaign, date string
	scene          report.Scene
	poster         *widgets.Poster
	chart          *widgets.Chart
}

// New builds the window. F11 or F makes it fill its screen, and Escape undoes that.
func New(app fyne.App) *Window {
	w := &Window{Window: app.NewWindow("Muster: the players' window"), chart: widgets.NewChart()}
	w.poster = widgets.NewPoster(w.draw)
	w.SetPadded(false)
	w.SetContent(widgets.Fixed(fyne.NewSize(800, 450), w.poster))
	w.Resize(firstSize)
	widgets.OnKeyPress(w, func(key fyne.KeyName) {
		if key == fyne.KeyF11 || key == fyne.KeyF || (key == fyne.KeyEscape && w.FullScreen()) {
			w.SetFullScreen(!w.FullScreen())
		}
	})
	return w
}

// Open shows the window, within its screen.
func (w *Window) Open() {
	w.Show()
	screen.Fit(w.Window, firstSize)
}

// Set shows a scene or, for one with no title, only the campaign's name and date.
func (w *Window) Set(campaign, date string, scene report.Scene) {
	w.campaign = campaign
	w.date = date
	w.scene = scene
	w.chart.Set(scene.Chart)
	w.poster.Refresh()
}
