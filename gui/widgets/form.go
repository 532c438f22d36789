package widgets

import (
	"cmp"
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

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
	// OnClosed, if set, runs however the form is closed.
	OnClosed func()
}

// Open shows the form outside any tab.
func (f Form) Open(w fyne.Window) { f.open(w, func() {}) }

func (f Form) open(w fyne.Window, submitted func()) {
	var pop *Dialog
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
	pop = openForm(w, f.Title, cmp.Or(f.Width, 440), f.Body, VBox(problem.Text, Inset(2, buttons)))
	pop.OnClosed = f.OnClosed
	pop.submit = func() {
		if !confirm.Disabled() {
			submit()
		}
	}
	for _, field := range f.Fields {
		field.OnEnter = submit
	}
	if len(f.Fields) > 0 {
		w.Canvas().Focus(f.Fields[0])
	} else {
		w.Canvas().Focus(confirm)
	}
}

// openForm shows a body between a title and a foot, which stay in view. In a window too low
// for it all, the body's own lists are shortened first, and then the whole body scrolls.
func openForm(w fyne.Window, title string, width float32, body []fyne.CanvasObject, foot fyne.CanvasObject) *Dialog {
	const margin = 12
	sizeFor := func(items []fyne.CanvasObject) fyne.Size {
		height, _ := yieldingColumn{}.heights(items)
		return fyne.NewSize(width, height)
	}
	scrolled := Scrolled(container.New(yieldingColumn{}, body...))
	parts := []fyne.CanvasObject{
		Paragraph(title).Serif(),
		container.New(sizedStack(func() fyne.Size { return sizeFor(body) }), scrolled),
		Padded(0, 0, 0, scrollBarRoom, foot),
	}
	// The scroll bar lies in the margin.
	content := Padded(margin, margin, margin, margin-scrollBarRoom, container.New(yieldingColumn{}, parts...))
	return openDialog(w, func() fyne.Size { return sizeFor(parts).Add(fyne.NewSquareSize(2 * margin)) }, content)
}

// ShowDialog opens a dialog with nothing to submit.
func ShowDialog(w fyne.Window, title string, width float32, body ...fyne.CanvasObject) {
	Form{Title: title, Width: width, Body: body, Verb: "Close"}.Open(w)
}

// ShowMessage opens a dialog with a message.
func ShowMessage(w fyne.Window, title, text string) { ShowDialog(w, title, 440, Paragraph(text)) }
