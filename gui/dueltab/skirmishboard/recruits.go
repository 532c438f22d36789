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
	for _, b := range c.Groups.All() {
		if !s.Setup.Has(b.ID) {
			options = append(options, widgets.Option[entity.ID]{Value: b.ID, Label: b.Name + " (group)"})
		}
	}
	for _, sheet := range c.SagaSheets.All() {
		id, band := sheet.Character, c.BandOf(sheet.Character)
		ridden := sheet.Horse != nil && len(c.SagaSheets.Where(func(rider *saga.Sheet) bool { return rider.Mount == id })) > 0
		if !s.Setup.Has(id) && (band == nil || !s.Setup.Has(band.ID)) && !ridden && c.Characters.Get(id).Status == roster.Active {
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
	if s.Phase == combat.Fighting && len(options) < skirmish.MostSides {
		options = append(options, widgets.Option[skirmish.Side]{Value: skirmish.Side(len(options)), Label: "A side of their own"})
	}
	return options
}

func (v *view) askLatecomer() {
	s, e, form := v.skirmish(), skirmish.Entrant{}, new(sheaf)
	body := []fyne.CanvasObject{widgets.Even(pick(form, "Who", candidates(v.Campaign(), s), &e.ID), pick(form, "Side", joinable(s), &e.Side)), form.tick("On foot", &e.Afoot)}
	v.Ask(widgets.Form{Title: "A latecomer, who rolls Initiative next round", Verb: "Bring in", Body: body, Submit: func() error {
		return form.then(func() error {
			if e.ID == 0 {
				return errors.New("pick who comes")
			}
			return v.EnterSkirmish(s.ID, e)
		})
	}})
}

// askNPCs makes up some people on the spot.
func (v *view) askNPCs(side skirmish.Side) {
	var stocks []widgets.Option[string]
	s, form, stock, count, grouped := v.skirmish(), new(sheaf), "", 3, true
	for _, sheet := range v.Rules().Saga.Gear.Stock {
		if !sheet.Horse {
			stocks, stock = append(stocks, widgets.Option[string]{Value: sheet.Name, Label: sheet.Name}), cmp.Or(stock, sheet.Name)
		}
	}
	body := []fyne.CanvasObject{
		widgets.Columns{widgets.Rest, 80, widgets.Rest}.Row(pick(form, "Stock sheet", stocks, &stock), form.number("How many", &count), pick(form, "Side", joinable(s), &side)),
		form.tick("They fight as one group", &grouped),
	}
	v.Ask(widgets.Form{Title: "New NPCs", Width: 520, Verb: "Bring in", Body: body, Fields: form.fields, Submit: func() error {
		return form.then(func() error { return v.RaiseSkirmishers(s.ID, side, stock, count, grouped && count > 1) })
	}})
}
