package gui

import (
	"fmt"
	"os"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"muster/domain/battle"
	"muster/domain/combat"
	"muster/gui/widgets"
	"muster/persistence/campaignfile"
)

// What the window remembers between runs. It belongs to the machine, not to a campaign.
const (
	shadeKey  = "shade"
	zoomKey   = "zoom"
	widthKey  = "width"
	heightKey = "height"
	tabKey    = "tab"
	tabOfKey  = "tab-of"
)

// scaleVariable is where Fyne looks for the scale, whenever its settings change.
const scaleVariable = "FYNE_SCALE"

// Zoom is in per cent.
const leastZoom, usualZoom, mostZoom, zoomStep = 70, 100, 200, 10

func (s *Shell) shade() widgets.Shade {
	return widgets.Shade(s.app.Preferences().StringWithFallback(shadeKey, string(widgets.SystemShade)))
}

func (s *Shell) zoom() int {
	return min(max(s.app.Preferences().IntWithFallback(zoomKey, usualZoom), leastZoom), mostZoom)
}

// dress applies the shade and the zoom.
func (s *Shell) dress() {
	scale := s.ownScale
	if s.zoom() != usualZoom {
		own, err := strconv.ParseFloat(scale, 64)
		if err != nil {
			own = 1
		}
		scale = strconv.FormatFloat(own*float64(s.zoom())/usualZoom, 'f', 2, 64)
	}
	if err := os.Setenv(scaleVariable, scale); err != nil {
		fyne.LogError("Zooming", err)
	}
	s.app.Settings().SetTheme(widgets.Theme(s.shade()))
}

func (s *Shell) setZoom(percent int) {
	was, size := s.zoom(), s.window.Canvas().Size()
	s.app.Preferences().SetInt(zoomKey, min(max(percent, leastZoom), mostZoom))
	s.dress()
	// Fyne would grow the window with its contents, and so off a laptop's screen.
	if by := float32(was) / float32(s.zoom()); !s.window.FullScreen() {
		s.window.Resize(fyne.NewSize(size.Width*by, size.Height*by))
	}
	if s.table != nil {
		s.table.say(fmt.Sprintf("Zoom: %d%%.", s.zoom()), false)
	}
}

func (s *Shell) viewMenu() *fyne.Menu {
	items := append(s.stageItems(), fyne.NewMenuItemSeparator(),
		s.item("Zoom in", control(fyne.KeyEqual), func() { s.setZoom(s.zoom() + zoomStep) }),
		s.item("Zoom out", control(fyne.KeyMinus), func() { s.setZoom(s.zoom() - zoomStep) }),
		s.item("Usual size", control(fyne.Key0), func() { s.setZoom(usualZoom) }), fyne.NewMenuItemSeparator())
	for _, o := range []widgets.Option[widgets.Shade]{{Value: widgets.SystemShade, Label: "As the system"}, {Value: widgets.LightShade, Label: "Light"}, {Value: widgets.DarkShade, Label: "Dark"}} {
		items = append(items, &fyne.MenuItem{Label: o.Label, Checked: s.shade() == o.Value, Action: func() {
			s.app.Preferences().SetString(shadeKey, string(o.Value))
			s.dress()
			s.setMenu()
		}})
	}
	return fyne.NewMenu("View", items...)
}

func (s *Shell) lastSize() fyne.Size {
	prefs := s.app.Preferences()
	return fyne.NewSize(float32(prefs.IntWithFallback(widthKey, 1340)), float32(prefs.IntWithFallback(heightKey, 700)))
}

// rememberPlace notes the window's size, and the tab on which a campaign is left.
func (s *Shell) rememberPlace(t *table) {
	prefs, size := s.app.Preferences(), s.window.Canvas().Size()
	prefs.SetString(tabOfKey, t.book.Path)
	prefs.SetString(tabKey, t.bar.Selected().Text)
	if !s.window.FullScreen() && !size.IsZero() {
		prefs.SetInt(widthKey, int(size.Width))
		prefs.SetInt(heightKey, int(size.Height))
	}
}

// lastTab names the tab on which a campaign was left or, if that is not known, the one where it is busy.
func (s *Shell) lastTab(book *campaignfile.File) string {
	prefs, c := s.app.Preferences(), book.Campaign()
	for _, tab := range tabs {
		if prefs.String(tabOfKey) == book.Path && prefs.String(tabKey) == tab.name {
			return tab.name
		}
	}
	switch {
	case c.Settings.Pending != nil:
		return widgets.SchoolsTab
	case slices.ContainsFunc(c.Fights(), (*combat.Summary).Running):
		return widgets.DuelTab
	case slices.ContainsFunc(c.Battles.AtHand().All(), func(b *battle.Battle) bool { return b.Phase != battle.Closed }):
		return widgets.BattleTab
	}
	return widgets.RosterTab
}
