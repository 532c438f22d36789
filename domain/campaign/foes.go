package campaign

import (
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/roster"
)

// Sheet is a character on the roster, or a foe who belongs to a fight whose results are still to be applied. It is nil if there is none.
func (c *Campaign) Sheet(id entity.ID) *roster.Character {
	if sheet := c.Characters.Get(id); sheet != nil || id == 0 {
		return sheet
	}
	for _, m := range c.Melees.Loaded().All() {
		if m.Stage != melee.Applied && m.Setup.HasFoe(id) {
			return m.Setup.Foe(id)
		}
	}
	for _, d := range c.Duels.Loaded().All() {
		if d.Stage != duel.Applied && d.Setup.HasFoe(id) {
			return d.Setup.Foe(id)
		}
	}
	return nil
}

// Belongings are those of a duel or a melee. Anything else has none.
func (c *Campaign) Belongings(fight entity.ID) d20.Belongings {
	if d := c.Duels.Get(fight); d != nil {
		return d.Setup.Belongings
	}
	if m := c.Melees.Get(fight); m != nil {
		return m.Setup.Belongings
	}
	return d20.Belongings{}
}

// CharacterNamesIn indexes the names of a fight's own foes, and then those of the roster.
func (c *Campaign) CharacterNamesIn(fight entity.ID) NameIndex[roster.Character] {
	var foes []*roster.Character
	for _, foe := range c.Belongings(fight).Foes {
		foes = append(foes, foe.Character())
	}
	names := c.CharacterNames()
	names.all = slices.Concat(foes, names.all)
	return names
}
