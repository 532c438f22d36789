package dueltab

import (
	"fyne.io/fyne/v2"

	"muster/domain/ask"
	"muster/domain/combat/d20"
	"muster/domain/rules"
	"muster/gui/parts"
	"muster/gui/widgets"
)

func (t *tab) overruleMenu() []*fyne.MenuItem {
	dice := widgets.MenuItem("The last dice…", len(t.LastRecording(t.ID).Tape.Dice()) > 0, t.changeDice)
	return append([]*fyne.MenuItem{dice, fyne.NewMenuItemSeparator()}, t.shown.OverruleItems()...)
}

func (v *View) changeDice() {
	id := v.ID
	amend := func(changes ask.Replies, why string) error { return v.ChangeFightDice(id, changes, why) }
	v.OverruleDice(func() []ask.Answer { return v.LastRecording(id).Tape.Dice() }, amend)
}

// OverruleWounds lets the GM set a fighter's wounds and conditions and, if canRise, put them back in the fight.
func (v *View) OverruleWounds(f *d20.Fighter, m *rules.D20, round int, canRise bool) {
	id := v.ID
	ruling := d20.Ruling{HP: f.HP, DP: f.DP, Rounds: 1}
	var numbers parts.Numbers
	hp, dp := numbers.Pool(&ruling.HP, f.MaxHP), numbers.Pool(&ruling.DP, f.MaxDP)
	rounds := widgets.Labelled("Rounds after this one", numbers.Input(&ruling.Rounds))
	search, add := newConditionSearch(m)
	rearm := widgets.NewCheckBox("Has every weapon back in hand", nil)
	rise := widgets.NewCheckBox("Is back in the fight", nil)
	rise.Hidden = !canRise
	ticks := widgets.TightVBox()
	kept := make([]*widgets.CheckBox, len(f.Conditions))
	for i, c := range f.Conditions {
		kept[i] = widgets.NewCheckBox(widgets.Clip(c.Describe(m, round), 70), nil)
		kept[i].Bind(true)
		ticks.Add(kept[i])
	}
	conditions := widgets.ScrollPast(200, ticks)
	conditions.Hidden = len(kept) == 0
	body := []fyne.CanvasObject{
		widgets.EvenRow(widgets.Labelled("Hit points", hp), widgets.Labelled("Defence pool", dp)), conditions,
		widgets.Columns{110, widgets.Rest, 130}.Row(widgets.Labelled("A new condition", search), widgets.Labelled("", add), rounds),
		widgets.TightVBox(rearm, rise),
	}
	form := widgets.Form{Title: "Overrule " + f.Name, Width: 620, Body: body, Fields: append(numbers.Fields, search)}
	v.Overrule(form, func(why string) error {
		if err := numbers.Read(); err != nil {
			return err
		}
		ruling.Add = add.Value()
		ruling.Rearm = rearm.Checked
		ruling.Rise = rise.Checked
		ruling.Remove = nil
		for i, tick := range kept {
			if !tick.Checked {
				ruling.Remove = append(ruling.Remove, f.Conditions[i].ID)
			}
		}
		return v.OverruleFighter(id, f.ID, ruling, why)
	})
}
