package randomplay

import (
	"muster/domain/desk"
	"muster/domain/roster"
)

// spellMoves are what is done with spells outside a fight.
func (g gm) spellMoves() []move {
	who := g.anyone()
	healing := desk.Healing{Caster: who, Patient: g.anyone(), Spell: "cure serious wounds", Overruled: g.oneIn(2)}
	return []move{
		func() error { return errorOf(g.CastHealing(healing)) },
		func() error { return g.SetSlotsLeft(who, roster.Slot{List: "cleric", Level: 1}, g.IntN(2)) },
		func() error {
			return g.edit(who, "the spells known", func(c *roster.Character) {
				c.Arms.Spells = append(c.Arms.Spells, pick(g, g.Rules().Magic.Spells).Name)
			})
		},
	}
}
