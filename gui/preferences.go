package gui

import (
	"fmt"
	"os"
	"strconv"

	"fyne.io/fyne/v2"

	"muster/gui/campaignview"
	"muster/gui/widgets"
)

// These keys name what the window remembers between runs. It belongs to the machine, not to a campaign.
const (
	shadeKey      = "shade"
	zoomKey       = "zoom"
	widthKey      = "width"
	heightKey     = "height"
	tabKey        = "tab"
	tabOfKey      = "tab-of" // the path of the campaign that was left on that tab
	disclosureKey = "enemy-shown"
)

// scaleVariable is where Fyne looks for the scale, whenever its settings change.
const scaleVariable = "FYNE_SCALE"

// Zoom is in per cent.
const (
	minZoom, maxZoom = 70, 200
	usualZoom        = 100
	zoomStep         = 10
)

func (a *App) shade() widgets.Shade {
	return widgets.Shade(a.prefs.StringWithFallback(shadeKey, string(widgets.SystemShade)))
}

func (a *App) shadeItem(label string, shade widgets.Shade) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, Checked: a.shade() == shade, Action: func() {
		a.prefs.SetString(shadeKey, string(shade))
		a.applyShadeAndZoom()
		a.rebuildMenus()
	}}
}

func (a *App) zoom() int {
	return min(max(a.prefs.IntWithFallback(zoomKey, usualZoom), minZoom), maxZoom)
}

func (a *App) setZoom(percent int) {
	oldZoom := a.zoom()
	size := a.window.Canvas().Size()
	a.prefs.SetInt(zoomKey, min(max(percent, minZoom), maxZoom))
	a.applyShadeAndZoom()
	if !a.window.FullScreen() {
		// Fyne would grow the window with its contents, and so off a laptop's screen.
		ratio := float32(oldZoom) / float32(a.zoom())
		a.window.Resize(fyne.NewSize(size.Width*ratio, size.Height*ratio))
	}
	if a.view != nil {
		a.view.Say(fmt.Sprintf("Zoom: %d%%.", a.zoom()))
	}
}

func (a *App) applyShadeAndZoom() {
	scale := a.baseScale
	if a.zoom() != usualZoom {
		base, err := strconv.ParseFloat(scale, 64)
		if err != nil {
			base = 1
		}
		scale = fmt.Sprintf("%.2f", base*float64(a.zoom())/usualZoom)
	}
	if err := os.Setenv(scaleVariable, scale); err != nil {
		fyne.LogError("Zooming", err)
	}
	a.fyneApp.Settings().SetTheme(widgets.Theme(a.shade()))
}

func (a *App) rememberTabAndSize(view *campaignview.View) {
	a.prefs.SetString(tabOfKey, view.File.Path)
	a.prefs.SetString(tabKey, view.CurrentTabName())
	if size := a.window.Canvas().Size(); !a.window.FullScreen() && !size.IsZero() {
		a.prefs.SetInt(widthKey, int(size.Width))
		a.prefs.SetInt(heightKey, int(size.Height))
	}
}

func (a *App) lastSize() fyne.Size {
	return fyne.NewSize(float32(a.prefs.IntWithFallback(widthKey, 1340)), float32(a.prefs.IntWithFallback(heightKey, 700)))
}

// lastTab names the tab on which the campaign at path was left. It is empty if that is not known.
func (a *App) lastTab(path string) string {
	if a.prefs.String(tabOfKey) != path {
		return ""
	}
	return a.prefs.String(tabKey)
}
