package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/theme"
)

// FolderField is a field for a folder, with a button to browse for it. Fyne's
// save dialog is never used, since it empties the chosen file.
func FolderField(w fyne.Window, folder string) (*Field, fyne.CanvasObject) {
	field := NewInput(folder)
	browse := NewButton("", func() {
		d := dialog.NewFolderOpen(func(chosen fyne.ListableURI, _ error) {
			if chosen != nil {
				field.SetText(chosen.Path())
			}
		}, w)
		Browse(w, d, "Choose a folder", field.Text)
	}).WithIcon(theme.FolderOpenIcon())
	return field, Labelled("Folder", LeadRow(field, browse))
}

// Browse shows a file dialog, starting in a folder if that exists.
func Browse(w fyne.Window, d *dialog.FileDialog, title, folder string) {
	if start, err := storage.ListerForURI(storage.NewFileURI(folder)); err == nil {
		d.SetLocation(start)
	}
	d.SetTitleText(title)
	d.SetView(dialog.ListView)
	d.Show()
	d.Resize(w.Canvas().Size().Subtract(fyne.NewSquareSize(2 * dialogMargin)).Min(fyne.NewSize(860, 640)))
}
