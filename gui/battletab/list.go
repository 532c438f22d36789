package battletab

import (
	"slices"

	"fyne.io/fyne/v2"

	"muster/domain/battle"
	"muster/domain/combat"
	"muster/domain/entity"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// listPage lists every battle, latest first.
type listPage struct {
	*view
	pages       widgets.Pages
	empty, full fyne.CanvasObject
	list        *widgets.List
	battles     []*combat.Summary
}

func newListPage(v *view) *listPage {
	p := &listPage{view: v, pages: widgets.NewPages()}
	columns := widgets.Columns{-9, -9, -9, 120, -10}
	p.list = widgets.NewList(columns, func(row int) { v.open(p.battles[row].ID) })
	add := func() *widgets.Button { return parts.AddButton("New battle", p.askNew).Primary() }
	p.empty = widgets.Empty("No battles yet",
		"With two armies on the Armies tab, set up a battle here and fight it a turn at a time, or a day with one click.", add())
	titles := widgets.ListRow(columns.Titles("Battle", "Attacker", "Defender", "Date", "How it stands"))
	p.full = widgets.WithHeader(widgets.LeadRow(widgets.Line("Battles").Large(), add()),
		widgets.Card(widgets.WithHeader(titles, p.list.Widget)))
	return p
}

func (p *listPage) askNew() {
	c := p.Campaign()
	p.AskName("New battle", "Set it up", c.BattleNames().Unique("Battle of "+c.Date()), func(name string) error {
		return p.TogetherAs("Set up "+entity.Tidy(name), func() error {
			id, err := p.AddBattle(name)
			if err != nil {
				return err
			}
			p.id = id
			// With just two armies there is only their order to choose.
			armies := c.Armies.All()
			if len(armies) != 2 {
				return nil
			}
			if err := p.ChooseArmy(id, battle.Attacker, armies[0].ID); err != nil {
				return err
			}
			return p.ChooseArmy(id, battle.Defender, armies[1].ID)
		})
	})
}

func (p *listPage) refresh() {
	p.battles = p.Campaign().BattleList()
	slices.Reverse(p.battles)
	if len(p.battles) == 0 {
		p.pages.ShowPage(p.empty)
		return
	}
	p.list.Set(len(p.battles), -1, func(row int) []widgets.Cell {
		b := p.battles[row]
		return []widgets.Cell{
			{Text: b.Name}, parts.SideCell(b, 0), parts.SideCell(b, 1), {Text: b.Date, Tint: widgets.Muted}, parts.StandingCell(b),
		}
	})
	p.pages.ShowPage(p.full)
}
