package arena

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/domain/explain"
	"muster/domain/fight"
	"muster/gui/kit"
)

// listPage lists every fight, latest first.
type listPage struct {
	*tab
	pages            kit.Pages
	box, empty, full fyne.CanvasObject
	list             *kit.List
	fights           []*fight.Summary
	// offers holds, for each game, what is shown only while it is offered.
	offers [][]fyne.CanvasObject
}

func newListPage(t *tab) *listPage {
	p := &listPage{tab: t, pages: kit.NewPages()}
	columns := kit.Columns{-7, 84, -5, -5, 124, -5}
	p.list = kit.NewList(columns, func(row int) { t.open(p.fights[row].ID) })
	var extras, adders []fyne.CanvasObject
	choices := kit.Down()
	for _, game := range t.games {
		for _, extra := range game.Extras {
			extras = append(extras, kit.NewButton(extra.Label, extra.Do))
		}
		button, choice := kit.NewButton("New "+game.Noun, func() { p.askNew(game) }).Primary().With(theme.ContentAddIcon()),
			kit.Columns{110, 460}.Row(kit.Heading(explain.Capital(game.Noun)), kit.Paragraph(game.About).Tinted(kit.Muted))
		adders, p.offers = append(adders, button), append(p.offers, []fyne.CanvasObject{button, choice})
		choices.Add(choice)
	}
	p.empty = container.NewCenter(kit.Down(kit.Line("No fights yet").Large(), choices))
	p.full = kit.Card(kit.Under(kit.ListRow(columns.Titles("Fight", "Rules", "Between", "And", "Date", "How it stands")), p.list.Widget))
	p.box = kit.Under(kit.Lead(kit.Line("Fights").Large(), slices.Concat(extras, adders)...), p.pages.Box)
	return p
}

func (p *listPage) askNew(game Game) {
	c := p.Campaign()
	p.AskName("New "+game.Noun, "Set it up", c.FightNames().Free(explain.Capital(game.Noun)+" of "+c.Date()), func(name string) error {
		id, err := game.Add(name)
		if err == nil {
			p.ID = id
		}
		return err
	})
}

func (p *listPage) refresh() {
	for i, game := range p.games {
		kit.ShowIf(game.Offered == nil || game.Offered(), p.offers[i]...)
	}
	p.fights = p.Campaign().Fights()
	slices.Reverse(p.fights)
	p.list.Set(len(p.fights), -1, func(row int) []kit.Cell {
		s := p.fights[row]
		standing := kit.Cell{Text: s.Standing}
		if s.Phase != fight.Applied {
			standing.Tint = theme.ColorNameWarning
		}
		return []kit.Cell{
			{Text: s.Name}, {Text: s.Game.Label(), Tint: kit.Muted}, {Text: s.Sides[0], Tint: kit.SideColor(0)}, {Text: s.Sides[1], Tint: kit.SideColor(1)},
			{Text: s.Date, Tint: kit.Muted}, standing,
		}
	})
	if len(p.fights) == 0 {
		p.pages.Turn(p.empty)
	} else {
		p.pages.Turn(p.full)
	}
}
