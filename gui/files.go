package gui

import (
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"

	"muster/domain/combat"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/gui/campaignview"
	"muster/gui/gamesform"
	"muster/gui/widgets"
	"muster/persistence"
	"muster/persistence/campaignfile"
)

// open shows the campaign at path. After an error, the one that was open stays so.
func (a *App) open(path string) error { return a.showCampaign(campaignfile.Open(path)) }

func (a *App) openOrExplain(path string) { a.explainOpenError(path, a.open(path)) }

// explainOpenError says why a campaign did not open, if it did not, and offers any backups of it.
func (a *App) explainOpenError(path string, err error) {
	if err == nil {
		return
	}
	if a.view == nil {
		a.showWelcome(err)
	}
	// If the backups cannot be listed either, the first error is the one to report.
	if backups, _ := persistence.Backups(path); len(backups) > 0 {
		if absolute, absErr := filepath.Abs(path); absErr == nil {
			path = absolute
		}
		a.showBackups(path, err)
	} else if a.view != nil {
		a.showOpenError(err)
	}
}

func (a *App) showOpenError(err error) {
	if err != nil {
		widgets.ShowMessage(a.window, "That campaign cannot be opened", explain.Sentence(err.Error()))
	}
}

func (a *App) askOpen() {
	chooser := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		defer widgets.RecoverPanic()
		if file != nil {
			_ = file.Close() // the dialog opens the file only to read it
			a.openOrExplain(filepath.FromSlash(file.URI().Path()))
		}
		a.showOpenError(err)
	}, a.window)
	chooser.SetFilter(storage.NewExtensionFileFilter([]string{campaignfile.Extension}))
	widgets.Browse(a.window, chooser, "Open a campaign", campaignfile.Folder())
}

// openDropped opens a campaign that is dropped on the window, and imports any other files.
func (a *App) openDropped(files []fyne.URI) {
	paths := make([]string, len(files))
	for i, uri := range files {
		paths[i] = filepath.FromSlash(uri.Path())
	}
	switch {
	case len(paths) == 0:
	case a.dialogIsOpen():
		widgets.ShowMessage(a.window, "Not just now", "Close what is open over the window, then drop the file again.")
	case len(paths) == 1 && strings.EqualFold(filepath.Ext(paths[0]), campaignfile.Extension):
		a.showOpenError(a.open(paths[0]))
	case a.view == nil:
		widgets.ShowMessage(a.window, "No campaign is open", "Open or create a campaign, then drop the file again to import it.")
	default:
		a.view.ImportFiles(paths)
	}
}

// freeName numbers a name if a campaign in the folder has it already, or has left its journal there.
func freeName(folder, name string) string {
	// A folder that cannot be read has no names to avoid, and making the file will say why.
	entries, _ := os.ReadDir(folder)
	taken := make([]string, len(entries))
	for i, entry := range entries {
		taken[i] = campaignfile.Name(persistence.JournalOwner(entry.Name()))
	}
	return entity.UniqueName(name, taken)
}

// createSample opens a fresh sample campaign, leaving any earlier one as it is.
func (a *App) createSample() error {
	folder := campaignfile.Folder()
	path := filepath.Join(folder, freeName(folder, "The Saltmarch")+campaignfile.Extension)
	return a.showCampaign(campaignfile.Create(path, campaignfile.Start{Sample: true}))
}

// pathForm asks where a new campaign file is to go. It proposes name and folder.
type pathForm struct {
	title, about, verb, name, folder string
	// more is whatever else the form asks.
	more []fyne.CanvasObject
}

func (a *App) askPath(form pathForm, submit func(path string) error) {
	name := widgets.NewInput(freeName(form.folder, form.name))
	folder, folderRow := widgets.FolderField(a.window, form.folder)
	about := widgets.Paragraph(form.about).Tinted(widgets.Muted)
	about.Hidden = form.about == ""
	widgets.Form{
		Title: form.title, Width: 540, Verb: form.verb, Fields: []*widgets.Field{name, folder},
		Body: append([]fyne.CanvasObject{about, widgets.Labelled("Name", name), folderRow}, form.more...),
		Submit: func() error {
			if err := entity.CheckName("a campaign", name.Text); err != nil {
				return err
			}
			stem := strings.TrimSuffix(campaignfile.FileName(name.Text), campaignfile.Extension)
			return submit(filepath.Join(folder.Text, stem+campaignfile.Extension))
		},
	}.Open(a.window)
}

func (a *App) askNew() {
	ticks := gamesform.NewTicks(combat.Games{})
	const caption = "The games that it plays. The rest stays out of sight, and you can change this later."
	more := []fyne.CanvasObject{widgets.Labelled(caption, ticks.Box)}
	a.askPath(pathForm{title: "New campaign", verb: "Create", folder: campaignfile.Folder(), more: more}, func(path string) error {
		games, err := ticks.Games()
		if err != nil {
			return err
		}
		if err := a.showCampaign(campaignfile.Create(path, campaignfile.Start{Games: games})); err != nil {
			return err
		}
		// The roster's line can take the keyboard only once the form has closed.
		return widgets.SilentError(a.view.Env.Redraw)
	})
}

func (a *App) askSaveCopy(view *campaignview.View) {
	view.SaveTyping()
	a.askPath(pathForm{
		title: "Save a copy", verb: "Save", name: view.File.Name() + " copy", folder: filepath.Dir(view.File.Path),
		about: "The copy has the whole campaign and its history. You carry on in this one.",
	}, func(path string) error {
		err := view.File.SaveCopy(path)
		if err == nil {
			view.Say("Saved a copy as " + path + ".")
		}
		return err
	})
}

// askCarryOnElsewhere moves play to a copy, when the campaign's own file cannot be saved.
func (a *App) askCarryOnElsewhere(file *campaignfile.File) {
	a.askPath(pathForm{
		title: "Carry on elsewhere", verb: "Save and carry on", name: file.Name(), folder: campaignfile.Folder(),
		about: "The campaign as you see it, with its history, is saved in a new file and goes on there.",
	}, func(path string) error {
		if err := file.SaveCopy(path); err != nil {
			return err
		}
		return a.open(path)
	})
}
