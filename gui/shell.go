// Package gui is Muster's window: its menus, status line and tabs.
package gui

import (
	"os"
	"sync"
	"time"

	"fyne.io/fyne/v2"

	"muster/domain/explain"
	"muster/gui/widgets"
	"muster/persistence/campaignfile"
	"muster/resources"
)

// pollEvery is how soon the window shows what another program has saved. The
// first poll, which comes after the first frame, begins the opening backup.
const pollEvery = time.Second

// Shell is the window, with a campaign open in it or the welcome page.
type Shell struct {
	app    fyne.App
	window fyne.Window
	pages  widgets.Pages
	// table is nil while no campaign is open.
	table *table
	// fault is the last panic told of.
	fault string
	// ownScale is the scale that the program was started with, which zoom multiplies.
	ownScale string
	stage    stage
	tray     tray
}

// Start builds the window of the app that newApp makes. Meanwhile it reads the
// campaign at path or, with none, the one used last.
func Start(newApp func() fyne.App, path string) *Shell {
	if recent := campaignfile.Recent(); path == "" && len(recent) > 0 {
		path = recent[0]
	}
	var (
		reading sync.WaitGroup
		book    *campaignfile.File
		err     error
	)
	if path != "" {
		reading.Go(func() { book, err = campaignfile.Open(path) })
	}
	s := newShell(newApp())
	// Making the window and its GL context is slow, and needs no campaign.
	s.window.Show()
	if reading.Wait(); path == "" {
		s.greet(nil)
	} else {
		s.explain(path, s.adopt(book, err))
	}
	return s
}

// Run shows the window until it is closed.
func (s *Shell) Run() {
	go keepHeapTight()
	go func() {
		for range time.Tick(pollEvery) {
			fyne.Do(s.Poll)
			fyne.Do(s.prepare)
		}
	}()
	s.window.ShowAndRun()
}

func newShell(app fyne.App) *Shell {
	s := &Shell{app: app, pages: widgets.NewPages()}
	app.SetIcon(fyne.NewStaticResource("icon.png", resources.Icon))
	s.ownScale = os.Getenv(scaleVariable)
	s.dress()
	s.window = app.NewWindow("Muster")
	s.window.SetPadded(false)
	s.window.SetContent(widgets.Fixed(fyne.NewSize(1240, 600), s.pages.Box))
	s.window.Resize(s.lastSize())
	s.window.Canvas().SetOnTypedKey(func(key *fyne.KeyEvent) {
		if key.Name == fyne.KeyEscape {
			widgets.Dismiss(s.window.Canvas())
		}
	})
	s.window.SetCloseIntercept(s.quit)
	s.acceptImports()
	widgets.OnPanic(campaignfile.LogFault, s.tellFault)
	return s
}

// greet shows the welcome page, with why the last campaign did not open.
func (s *Shell) greet(why error) {
	s.window.SetTitle("Muster")
	s.pages.Turn(s.welcome(why))
	s.setMenu()
}

// tellFault owns up to a panic. A fault in drawing can recur with every change, and is told only once.
func (s *Shell) tellFault(err error) {
	if s.table != nil {
		s.table.say(explain.Sentence(err.Error()), true)
	}
	if s.fault != err.Error() {
		s.fault = err.Error()
		widgets.Tell(s.window, "Something went wrong", explain.Sentence(err.Error()))
	}
}

// Window is the shell's window.
func (s *Shell) Window() fyne.Window { return s.window }

// Env is the open campaign's way to its desk and tabs, for a program that drives the window. It is nil while none is open.
func (s *Shell) Env() *widgets.Env {
	if s.table == nil {
		return nil
	}
	return s.table.env
}

// adopt shows a campaign in place of the one that was open.
func (s *Shell) adopt(book *campaignfile.File, err error) error {
	if err != nil {
		return err
	}
	closing := s.Close()
	s.table = newTable(s.window, book, s.newAlarm(), s.lastTab(book))
	s.window.SetTitle(book.Name() + " - Muster")
	s.pages.Turn(s.table.content)
	s.stage.subject, s.table.drawn = 0, s.followTab
	s.table.refresh()
	s.table.env.Try(closing)
	s.table.env.Try(book.Remember())
	s.setMenu()
	return nil
}

func (s *Shell) open(path string) error { return s.adopt(campaignfile.Open(path)) }

// Poll picks up changes that another program has saved, watches over the file,
// and makes backups when they are due. Call it now and then, on the UI thread.
func (s *Shell) Poll() {
	defer widgets.Catch()
	if s.table != nil {
		s.table.poll()
	}
}

func (s *Shell) prepare() {
	defer widgets.Catch()
	if s.table != nil {
		s.table.prepare()
	}
}

// Close saves whatever is still being typed and closes the campaign, if one is open.
func (s *Shell) Close() error {
	if s.table == nil {
		return nil
	}
	t := s.table
	s.table = nil
	s.rememberPlace(t)
	return t.close()
}

func (s *Shell) quit() {
	if err := s.Close(); err != nil {
		fyne.LogError("Closing the campaign", err)
	}
	s.app.Quit()
}
