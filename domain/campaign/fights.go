package campaign

import (
	"cmp"
	"slices"

	"muster/domain/battle"
	"muster/domain/duel"
	"muster/domain/entity"
	"muster/domain/fight"
	"muster/domain/fray"
	"muster/domain/saga"
	"muster/domain/skirmish"
)

// NameOf is a character's name, or empty if there is no such character.
func (c *Campaign) NameOf(id entity.ID) string {
	if who := c.Characters.Get(id); who != nil {
		return who.Name
	}
	return ""
}

// Fights lists the fights of every game, oldest first.
func (c *Campaign) Fights() []*fight.Summary {
	var all []*fight.Summary
	for _, d := range c.Duels.All() {
		all = append(all, new(d.Summary(c.NameOf)))
	}
	for _, s := range c.Skirmishes.All() {
		all = append(all, new(s.Summary(c.NameOf)))
	}
	for _, f := range c.Frays.All() {
		all = append(all, new(f.Summary(c.NameOf)))
	}
	slices.SortFunc(all, func(a, b *fight.Summary) int { return cmp.Compare(a.ID, b.ID) })
	return all
}

// Fight is one fight of any game, or nil.
func (c *Campaign) Fight(id entity.ID) *fight.Summary {
	if d := c.Duels.Get(id); d != nil {
		return new(d.Summary(c.NameOf))
	}
	if s := c.Skirmishes.Get(id); s != nil {
		return new(s.Summary(c.NameOf))
	}
	if f := c.Frays.Get(id); f != nil {
		return new(f.Summary(c.NameOf))
	}
	return nil
}

// Encounter finds the running battle that waits for a fight on the board, and its own record of that fight. The battle is nil if none does.
func (c *Campaign) Encounter(id entity.ID) (*battle.Battle, battle.Fight) {
	for _, b := range c.Battles.Where((*battle.Battle).Running) {
		for _, f := range b.State.Fights {
			if f.Board == id && f.Result == battle.Unfought {
				return b, f
			}
		}
	}
	return nil, battle.Fight{}
}

// BattleOf is the battle that a fight on the board belongs to, settled or not, or nil.
func (c *Campaign) BattleOf(id entity.ID) *battle.Battle {
	for _, b := range c.Battles.All() {
		if slices.ContainsFunc(b.State.Fights, func(f battle.Fight) bool { return f.Board == id }) {
			return b
		}
	}
	return nil
}

// Waiting reports whether anything waits for the GM's dice or choice.
func (c *Campaign) Waiting() bool {
	return c.Settings.Pending != nil ||
		slices.ContainsFunc(c.Battles.All(), func(b *battle.Battle) bool { return b.Pending != nil }) ||
		slices.ContainsFunc(c.Duels.All(), func(d *duel.Duel) bool { return d.Pending != nil }) ||
		slices.ContainsFunc(c.Frays.All(), (*fray.Fray).MidRound) || slices.ContainsFunc(c.Skirmishes.All(), (*skirmish.Skirmish).MidRound) ||
		slices.ContainsFunc(c.SagaSheets.All(), func(s *saga.Sheet) bool { return s.Pending != nil })
}
