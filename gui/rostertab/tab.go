// Package rostertab is the Roster tab: every character in one table, with the sheet beside it.
package rostertab

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"muster/domain/entity"
	"muster/domain/roster"
	"muster/gui/awards"
	"muster/gui/parts"
	"muster/gui/widgets"
)

type tab struct {
	env         *widgets.Env
	pages       widgets.Pages
	empty, full fyne.CanvasObject
	search      *widgets.Field
	table       *table
	sheet       *sheet
	selected    entity.ID
}

// New builds the tab.
func New(env *widgets.Env) widgets.Tab {
	t := &tab{env: env, pages: widgets.NewPages(), search: widgets.NewInput("").Hinted("Search names, classes, gear and notes")}
	t.table = newTable(env, t.show)
	t.sheet = newSheet(env, t.reveal)
	t.search.OnChanged = func(string) { t.Refresh() }
	add := func() *widgets.Button { return parts.AddButton("New character", t.askNew).Primary() }
	quick := func() *widgets.Button { return widgets.NewButton("Quick NPC", t.askQuickNPC) }
	t.empty = widgets.Empty("Nobody on the roster yet", "Add the party and whoever leads an army. A name is all it takes: "+
		"hit points, THAC0 and saves follow from class and level.", add(), quick(), env.ImportButton())
	award := widgets.NewButton("Award…", func() { awards.AskForParty(env) })
	list := widgets.WithHeader(widgets.LeadRow(t.search, add(), quick(), award), t.table.box)
	t.full = widgets.Columns{widgets.Rest, 560}.Panes(widgets.Card(list), widgets.Card(t.sheet.box))
	return t
}

func (t *tab) Content() fyne.CanvasObject { return t.pages.Box }

func (t *tab) Refresh() {
	characters := t.env.Campaign().Characters
	if len(characters.All()) == 0 {
		t.pages.ShowPage(t.empty)
		return
	}
	t.table.due = map[entity.ID]string{}
	for _, due := range t.env.Agenda() {
		t.table.due[due.Character] = cmp.Or(t.table.due[due.Character], due.Short)
	}
	shown := characters.Where(func(c *roster.Character) bool { return c.Matches(t.env.Rules().Characters, t.search.Text) })
	places := t.env.Campaign().RunningPlaces()
	for i, c := range shown {
		shown[i] = places.Wounded(c)
	}
	t.table.sort(shown)
	if len(shown) > 0 && !slices.ContainsFunc(shown, func(c *roster.Character) bool { return c.ID == t.selected }) {
		t.selected = shown[0].ID
	}
	if characters.Get(t.selected) == nil {
		t.selected = characters.All()[0].ID
	}
	t.table.set(shown, t.selected)
	t.sheet.Show(t.selected, places.Wounded(characters.Get(t.selected)))
	t.pages.ShowPage(t.full)
}

func (t *tab) show(id entity.ID) {
	if t.selected != id {
		t.selected = id
		t.Refresh()
	}
}

// reveal shows a character whom the search might hide.
func (t *tab) reveal(id entity.ID) {
	t.search.SetText("")
	t.show(id)
}

// Visit implements widgets.Host.
func (t *tab) Visit(v widgets.Visit) { t.reveal(v.ID) }

func (t *tab) askNew() {
	widgets.AskCharacter(t.env, widgets.NewCharacter{Title: "New character", Kind: roster.PC}, t.reveal)
}

func (t *tab) askQuickNPC() {
	form := widgets.NewCharacter{Title: "Quick NPC", Name: "Guard", Kind: roster.NPC, Band: true, Armed: true}
	widgets.AskCharacter(t.env, form, t.reveal)
}
