package campaignview

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/domain/battle"
	"muster/domain/campaign"
	"muster/domain/combat"
	"muster/domain/school"
	"muster/gui/armytab"
	"muster/gui/battletab"
	"muster/gui/campaignpage"
	"muster/gui/dueltab"
	"muster/gui/dueltab/duelboard"
	"muster/gui/dueltab/meleeboard"
	"muster/gui/dueltab/skirmishboard"
	"muster/gui/rostertab"
	"muster/gui/sagaview"
	"muster/gui/schooltab"
	"muster/gui/widgets"
)

// Screen is one of the window's tabs, or the campaign's page.
type Screen struct {
	Name  string
	icon  func() fyne.Resource
	build func(*widgets.Env) widgets.Tab
	// games are those that have a use for the screen, or nil if all have. holds says what it is for, in a campaign that plays none of them.
	games []combat.Game
	holds string
}

// Tabs lists the window's tabs. Each is built when it is first shown, or in an idle moment before.
var Tabs = []Screen{
	{Name: widgets.RosterTab, icon: theme.AccountIcon, build: rostertab.New},
	{
		Name: widgets.ArmiesTab, icon: widgets.BannerIcon, build: sagaview.WithGroups(armytab.New),
		games: []combat.Game{combat.OSRIC, combat.Saga}, holds: "the armies that fight OSRIC's mass battles, and the saga's trained groups",
	},
	{
		Name: widgets.BattleTab, icon: widgets.ShieldIcon, build: battletab.New,
		games: []combat.Game{combat.OSRIC}, holds: "mass battles between armies, turn by turn, with the party's part in them",
	},
	{Name: widgets.DuelTab, icon: widgets.SwordsIcon, build: newDuelTab},
	{Name: widgets.SchoolsTab, icon: widgets.BookIcon, build: schooltab.New},
}

// screens are the tabs, and then the campaign's page. That has a place in the bar only while it is open, and no name there.
var screens = append(slices.Clip(Tabs), Screen{Name: widgets.CampaignPage, icon: theme.CalendarIcon, build: campaignpage.New})

func (v *View) newTabs(selected string) fyne.CanvasObject {
	v.tabBar = container.NewAppTabs()
	v.tabs = make([]widgets.Tab, len(screens))
	stack := widgets.Fixed(fyne.Size{})
	for _, tab := range Tabs {
		v.tabBar.Append(container.NewTabItemWithIcon(tab.Name, tab.icon(), widgets.Blank()))
	}
	for range screens {
		page := widgets.Padded(0, 2, 4, 4)
		v.pages = append(v.pages, page)
		stack.Objects = append(stack.Objects, page)
	}
	if screenIndex(selected) < 0 {
		selected = tabInPlay(v.File.Campaign())
	}
	v.ShowTab(selected)
	v.tabBar.OnUnselected = func(item *container.TabItem) {
		if tab, ok := v.tabs[slices.Index(v.tabBar.Items, item)].(widgets.SecretKeeper); ok {
			tab.Leave()
		}
	}
	v.tabBar.OnSelected = func(*container.TabItem) {
		if v.CurrentTabName() != widgets.CampaignPage && len(v.tabBar.Items) > len(Tabs) {
			v.tabBar.RemoveIndex(len(Tabs))
		}
		v.Env.Window.Canvas().Unfocus()
		v.nextFocus = nil
		v.Refresh()
	}
	return widgets.Padded(0, 0, 4, 4, container.NewBorder(v.tabBar, nil, nil, nil, stack))
}

// tabInPlay names the tab where something is under way, or else the roster.
func tabInPlay(c *campaign.Campaign) string {
	switch {
	case c.Settings.Pending != nil && c.Settings.Pending.Request.Act == school.Advance:
		return widgets.CampaignPage
	case c.Settings.Pending != nil:
		return widgets.SchoolsTab
	case slices.ContainsFunc(c.Fights(), (*combat.Summary).Running):
		return widgets.DuelTab
	case slices.ContainsFunc(c.Battles.Loaded().All(), func(b *battle.Battle) bool { return b.Phase != battle.Closed }):
		return widgets.BattleTab
	}
	return widgets.RosterTab
}

func screenIndex(name string) int {
	return slices.IndexFunc(screens, func(s Screen) bool { return s.Name == name })
}

// ShowTab turns to the tab of that name, or to the campaign's page.
func (v *View) ShowTab(name string) {
	i := screenIndex(name)
	if i == len(v.tabBar.Items) {
		v.tabBehind = v.CurrentTabName()
		v.tabBar.Append(container.NewTabItemWithIcon("", screens[i].icon(), widgets.Blank()))
	}
	v.tabBar.SelectIndex(i)
}

// ToggleCampaignPage opens the campaign's page or, if it is open, goes back to the tab that it was opened from.
func (v *View) ToggleCampaignPage() {
	if v.CurrentTabName() == widgets.CampaignPage {
		v.ShowTab(v.tabBehind)
	} else {
		v.ShowTab(widgets.CampaignPage)
	}
}

func (v *View) visit(tab string, visit widgets.Visit) {
	v.ShowTab(tab)
	v.openUnplayedTab()
	v.CurrentTab().(widgets.Visitable).Visit(visit)
}

// CurrentTabName names the selected tab.
func (v *View) CurrentTabName() string { return screens[v.tabBar.SelectedIndex()].Name }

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
	if screens[i].isPlayed(v.File.Games()) {
		v.setTab(i, screens[i].build(v.Env))
	} else {
		v.setTab(i, &unplayedTab{pages: widgets.NewPages(), view: v, screen: screens[i]})
	}
}

func (v *View) setTab(i int, tab widgets.Tab) {
	v.tabs[i] = tab
	v.pages[i].Objects = []fyne.CanvasObject{tab.Content()}
}

// PrepareTab builds and lays out one tab that has not been shown yet, so that turning to it is quick. It is
// for an idle moment, and does nothing while a question waits, whose die must get the keyboard when it is shown.
func (v *View) PrepareTab() {
	i := slices.Index(v.tabs[:len(Tabs)], nil)
	if i < 0 || v.awaitSave != nil || v.lockedPolls > 0 || v.File.Campaign().Waiting() {
		return
	}
	v.buildTab(i)
	offered := v.nextFocus
	v.tabs[i].Refresh()
	// A tab that is out of sight must not get the keyboard.
	v.nextFocus = offered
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
