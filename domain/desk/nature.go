package desk

import (
	"muster/domain/combat"
	"muster/domain/combat/melee"
	"muster/domain/roster"
	"muster/domain/rules"
)

// passNatureToSetups tells the fights that are still being set up whether a character is humanoid, as their sheet now says.
func (tx *draft) passNatureToSetups(c *roster.Character) {
	for _, old := range tx.Duels.Loaded().All() {
		for side, entrant := range old.Setup.Sides {
			if entrant.Character == c.ID && tx.summary(old).Phase == combat.Planning {
				fight := old.Clone()
				fight.Setup.Sides[side].Beast = c.Is(rules.Inhuman)
				tx.Duels.Put(fight)
			}
		}
	}
	for _, old := range tx.Melees.Loaded().All() {
		if old.Stage == melee.Planning && old.Setup.Entrant(c.ID) != nil {
			fight := old.Clone()
			fight.Setup.Entrant(c.ID).Beast = c.Is(rules.Inhuman)
			tx.Melees.Put(fight)
		}
	}
}
