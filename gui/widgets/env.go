// Package widgets is what the tabs share: the theme, small widgets that update in
// place, and their way to the desk.
//
// Every widget here has two sides. Its callback fires only for what the GM
// does; its Bind or Set method only displays, and never fires the callback.
package widgets

import (
	"errors"

	"fyne.io/fyne/v2"

	"muster/domain/desk"
	"muster/domain/explain"
	"muster/domain/report"
)

// Env is what every tab is given: the desk, the window, and its ways to the rest of the view.
type Env struct {
	*desk.Desk
	Window fyne.Window
	// Say shows a message in the status line.
	Say func(text string, isError bool)
	// Offer gives a widget the keyboard once the present refresh or form is over.
	Offer func(fyne.Focusable)
	// Redraw refreshes the tab after a change that is not the campaign's, such as a new selection.
	Redraw func()
	// Go turns to another tab, which must be one that can be visited, and has it show something.
	Go func(tab string, visit Visit)
	// Print opens the preview of a printout.
	Print func(editions ...Edition)
	// Disclosure is how much the GM lets the players see of the enemy.
	Disclosure func() report.Disclosure
	// SaveAside makes a slow change on a twin of the desk, off the UI thread, and then calls done.
	SaveAside func(doing string, change func(*desk.Desk) error, done func(error))
	// Import asks for a file, and previews its import.
	Import func()
}

// Edition is one copy of a printout, such as the GM's or the players'.
type Edition struct {
	Label string
	// Suffix tells its file from the other editions'.
	Suffix  string
	Compose func() (report.Document, error)
}

// SilentError makes an error that is never shown. A form closes and runs next in its place, and Try just runs next.
func SilentError(next func()) error { return instead(next) }

type instead func()

func (instead) Error() string { return "another question comes first" }

// Try reports a refusal in the status line, and returns whether there was none.
func (e *Env) Try(err error) bool {
	if next, ok := errors.AsType[instead](err); ok {
		next()
	} else if e.AskIfBusy(err) != nil {
		e.Say(explain.Sentence(err.Error()), true)
	}
	return err == nil
}

// Ask opens a form, and redraws the tab once it has been submitted.
func (e *Env) Ask(f Form) {
	if submit := f.Submit; submit != nil {
		f.Submit = func() error {
			err := submit()
			if err != nil && e.AskIfBusy(err) == nil {
				return errAsked
			}
			return err
		}
	}
	f.open(e.Window, e.Redraw)
}

// AskName opens a form for a name alone.
func (e *Env) AskName(title, verb, proposal string, submit func(name string) error) {
	name := NewInput(proposal)
	e.Ask(Form{
		Title: title, Verb: verb, Body: []fyne.CanvasObject{Labelled("Name", name)}, Fields: []*Field{name},
		Submit: func() error { return submit(name.Text) },
	})
}

// Focus gives the keyboard to a widget.
func (e *Env) Focus(f fyne.Focusable) { e.Window.Canvas().Focus(f) }

// ImportButton offers an import, on a page that is still empty.
func (e *Env) ImportButton() *Button { return NewButton("Import a file…", func() { e.Import() }) }
