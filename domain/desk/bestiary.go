package desk

import (
	"fmt"
	"slices"

	"muster/domain/bestiary"
	"muster/domain/entity"
	"muster/domain/explain"
)

// cachedBestiary is the standard bestiary, and the same with the GM's own creatures as they last were.
type cachedBestiary struct {
	standard, whole *bestiary.Book
	own             []*bestiary.Creature
}

// Bestiary is the standard creatures with the GM's own, each of which takes the place of a standard one of its name.
func (d *Desk) Bestiary() *bestiary.Book {
	cache := &d.bestiary
	own := d.current().Creatures.All()
	if cache.whole == nil || !slices.Equal(own, cache.own) {
		cache.own = own
		cache.whole = cache.standard.With(own)
	}
	return cache.whole
}

// StandardBestiary is the creatures that come with Muster.
func (d *Desk) StandardBestiary() *bestiary.Book { return d.bestiary.standard }

// SaveCreatures stores creatures as the GM's own, however many. One with no id is added, and one with an id is changed.
func (d *Desk) SaveCreatures(creatures ...bestiary.Creature) error {
	return d.commit(func(tx *draft) (string, error) {
		var saved entity.Delta[bestiary.Creature]
		for _, given := range creatures {
			c := given.Clone()
			if err := c.Normalise(tx.rules); err != nil {
				if len(creatures) > 1 {
					err = fmt.Errorf("%s: %w", c.Name, err)
				}
				return "", err
			}
			if !c.IsOwn() {
				c.ID = tx.newID()
			} else if tx.Creatures.Get(c.ID) == nil {
				return "", bestiary.ErrGone
			}
			saved.Put = append(saved.Put, c)
		}
		tx.Creatures.Apply(saved)
		what := explain.Count(len(creatures), "creature", "creatures")
		if len(creatures) == 1 {
			what = saved.Put[0].Name
		}
		return "Save " + what + " in the bestiary", tx.checkCreatureNames()
	})
}

func (s *state) checkCreatureNames() error {
	seen := map[string]bool{}
	for _, c := range s.Creatures.All() {
		name := entity.Fold(c.Name)
		if seen[name] {
			return entity.Refuse(entity.ErrNameTaken, "another creature is already called %s", c.Name)
		}
		seen[name] = true
	}
	return nil
}

// RemoveCreatures deletes some of the GM's own creatures. Units and foes that were made from them stay as they are.
func (d *Desk) RemoveCreatures(ids ...entity.ID) error {
	return d.commit(func(tx *draft) (string, error) {
		what := explain.Count(len(ids), "creature", "creatures")
		for _, id := range ids {
			c := tx.Creatures.Get(id)
			if c == nil {
				return "", bestiary.ErrGone
			}
			if len(ids) == 1 {
				what = c.Name
			}
		}
		tx.Creatures.Remove(ids...)
		return "Remove " + what + " from the bestiary", nil
	})
}
