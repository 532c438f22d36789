package duel

import (
	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/roster"
)

// Harm is what the duel itself has done to one of its duelists.
func (d *Duel) Harm(character entity.ID) roster.Harm { return d.find(character).Harm() }

// SettleWounds notes that a duelist's damage so far is now on their sheet.
func (d *Duel) SettleWounds(character entity.ID) { d.find(character).SettleWounds() }

// Follow brings the duelists up to date with what has befallen them elsewhere, and reports whether either changed.
// outside gives a sheet as it would stand but for this duel.
func (d *Duel) Follow(outside func(entity.ID) *roster.Character) (changed bool) {
	for _, f := range d.Everyone() {
		fate := f.Fate
		a := d20.NewGMAction(d.Rules.D20, d.State.Round)
		a.Follow(f, outside(f.ID))
		if len(a.Lines) == 0 {
			continue
		}
		changed = true
		d.addEntry(a.Entry(Wordings, d20.GM(d.NameOf)))
		if fate == "" && f.Fate != "" {
			d.State.Queue = nil
		}
	}
	if changed {
		d.endIfDecided()
	}
	return changed
}
