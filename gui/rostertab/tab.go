// Package rostertab is the Roster tab: the line that adds characters, the table of them all, and the sheet of one.
package rostertab

import (
	"fyne.io/fyne/v2"

	"muster/domain/entity"
	"muster/domain/roster"
	"muster/gui/awards"
	"muster/gui/phraseline"
	"muster/gui/widgets"
)

type tab struct {
	env              *widgets.Env
	pages            widgets.Pages
	box, empty, full fyne.CanvasObject
	// widths are those of the table and the sheet. The first follows the longest name.
	widths   widgets.Columns
	line     *phraseline.Line
	award    *widgets.Button
	filter   *widgets.Segments[roster.Filter]
	search   *widgets.Field
	table    *table
	sheet    *sheet
	selected entity.ID
}

// New builds the tab.
func New(env *widgets.Env) widgets.Tab {
	t := &tab{
		env: env, pages: widgets.NewPages(), widths: widgets.Columns{leastTableWidth, widgets.Rest},
		search: widgets.NewInput("").Hinted("Search names, classes, gear and notes"),
		award:  widgets.NewButton("Award…", func() { awards.AskForParty(env) }),
	}
	t.table = newTable(env, t.show)
	t.sheet = newSheet(env, t.reveal)
	t.search.OnChanged = func(string) { t.narrow() }
	t.filter = widgets.NewSegments(widgets.Options(roster.Filters()), func(f roster.Filter) {
		t.filter.Bind(f)
		t.narrow()
	})
	t.filter.Bind(roster.Everyone)
	t.line = t.newLine()
	t.empty = t.newEmptyPage()
	list := widgets.WithHeader(widgets.VBox(t.filter.Box, t.search), t.table.box)
	t.full = t.widths.Panes(widgets.Card(list), widgets.Card(t.sheet.box))
	t.box = widgets.WithHeader(widgets.Padded(0, 2, 0, 0, t.line.Box), t.pages.Box)
	return t
}

func (t *tab) Content() fyne.CanvasObject { return t.box }

func (t *tab) Refresh() {
	campaign := t.env.Campaign()
	characters := campaign.Characters
	widgets.ShowIf(len(characters.All()) > 0 && t.env.Games().PlaysD20(), t.award)
	if len(characters.All()) == 0 {
		t.pages.ShowPage(t.empty)
		t.env.Offer(t.line.Field)
		return
	}
	shown := t.passing()
	if characters.Get(t.selected) == nil {
		t.selected = append(shown, characters.All()[0])[0].ID
	}
	places := campaign.RunningPlaces()
	for i, c := range shown {
		shown[i] = places.Wounded(c)
	}
	t.widths[0] = tableWidth(characters.All())
	t.table.set(shown, t.selected)
	t.table.nobody.SetOrHide(t.whyNobody(shown))
	t.sheet.Show(t.selected, places.Wounded(characters.Get(t.selected)))
	t.pages.ShowPage(t.full)
}

// passing lists those who pass the filter and the search.
func (t *tab) passing() []*roster.Character {
	return t.env.Campaign().Characters.Where(func(c *roster.Character) bool {
		return t.filter.Value().Passes(c) && c.Matches(t.env.Rules().Characters, t.search.Text)
	})
}

func (t *tab) whyNobody(shown []*roster.Character) string {
	switch {
	case len(shown) > 0:
		return ""
	case t.search.Text == "":
		return "Nobody is under " + t.filter.Value().Label() + "."
	case t.filter.Value() == roster.Everyone:
		return "Nobody matches that search."
	}
	return "Nobody under " + t.filter.Value().Label() + " matches that search."
}

// narrow follows a change of the filter or the search. The sheet turns to someone who is still in the table.
func (t *tab) narrow() {
	t.Refresh()
	if len(t.table.shown) > 0 && t.table.placeOf(t.selected) < 0 {
		t.selected = t.table.shown[0].ID
		t.Refresh()
	}
	widgets.Reflow(t.box)
}

func (t *tab) show(id entity.ID) {
	t.selected = id
	t.env.Redraw()
}

// reveal shows a character whom the filter or the search might hide.
func (t *tab) reveal(id entity.ID) {
	if c := t.env.Campaign().Characters.Get(id); c != nil && !t.filter.Value().Passes(c) {
		t.filter.Bind(roster.Everyone)
	}
	t.search.SetText("")
	t.show(id)
}

// Visit implements widgets.Visitable.
func (t *tab) Visit(v widgets.Visit) { t.reveal(v.ID) }
