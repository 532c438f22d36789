package campaignview

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/domain/battle"
	"muster/domain/campaign"
	"muster/domain/combat"
	"muster/gui/armytab"
	"muster/gui/battletab"
	"muster/gui/dueltab"
	"muster/gui/dueltab/duelboard"
	"muster/gui/dueltab/meleeboard"
	"muster/gui/dueltab/skirmishboard"
	"muster/gui/rostertab"
	"muster/gui/sagaview"
	"muster/gui/schooltab"
	"muster/gui/widgets"
)

// Tabs lists the window's tabs. Each is built when it is first shown, or in an idle moment before.
var Tabs = []struct {
	Name  string
	icon  func() fyne.Resource
	build func(*widgets.Env) widgets.Tab
}{
	{widgets.RosterTab, theme.AccountIcon, rostertab.New},
	{widgets.ArmiesTab, widgets.BannerIcon, sagaview.WithGroups(armytab.New)},
	{widgets.BattleTab, widgets.ShieldIcon, battletab.New},
	{widgets.DuelTab, widgets.SwordsIcon, newDuelTab},
	{widgets.SchoolsTab, widgets.BookIcon, schooltab.New},
}

func (v *View) newTabs(selected string) fyne.CanvasObject {
	v.tabBar = container.NewAppTabs()
	v.tabs = make([]widgets.Tab, len(Tabs))
	stack := widgets.Fixed(fyne.Size{})
	for _, tab := range Tabs {
		v.tabBar.Append(container.NewTabItemWithIcon(tab.Name, tab.icon(), widgets.Blank()))
		page := widgets.Padded(0, 2, 4, 4)
		v.pages = append(v.pages, page)
		stack.Objects = append(stack.Objects, page)
	}
	if v.tabIndex(selected) < 0 {
		selected = tabInPlay(v.File.Campaign())
	}
	v.ShowTab(selected)
	v.tabBar.OnUnselected = func(item *container.TabItem) {
		if tab, ok := v.tabs[v.tabIndex(item.Text)].(widgets.SecretKeeper); ok {
			tab.Leave()
		}
	}
	v.tabBar.OnSelected = func(*container.TabItem) {
		v.Env.Window.Canvas().Unfocus()
		v.nextFocus = nil
		v.Refresh()
	}
	return widgets.Padded(0, 0, 4, 4, container.NewBorder(v.tabBar, nil, nil, nil, stack))
}

// tabInPlay names the tab where something is under way, or else the roster.
func tabInPlay(c *campaign.Campaign) string {
	switch {
	case c.Settings.Pending != nil:
		return widgets.SchoolsTab
	case slices.ContainsFunc(c.Fights(), (*combat.Summary).Running):
		return widgets.DuelTab
	case slices.ContainsFunc(c.Battles.Loaded().All(), func(b *battle.Battle) bool { return b.Phase != battle.Closed }):
		return widgets.BattleTab
	}
	return widgets.RosterTab
}

func (v *View) tabIndex(name string) int {
	return slices.IndexFunc(v.tabBar.Items, func(item *container.TabItem) bool { return item.Text == name })
}

// ShowTab turns to the tab of that name.
func (v *View) ShowTab(name string) { v.tabBar.SelectIndex(v.tabIndex(name)) }

func (v *View) visit(tab string, visit widgets.Visit) {
	v.ShowTab(tab)
	v.CurrentTab().(widgets.Visitable).Visit(visit)
}

// CurrentTabName names the selected tab.
func (v *View) CurrentTabName() string { return v.tabBar.Selected().Text }

// CurrentTab is the selected tab. It builds that tab if need be, and hides the others.
func (v *View) CurrentTab() widgets.Tab {
	selected := v.tabBar.SelectedIndex()
	if v.tabs[selected] == nil {
		v.buildTab(selected)
	}
	for i, page := range v.pages {
		page.Hidden = i != selected
	}
	return v.tabs[selected]
}

func (v *View) buildTab(i int) {
	v.tabs[i] = Tabs[i].build(v.Env)
	v.pages[i].Objects = []fyne.CanvasObject{v.tabs[i].Content()}
}

// PrepareTab builds and lays out one tab that has not been shown yet, so that turning to it is quick. It is
// for an idle moment, and does nothing while a question waits, whose die must get the keyboard when it is shown.
func (v *View) PrepareTab() {
	i := slices.Index(v.tabs, nil)
	if i < 0 || v.File.Campaign().Waiting() {
		return
	}
	v.buildTab(i)
	v.tabs[i].Refresh()
	content := v.tabs[i].Content()
	content.Resize(v.pages[v.tabBar.SelectedIndex()].Objects[0].Size())
	widgets.Reflow(content)
}

// NextStep does the current tab's one obvious next thing, unless what is being typed is refused.
func (v *View) NextStep() {
	if !v.commitField() {
		return
	}
	if stepper, ok := v.CurrentTab().(widgets.Stepper); ok {
		stepper.Step()
	}
}

// newDuelTab builds the Duel tab, with a board for each game.
func newDuelTab(env *widgets.Env) widgets.Tab {
	return dueltab.New(env, duelboard.Game, meleeboard.Game, skirmishboard.Game)
}
