// Package armytab is the Armies tab: two armies side by side, edited in
// place, with their Army Points worked out as they change.
package armytab

import (
	"fyne.io/fyne/v2"

	"muster/domain/army"
	"muster/domain/entity"
	"muster/gui/widgets"
)

type tab struct {
	env         *widgets.Env
	pages       widgets.Pages
	empty, full fyne.CanvasObject
	first       *nameLine
	panes       [2]*pane
	odds        *oddsBar
}

// New builds the tab.
func New(env *widgets.Env) widgets.Tab {
	t := &tab{env: env, pages: widgets.NewPages()}
	for i := range t.panes {
		t.panes[i] = newPane(t)
	}
	t.first = newNameLine(t.panes[0], "The army's name")
	t.empty = widgets.Empty("No armies yet", "Name one, and then type its units as you would say them, a line each. "+
		"Muster works out the Army Points.", t.first.box, env.ImportButton())
	t.odds = newOddsBar(t)
	t.full = widgets.WithFooter(widgets.EvenRow(t.panes[0].pages.Box, t.panes[1].pages.Box), t.odds.Box)
	return t
}

func (t *tab) Content() fyne.CanvasObject { return t.pages.Box }

// show puts an army in a pane. If the other pane has it, the two change places.
func (t *tab) show(p *pane, id entity.ID) {
	if other := p.other(); other.ID == id {
		other.ID = p.ID
	}
	p.ID = id
	t.env.Redraw()
}

// Visit implements widgets.Host.
func (t *tab) Visit(v widgets.Visit) { t.show(t.panes[0], v.ID) }

func (t *tab) Refresh() {
	armies := t.env.Campaign().Armies
	if len(armies.All()) == 0 {
		t.pages.ShowPage(t.empty)
		t.env.Offer(t.first.field)
		return
	}
	for i, p := range t.panes {
		other := t.panes[1-i].ID
		repeatsLeft := i == 1 && p.ID == other
		if armies.Get(p.ID) == nil || repeatsLeft {
			p.ID = 0
			if rest := armies.Where(func(a *army.Army) bool { return a.ID != other }); len(rest) > 0 {
				p.ID = rest[0].ID
			}
		}
		p.refresh()
	}
	t.odds.set(t.panes)
	t.pages.ShowPage(t.full)
}
