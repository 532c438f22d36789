// Package gui is the application: its windows, menus, files and preferences. Package campaignview shows the open campaign.
package gui

import (
	"errors"
	"os"
	"sync"
	"time"

	"fyne.io/fyne/v2"

	"muster/domain/combat"
	"muster/domain/explain"
	"muster/gui/campaignview"
	"muster/gui/screen"
	"muster/gui/widgets"
	"muster/persistence"
	"muster/persistence/campaignfile"
	"muster/resources"
)

// pollEvery is how soon the window shows what another program has saved. The
// first poll, which comes after the first frame, begins the opening backup.
const pollEvery = time.Second

// menuBarHeight is what Fyne adds above the window's content.
const menuBarHeight = 24

var (
	// leastWindow is all the room that a 13-inch laptop has at 175%.
	leastWindow = fyne.NewSize(1090, 580)
	// usualWindow is the most that the window takes before its screen is known.
	usualWindow = fyne.NewSize(1340, 700)
)

// lockWait is how long the window stands still for another program's lock. An ordinary save holds it for milliseconds.
const lockWait = time.Second

// App is the main window, which shows an open campaign or the welcome page.
type App struct {
	fyneApp   fyne.App
	prefs     fyne.Preferences
	window    fyne.Window
	pages     widgets.Pages
	view      *campaignview.View // nil while no campaign is open
	players   playersWindow
	diceTray  campaignview.DiceTray
	menuGames combat.Games // those that the menus were made for
	memory    housekeeper
	lastPanic string
	baseScale string  // the scale that the program was started with, which zoom multiplies
	zoom      float32 // in per cent: what the GM asked for, or as much of it as the screen has room for
}

// firstFrameTime is ample to build and paint the first tab, which the odds would otherwise slow.
const firstFrameTime = 250 * time.Millisecond

// Start builds the window of the Fyne app that newFyneApp makes. Meanwhile it
// reads the campaign at path or, with no path, the one used last.
func Start(newFyneApp func() fyne.App, path string) (*App, error) {
	persistence.SetLockWait(lockWait)
	if recent := campaignfile.Recent(); path == "" && len(recent) > 0 {
		path = recent[0]
	}
	var reading sync.WaitGroup
	var file *campaignfile.File
	var err error
	if path != "" {
		reading.Go(func() { file, err = campaignfile.Open(path) })
	}
	a := newApp(newFyneApp())
	// Making the window and its GL context is slow, and needs no campaign.
	a.window.Show()
	reading.Wait()
	if !isOnScreen(a.window) {
		if file != nil {
			_ = file.Close() // nothing has been played in it
		}
		return nil, ErrNoWindow
	}
	screen.Fit(a.window, a.lastSize())
	widgets.DelayJobs(firstFrameTime)
	if path == "" {
		a.showWelcome(nil)
	} else {
		a.explainOpenError(path, a.showCampaign(file, err))
	}
	return a, nil
}

func newApp(fyneApp fyne.App) *App {
	a := &App{fyneApp: fyneApp, prefs: fyneApp.Preferences(), pages: widgets.NewPages(), baseScale: os.Getenv(scaleVariable)}
	fyneApp.SetIcon(fyne.NewStaticResource("icon.png", resources.Icon))
	a.zoom = min(a.savedZoom(), usualZoom)
	a.applyShadeAndZoom()
	a.window = fyneApp.NewWindow("Muster")
	a.window.SetPadded(false)
	a.window.SetContent(widgets.Fixed(leastWindow.SubtractWidthHeight(0, menuBarHeight), widgets.Rewrapping(a.pages.Box)))
	a.window.Resize(a.lastSize().Min(usualWindow))
	fyneApp.Lifecycle().SetOnStarted(a.fitScreen)
	widgets.OnKeyPress(a.window, func(key fyne.KeyName) {
		if key == fyne.KeyEscape {
			widgets.Escape(a.window.Canvas())
		}
	})
	fyneApp.Lifecycle().SetOnExitedForeground(func() { go fyne.Do(a.closeMenuBar) })
	fyneApp.Lifecycle().SetOnEnteredForeground(a.closeMenuBar)
	a.window.SetCloseIntercept(a.quit)
	a.window.SetOnDropped(func(_ fyne.Position, files []fyne.URI) { a.openDropped(files) })
	a.window.Canvas().AddShortcut(&fyne.ShortcutPaste{}, func(fyne.Shortcut) {
		if a.view != nil && !a.dialogIsOpen() {
			a.view.ImportClipboard()
		}
	})
	widgets.OnPanic(campaignfile.LogFault, a.reportPanic)
	return a
}

// closeMenuBar runs just after the GM has left the window, and on their return. Fyne takes the Alt of
// Alt+Tab for a tap that opens the menus, which would then swallow what is typed on coming back.
func (a *App) closeMenuBar() {
	if c, hasMenuBar := a.window.Canvas().(interface{ DismissMenu() bool }); hasMenuBar {
		c.DismissMenu()
	}
}

// Run shows the window until it is closed.
func (a *App) Run() {
	a.memory.start()
	go func() {
		for range time.Tick(pollEvery) {
			fyne.Do(a.Poll)
			fyne.Do(func() { a.withView((*campaignview.View).PrepareTab) })
		}
	}()
	a.window.ShowAndRun()
}

// Poll picks up changes that another program has saved, watches over the file,
// and makes backups when they are due. Call it now and then, on the UI thread.
func (a *App) Poll() { a.withView((*campaignview.View).Poll) }

// withView runs an action on the open campaign, if there is one, and catches its panic.
func (a *App) withView(action func(*campaignview.View)) {
	defer widgets.RecoverPanic()
	if a.view != nil {
		action(a.view)
	}
}

func (a *App) dialogIsOpen() bool { return a.window.Canvas().Overlays().Top() != nil }

// reportPanic opens its dialog only once for the same panic, since one in drawing can recur with every change.
func (a *App) reportPanic(err error) {
	message := explain.Sentence(err.Error())
	if a.view != nil {
		a.view.Env.Say(message, true)
	}
	if a.lastPanic != err.Error() {
		a.lastPanic = err.Error()
		widgets.ShowMessage(a.window, "Something went wrong", message)
	}
}

// Window is the main window.
func (a *App) Window() fyne.Window { return a.window }

// Env gives a program that drives the window the open campaign's desk and tabs. It is nil while none is open.
func (a *App) Env() *widgets.Env {
	if a.view == nil {
		return nil
	}
	return a.view.Env
}

// showCampaign takes the results of opening or creating a file, and shows it in place of the open campaign.
func (a *App) showCampaign(file *campaignfile.File, err error) error {
	if err != nil {
		return err
	}
	previous := a.view
	closeErr := a.Close()
	a.view = campaignview.New(a.window, file, a.lastTab(file.Path), campaignview.Callbacks{
		ShowBackups:      func(why error) { a.showBackups(file.Path, why) },
		Reopen:           func() { a.openOrExplain(file.Path) },
		CarryOnElsewhere: func() { a.askCarryOnElsewhere(file) },
		AfterRedraw:      a.followRedraw,
		Disclosure:       a.disclosure,
	})
	a.window.SetTitle(file.Name() + " - Muster")
	a.pages.ShowPage(a.view.Content)
	a.players.subject = 0
	a.view.Refresh()
	a.view.Env.Try(closeErr)
	a.view.Env.Try(file.Remember())
	a.rebuildMenus()
	if errors.Is(closeErr, persistence.ErrDamaged) {
		a.explainOpenError(previous.File.Path, closeErr)
	}
	return nil
}

// Close saves whatever is still being typed and closes the campaign, if one is open.
func (a *App) Close() error {
	view := a.view
	if view == nil {
		return nil
	}
	a.view = nil
	a.rememberTabAndSize(view)
	return view.Close()
}

// quit ends the program, unless the closing backup finds damage, which the GM must see first.
func (a *App) quit() {
	previous := a.view
	err := a.Close()
	if errors.Is(err, persistence.ErrDamaged) {
		a.explainOpenError(previous.File.Path, err)
		return
	}
	if err != nil {
		fyne.LogError("Closing the campaign", err)
	}
	a.fyneApp.Quit()
}
