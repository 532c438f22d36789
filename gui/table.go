package gui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/domain/ask"
	"muster/domain/entity"
	"muster/gui/armytab"
	"muster/gui/battletab"
	"muster/gui/dueltab/duelboard"
	"muster/gui/importing"
	"muster/gui/printing"
	"muster/gui/rostertab"
	"muster/gui/sagaview"
	"muster/gui/schooltab"
	"muster/gui/widgets"
	"muster/persistence/campaignfile"
)

// tabs lists the window's tabs. Each is built when it is first shown, or in an idle moment before.
var tabs = []struct {
	name  string
	icon  func() fyne.Resource
	build func(*widgets.Env) widgets.Tab
}{
	{widgets.RosterTab, theme.AccountIcon, rostertab.New},
	{widgets.ArmiesTab, widgets.BannerIcon, sagaview.WithGroups(armytab.New)},
	{widgets.BattleTab, widgets.ShieldIcon, battletab.New},
	{widgets.DuelTab, widgets.SwordsIcon, duelboard.New},
	{widgets.SchoolsTab, widgets.BookIcon, schooltab.New},
}

// table is an open campaign in the window.
type table struct {
	book    *campaignfile.File
	env     *widgets.Env
	content fyne.CanvasObject
	bar     *container.AppTabs
	built   []widgets.Tab
	// pages hold the tabs' contents. Left to the bar, all of them would be refreshed at every turn.
	pages []*fyne.Container
	// house is the house rules that the built tabs know.
	house string
	// offered is the widget that is to get the keyboard after this refresh.
	offered fyne.Focusable
	// drawn, if set, is called after each redraw.
	drawn func()

	date          *widgets.Button
	dice          *widgets.Picker[ask.Mode]
	undo, redo    *widgets.Button
	status, saved *widgets.Text

	alarm *alarm
	// unreachable is why the last look at the file failed, and unkept why the last backup did.
	unreachable, unkept error
}

func newTable(w fyne.Window, book *campaignfile.File, alarm *alarm, tab string) *table {
	t := &table{book: book, alarm: alarm, built: make([]widgets.Tab, len(tabs)), bar: container.NewAppTabs(), status: widgets.Line(""), saved: widgets.Words("").Small()}
	t.env = &widgets.Env{
		Desk: book.Desk, Window: w, Say: t.say, Offer: func(f fyne.Focusable) { t.offered = f },
		Print: func(editions ...widgets.Edition) { printing.Open(t.env, book.Path, editions) },
	}
	t.env.Redraw, t.env.Go = t.redraw, t.visit
	t.env.Import = t.askImport
	t.env.PasteFoes = func(then func([]entity.ID) error) { importing.AskFoes(t.env, then) }
	stage := widgets.Fixed(fyne.Size{})
	for _, tab := range tabs {
		t.bar.Append(container.NewTabItemWithIcon(tab.name, tab.icon(), widgets.Blank()))
		t.pages = append(t.pages, container.New(layout.NewCustomPaddedLayout(0, 2, 4, 4)))
		stage.Objects = append(stage.Objects, t.pages[len(t.pages)-1])
	}
	t.turnTo(tab)
	t.bar.OnUnselected = func(item *container.TabItem) {
		if left, is := t.built[slices.Index(t.bar.Items, item)].(widgets.Discreet); is {
			left.Leave()
		}
	}
	t.bar.OnSelected = func(*container.TabItem) {
		w.Canvas().Unfocus()
		t.offered = nil
		t.refresh()
	}
	t.date = widgets.NewButton("", t.editCalendar).Quiet().With(theme.CalendarIcon())
	t.dice = widgets.NewPicker(widgets.Options(ask.Modes()), func(m ask.Mode) { t.env.Try(book.SetDiceMode(m)) })
	t.undo = widgets.NewButton("", t.stepBack).With(theme.ContentUndoIcon())
	t.undo.Alignment = widget.ButtonAlignLeading
	t.redo = widgets.NewButton("Redo", t.stepForward).With(theme.ContentRedoIcon())
	// The tab bar leaves its right side empty, and the always-visible controls lie over it.
	controls := widgets.Columns{widgets.Rest, widgets.Fit, 186, 320, widgets.Fit}.Row(widgets.Blank(), t.date, t.dice, t.undo, t.redo)
	overlay := container.New(layout.NewCustomPaddedLayout(0, 0, 440, 8), container.NewVBox(controls))
	foot := container.New(layout.NewCustomPaddedLayout(0, 5, 12, 12), widgets.Down(alarm.box, widgets.Lead(t.status, t.saved)))
	t.content = container.NewBorder(nil, foot, nil, nil, container.NewStack(container.New(layout.NewCustomPaddedLayout(0, 0, 4, 4), container.NewBorder(t.bar, nil, nil, nil, stage)), overlay))
	book.OnChange(t.refresh)
	book.OnTrouble(t.showSaved)
	return t
}

// current is the tab in view.
func (t *table) current() widgets.Tab {
	i := t.bar.SelectedIndex()
	if t.built[i] == nil {
		t.build(i)
	}
	for j, page := range t.pages {
		page.Hidden = j != i
	}
	return t.built[i]
}

func (t *table) build(i int) {
	t.built[i] = tabs[i].build(t.env)
	t.pages[i].Objects = []fyne.CanvasObject{t.built[i].Content()}
}

// prepare builds and lays out one tab that has not been shown yet, so that turning to it is quick. It is
// for an idle moment, and does nothing while a question waits, whose die must get the keyboard when it is shown.
func (t *table) prepare() {
	c := t.book.Campaign()
	i := slices.Index(t.built, nil)
	if i < 0 || c.Waiting() {
		return
	}
	t.build(i)
	t.built[i].Refresh()
	content := t.built[i].Content()
	content.Resize(t.pages[t.bar.SelectedIndex()].Objects[0].Size())
	widgets.Reflow(content)
}

func (t *table) turnTo(name string) {
	t.bar.SelectIndex(slices.IndexFunc(t.bar.Items, func(item *container.TabItem) bool { return item.Text == name }))
}

func (t *table) visit(name string, v widgets.Visit) {
	t.turnTo(name)
	t.current().(widgets.Host).Visit(v)
}

// refresh follows a change to the campaign. Hidden tabs catch up when shown.
func (t *table) refresh() {
	defer widgets.Catch()
	c, history := t.book.Campaign(), t.book.History()
	if t.house != c.Settings.House {
		// A tab lists the weapons, classes and schools that there were when it was built.
		t.house = c.Settings.House
		clear(t.built)
	}
	t.date.Set(widgets.Clip(c.Date(), 28))
	t.dice.Bind(c.Settings.DiceMode)
	if history.Undo == "" {
		t.undo.Set("Nothing to undo")
	} else {
		t.undo.Set(widgets.Clip("Undo: "+history.Undo, 37))
	}
	widgets.EnableIf(history.Undo != "", t.undo)
	widgets.EnableIf(history.Redo != "", t.redo)
	t.say("", false)
	t.showSaved()
	t.redraw()
}

func (t *table) redraw() {
	tab := t.current()
	tab.Refresh()
	widgets.Reflow(t.pages[t.bar.SelectedIndex()])
	t.handOver()
	if t.drawn != nil {
		t.drawn()
	}
}

// handOver gives the keyboard to the widget last offered it, once no dialog is in the way.
func (t *table) handOver() {
	c, offered := t.env.Window.Canvas(), t.offered
	if offered == nil || c.Overlays().Top() != nil {
		return
	}
	t.offered = nil
	// Taking the keyboard from a field would save it, and a refresh issues no command.
	if field, typing := c.Focused().(*widgets.Field); !typing || !field.Unsaved() {
		c.Focus(offered)
	}
}

func (t *table) say(text string, bad bool) {
	tint := theme.ColorNameForeground
	if bad {
		tint = theme.ColorNameError
	}
	t.status.SetTinted(text, tint)
}

// stepBack undoes what is being typed or, if nothing is, the last action.
func (t *table) stepBack() {
	if field, typing := t.env.Window.Canvas().Focused().(*widgets.Field); typing && field.Dirty() {
		field.Revert()
		return
	}
	if label, err := t.book.Undo(); t.env.Try(err) {
		t.say("Undone: "+label+".", false)
	}
}

func (t *table) stepForward() {
	if label, err := t.book.Redo(); t.env.Try(err) {
		t.say("Redone: "+label+".", false)
	}
}

func (t *table) close() error {
	t.book.OnChange(func() {})
	t.keepTyping()
	return t.book.Shelve()
}

// keepTyping saves whatever has been typed but not yet entered.
func (t *table) keepTyping() {
	defer widgets.Catch()
	if field, typing := t.env.Window.Canvas().Focused().(*widgets.Field); typing {
		field.Commit()
	}
	for _, tab := range t.built {
		if stepper, is := tab.(widgets.Stepper); is {
			stepper.Keep()
		}
	}
}
