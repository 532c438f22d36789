package campaign

import (
	"iter"

	"muster/domain/army"
	"muster/domain/battle"
	"muster/domain/combat"
	"muster/domain/combat/duel"
	"muster/domain/entity"
	"muster/domain/roster"
)

// Register is one kind of thing whose names are unique in any letter case.
type Register[T entity.Entity] struct {
	what string
	all  []*T
	name func(*T) string
}

// CharacterNames is the register of characters.
func (c *Campaign) CharacterNames() Register[roster.Character] {
	return Register[roster.Character]{"character", c.Characters.All(), func(c *roster.Character) string { return c.Name }}
}

// ArmyNames is the register of armies.
func (c *Campaign) ArmyNames() Register[army.Army] {
	return Register[army.Army]{"army", c.Armies.All(), func(a *army.Army) string { return a.Name }}
}

// UnitNames is the register of one army's units.
func (c *Campaign) UnitNames(armyID entity.ID) Register[army.Unit] {
	return Register[army.Unit]{"unit", c.Force(armyID).Units, func(u *army.Unit) string { return u.Name }}
}

// BattleNames is the register of battles.
func (c *Campaign) BattleNames() Register[combat.Summary] {
	return Register[combat.Summary]{"battle", c.BattleList(), func(s *combat.Summary) string { return s.Name }}
}

// FindBattle picks a battle by name.
func (c *Campaign) FindBattle(name string) (*battle.Battle, error) {
	listed, err := c.BattleNames().Find(name)
	if err != nil {
		return nil, err
	}
	if b := c.Battles.Get(listed.ID); b != nil {
		return b, nil
	}
	return nil, battle.ErrGone
}

// FightNames is the register of the fights of every game.
func (c *Campaign) FightNames() Register[combat.Summary] {
	return Register[combat.Summary]{"fight", c.Fights(), func(s *combat.Summary) string { return s.Name }}
}

// Find picks a thing by name.
func (r Register[T]) Find(name string) (*T, error) { return entity.Find(r.what, name, r.all, r.name) }

// Free returns name, numbered if it is taken.
func (r Register[T]) Free(name string) string {
	taken := make([]string, len(r.all))
	for i, thing := range r.all {
		taken[i] = r.name(thing)
	}
	return entity.Numbered(name, taken)
}

// CheckUnique refuses a new or renamed thing whose name is taken. old is the thing as it was, or nil.
func (r Register[T]) CheckUnique(thing, old *T) error {
	if old != nil && r.name(old) == r.name(thing) {
		return nil
	}
	want := entity.Fold(r.name(thing))
	for _, other := range r.all {
		if other != old && entity.Fold(r.name(other)) == want {
			return entity.Refuse(entity.ErrNameTaken, "another %s is already called %s", r.what, r.name(other))
		}
	}
	return nil
}

// Names yields every name that a character goes by: the one on the roster, and any that a battle or fight has kept.
func (c *Campaign) Names() iter.Seq2[entity.ID, string] {
	type alias struct {
		id   entity.ID
		name string
	}
	var all []alias
	for _, who := range c.Characters.All() {
		all = append(all, alias{who.ID, who.Name})
	}
	for _, b := range c.Battles.All() {
		for _, h := range b.State.Heroes {
			all = append(all, alias{h.ID, h.Name})
		}
	}
	for _, d := range c.Duels.All() {
		for _, s := range duel.Sides() {
			all = append(all, alias{d.Fighter(s).ID, d.Fighter(s).Name})
		}
	}
	for _, f := range c.Melees.All() {
		for i := range f.State.Fighters {
			all = append(all, alias{f.State.Fighters[i].ID, f.State.Fighters[i].Name})
		}
	}
	for _, s := range c.Skirmishes.All() {
		for _, f := range s.State.Fighters {
			all = append(all, alias{f.ID, f.Name})
		}
	}
	return func(yield func(entity.ID, string) bool) {
		for _, a := range all {
			if !yield(a.id, a.name) {
				return
			}
		}
	}
}
