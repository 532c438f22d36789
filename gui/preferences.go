package gui

import (
	"fmt"
	"math"
	"os"
	"strconv"

	"fyne.io/fyne/v2"

	"muster/gui/campaignview"
	"muster/gui/screen"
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

func (a *App) savedZoom() float32 {
	return float32(min(max(a.prefs.IntWithFallback(zoomKey, usualZoom), minZoom), maxZoom))
}

// stepZoom goes to the next round figure above or below the present zoom, for a direction of 1 or -1.
func (a *App) stepZoom(direction int) {
	nearest := int(math.Round(float64(a.zoom) / zoomStep))
	a.setZoom((nearest + direction) * zoomStep)
}

// setZoom changes the size of what is in the windows. Fyne would grow the windows too, and so off a laptop's screen.
func (a *App) setZoom(percent int) {
	a.prefs.SetInt(zoomKey, min(max(percent, minZoom), maxZoom))
	windows := a.fyneApp.Driver().AllWindows()
	pixels := make([]fyne.Size, len(windows))
	for i, w := range windows {
		pixels[i] = scaled(w.Canvas().Size(), w.Canvas().Scale())
	}
	a.zoomWithinScreen()
	for i, w := range windows {
		screen.Fit(w, scaled(pixels[i], 1/w.Canvas().Scale()))
	}
	switch {
	case a.view == nil:
	case a.zoom < a.savedZoom():
		a.view.Say(fmt.Sprintf("Zoom: %.0f%%, the most that this screen has room for.", a.zoom))
	default:
		a.view.Say(fmt.Sprintf("Zoom: %.0f%%.", a.zoom))
	}
}

func scaled(size fyne.Size, by float32) fyne.Size { return fyne.NewSize(size.Width*by, size.Height*by) }

// mostZoom is the zoom at which the least window would fill the screen. It is near, not exact, since Fyne rounds its scale.
func (a *App) mostZoom() float32 {
	return a.zoom * (screen.MostScale(a.window, leastWindow) / a.window.Canvas().Scale())
}

// zoomWithinScreen applies as much of the saved zoom as fits. It tries twice, since the first may be a tenth out.
func (a *App) zoomWithinScreen() {
	wanted := a.savedZoom()
	for range 2 {
		wanted = min(wanted, a.mostZoom())
		if a.zoom != wanted {
			a.zoom = wanted
			a.applyShadeAndZoom()
		}
	}
}

// fitScreen gives the new window its zoom and size, as far as its screen has room for them.
// It must wait for Fyne to start, which until then ignores a change of scale.
func (a *App) fitScreen() {
	a.zoomWithinScreen()
	screen.Fit(a.window, a.lastSize())
}

func (a *App) applyShadeAndZoom() {
	scale := a.baseScale
	if a.zoom != usualZoom {
		base, err := strconv.ParseFloat(scale, 32)
		if err != nil {
			base = 1
		}
		scale = fmt.Sprintf("%.3f", float32(base)*a.zoom/usualZoom)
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

// lastSize is the size at which the window was left. The first window is as large as its screen allows, within reason.
func (a *App) lastSize() fyne.Size {
	return fyne.NewSize(float32(a.prefs.IntWithFallback(widthKey, 1920)), float32(a.prefs.IntWithFallback(heightKey, 1080)))
}

// lastTab names the tab on which the campaign at path was left. It is empty if that is not known.
func (a *App) lastTab(path string) string {
	if a.prefs.String(tabOfKey) != path {
		return ""
	}
	return a.prefs.String(tabKey)
}
