package duel

import (
	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/roster"
)

// duelist finds a character who must be one of the two.
func (d *Duel) duelist(character entity.ID) *Duelist {
	if d.Fighter(0).ID == character {
		return d.Fighter(0)
	}
	return d.Fighter(1)
}

// Harm is what the duel itself has done to one of its duelists.
func (d *Duel) Harm(character entity.ID) roster.Harm { return d.duelist(character).Harm() }

// SettleWounds notes that a duelist's damage so far is now on their sheet.
func (d *Duel) SettleWounds(character entity.ID) {
	f := d.duelist(character)
	f.SettleWounds()
	f.ExcusedHP = 0
}

// Follow brings the duelists up to date with what has befallen them elsewhere, and reports whether either changed.
// outside gives a sheet as it would stand but for this duel.
func (d *Duel) Follow(outside func(entity.ID) *roster.Character) (changed bool) {
	for _, s := range Sides() {
		f := d.Fighter(s)
		fate := f.Fate
		a := d20.NewGMAction(d.Rules.D20, d.State.Round)
		a.Follow(&f.Fighter, outside(f.ID))
		if len(a.Lines) == 0 {
			continue
		}
		changed = true
		d.addEntry(a.Entry(Wordings, d.NameOf))
		if f.Fate != fate {
			d.State.Queue = nil
		}
	}
	if changed {
		d.endIfDecided()
	}
	return changed
}
