package dueltab

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/duel"
	"muster/gui/kit"
)

// listPage lists every duel, latest first.
type listPage struct {
	*view
	pages       kit.Pages
	empty, full fyne.CanvasObject
	list        *kit.List
	duels       []*duel.Duel
}

func newListPage(v *view) *listPage {
	p := &listPage{view: v, pages: kit.NewPages()}
	columns := kit.Columns{kit.Rest, kit.Rest, kit.Rest, 140, kit.Rest}
	p.list = kit.NewList(columns, func(row int) { v.open(p.duels[row].ID) })
	add := func() *kit.Button { return kit.NewButton("New duel", p.askNew).Primary().With(theme.ContentAddIcon()) }
	plot := func() *kit.Button { return kit.NewButton("Print a blank plot", v.printPlot) }
	p.empty = kit.Empty("No duels yet", "Pick two armed characters from the roster. Each round they plot in secret where to move and where to strike, "+
		"and Muster works out the rest, secret passes and all.", add(), plot())
	p.full = kit.Under(kit.Lead(kit.Line("Duels").Large(), plot(), add()),
		kit.Card(kit.Under(kit.ListRow(columns.Titles("Duel", "Between", "And", "Date", "How it stands")), p.list.Widget)))
	return p
}

func (p *listPage) askNew() {
	c := p.Campaign()
	p.AskName("New duel", "Set it up", c.DuelNames().Free("Duel of "+c.Date()), func(name string) error {
		id, err := p.AddDuel(name)
		if err == nil {
			p.id = id
		}
		return err
	})
}

func (p *listPage) refresh() {
	c := p.Campaign()
	p.duels = slices.Clone(c.Duels.All())
	slices.Reverse(p.duels)
	p.list.Set(len(p.duels), -1, func(row int) []kit.Cell {
		d := p.duels[row]
		cells := []kit.Cell{{Text: d.Name}, {}, {}, {Text: d.Date, Tint: kit.Muted}, {Text: d.Standing()}}
		for _, s := range duel.Sides() {
			cells[1+s] = kit.Cell{Text: d.Fighter(s).Name, Tint: kit.SideColor(s)}
			if chosen := c.Characters.Get(d.Setup.Sides[s].Character); d.Stage == duel.Planning && chosen != nil {
				cells[1+s].Text = chosen.Name
			}
		}
		if d.Stage != duel.Applied {
			cells[4].Tint = theme.ColorNameWarning
		}
		return cells
	})
	if len(p.duels) == 0 {
		p.pages.Turn(p.empty)
	} else {
		p.pages.Turn(p.full)
	}
}
