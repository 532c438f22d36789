package widgets

import (
	"cmp"
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

func canvasOf(o fyne.CanvasObject) fyne.Canvas { return fyne.CurrentApp().Driver().CanvasForObject(o) }

func escapeFrom(o fyne.CanvasObject) {
	if c := canvasOf(o); c != nil {
		Escape(c)
	}
}

// Escape closes a side pane that has been folded out or, failing that, the topmost dialog.
func Escape(c fyne.Canvas) {
	if !closeFold(cmp.Or(c.Overlays().Top(), c.Content())) {
		Dismiss(c)
	}
}

// Dismiss closes the topmost dialog or pop-up, if there is one.
func Dismiss(c fyne.Canvas) {
	if top, ok := c.Overlays().Top().(*widget.PopUp); ok {
		top.Hide()
	}
}

// Form is a dialog that stays open, with the reason, if what it asks for is refused.
type Form struct {
	Title  string
	Width  float32 // 440 if left out
	Body   []fyne.CanvasObject
	Fields []*Field     // each submits the form on Enter, and the first takes the keyboard
	Verb   string       // the label of the button that submits
	Submit func() error // nil for a dialog that only tells something
	// Confirm, if set, is the button that submits, for a form that labels it by what is chosen.
	Confirm *Button
	// Dismiss labels the button that closes the form unsubmitted. It is "Cancel" if left out.
	Dismiss string
}

// Open shows the form outside any tab.
func (f Form) Open(w fyne.Window) { f.open(w, func() {}) }

func (f Form) open(w fyne.Window, submitted func()) {
	var pop *widget.PopUp
	problem := NewProblem()
	submit := func() {
		var err error
		if f.Submit != nil {
			err = f.Submit()
		}
		if next, ok := errors.AsType[instead](err); ok {
			pop.Hide()
			next()
		} else if !errors.Is(err, errAsked) && problem.Report(err) {
			pop.Hide()
			submitted()
		}
	}
	confirm := cmp.Or(f.Confirm, NewButton(f.Verb, nil)).Primary()
	confirm.OnTapped = submit
	cancel := NewButton(cmp.Or(f.Dismiss, "Cancel"), func() { pop.Hide() })
	cancel.Hidden = f.Submit == nil
	buttons := LeadRow(Blank(), cancel, confirm)
	body := VBox(Paragraph(f.Title).Serif(), VBox(f.Body...), problem.Text, Inset(2, buttons))
	pop = showModal(w, cmp.Or(f.Width, 440), body)
	for _, field := range f.Fields {
		field.OnEnter = submit
	}
	if len(f.Fields) > 0 {
		w.Canvas().Focus(f.Fields[0])
	} else {
		w.Canvas().Focus(confirm)
	}
}

func showModal(w fyne.Window, width float32, body fyne.CanvasObject) *widget.PopUp {
	pop := widget.NewModalPopUp(Inset(12, Columns{width}.Row(body)), w.Canvas())
	pop.Show()
	// Wrapped text knows its height only once it has its width.
	pop.Resize(pop.MinSize())
	return pop
}

// ShowDialog opens a dialog with nothing to submit.
func ShowDialog(w fyne.Window, title string, width float32, body ...fyne.CanvasObject) {
	Form{Title: title, Width: width, Body: body, Verb: "Close"}.Open(w)
}

// ShowMessage opens a dialog with a message.
func ShowMessage(w fyne.Window, title, text string) { ShowDialog(w, title, 440, Paragraph(text)) }

// OpenPage shows a large page over the window, as wide as asked if there is room.
func OpenPage(w fyne.Window, title string, width float32, content fyne.CanvasObject) *widget.PopUp {
	var pop *widget.PopUp
	done := NewButton("Close", func() { pop.Hide() })
	pop = widget.NewModalPopUp(Inset(10, WithHeader(LeadRow(Line(title).Large(), done), content)), w.Canvas())
	room := w.Canvas().Size()
	pop.Resize(fyne.NewSize(min(width, room.Width-30), room.Height-30))
	pop.Show()
	w.Canvas().Focus(done)
	return pop
}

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
		Browse(w, d, field.Text)
	}).WithIcon(theme.FolderOpenIcon())
	return field, Labelled("Folder", LeadRow(field, browse))
}

// Browse shows a file dialog, starting in a folder if that exists.
func Browse(w fyne.Window, d *dialog.FileDialog, folder string) {
	if start, err := storage.ListerForURI(storage.NewFileURI(folder)); err == nil {
		d.SetLocation(start)
	}
	d.SetView(dialog.ListView)
	d.Show()
	d.Resize(w.Canvas().Size().Min(fyne.NewSize(860, 560)))
}
