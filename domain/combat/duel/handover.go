package duel

import (
	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/roster"
)

// Handover gives up the duel, to be fought on as a melee. No plot of the present round is played.
func (d *Duel) Handover() (d20.Handover, error) {
	if err := d.requireStage(d.Stage == Plotting); err != nil {
		return d20.Handover{}, err
	}
	h := d20.Handover{
		ID: d.ID, Name: d.Name, Date: d.Date, Rules: d.Rules,
		Scene: d.Setup.Scene, Traces: d.State.Traces, Round: d.State.Round - 1, Belongings: d.Setup.Belongings,
	}
	for _, s := range Sides() {
		f := d.Fighter(s)
		h.Fighters = append(h.Fighters, d20.Participant{Fighter: f.Fighter, Side: int(s), Auto: f.Temperament != ""})
	}
	h.Fighters = append(h.Fighters, d.State.Fallen...)
	return h, nil
}

// TakeOver puts on the plot the last two who stand in a melee, one on each side. sheet finds a character's.
func TakeOver(h d20.Handover, sheet func(entity.ID) *roster.Character) *Duel {
	d := New(h.ID, h.Name)
	d.Date = h.Date
	d.Rules = h.Rules
	d.Stage = opening
	d.Setup.Scene = h.Scene
	d.Setup.Belongings = h.Belongings
	d.State.Traces = h.Traces
	d.State.Round = h.Round
	for _, p := range h.Fighters {
		if p.Fate != "" {
			d.State.Fallen = append(d.State.Fallen, p)
			continue
		}
		e := Entrant{Character: p.ID, Manner: p.Manner()}
		if p.Auto {
			e.Temperament = h.Rules.Temperaments[0].ID
		}
		d.Setup.Sides[p.Side] = e
		d.State.Fighters[p.Side] = takePlot(p.Fighter, e.Temperament, sheet(p.ID), h.Rules)
	}
	d.logEvent(d.Fighter(0).Event(TookToPlot).To(d.Fighter(1).ID))
	return d
}

// Everyone lists the two duelists, and then those who fell before they took to the plot.
func (d *Duel) Everyone() []*d20.Fighter {
	all := []*d20.Fighter{&d.Fighter(0).Fighter, &d.Fighter(1).Fighter}
	for i := range d.State.Fallen {
		all = append(all, &d.State.Fallen[i].Fighter)
	}
	return all
}

// FallenOn lists those of a side who were out of the fight before it took to the plot.
func (d *Duel) FallenOn(s Side) []*d20.Fighter {
	var fallen []*d20.Fighter
	for i := range d.State.Fallen {
		if p := &d.State.Fallen[i]; Side(p.Side) == s {
			fallen = append(fallen, &p.Fighter)
		}
	}
	return fallen
}

// IDsOn lists a side by id: its duelist, and then its fallen.
func (d *Duel) IDsOn(s Side) []entity.ID {
	ids := []entity.ID{d.Fighter(s).ID}
	for _, f := range d.FallenOn(s) {
		ids = append(ids, f.ID)
	}
	return ids
}

// find is one of Everyone, by their character's id, or nil.
func (d *Duel) find(character entity.ID) *d20.Fighter {
	for _, f := range d.Everyone() {
		if f.ID == character {
			return f
		}
	}
	return nil
}
