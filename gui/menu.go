package gui

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"muster/domain/combat"
	"muster/gui/awards"
	"muster/gui/campaignpage"
	"muster/gui/campaignview"
	"muster/gui/gamesform"
	"muster/gui/recap"
	"muster/gui/widgets"
	"muster/persistence/campaignfile"
)

// rebuildMenus makes the menus afresh, with the items enabled and checked as things now stand.
func (a *App) rebuildMenus() {
	a.menuGames = a.games()
	a.window.SetMainMenu(fyne.NewMainMenu(
		a.campaignMenu(),
		fyne.NewMenu("Edit", a.undoItem(), a.campaignItem("Redo", &fyne.ShortcutRedo{}, (*campaignview.View).Redo)),
		a.exchangeMenu(),
		a.goMenu(),
		a.viewMenu(),
		fyne.NewMenu("Help", a.item("About Muster", nil, a.showAbout)),
	))
	a.bindOtherKeys()
}

// games are those that the open campaign plays, or all three while none is open.
func (a *App) games() combat.Games {
	if a.view == nil {
		return combat.Games{}
	}
	return a.view.File.Games()
}

// followRedraw brings the menus and the players' window into step with the campaign, and tidies up.
func (a *App) followRedraw() {
	if a.menuGames != a.games() {
		a.rebuildMenus()
	}
	a.updatePlayersWindow()
	a.memory.followRedraw(a.fyneApp.Driver().AllWindows())
}

func (a *App) campaignMenu() *fyne.Menu {
	var recent []*fyne.MenuItem
	for _, path := range campaignfile.Recent() {
		recent = append(recent, a.item(recentLabel(path), nil, func() { a.openOrExplain(path) }))
	}
	award := a.campaignItem("Award XP and gold…", nil, func(v *campaignview.View) { awards.AskForParty(v.Env) })
	bestiary := a.campaignItem("Bestiary…", ctrl(fyne.KeyG), (*campaignview.View).OpenBestiary)
	menu := fyne.NewMenu("Campaign",
		a.item("New…", ctrl(fyne.KeyN), a.askNew),
		a.item("Open…", ctrl(fyne.KeyO), a.askOpen),
		&fyne.MenuItem{Label: "Recent", ChildMenu: fyne.NewMenu("", recent...), Disabled: len(recent) == 0},
		a.item("New sample campaign", nil, func() { a.showOpenError(a.createSample()) }),
		fyne.NewMenuItemSeparator(),
		a.campaignItem("Begin a game night…", nil, func(v *campaignview.View) { recap.AskGameNight(v.Env) }),
		award,
		a.campaignItem("Recap since last time…", nil, func(v *campaignview.View) { recap.AskRecap(v.Env) }),
		fyne.NewMenuItemSeparator(),
		a.campaignItem("Backups…", nil, func(v *campaignview.View) { a.showBackups(v.File.Path, v.File.Trouble()) }),
		a.campaignItem("Save a copy…", nil, a.askSaveCopy),
		fyne.NewMenuItemSeparator(),
		a.campaignItem("Games…", nil, func(v *campaignview.View) { gamesform.Ask(v.Env) }),
		a.campaignItem("Rules…", ctrl(fyne.KeyR), func(v *campaignview.View) { v.OpenRules("") }),
		bestiary,
		a.campaignItem("Calendar…", nil, func(v *campaignview.View) { campaignpage.AskCalendar(v.Env) }),
		fyne.NewMenuItemSeparator(),
		&fyne.MenuItem{Label: "Quit", IsQuit: true, Shortcut: ctrl(fyne.KeyQ), Action: a.quit},
	)
	if !a.games().PlaysD20() {
		menu.Items = slices.DeleteFunc(menu.Items, func(item *fyne.MenuItem) bool { return item == award || item == bestiary })
	}
	return menu
}

// undoItem takes Ctrl+Z from every entry, so it hands it back to one in a dialog.
func (a *App) undoItem() *fyne.MenuItem {
	item := a.campaignItem("Undo", &fyne.ShortcutUndo{}, (*campaignview.View).Undo)
	undo := item.Action
	item.Action = func() {
		if field, typing := a.window.Canvas().Focused().(*widgets.Field); typing && a.dialogIsOpen() {
			field.Undo()
		}
		undo()
	}
	return item
}

func (a *App) exchangeMenu() *fyne.Menu {
	return fyne.NewMenu("Exchange",
		a.campaignItem("Import a file…", ctrl(fyne.KeyI), (*campaignview.View).AskImport),
		a.campaignItem("Paste stat blocks or cells…", ctrlShift(fyne.KeyV), (*campaignview.View).ImportClipboard),
		fyne.NewMenuItemSeparator(),
		a.campaignItem("Export…", ctrl(fyne.KeyE), (*campaignview.View).AskExport),
	)
}

func (a *App) goMenu() *fyne.Menu {
	var items []*fyne.MenuItem
	for i, tab := range campaignview.Tabs {
		digit := fyne.KeyName(strconv.Itoa(i + 1))
		items = append(items, a.campaignItem(tab.Name, ctrl(digit), func(v *campaignview.View) { v.ShowTab(tab.Name) }))
	}
	items = append(items,
		a.campaignItem("The campaign's page", ctrl(fyne.KeyT), (*campaignview.View).ToggleCampaignPage),
		fyne.NewMenuItemSeparator(),
		a.nextStepItem(),
		a.item("Find anything…", ctrl(fyne.KeyK), a.openPalette),
		a.item("Dice tray…", ctrl(fyne.KeyD), func() { a.diceTray.Open(a.window, a.view, "") }),
		a.item("Keyboard shortcuts", ctrl(fyne.KeySlash), a.showShortcuts))
	return fyne.NewMenu("Go", items...)
}

// nextStepItem is the one item that works in a dialog, where the next step is to submit it.
func (a *App) nextStepItem() *fyne.MenuItem {
	item := a.campaignItem("Next step", ctrl(fyne.KeyReturn), (*campaignview.View).NextStep)
	onPage := item.Action
	inDialog := widgets.OncePerPress(func() { widgets.Submit(a.window.Canvas()) })
	item.Action = func() {
		defer widgets.RecoverPanic()
		if a.dialogIsOpen() {
			inDialog()
		} else {
			onPage()
		}
	}
	return item
}

func (a *App) viewMenu() *fyne.Menu {
	items := append(a.playersWindowItems(),
		fyne.NewMenuItemSeparator(),
		a.item("Zoom in", ctrl(fyne.KeyPlus), func() { a.stepZoom(1) }),
		a.item("Zoom out", ctrl(fyne.KeyMinus), func() { a.stepZoom(-1) }),
		a.item("Usual size", ctrl(fyne.Key0), func() { a.setZoom(usualZoom) }),
		fyne.NewMenuItemSeparator(),
		a.shadeItem("As the system", widgets.SystemShade),
		a.shadeItem("Light", widgets.LightShade),
		a.shadeItem("Dark", widgets.DarkShade))
	return fyne.NewMenu("View", items...)
}

// item makes a menu item that does nothing while a dialog is open, when its shortcut would still fire.
func (a *App) item(label string, keys fyne.Shortcut, action func()) *fyne.MenuItem {
	if keys != nil {
		action = widgets.OncePerPress(action)
	}
	return &fyne.MenuItem{Label: label, Shortcut: keys, Action: func() {
		defer widgets.RecoverPanic()
		if !a.dialogIsOpen() {
			action()
		}
	}}
}

// campaignItem makes a menu item that needs an open campaign.
func (a *App) campaignItem(label string, keys fyne.Shortcut, action func(*campaignview.View)) *fyne.MenuItem {
	item := a.item(label, keys, func() { a.withView(action) })
	item.Disabled = a.view == nil
	return item
}
