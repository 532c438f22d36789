package melee

import (
	"fmt"
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/rules"
)

// SanctuarySave is a fighter's save against a foe's sanctuary, which holds for as long as that does.
type SanctuarySave struct {
	Of entity.ID `json:"of,omitzero"`
	// Since is the round in which the sanctuary began.
	Since int  `json:"since,omitzero"`
	Made  bool `json:"made,omitzero"`
}

// sanctuaryOf is the save that a fighter would make against a foe's sanctuary. It gives false if the foe has none.
func (m *Melee) sanctuaryOf(foe *Combatant) (SanctuarySave, bool) {
	sanctuary := foe.ConditionWithTrait(m.Rules.D20, rules.Sanctuary)
	if sanctuary == nil {
		return SanctuarySave{}, false
	}
	return SanctuarySave{Of: foe.ID, Since: sanctuary.Since}, true
}

// sanctuaryRefusal says that a fighter has failed the save to attack a foe, if they have.
func (m *Melee) sanctuaryRefusal(c, foe *Combatant) string {
	failed, has := m.sanctuaryOf(foe)
	if !has || !slices.Contains(c.SanctuarySaves, failed) {
		return ""
	}
	return fmt.Sprintf("%s is in sanctuary, and %s must pick someone else.", foe.Name, c.Name)
}

// bravesSanctuary has the actor save, once, against any sanctuary of the foe's. It reports whether they can attack.
func (a *action) bravesSanctuary() bool {
	actor := a.actor
	save, has := a.sanctuaryOf(a.foe)
	save.Made = true
	if !has || slices.Contains(actor.SanctuarySaves, save) {
		return true
	}
	save.Made = a.SavingThrows(d20.Save{Kind: d20.Spells, What: "save against spells, for the sanctuary"}, &actor.Fighter)[0]
	actor.SanctuarySaves = append(slices.Clip(actor.SanctuarySaves), save)
	if !save.Made {
		a.SetHeadline(a.event(heldBack))
	}
	return save.Made
}
