package duel

import (
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/entity"
)

// AddEffect puts an effect of the GM's own on one duelist or both, for so many rounds from the one being plotted.
func (d *Duel) AddEffect(effect d20.OwnEffect, rounds int, on []entity.ID) error {
	if err := d.requireStage(d.Stage == Plotting); err != nil {
		return err
	}
	var fighters []*d20.Fighter
	for _, id := range on {
		side, err := d.SideOf(id)
		if err != nil {
			return err
		}
		f := &d.Fighter(side).Fighter
		if slices.Contains(fighters, f) {
			return d20.Forbid("%s is named twice", f.Name)
		}
		fighters = append(fighters, f)
	}
	entry, err := d20.NewGMAction(d.Rules.D20, d.State.Round).AddOwnEffect(effect, rounds, fighters)
	if err != nil {
		return err
	}
	d.addEntry(entry)
	return nil
}
