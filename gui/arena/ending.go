package arena

import (
	"muster/domain/entity"
	"muster/gui/kit"
)

// Apply is the action that applies the results of the fight in view. A battle's fight then goes back to its battle.
func (v *View) Apply(apply func(entity.ID) error) kit.Action {
	id := v.ID
	if b, _ := v.Campaign().Encounter(id); b != nil {
		return kit.Action{Label: "Apply, and back to the battle", Do: func() {
			if v.Try(apply(id)) {
				v.Go(kit.BattleTab, kit.Visit{ID: b.ID})
			}
		}}
	}
	return kit.Action{Label: "Apply to the roster", Do: func() { v.Try(apply(id)) }}
}

// Afterwards lists what can be done with the fight in view once its results are applied.
func (v *View) Afterwards(record func()) []kit.Action {
	actions := []kit.Action{{Label: "Print the record", Do: record}}
	if b := v.Campaign().BattleOf(v.ID); b != nil {
		actions = append(actions, kit.Action{Label: "To the battle", Do: func() { v.Go(kit.BattleTab, kit.Visit{ID: b.ID}) }})
	}
	return actions
}
