package campaign

import (
	"slices"

	"muster/domain/battle"
	"muster/domain/combat"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/combat/skirmish"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/saga"
)

// Fights lists the fights of every game, oldest first.
func (c *Campaign) Fights() []*combat.Summary {
	return sortByID(slices.Concat(
		c.Duels.summaries((*duel.Duel).Summary, c.NameOf),
		c.Skirmishes.summaries((*skirmish.Skirmish).Summary, c.NameOf),
		c.Melees.summaries((*melee.Melee).Summary, c.NameOf)))
}

// BattleList lists the battles, oldest first.
func (c *Campaign) BattleList() []*combat.Summary {
	return sortByID(c.Battles.summaries((*battle.Battle).Summary, func(id entity.ID) string {
		if a := c.Armies.Get(id); a != nil {
			return a.Name
		}
		return ""
	}))
}

// FightSummary is the summary of one fight of any game, or nil.
func (c *Campaign) FightSummary(id entity.ID) *combat.Summary {
	if fight := c.GetFight(id); fight != nil {
		return new(fight.Summary(c.NameOf))
	}
	return nil
}

// GetFight is one fight of any game, or nil. It must not be edited.
func (c *Campaign) GetFight(id entity.ID) combat.Fight {
	if d := c.Duels.Get(id); d != nil {
		return d
	}
	if m := c.Melees.Get(id); m != nil {
		return m
	}
	if s := c.Skirmishes.Get(id); s != nil {
		return s
	}
	return nil
}

// CopyFight is a copy of a fight that is safe to edit, or nil.
func (c *Campaign) CopyFight(id entity.ID) combat.Fight {
	switch f := c.GetFight(id).(type) {
	case *duel.Duel:
		return f.Clone()
	case *melee.Melee:
		return f.Clone()
	case *skirmish.Skirmish:
		return f.Clone()
	}
	return nil
}

// PutFight adds or replaces a fight of any game.
func (c *Campaign) PutFight(fight combat.Fight) {
	switch f := fight.(type) {
	case *duel.Duel:
		c.Duels.Put(f)
	case *melee.Melee:
		c.Melees.Put(f)
	case *skirmish.Skirmish:
		c.Skirmishes.Put(f)
	}
}

// RemoveFight drops a fight of any game.
func (c *Campaign) RemoveFight(id entity.ID) {
	c.Duels.Remove(id)
	c.Melees.Remove(id)
	c.Skirmishes.Remove(id)
}

// Encounter finds the running battle that waits for a fight on the board, and its own record of that fight.
// The battle is nil if none waits.
func (c *Campaign) Encounter(id entity.ID) (*battle.Battle, battle.Fight) {
	for _, b := range c.Battles.Loaded().Where((*battle.Battle).Running) {
		for _, f := range b.State.Fights {
			if f.Board == id && f.Result == battle.Unfought {
				return b, f
			}
		}
	}
	return nil, battle.Fight{}
}

// BattleOf is the battle that a fight on the board belongs to, settled or not, or nil.
func (c *Campaign) BattleOf(id entity.ID) *combat.Summary {
	for _, b := range c.BattleList() {
		if slices.Contains(b.Boards, id) {
			return b
		}
	}
	return nil
}

// Waiting reports whether anything waits for the GM's dice or choice.
func (c *Campaign) Waiting() bool {
	return c.Settings.Pending != nil ||
		slices.ContainsFunc(c.Battles.Loaded().All(), func(b *battle.Battle) bool { return b.Pending != nil }) ||
		slices.ContainsFunc(c.Duels.Loaded().All(), func(d *duel.Duel) bool { return d.Pending != nil }) ||
		slices.ContainsFunc(c.Melees.Loaded().All(), (*melee.Melee).MidRound) ||
		slices.ContainsFunc(c.Skirmishes.Loaded().All(), (*skirmish.Skirmish).MidRound) ||
		slices.ContainsFunc(c.SagaSheets.All(), func(s *saga.Sheet) bool { return s.Pending != nil })
}

// FitToFight lists who could be given a part in a battle, a duel or a melee: anyone fit to fight but the saga's own.
func (c *Campaign) FitToFight(keep func(*roster.Character) bool) []*roster.Character {
	return c.Characters.Where(func(ch *roster.Character) bool { return ch.CheckCanFight() == nil && !c.SagaOnly(ch) && keep(ch) })
}
