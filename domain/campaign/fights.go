package campaign

import (
	"cmp"
	"slices"

	"muster/domain/entity"
	"muster/domain/fight"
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
	slices.SortFunc(all, func(a, b *fight.Summary) int { return cmp.Compare(a.ID, b.ID) })
	return all
}

// Fight is one fight of any game, or nil.
func (c *Campaign) Fight(id entity.ID) *fight.Summary {
	if d := c.Duels.Get(id); d != nil {
		return new(d.Summary(c.NameOf))
	}
	return nil
}
