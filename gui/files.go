package gui

import (
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/gui/kit"
	"muster/persistence/shelf"
)

// welcome is the page shown while no campaign is open, with why the last did not.
func (s *Shell) welcome(why error) fyne.CanvasObject {
	icon := canvas.NewImageFromResource(s.app.Icon())
	icon.SetMinSize(fyne.NewSquareSize(112))
	problem := kit.NewProblem()
	problem.Aligned(fyne.TextAlignCenter)
	problem.Report(why)
	sample := kit.NewButton("Try the sample campaign", func() { problem.Report(s.openSample()) }).Primary()
	page := kit.Down(
		container.NewCenter(icon),
		kit.Empty("Muster", "Raise armies, fight their battles and keep the campaign, at the table and between game nights. "+
			"Everything is saved as you go, and anything can be undone.",
			sample, kit.NewButton("New campaign…", s.askNew), kit.NewButton("Open…", s.askOpen)),
		problem.Text,
	)
	for _, path := range shelf.Recent() {
		page.Add(kit.NewButton(recentLabel(path), func() { problem.Report(s.open(path)) }).Quiet())
	}
	return container.NewCenter(page)
}

func recentLabel(path string) string {
	return kit.Clip(shelf.Name(path), 40) + " (" + kit.Clip(filepath.Base(filepath.Dir(path)), 24) + ")"
}

// complain shows why a campaign did not open. The one that was open stays so.
func (s *Shell) complain(err error) {
	if err != nil {
		kit.Tell(s.window, "That campaign cannot be opened", explain.Sentence(err.Error()))
	}
}

// openSample makes a fresh sample campaign, leaving any earlier one as it is.
func (s *Shell) openSample() error {
	// A folder that cannot be read has no names to avoid, and Create will say why.
	entries, _ := os.ReadDir(shelf.Folder())
	taken := make([]string, len(entries))
	for i, entry := range entries {
		taken[i] = shelf.Name(entry.Name())
	}
	path := filepath.Join(shelf.Folder(), entity.Numbered("The Saltmarch", taken)+shelf.Extension)
	return s.adopt(shelf.Create(path, shelf.Start{Sample: true}))
}

func (s *Shell) askNew() {
	name := kit.NewInput("")
	folder, folderRow := kit.FolderField(s.window, shelf.Folder())
	kit.Form{
		Title: "New campaign", Body: []fyne.CanvasObject{kit.Labelled("Name", name), folderRow}, Fields: []*kit.Field{name, folder}, Verb: "Create",
		Submit: func() error {
			if err := entity.CheckName("a campaign", name.Text); err != nil {
				return err
			}
			file := strings.TrimSuffix(shelf.FileName(name.Text), shelf.Extension) + shelf.Extension
			return s.adopt(shelf.Create(filepath.Join(folder.Text, file), shelf.Start{}))
		},
	}.Open(s.window)
}

func (s *Shell) askOpen() {
	d := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if file != nil {
			// The dialog opens the file only to read it.
			_ = file.Close()
			err = s.open(filepath.FromSlash(file.URI().Path()))
		}
		s.complain(err)
	}, s.window)
	d.SetFilter(storage.NewExtensionFileFilter([]string{shelf.Extension}))
	kit.Browse(s.window, d, shelf.Folder())
}
