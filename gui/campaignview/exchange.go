package campaignview

import (
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"muster/gui/importing"
	"muster/gui/rulespage"
	"muster/gui/widgets"
)

// importFolderKey names the preference that remembers where the last import came from.
const importFolderKey = "import-folder"

// ImportFiles previews the import of each file.
func (v *View) ImportFiles(paths []string) { importing.Files(v.Env, paths, v.showImported) }

// ImportClipboard previews the import of pasted stat blocks or cells.
func (v *View) ImportClipboard() {
	importing.Paste(v.Env, fyne.CurrentApp().Clipboard().Content(), v.showImported)
}

// AskImport asks for a file, and previews its import.
func (v *View) AskImport() { v.askImportThen(v.showImported) }

func (v *View) askImportThen(imported importing.Landed) {
	prefs := fyne.CurrentApp().Preferences()
	chooser := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if v.Env.Try(err) && file != nil {
			_ = file.Close() // the dialog opens the file only to read it
			path := filepath.FromSlash(file.URI().Path())
			prefs.SetString(importFolderKey, filepath.Dir(path))
			importing.Files(v.Env, []string{path}, imported)
		}
	}, v.Env.Window)
	widgets.Browse(v.Env.Window, chooser, "Import a file", prefs.StringWithFallback(importFolderKey, filepath.Dir(v.File.Path)))
}

func (v *View) showImported(units bool) {
	if units {
		v.ShowTab(widgets.ArmiesTab)
	} else {
		v.ShowTab(widgets.RosterTab)
	}
}

// AskExport opens the form for an export.
func (v *View) AskExport() { importing.AskExport(v.Env, v.File.Path, importing.WholeCampaign, v.Say) }

// OpenRules opens the Rules page, at a search unless that is empty. House rules are imported and exported from there.
func (v *View) OpenRules(search string) {
	rulespage.Open(v.Env, search, rulespage.Exchange{
		Import: func(done func()) { v.askImportThen(func(bool) { done() }) },
		Export: func(say func(string)) { importing.AskExport(v.Env, v.File.Path, importing.HouseRules, say) },
	})
}
