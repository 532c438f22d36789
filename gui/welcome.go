package gui

import (
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"muster/gui/widgets"
	"muster/persistence/campaignfile"
)

// showWelcome shows the page for when no campaign is open, with why the last did not open.
func (a *App) showWelcome(why error) {
	icon := canvas.NewImageFromResource(a.fyneApp.Icon())
	icon.SetMinSize(fyne.NewSquareSize(112))
	problem := widgets.NewProblem()
	problem.Aligned(fyne.TextAlignCenter)
	problem.Report(why)
	const about = "Raise armies, fight their battles and keep the campaign, at the table and between game nights. " +
		"Everything is saved as you go, and anything can be undone."
	greeting := widgets.Empty("Muster", about,
		widgets.NewButton("Try the sample campaign", func() { problem.Report(a.createSample()) }).Primary(),
		widgets.NewButton("New campaign…", a.askNew), widgets.NewButton("Open…", a.askOpen))
	recent := widgets.TightVBox()
	for _, path := range campaignfile.Recent() {
		recent.Add(widgets.NewButton(recentLabel(path), func() { a.openOrExplain(path) }).Quiet())
	}
	page := widgets.VBox(container.NewCenter(icon), greeting, problem.Text, recent)
	a.window.SetTitle("Muster")
	a.pages.ShowPage(widgets.Scrolled(container.NewCenter(page)))
	a.rebuildMenus()
}

func recentLabel(path string) string {
	return widgets.Clip(campaignfile.Name(path), 40) + " (" + widgets.Clip(filepath.Base(filepath.Dir(path)), 24) + ")"
}
