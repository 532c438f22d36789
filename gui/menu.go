package gui

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"muster/gui/recap"
	"muster/gui/widgets"
	"muster/persistence/campaignfile"
)

func control(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

// item makes a menu item. Its shortcut would fire under a dialog too, so it
// does nothing while one is open.
func (s *Shell) item(label string, shortcut fyne.Shortcut, action func()) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, Shortcut: shortcut, Action: func() {
		defer widgets.Catch()
		if s.window.Canvas().Overlays().Top() == nil {
			action()
		}
	}}
}

// tableItem makes a menu item that needs an open campaign.
func (s *Shell) tableItem(label string, shortcut fyne.Shortcut, action func(*table)) *fyne.MenuItem {
	item := s.item(label, shortcut, func() {
		if s.table != nil {
			action(s.table)
		}
	})
	item.Disabled = s.table == nil
	return item
}

func (s *Shell) setMenu() {
	quit := &fyne.MenuItem{Label: "Quit", IsQuit: true, Shortcut: control(fyne.KeyQ), Action: s.quit}
	s.window.SetMainMenu(fyne.NewMainMenu(
		fyne.NewMenu("Campaign",
			s.item("New…", control(fyne.KeyN), s.askNew),
			s.item("Open…", control(fyne.KeyO), s.askOpen),
			s.recentItem(),
			s.item("New sample campaign", nil, func() { s.complain(s.openSample()) }),
			fyne.NewMenuItemSeparator(),
			s.tableItem("Begin a game night…", nil, func(t *table) { recap.AskNight(t.env) }),
			s.tableItem("Since last time…", nil, func(t *table) { recap.Ask(t.env) }),
			fyne.NewMenuItemSeparator(),
			s.tableItem("Backups…", nil, s.showBackups),
			s.tableItem("Save a copy…", nil, s.askCopy),
			fyne.NewMenuItemSeparator(),
			s.tableItem("Rules…", control(fyne.KeyR), (*table).openRules),
			s.tableItem("Calendar…", nil, (*table).editCalendar),
			fyne.NewMenuItemSeparator(),
			quit,
		),
		fyne.NewMenu("Edit", s.undoItem(), s.tableItem("Redo", &fyne.ShortcutRedo{}, (*table).stepForward)),
		s.exchangeMenu(),
		s.goMenu(),
		s.viewMenu(),
		fyne.NewMenu("Help", s.item("About Muster", nil, s.showAbout)),
	))
}

// undoItem takes Ctrl+Z from every entry, so it hands it back to one in a dialog.
func (s *Shell) undoItem() *fyne.MenuItem {
	item := s.tableItem("Undo", &fyne.ShortcutUndo{}, (*table).stepBack)
	undo := item.Action
	item.Action = func() {
		c := s.window.Canvas()
		if field, typing := c.Focused().(*widgets.Field); typing && c.Overlays().Top() != nil {
			field.Undo()
		}
		undo()
	}
	return item
}

func (s *Shell) recentItem() *fyne.MenuItem {
	var items []*fyne.MenuItem
	for _, path := range campaignfile.Recent() {
		items = append(items, s.item(recentLabel(path), nil, func() { s.openOrExplain(path) }))
	}
	return &fyne.MenuItem{Label: "Recent", ChildMenu: fyne.NewMenu("", items...), Disabled: len(items) == 0}
}

func (s *Shell) goMenu() *fyne.Menu {
	var items []*fyne.MenuItem
	for i, tab := range tabs {
		items = append(items, s.tableItem(tab.name, control(fyne.KeyName(strconv.Itoa(i+1))), func(t *table) { t.bar.SelectIndex(i) }))
	}
	next := s.tableItem("Next step", control(fyne.KeyReturn), func(t *table) {
		if field, typing := s.window.Canvas().Focused().(*widgets.Field); typing && !field.Commit() {
			return
		}
		if stepper, is := t.current().(widgets.Stepper); is {
			stepper.Step()
		}
	})
	return fyne.NewMenu("Go", append(items, fyne.NewMenuItemSeparator(), next,
		s.item("Find anything…", control(fyne.KeyK), s.openPalette), s.item("Dice tray…", control(fyne.KeyD), func() { s.openTray("") }),
		s.item("Keyboard shortcuts", control(fyne.KeySlash), s.showShortcuts))...)
}
