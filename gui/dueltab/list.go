package dueltab

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"muster/domain/combat"
	"muster/domain/explain"
	"muster/gui/widgets"
)

// listPage lists every fight, latest first.
type listPage struct {
	*tab
	pages            widgets.Pages
	box, empty, full fyne.CanvasObject
	list             *widgets.List
	fights           []*combat.Summary
	// offers holds, for each game, what is shown only while it is offered.
	offers [][]fyne.CanvasObject
}

func newListPage(t *tab) *listPage {
	p := &listPage{tab: t, pages: widgets.NewPages()}
	columns := widgets.Columns{-7, 84, -5, -5, 124, -5}
	p.list = widgets.NewList(columns, func(row int) { t.open(p.fights[row].ID) })
	var extras, adders []fyne.CanvasObject
	choices := widgets.Down()
	for _, game := range t.games {
		for _, extra := range game.Extras {
			extras = append(extras, widgets.NewButton(extra.Label, extra.Do))
		}
		button, choice := widgets.NewButton("New "+game.Game.Noun(), func() { p.askNew(game) }).Primary().With(theme.ContentAddIcon()),
			widgets.Columns{110, 460}.Row(widgets.Heading(explain.Capital(game.Game.Noun())), widgets.Paragraph(game.About).Tinted(widgets.Muted))
		adders, p.offers = append(adders, button), append(p.offers, []fyne.CanvasObject{button, choice})
		choices.Add(choice)
	}
	p.empty = container.NewCenter(widgets.Down(widgets.Line("No fights yet").Large(), choices))
	p.full = widgets.Card(widgets.Under(widgets.ListRow(columns.Titles("Fight", "Rules", "Between", "And", "Date", "How it stands")), p.list.Widget))
	p.box = widgets.Under(widgets.Lead(widgets.Line("Fights").Large(), slices.Concat(extras, adders)...), p.pages.Box)
	return p
}

func (p *listPage) askNew(game Game) {
	c := p.Campaign()
	p.AskName("New "+game.Game.Noun(), "Set it up", c.FightNames().Free(explain.Capital(game.Game.Noun())+" of "+c.Date()), func(name string) error {
		id, err := p.AddFight(game.Game, name)
		if err == nil {
			p.ID = id
		}
		return err
	})
}

func (p *listPage) refresh() {
	for i, game := range p.games {
		widgets.ShowIf(game.Offered == nil || game.Offered(), p.offers[i]...)
	}
	p.fights = p.Campaign().Fights()
	slices.Reverse(p.fights)
	p.list.Set(len(p.fights), -1, func(row int) []widgets.Cell {
		s := p.fights[row]
		standing := widgets.Cell{Text: s.Standing}
		if s.Phase != combat.Applied {
			standing.Tint = theme.ColorNameWarning
		}
		return []widgets.Cell{
			{Text: s.Name}, {Text: s.Game.Label(), Tint: widgets.Muted}, {Text: s.Sides[0], Tint: widgets.SideColor(0)}, {Text: s.Sides[1], Tint: widgets.SideColor(1)},
			{Text: s.Date, Tint: widgets.Muted}, standing,
		}
	})
	if len(p.fights) == 0 {
		p.pages.Turn(p.empty)
	} else {
		p.pages.Turn(p.full)
	}
}
