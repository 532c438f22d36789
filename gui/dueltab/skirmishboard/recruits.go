package skirmishboard

import (
	"cmp"
	"errors"

	"fyne.io/fyne/v2"

	"muster/domain/campaign"
	"muster/domain/combat"
	"muster/domain/combat/skirmish"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/saga"
	"muster/gui/widgets"
)

// candidates lists the groups, and then the characters, who are not yet in a skirmish.
func candidates(c *campaign.Campaign, s *skirmish.Skirmish) (options []widgets.Option[entity.ID]) {
	for _, g := range c.Groups.All() {
		if !s.Setup.Has(g.ID) {
			options = append(options, widgets.Option[entity.ID]{Value: g.ID, Label: g.Name + " (group)"})
		}
	}
	for _, sheet := range c.SagaSheets.All() {
		id := sheet.Character
		group := c.GroupOf(id)
		entered := s.Setup.Has(id) || group != nil && s.Setup.Has(group.ID)
		ridden := sheet.Horse != nil && len(c.SagaSheets.Where(func(rider *saga.Sheet) bool { return rider.Mount == id })) > 0
		if !entered && !ridden && c.Characters.Get(id).Status == roster.Active {
			options = append(options, widgets.Option[entity.ID]{Value: id, Label: c.NameOf(id)})
		}
	}
	return options
}

func sideOptions(s *skirmish.Skirmish) (options []widgets.Option[skirmish.Side]) {
	for side, name := range s.Setup.Sides {
		options = append(options, widgets.Option[skirmish.Side]{Value: skirmish.Side(side), Label: name})
	}
	return options
}

// joinable is the sides that someone can join, with a new one for latecomers while there is room.
func joinable(s *skirmish.Skirmish) []widgets.Option[skirmish.Side] {
	options := sideOptions(s)
	if s.Phase == combat.Fighting && len(options) < skirmish.MaxSides {
		options = append(options, widgets.Option[skirmish.Side]{Value: skirmish.Side(len(options)), Label: "A side of their own"})
	}
	return options
}

func (v *view) askLatecomer() {
	s := v.skirmish()
	form := new(dialogInputs)
	var e skirmish.Entrant
	body := []fyne.CanvasObject{
		widgets.EvenRow(pick(form, "Who", candidates(v.Campaign(), s), &e.ID), pick(form, "Side", joinable(s), &e.Side)),
		form.tick("On foot", &e.Afoot),
	}
	form.ask(v, widgets.Form{Title: "A latecomer, who rolls Initiative next round", Verb: "Bring in", Body: body}, func() error {
		if e.ID == 0 {
			return errors.New("pick who comes")
		}
		return v.EnterSkirmish(s.ID, e)
	})
}

// askNPCs makes up some people on the spot.
func (v *view) askNPCs(side skirmish.Side) {
	var stocks []widgets.Option[string]
	stock := ""
	for _, sheet := range v.Rules().Saga.Gear.Stock {
		if !sheet.Horse {
			stocks = append(stocks, widgets.Option[string]{Value: sheet.Name, Label: sheet.Name})
			stock = cmp.Or(stock, sheet.Name)
		}
	}
	s := v.skirmish()
	form := new(dialogInputs)
	count := 3
	grouped := true
	body := []fyne.CanvasObject{
		widgets.Columns{widgets.Rest, 80, widgets.Rest}.Row(
			pick(form, "Stock sheet", stocks, &stock), form.number("How many", &count), pick(form, "Side", joinable(s), &side)),
		form.tick("They fight as one group", &grouped),
	}
	form.ask(v, widgets.Form{Title: "New NPCs", Width: 520, Verb: "Bring in", Body: body}, func() error {
		return v.RaiseSkirmishers(s.ID, side, stock, count, grouped && count > 1)
	})
}
