// Package armytab is the Armies tab: two armies side by side, edited in
// place, with their Army Points worked out as they change.
package armytab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/domain/army"
	"muster/domain/entity"
	"muster/gui/widgets"
)

type tab struct {
	env         *widgets.Env
	pages       widgets.Pages
	empty, full fyne.CanvasObject
	panes       [2]*pane
	odds        *oddsBar
}

// New builds the tab.
func New(env *widgets.Env) widgets.Tab {
	t := &tab{env: env, pages: widgets.NewPages()}
	for i := range t.panes {
		t.panes[i] = newPane(env, func(id entity.ID) { t.show(i, id) })
	}
	t.empty = widgets.Empty("No armies yet", "Raise one for each side. Type its units as you would say them, "+
		"such as “20 pikemen”, or just “300 orcs, 450 AP”, and Muster works out the Army Points.",
		t.panes[0].newArmyButton().Primary(), env.ImportButton())
	t.odds = newOddsBar(t)
	t.full = container.NewBorder(nil, t.odds.Box, nil, nil, widgets.EvenRow(t.panes[0].pages.Box, t.panes[1].pages.Box))
	return t
}

func (t *tab) Content() fyne.CanvasObject { return t.pages.Box }

// show puts an army in a pane. If the other pane has it, the two change places.
func (t *tab) show(i int, id entity.ID) {
	if other := t.panes[1-i]; other.ID == id {
		other.ID = t.panes[i].ID
	}
	t.panes[i].ID = id
	t.env.Redraw()
}

// Visit implements widgets.Host.
func (t *tab) Visit(v widgets.Visit) { t.show(0, v.ID) }

func (t *tab) Refresh() {
	armies := t.env.Campaign().Armies
	if len(armies.All()) == 0 {
		t.pages.ShowPage(t.empty)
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
