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
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/report"
)

// Env is a tab's surroundings.
type Env struct {
	*desk.Desk
	Window fyne.Window
	// Say shows a message in the status line.
	Say func(text string, bad bool)
	// Offer gives a widget the keyboard once the present refresh or form is over.
	Offer func(fyne.Focusable)
	// Redraw refreshes the tab after a change that is not the campaign's, such as a new selection.
	Redraw func()
	// Go turns to another tab, which must be a Host, on an errand.
	Go func(tab string, visit Visit)
	// Print opens the preview of a printout.
	Print func(editions ...Edition)
	// Import asks for a file, and previews its import.
	Import func()
	// PasteFoes asks for a stat block and adds its characters to the roster, numbered past any
	// of the same name. then runs in the same undo step, and its error takes them back.
	PasteFoes func(then func(ids []entity.ID) error)
}

// Edition is one copy of a printout, such as the GM's or the players'.
type Edition struct {
	Label string
	// Suffix tells its file from the other editions'.
	Suffix string
	// Players marks a copy for the players, from which hidden characters are then struck out.
	Players bool
	Compose func() (report.Document, error)
}

// Instead is an error that is not shown: whoever would show it, a form or Try,
// closes up and runs next in its place.
func Instead(next func()) error { return instead(next) }

type instead func()

func (instead) Error() string { return "another question comes first" }

// Try reports a refusal in the status line, and whether there was none.
func (e *Env) Try(err error) bool {
	if next, is := errors.AsType[instead](err); is {
		next()
	} else if err != nil {
		e.Say(explain.Sentence(err.Error()), true)
	}
	return err == nil
}

// Ask opens a form, and redraws the tab once it has been submitted.
func (e *Env) Ask(f Form) { f.open(e.Window, e.Redraw) }

// AskName opens a form for a name alone.
func (e *Env) AskName(title, verb, proposal string, submit func(name string) error) {
	name := NewInput(proposal)
	e.Ask(Form{Title: title, Body: []fyne.CanvasObject{Labelled("Name", name)}, Fields: []*Field{name}, Verb: verb,
		Submit: func() error { return submit(name.Text) }})
}

// Focus gives the keyboard to a widget.
func (e *Env) Focus(f fyne.Focusable) { e.Window.Canvas().Focus(f) }

// Tab is one of the window's tabs.
type Tab interface {
	Content() fyne.CanvasObject
	// Refresh shows the campaign as it now stands. It issues no command.
	Refresh()
}

// Stepper is a tab with one obvious next thing to do.
type Stepper interface {
	// Step does it.
	Step()
	// Keep saves dice that were typed but not yet entered, before the campaign closes.
	Keep()
}

// Staged is a tab that may have a battle or a fight in view, for the players' window to follow.
type Staged interface {
	// InView is its id, or 0.
	InView() entity.ID
}

// Discreet is a tab with something to put out of sight when another tab is turned to.
type Discreet interface{ Leave() }

// The tabs that other tabs send the GM to.
const (
	RosterTab  = "Roster"
	ArmiesTab  = "Armies"
	BattleTab  = "Battle"
	DuelTab    = "Duel"
	SchoolsTab = "Schools"
)

// Errand is what a visit to a tab is for, beyond looking.
type Errand string

// LevelUp is the errand of giving a character their next level.
const LevelUp Errand = "level up"

// Visit is what another tab asks a Host to show.
type Visit struct {
	ID      entity.ID
	Subject string
	Errand  Errand
}

// Host is a tab that can be visited.
type Host interface{ Visit(Visit) }

// ImportButton is for a page that is still empty.
func (e *Env) ImportButton() *Button { return NewButton("Import a file…", func() { e.Import() }) }
