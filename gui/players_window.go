package gui

import (
	"fyne.io/fyne/v2"

	"muster/domain/entity"
	"muster/domain/report"
	"muster/gui/campaignview"
	"muster/gui/players"
	"muster/gui/widgets"
)

// playersWindow is the state of the second window, which the players watch.
type playersWindow struct {
	window  *players.Window // nil while it is closed
	subject entity.ID       // the battle or fight that the GM last had in view
	blank   bool
}

// disclosure is how much the players see of the enemy.
func (a *App) disclosure() report.Disclosure {
	return report.Disclosure(a.prefs.StringWithFallback(disclosureKey, string(report.InWords)))
}

func (a *App) playersWindowItems() []*fyne.MenuItem {
	show := a.campaignItem("Players' window", ctrl(fyne.KeyL), a.togglePlayersWindow)
	show.Checked = a.players.window != nil
	enemy := fyne.NewMenu("")
	for _, disclosure := range report.Disclosures() {
		item := a.item(disclosure.Label(), nil, func() {
			a.prefs.SetString(disclosureKey, string(disclosure))
			a.rebuildMenus()
			a.updatePlayersWindow()
		})
		item.Checked = disclosure == a.disclosure()
		enemy.Items = append(enemy.Items, item)
	}
	blank := a.campaignItem("Blank the players' window", ctrl(fyne.KeyB), func(*campaignview.View) {
		a.players.blank = !a.players.blank
		a.rebuildMenus()
		a.updatePlayersWindow()
	})
	blank.Checked = a.players.blank
	return []*fyne.MenuItem{show, {Label: "Players see the enemy", ChildMenu: enemy}, blank}
}

func (a *App) togglePlayersWindow(view *campaignview.View) {
	if a.players.window != nil {
		a.players.window.Close()
		return
	}
	a.players.window = players.New(a.fyneApp)
	a.players.window.SetOnClosed(func() {
		a.players.window = nil
		a.rebuildMenus()
	})
	a.updatePlayersWindow()
	a.players.window.Open()
	a.rebuildMenus()
	view.Say("Drag the players' window to their screen, and press F there to fill it. " +
		"It follows the battle or fight that you have open.")
}

// updatePlayersWindow shows the players the battle or fight in view. On any other tab they keep the last.
func (a *App) updatePlayersWindow() {
	if a.view == nil {
		return
	}
	if tab, ok := a.view.CurrentTab().(widgets.FightViewer); ok {
		a.players.subject = tab.InView()
	}
	if a.players.window == nil {
		return
	}
	file := a.view.File
	var scene report.Scene
	if !a.players.blank {
		var err error
		scene, err = report.PlayersScene(file.Campaign(), file, a.players.subject, a.disclosure())
		a.view.Env.Try(err)
	}
	a.players.window.Set(report.StrikeHidden(file.Campaign(), file.Name()), file.Campaign().Date(), scene)
}
