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
	"muster/gui/widgets"
	"muster/persistence"
	"muster/persistence/campaignfile"
)

// welcome is the page shown while no campaign is open, with why the last did not.
func (s *Shell) welcome(why error) fyne.CanvasObject {
	icon := canvas.NewImageFromResource(s.app.Icon())
	icon.SetMinSize(fyne.NewSquareSize(112))
	problem := widgets.NewProblem()
	problem.Aligned(fyne.TextAlignCenter)
	problem.Report(why)
	sample := widgets.NewButton("Try the sample campaign", func() { problem.Report(s.openSample()) }).Primary()
	page := widgets.Down(
		container.NewCenter(icon),
		widgets.Empty("Muster", "Raise armies, fight their battles and keep the campaign, at the table and between game nights. "+
			"Everything is saved as you go, and anything can be undone.",
			sample, widgets.NewButton("New campaign…", s.askNew), widgets.NewButton("Open…", s.askOpen)),
		problem.Text,
	)
	for _, path := range campaignfile.Recent() {
		page.Add(widgets.NewButton(recentLabel(path), func() { s.openOrExplain(path) }).Quiet())
	}
	return container.NewCenter(page)
}

func recentLabel(path string) string {
	return widgets.Clip(campaignfile.Name(path), 40) + " (" + widgets.Clip(filepath.Base(filepath.Dir(path)), 24) + ")"
}

// complain shows why a campaign did not open. The one that was open stays so.
func (s *Shell) complain(err error) {
	if err != nil {
		widgets.Tell(s.window, "That campaign cannot be opened", explain.Sentence(err.Error()))
	}
}

// openOrExplain opens a campaign, or says why it will not open and offers any backups of it.
func (s *Shell) openOrExplain(path string) { s.explain(path, s.open(path)) }

func (s *Shell) explain(path string, err error) {
	if err == nil {
		return
	}
	if s.table == nil {
		s.greet(err)
	}
	// With no list of backups, the first error is the one to report.
	if backups, _ := persistence.Backups(path); len(backups) > 0 {
		if full, relative := filepath.Abs(path); relative == nil {
			path = full
		}
		s.openBackups(path, err)
	} else if s.table != nil {
		s.complain(err)
	}
}

// freeName numbers a name if a campaign in the folder has it already.
func freeName(folder, name string) string {
	// A folder that cannot be read has no names to avoid, and making the file will say why.
	entries, _ := os.ReadDir(folder)
	taken := make([]string, len(entries))
	for i, entry := range entries {
		taken[i] = campaignfile.Name(entry.Name())
	}
	return entity.Numbered(name, taken)
}

// openSample makes a fresh sample campaign, leaving any earlier one as it is.
func (s *Shell) openSample() error {
	path := filepath.Join(campaignfile.Folder(), freeName(campaignfile.Folder(), "The Saltmarch")+campaignfile.Extension)
	return s.adopt(campaignfile.Create(path, campaignfile.Start{Sample: true}))
}

// place is a form that asks where a new campaign file is to go.
type place struct {
	title, about, verb string
	// name and folder are proposed.
	name, folder string
	use          func(path string) error
}

func (s *Shell) askPlace(p place) {
	name := widgets.NewInput(freeName(p.folder, p.name))
	folder, folderRow := widgets.FolderField(s.window, p.folder)
	about := widgets.Paragraph(p.about).Tinted(widgets.Muted)
	about.Hidden = p.about == ""
	widgets.Form{
		Title: p.title, Body: []fyne.CanvasObject{about, widgets.Labelled("Name", name), folderRow}, Fields: []*widgets.Field{name, folder}, Verb: p.verb,
		Submit: func() error {
			if err := entity.CheckName("a campaign", name.Text); err != nil {
				return err
			}
			return p.use(filepath.Join(folder.Text, strings.TrimSuffix(campaignfile.FileName(name.Text), campaignfile.Extension)+campaignfile.Extension))
		},
	}.Open(s.window)
}

func (s *Shell) askNew() {
	s.askPlace(place{
		title: "New campaign", verb: "Create", folder: campaignfile.Folder(),
		use: func(path string) error { return s.adopt(campaignfile.Create(path, campaignfile.Start{})) },
	})
}

func (s *Shell) askCopy(t *table) {
	t.keepTyping()
	s.askPlace(place{
		title: "Save a copy", verb: "Save", about: "The copy has the whole campaign and its history. You carry on in this one.",
		name: t.book.Name() + " copy", folder: filepath.Dir(t.book.Path),
		use: func(path string) error {
			err := t.book.SaveCopy(path)
			if err == nil {
				t.say("Saved a copy as "+path+".", false)
			}
			return err
		},
	})
}

// askElsewhere moves play to a copy, when the campaign's own file cannot be saved.
func (s *Shell) askElsewhere() {
	book := s.table.book
	s.askPlace(place{
		title: "Carry on elsewhere", verb: "Save and carry on", about: "The campaign as you see it, with its history, is saved in a new file and goes on there.",
		name: book.Name(), folder: campaignfile.Folder(),
		use: func(path string) error {
			if err := book.SaveCopy(path); err != nil {
				return err
			}
			return s.open(path)
		},
	})
}

func (s *Shell) askOpen() {
	d := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		defer widgets.Catch()
		if file != nil {
			// The dialog opens the file only to read it.
			_ = file.Close()
			s.openOrExplain(filepath.FromSlash(file.URI().Path()))
		}
		s.complain(err)
	}, s.window)
	d.SetFilter(storage.NewExtensionFileFilter([]string{campaignfile.Extension}))
	widgets.Browse(s.window, d, campaignfile.Folder())
}
