// Package campaignview shows an open campaign: its header, its five tabs and its status line.
// The application's menus call a View's methods, and the View calls back only through Callbacks.
package campaignview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/domain/combat"
	"muster/domain/report"
	"muster/gui/printing"
	"muster/gui/widgets"
	"muster/persistence/campaignfile"
)

// Callbacks are what a View needs from the application.
type Callbacks struct {
	// ShowBackups, Reopen and CarryOnElsewhere are the ways out when the campaign cannot be saved.
	ShowBackups              func(why error)
	Reopen, CarryOnElsewhere func()
	AfterRedraw              func()
	Disclosure               func() report.Disclosure
}

// View is an open campaign in the window.
type View struct {
	File    *campaignfile.File
	Env     *widgets.Env
	Content fyne.CanvasObject
	app     Callbacks
	// awaitSave is set while a long save has the file. It waits for that, and takes the file back.
	awaitSave func()

	tabBar     *container.AppTabs
	tabs       []widgets.Tab     // nil until built
	pages      []*fyne.Container // the tabs' contents, which the bar would refresh all together if it held them
	tabBehind  string            // the tab to which closing the campaign's page goes back
	houseRules string            // as they were when the tabs were built
	games      combat.Games      // likewise
	nextFocus  fyne.Focusable    // gets the keyboard after the next redraw

	header             *header
	status, saveStatus *widgets.Text
	alarm              *saveAlarm
	ruleNotice         *ruleNotice
	syncErr, backupErr error // from the last poll
	lockedPolls        int   // how many polls in a row have found the file locked
}

// New builds the view on the tab of that name or, if there is none, on the tab where play is under way. Refresh fills it.
func New(window fyne.Window, file *campaignfile.File, tab string, app Callbacks) *View {
	v := &View{File: file, app: app, status: widgets.Paragraph(""), saveStatus: widgets.Words("").Small()}
	v.Env = &widgets.Env{
		Desk: file.Desk, Window: window, Say: v.setStatus, Redraw: v.redraw, Go: v.visit, Import: v.AskImport,
		Disclosure: app.Disclosure,
		SaveAside:  v.saveAside,
		Offer:      func(f fyne.Focusable) { v.nextFocus = f },
		Print:      func(editions ...widgets.Edition) { printing.Open(v.Env, file.Path, editions) },
	}
	v.alarm = v.newSaveAlarm()
	v.ruleNotice = v.newRuleNotice()
	v.header = v.newHeader()
	// The tab bar leaves its right side empty, and the header lies over it.
	body := container.NewStack(v.newTabs(tab), widgets.Padded(0, 0, tabsWidth, 8, container.NewVBox(v.header.box)))
	foot := widgets.VBox(v.ruleNotice.box, v.alarm.box, widgets.LeadRow(v.status, v.saveStatus))
	v.Content = container.NewBorder(nil, widgets.Padded(0, 5, 12, 12, foot), nil, nil, body)
	file.OnChange(v.Refresh)
	file.OnTrouble(v.refreshSaveStatus)
	return v
}

// Refresh follows a change to the campaign. Hidden tabs catch up when shown.
func (v *View) Refresh() {
	defer widgets.RecoverPanic()
	if settings := v.File.Campaign().Settings; v.houseRules != settings.House || v.games != settings.Games {
		// A tab is built for the games that are played, and lists the weapons, classes and schools that there are then.
		v.houseRules = settings.House
		v.games = settings.Games
		clear(v.tabs)
	}
	v.Say("")
	v.refreshSaveStatus()
	v.refreshRuleNotice()
	v.redraw()
}

func (v *View) redraw() {
	v.CurrentTab().Refresh()
	v.refreshHeader()
	widgets.Reflow(v.pages[v.tabBar.SelectedIndex()])
	v.moveFocus()
	v.app.AfterRedraw()
}

// moveFocus gives the keyboard to the widget last offered it, once no dialog is in the way.
func (v *View) moveFocus() {
	next := v.nextFocus
	if next == nil || v.Env.Window.Canvas().Overlays().Top() != nil {
		return
	}
	v.nextFocus = nil
	// Taking the keyboard from a field would save it, and a refresh issues no command.
	if field, typing := v.focusedField(); !typing || !field.Unsaved() {
		v.Env.Focus(next)
	}
}

func (v *View) focusedField() (*widgets.Field, bool) {
	field, ok := v.Env.Window.Canvas().Focused().(*widgets.Field)
	return field, ok
}

// commitField saves the field that has the keyboard, if any. It reports false if the text was refused.
func (v *View) commitField() bool {
	field, typing := v.focusedField()
	return !typing || field.Commit()
}

// Say shows a message in the status line.
func (v *View) Say(text string) { v.setStatus(text, false) }

func (v *View) setStatus(text string, isError bool) {
	tint := theme.ColorNameForeground
	if isError {
		tint = theme.ColorNameError
	}
	v.status.SetTinted(text, tint)
}

// SaveTyping saves whatever has been typed but not yet entered.
func (v *View) SaveTyping() {
	defer widgets.RecoverPanic()
	v.commitField()
	for _, tab := range v.tabs {
		if stepper, ok := tab.(widgets.Stepper); ok {
			stepper.Keep()
		}
	}
}

// Close saves what is being typed, and backs up and closes the file.
func (v *View) Close() error {
	v.File.OnChange(func() {})
	if v.awaitSave != nil {
		v.awaitSave()
	}
	v.SaveTyping()
	return v.File.BackUpAndClose()
}
