package gui

import (
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/driver/desktop"

	"muster/gui/importing"
	"muster/gui/rulespage"
	"muster/gui/widgets"
	"muster/persistence/campaignfile"
)

const importFolderKey = "import-folder"

func (s *Shell) exchangeMenu() *fyne.Menu {
	pasteKeys := &desktop.CustomShortcut{KeyName: fyne.KeyV, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
	return fyne.NewMenu("Exchange",
		s.tableItem("Import a file…", control(fyne.KeyI), (*table).askImport),
		s.tableItem("Paste stat blocks or cells…", pasteKeys, (*table).paste),
		fyne.NewMenuItemSeparator(),
		s.tableItem("Export…", control(fyne.KeyE), func(t *table) {
			importing.AskExport(t.env, t.book.Path, importing.WholeCampaign, func(news string) { t.say(news, false) })
		}),
	)
}

// acceptImports lets files be dropped on the window, and text be pasted into it outside any field.
func (s *Shell) acceptImports() {
	s.window.SetOnDropped(func(_ fyne.Position, dropped []fyne.URI) { s.drop(dropped) })
	s.window.Canvas().AddShortcut(&fyne.ShortcutPaste{}, func(fyne.Shortcut) {
		if s.table != nil && s.window.Canvas().Overlays().Top() == nil {
			s.table.paste()
		}
	})
}

func (s *Shell) drop(dropped []fyne.URI) {
	paths := make([]string, len(dropped))
	for i, uri := range dropped {
		paths[i] = filepath.FromSlash(uri.Path())
	}
	switch {
	case len(paths) == 0:
	case s.window.Canvas().Overlays().Top() != nil:
		widgets.Tell(s.window, "Not just now", "Close what is open over the window, then drop the file again.")
	case len(paths) == 1 && strings.EqualFold(filepath.Ext(paths[0]), campaignfile.Extension):
		s.complain(s.open(paths[0]))
	case s.table == nil:
		widgets.Tell(s.window, "No campaign is open", "Open or create a campaign, then drop the file again to import it.")
	default:
		importing.Files(s.table.env, paths, s.table.showImported)
	}
}

func (t *table) paste() {
	importing.Paste(t.env, fyne.CurrentApp().Clipboard().Content(), t.showImported)
}

func (t *table) showImported(units bool) {
	if units {
		t.turnTo(widgets.ArmiesTab)
	} else {
		t.turnTo(widgets.RosterTab)
	}
}

func (t *table) askImport() { t.chooseImport(t.showImported) }

func (t *table) chooseImport(landed importing.Landed) {
	prefs := fyne.CurrentApp().Preferences()
	d := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if t.env.Try(err) && file != nil {
			// The dialog opens the file only to read it.
			_ = file.Close()
			path := filepath.FromSlash(file.URI().Path())
			prefs.SetString(importFolderKey, filepath.Dir(path))
			importing.Files(t.env, []string{path}, landed)
		}
	}, t.env.Window)
	widgets.Browse(t.env.Window, d, prefs.StringWithFallback(importFolderKey, filepath.Dir(t.book.Path)))
}

func (t *table) openRules() { t.searchRules("") }

func (t *table) searchRules(search string) {
	rulespage.Open(t.env, search, rulespage.Exchange{
		Import: func(done func()) { t.chooseImport(func(bool) { done() }) },
		Export: func(told func(string)) { importing.AskExport(t.env, t.book.Path, importing.HouseRules, told) },
	})
}
