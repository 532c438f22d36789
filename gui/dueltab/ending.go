package dueltab

import (
	"muster/gui/widgets"
)

// Apply is the action that applies the results of the fight in view. A battle's fight then goes back to its battle.
func (v *View) Apply() widgets.Action {
	id := v.ID
	if b, _ := v.Campaign().Encounter(id); b != nil {
		return widgets.Action{Label: "Apply, and back to the battle", Do: func() {
			if v.Try(v.ApplyFight(id)) {
				v.Go(widgets.BattleTab, widgets.Visit{ID: b.ID})
			}
		}}
	}
	return widgets.Action{Label: "Apply to the roster", Do: func() { v.Try(v.ApplyFight(id)) }}
}

// Afterwards lists what can be done with the fight in view once its results are applied.
func (v *View) Afterwards(record func()) []widgets.Action {
	actions := []widgets.Action{{Label: "Print the record", Do: record}}
	if b := v.Campaign().BattleOf(v.ID); b != nil {
		actions = append(actions, widgets.Action{Label: "To the battle", Do: func() { v.Go(widgets.BattleTab, widgets.Visit{ID: b.ID}) }})
	}
	return actions
}
