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

// NameIndex indexes the names of one kind of thing, which are unique in any letter case.
type NameIndex[T entity.Entity] struct {
	what string
	all  []*T
	name func(*T) string
}

// CharacterNames indexes the names of characters.
func (c *Campaign) CharacterNames() NameIndex[roster.Character] {
	return NameIndex[roster.Character]{"character", c.Characters.All(), func(c *roster.Character) string { return c.Name }}
}

// ArmyNames indexes the names of armies.
func (c *Campaign) ArmyNames() NameIndex[army.Army] {
	return NameIndex[army.Army]{"army", c.Armies.All(), func(a *army.Army) string { return a.Name }}
}

// UnitNames indexes the names of one army's units.
func (c *Campaign) UnitNames(armyID entity.ID) NameIndex[army.Unit] {
	return NameIndex[army.Unit]{"unit", c.Force(armyID).Units, func(u *army.Unit) string { return u.Name }}
}

// BattleNames indexes the names of battles.
func (c *Campaign) BattleNames() NameIndex[combat.Summary] {
	return NameIndex[combat.Summary]{"battle", c.BattleList(), func(s *combat.Summary) string { return s.Name }}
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

// FightNames indexes the names of the fights of every game.
func (c *Campaign) FightNames() NameIndex[combat.Summary] {
	return NameIndex[combat.Summary]{"fight", c.Fights(), func(s *combat.Summary) string { return s.Name }}
}

// Find picks a thing by name.
func (r NameIndex[T]) Find(name string) (*T, error) { return entity.Find(r.what, name, r.all, r.name) }

// Unique returns name, numbered if it is taken.
func (r NameIndex[T]) Unique(name string) string {
	taken := make([]string, len(r.all))
	for i, thing := range r.all {
		taken[i] = r.name(thing)
	}
	return entity.UniqueName(name, taken)
}

// CheckUnique refuses a new or renamed thing whose name is taken. old is the thing as it was, or nil.
func (r NameIndex[T]) CheckUnique(thing, old *T) error {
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

// FormerName is a name that a character had until they were renamed or deleted.
type FormerName struct {
	Character entity.ID `json:"character"`
	Name      string    `json:"name"`
	// DeletedHidden marks the last name of someone who was hidden when deleted.
	DeletedHidden bool `json:"deleted_hidden,omitzero"`
}

// HiddenCharacters is the set of those whom the players must not learn of, on the roster or deleted from it.
func (c *Campaign) HiddenCharacters() map[entity.ID]bool {
	hidden := map[entity.ID]bool{}
	for _, who := range c.Characters.All() {
		if who.Hidden {
			hidden[who.ID] = true
		}
	}
	for _, former := range c.Settings.FormerNames {
		if former.DeletedHidden && c.Characters.Get(former.Character) == nil {
			hidden[former.Character] = true
		}
	}
	return hidden
}

// Names yields every name that a character has gone by: on the roster, formerly, and in a battle or fight.
func (c *Campaign) Names() iter.Seq2[entity.ID, string] {
	var ids []entity.ID
	var names []string
	add := func(id entity.ID, name string) {
		ids = append(ids, id)
		names = append(names, name)
	}
	for _, who := range c.Characters.All() {
		add(who.ID, who.Name)
	}
	for _, former := range c.Settings.FormerNames {
		add(former.Character, former.Name)
	}
	for _, b := range c.Battles.All() {
		for _, hero := range b.State.Heroes {
			add(hero.ID, hero.Name)
		}
	}
	for _, d := range c.Duels.All() {
		for _, side := range duel.Sides() {
			add(d.Fighter(side).ID, d.Fighter(side).Name)
		}
	}
	for _, m := range c.Melees.All() {
		for i := range m.State.Fighters {
			add(m.State.Fighters[i].ID, m.State.Fighters[i].Name)
		}
	}
	for _, s := range c.Skirmishes.All() {
		for _, f := range s.State.Fighters {
			add(f.ID, f.Name)
		}
	}
	return func(yield func(entity.ID, string) bool) {
		for i, id := range ids {
			if !yield(id, names[i]) {
				return
			}
		}
	}
}

// NameOf is the name on a Sheet, or empty if there is no such sheet.
func (c *Campaign) NameOf(id entity.ID) string {
	if who := c.Sheet(id); who != nil {
		return who.Name
	}
	return ""
}
