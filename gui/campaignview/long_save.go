package campaignview

import (
	"context"
	"errors"

	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/domain/desk"
	"muster/gui/widgets"
)

// saveAside makes a slow change off the UI thread, and then calls done. Meanwhile a curtain that Escape
// does not lift says what is being done, and keeps the GM from the desk.
func (v *View) saveAside(doing string, change func(*desk.Desk) error, done func(error)) {
	screen := v.Env.Window.Canvas()
	bar := widget.NewProgressBarInfinite()
	curtain := container.NewStack(
		canvas.NewRectangle(theme.Color(theme.ColorNameBackground)),
		container.NewCenter(widgets.Columns{360}.Row(widgets.VBox(widgets.Line(doing).Large(), bar))))
	curtain.Resize(screen.Size())
	screen.Overlays().Add(curtain)
	// Fyne sets the bar moving only when it is refreshed.
	bar.Refresh()

	twin, takeBack := v.File.Lend()
	v.File.OnTrouble(func() {})
	finished := make(chan struct{})
	var job widgets.Job
	v.awaitSave = func() {
		<-finished
		job.Stop()
		v.awaitSave = nil
		bar.Stop()
		screen.Overlays().Remove(curtain)
		v.File.OnTrouble(v.refreshSaveStatus)
		takeBack()
	}
	job.Start(func(_ context.Context, show func(func())) {
		// This stands only if the change panics.
		err := errors.New("the save was cut short")
		defer func() {
			close(finished)
			show(func() {
				v.awaitSave()
				done(err)
			})
		}()
		err = change(twin)
	})
}
