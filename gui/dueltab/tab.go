// Package dueltab is the frame of the Duel tab: the list of fights of every
// game and, around the page of the one in view, its heading and menus.
package dueltab

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/domain/combat"
	"muster/domain/entity"
	"muster/gui/widgets"
)

// Game is one kind of fight.
type Game struct {
	Game combat.Game
	// Variants, if set, are all the rules that the page can be fought by, Game among them.
	Variants []combat.Game
	// About says when to choose it.
	About string
	// Extras are further things to do from the list and the More menu.
	Extras []widgets.Action
	// Opening, if set, makes a further part of the form for a new fight.
	Opening func() Opening
	// Page builds the page, when one of its fights is first opened.
	Page func() Page
}

// Opening is what the form for a new fight asks first, and SetUp what it then does to the fight, in the same undo step.
type Opening struct {
	Body  fyne.CanvasObject
	Field *widgets.Field
	SetUp func(id entity.ID) error
}

// Page shows the fight in view, from its set-up to its end.
type Page interface {
	widgets.Stepper
	// Show refreshes the page and returns it.
	Show() fyne.CanvasObject
	// Leave is called when the page goes out of sight.
	Leave()
	// OverruleItems is the game's own part of the Overrule menu of a running fight.
	OverruleItems() []*fyne.MenuItem
	// Print opens the record of a fight that has begun.
	Print()
}

type tab struct {
	*View
	games          []Game
	built          map[combat.Game]Page
	pages, body    widgets.Pages
	frame          fyne.CanvasObject
	name, standing *widgets.Text
	// verdict has the place of the odds once the fight is decided.
	verdict          *widgets.Text
	overrule, record *widgets.Button
	back, more       *widgets.Button
	list             *listPage
	odds             *oddsStrip
	// shown is the page in view, or nil.
	shown Page
}

// New builds the tab, open at the latest fight that is running or, failing that, being set up.
func New(env *widgets.Env, games ...func(*View) Game) widgets.Tab {
	t := &tab{
		View: &View{Env: env}, built: map[combat.Game]Page{}, pages: widgets.NewPages(), body: widgets.NewPages(),
		name: widgets.Line("").Large(), standing: widgets.Words("").Serif(), verdict: widgets.Heading("").Right(),
	}
	for _, game := range games {
		t.games = append(t.games, game(t.View))
	}
	running := false
	for _, s := range env.Campaign().Fights() {
		if s.Running() || (s.Phase == combat.Planning && !running) {
			t.ID = s.ID
			running = s.Running()
		}
	}
	t.list = newListPage(t)
	t.overrule = widgets.MenuButton("Overrule", t.overruleMenu)
	t.record = widgets.NewButton("Record", func() { t.shown.Print() }).WithIcon(theme.DocumentPrintIcon())
	t.more = widgets.MenuButton("More", t.menu)
	t.back = widgets.NewButton("Fights", func() { t.open(0) }).WithIcon(theme.NavigateBackIcon())
	t.odds = newOddsStrip(t.View)
	outlook := container.NewStack(widgets.Reserved(0, t.odds.box), widgets.LeadRow(t.verdict))
	head := widgets.Columns{widgets.Fit, -5, -6, 4, widgets.Fit, widgets.Fit, widgets.Fit, widgets.Fit}.Row(
		t.back, t.name, outlook, widgets.Blank(), t.standing, t.overrule, t.record, t.more)
	t.frame = widgets.WithHeader(head, t.body.Box)
	return t
}

func (t *tab) Content() fyne.CanvasObject { return t.pages.Box }

func (t *tab) open(id entity.ID) {
	t.Leave()
	t.ID = id
	t.Redraw()
}

// InView implements widgets.Staged.
func (t *tab) InView() entity.ID { return t.ID }

// Visit implements widgets.Host.
func (t *tab) Visit(v widgets.Visit) { t.open(v.ID) }

func (t *tab) game(g combat.Game) Game {
	plays := func(game Game) bool { return game.Game == g || slices.Contains(game.Variants, g) }
	return t.games[slices.IndexFunc(t.games, plays)]
}

func (t *tab) Refresh() {
	t.Public = nil
	s := t.Campaign().FightSummary(t.ID)
	if s == nil {
		t.Leave()
		t.shown = nil
		t.list.refresh()
		t.pages.ShowPage(t.list.box)
		return
	}
	game := t.game(s.Game)
	if t.built[game.Game] == nil {
		t.built[game.Game] = game.Page()
	}
	// A fight changes its page when it takes to the plot or leaves it, and when that is undone.
	if t.shown != t.built[game.Game] {
		t.Leave()
		t.shown = t.built[game.Game]
	}
	t.body.ShowPage(t.shown.Show())
	t.refreshHeading(s)
	t.pages.ShowPage(t.frame)
}

func (t *tab) refreshHeading(s *combat.Summary) {
	name, standing := s.Name, s.Standing
	gmLooking := !t.PlayersLooking()
	if !gmLooking {
		name, standing = t.Public.Title, t.Public.Standing
	}
	t.name.Set(name)
	t.odds.refresh()
	decided := s.Phase == combat.Over || s.Phase == combat.Applied
	t.standing.Set(widgets.Clip(standing, 24))
	t.verdict.Set(standing)
	widgets.ShowIf(!decided, t.standing)
	widgets.ShowIf(decided, t.verdict)
	widgets.ShowIf(gmLooking, t.back, t.more)
	widgets.ShowIf(gmLooking && s.Running(), t.overrule)
	widgets.ShowIf(gmLooking && s.Phase != combat.Planning, t.record)
}

// Step implements widgets.Stepper.
func (t *tab) Step() {
	if t.shown != nil {
		t.shown.Step()
	}
}

// Keep implements widgets.Stepper.
func (t *tab) Keep() {
	if t.shown != nil {
		t.shown.Keep()
	}
}

// Leave implements widgets.Discreet.
func (t *tab) Leave() {
	t.odds.clear()
	if t.shown != nil {
		t.shown.Leave()
	}
}

func (t *tab) menu() []*fyne.MenuItem {
	s := t.Campaign().FightSummary(t.ID)
	game := t.game(s.Game)
	items := []*fyne.MenuItem{widgets.MenuItem("Rename…", true, func() {
		t.AskName("Rename the "+game.Game.Noun(), "Rename", s.Name, func(name string) error { return t.RenameFight(s.ID, name) })
	})}
	for _, extra := range game.Extras {
		items = append(items, widgets.MenuItem(extra.Label+"…", true, extra.Do))
	}
	return append(items, fyne.NewMenuItemSeparator(), widgets.MenuItem("Delete", true, func() { t.Try(t.RemoveFight(s.ID)) }))
}
