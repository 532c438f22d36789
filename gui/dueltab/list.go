package dueltab

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/domain/combat"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// listPage lists every fight, latest first.
type listPage struct {
	*tab
	pages            widgets.Pages
	box, empty, full fyne.CanvasObject
	list             *widgets.List
	fights           []*combat.Summary
}

func newListPage(t *tab) *listPage {
	p := &listPage{tab: t, pages: widgets.NewPages()}
	columns := widgets.Columns{-7, 84, -5, -5, 124, -5}
	p.list = widgets.NewList(columns, func(row int) { t.open(p.fights[row].ID) })
	var extras, adders []fyne.CanvasObject
	choices := widgets.VBox()
	for _, game := range t.games {
		if !t.Games().Plays(game.Game) && !t.Games().Plays(game.Variants...) {
			continue
		}
		for _, extra := range game.Extras {
			extras = append(extras, widgets.NewButton(extra.Label, extra.Do))
		}
		noun := game.Game.Noun()
		button := parts.AddButton("New "+noun, func() { p.askNew(game) }).Primary()
		about := widgets.Columns{110, 460}.Row(widgets.Heading(explain.Capital(noun)), parts.Advice(game.About))
		adders = append(adders, button)
		choices.Add(about)
	}
	p.empty = container.NewCenter(widgets.VBox(widgets.Line("No fights yet").Large(), choices))
	titles := widgets.ListRow(columns.Titles("Fight", "Rules", "Between", "And", "Date", "How it stands"))
	p.full = widgets.Card(widgets.WithHeader(titles, p.list.Widget))
	p.box = widgets.WithHeader(widgets.LeadRow(widgets.Line("Fights").Large(), slices.Concat(extras, adders)...), p.pages.Box)
	return p
}

func (p *listPage) askNew(game Game) {
	noun := game.Game.Noun()
	name := widgets.NewInput(p.proposeName(noun))
	game.Variants = p.Games().Among(game.Variants...)
	variant := widgets.NewSegments(widgets.Options(game.Variants), nil)
	variant.Bind(p.likeliestVariant(game))
	body := []fyne.CanvasObject{widgets.Labelled("Name", name)}
	if len(game.Variants) > 1 {
		body = append(body, widgets.Labelled("Rules", variant.Box))
	}
	form := widgets.Form{Title: "New " + noun, Verb: "Set it up", Body: body, Fields: []*widgets.Field{name}}
	var opening Opening
	if game.Opening != nil {
		opening = game.Opening()
		form.Width = 620
		form.Body = slices.Insert(form.Body, 0, opening.Body)
		form.Fields = slices.Insert(form.Fields, 0, opening.Field)
	}
	form.Submit = func() error {
		var id entity.ID
		err := p.TogetherAs("Set up "+entity.Tidy(name.Text), func() (err error) {
			id, err = p.AddFight(variant.Value(), name.Text)
			if err != nil || opening.SetUp == nil {
				return err
			}
			return opening.SetUp(id)
		})
		if err == nil {
			p.ID = id
		}
		return err
	}
	p.Ask(form)
}

// proposeName numbers a day's later fights before the date, since a number after it would read as another year.
func (p *listPage) proposeName(noun string) string {
	c := p.Campaign()
	name := explain.Capital(noun) + " of " + c.Date()
	for n := 2; c.FightNames().Unique(name) != name; n++ {
		name = fmt.Sprintf("%s %d of %s", explain.Capital(noun), n, c.Date())
	}
	return name
}

// likeliestVariant is the rules that the latest fight of a kind was fought by.
func (p *listPage) likeliestVariant(game Game) combat.Game {
	for _, s := range p.fights {
		if slices.Contains(game.Variants, s.Game) {
			return s.Game
		}
	}
	return p.Games().Prefer(append([]combat.Game{game.Game}, game.Variants...)...)
}

func (p *listPage) refresh() {
	p.fights = p.Campaign().Fights()
	slices.Reverse(p.fights)
	p.list.Set(len(p.fights), -1, func(row int) []widgets.Cell {
		s := p.fights[row]
		return []widgets.Cell{
			{Text: s.Name}, {Text: s.Game.Label(), Tint: widgets.Muted}, parts.SideCell(s, 0), parts.SideCell(s, 1),
			{Text: s.Date, Tint: widgets.Muted}, parts.StandingCell(s),
		}
	})
	if len(p.fights) == 0 {
		p.pages.ShowPage(p.empty)
	} else {
		p.pages.ShowPage(p.full)
	}
}
