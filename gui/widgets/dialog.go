package widgets

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

func canvasOf(o fyne.CanvasObject) fyne.Canvas { return fyne.CurrentApp().Driver().CanvasForObject(o) }

func dismissAround(o fyne.CanvasObject) {
	if c := canvasOf(o); c != nil {
		Dismiss(c)
	}
}

// Dismiss closes the topmost dialog or pop-up, if there is one.
func Dismiss(c fyne.Canvas) {
	if top, is := c.Overlays().Top().(*widget.PopUp); is {
		top.Hide()
	}
}

// Form is a dialog that stays open, with the reason, if what it asks for is refused.
type Form struct {
	Title string
	// Width is 440 if left out.
	Width float32
	Body  []fyne.CanvasObject
	// Fields submit the form on Enter, and the first takes the keyboard.
	Fields []*Field
	Verb   string
	// Submit is nil for a dialog that only tells something.
	Submit func() error
}

// Open shows the form outside any tab.
func (f Form) Open(w fyne.Window) { f.open(w, func() {}) }

func (f Form) open(w fyne.Window, submitted func()) {
	var pop *widget.PopUp
	problem := NewProblem()
	width := f.Width
	if width == 0 {
		width = 440
	}
	submit := func() {
		var err error
		if f.Submit != nil {
			err = f.Submit()
		}
		if next, is := errors.AsType[instead](err); is {
			pop.Hide()
			next()
		} else if problem.Report(err) {
			pop.Hide()
			submitted()
		}
	}
	ok := NewButton(f.Verb, submit).Primary()
	cancel := NewButton("Cancel", func() { pop.Hide() })
	cancel.Hidden = f.Submit == nil
	buttons := Lead(Blank(), cancel, ok)
	body := Down(Paragraph(f.Title).Serif(), Down(f.Body...), problem.Text, Inset(2, buttons))
	pop = widget.NewModalPopUp(Inset(12, Columns{width}.Row(body)), w.Canvas())
	pop.Show()
	// Wrapped text knows its height only once it has its width.
	pop.Resize(pop.MinSize())
	for _, field := range f.Fields {
		field.OnEnter = submit
	}
	if len(f.Fields) > 0 {
		w.Canvas().Focus(f.Fields[0])
	} else {
		w.Canvas().Focus(ok)
	}
}

// Tell opens a dialog that only tells something.
func Tell(w fyne.Window, title, text string) {
	Form{Title: title, Body: []fyne.CanvasObject{Paragraph(text)}, Verb: "Close"}.Open(w)
}

// OpenPage shows a large page over the window, as wide as asked if there is room.
func OpenPage(w fyne.Window, title string, width float32, content fyne.CanvasObject) *widget.PopUp {
	var pop *widget.PopUp
	done := NewButton("Close", func() { pop.Hide() })
	pop = widget.NewModalPopUp(Inset(10, Under(Lead(Line(title).Large(), done), content)), w.Canvas())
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
	}).With(theme.FolderOpenIcon())
	return field, Labelled("Folder", Lead(field, browse))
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

// Scrolled lets tall content scroll, keeping it clear of the scroll bar.
func Scrolled(content fyne.CanvasObject) *container.Scroll {
	return container.NewVScroll(Columns{Rest, 1}.Panes(content, Blank()))
}

// Capped lets content scroll once it is taller than height.
func Capped(height float32, content fyne.CanvasObject) *fyne.Container {
	return container.New(capped{height, content}, Scrolled(content))
}

// reveal scrolls what Capped made until a row of its content is in view. Fyne
// does not follow the keyboard by itself.
func reveal(box *fyne.Container, row fyne.CanvasObject) {
	scroll := box.Objects[0].(*container.Scroll)
	top := row.Position().Y
	scroll.ScrollToOffset(fyne.NewPos(0, min(top, max(scroll.Offset.Y, top+row.Size().Height-scroll.Size().Height))))
}

type capped struct {
	height  float32
	content fyne.CanvasObject
}

func (c capped) MinSize([]fyne.CanvasObject) fyne.Size {
	least := c.content.MinSize()
	return fyne.NewSize(least.Width, min(least.Height, c.height))
}

func (capped) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }
