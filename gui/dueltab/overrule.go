package dueltab

import (
	"fyne.io/fyne/v2"

	"muster/domain/ask"
	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/rules"
	"muster/gui/widgets"
)

func (t *tab) overrules() []*fyne.MenuItem {
	dice := widgets.Item("The last dice…", len(t.LastRecording(t.ID).Tape.Dice()) > 0, t.changeDice)
	return append([]*fyne.MenuItem{dice, fyne.NewMenuItemSeparator()}, t.shown.Overrules()...)
}

func (v *View) changeDice() {
	id := v.ID
	v.OverruleDice(v.LastRecording(id).Tape.Dice(), func(changes ask.Replies, why string) error { return v.AmendFight(id, changes, why) })
}

// AskFighterRuling opens the form for the GM's word on a fighter, who may be put back in the fight if they can rise.
func (v *View) AskFighterRuling(f *d20.Fighter, m *rules.Melee, round int, canRise bool, submit func(r d20.Ruling, why string) error) {
	hp, dp, rounds := widgets.NumberInput(f.HP), widgets.NumberInput(f.DP), widgets.NumberInput(1)
	add := widgets.NewPicker(widgets.WithNone("None", widgets.OptionsOf(m.Conditions, func(c rules.Condition) (string, string) { return c.ID, c.Name })), nil)
	rearm, rise := widgets.NewTick("Has every weapon back in hand", nil), widgets.NewTick("Is back in the fight", nil)
	rise.Hidden = !canRise
	ticks, kept := widgets.Tight(), make([]*widgets.Tick, len(f.Conditions))
	for i, c := range f.Conditions {
		kept[i] = widgets.NewTick(widgets.Clip(c.Describe(m, round), 70), nil)
		kept[i].Bind(true)
		ticks.Add(kept[i])
	}
	v.Overrule(widgets.Form{
		Title: "Overrule " + f.Name, Width: 520, Fields: []*widgets.Field{hp, dp, rounds},
		Body: []fyne.CanvasObject{
			widgets.Even(widgets.Labelled("Hit points", hp), widgets.Labelled("Defence pool", dp)), widgets.Capped(200, ticks),
			widgets.Columns{widgets.Rest, 130}.Row(widgets.Labelled("A new condition", add), widgets.Labelled("Rounds after this one", rounds)), widgets.Tight(rearm, rise),
		},
	}, func(why string) error {
		r := d20.Ruling{Add: add.Value(), Rearm: rearm.Checked, Rise: rise.Checked}
		for i, tick := range kept {
			if !tick.Checked {
				r.Remove = append(r.Remove, f.Conditions[i].ID)
			}
		}
		if err := entity.FirstError(hp.Read(&r.HP), dp.Read(&r.DP), rounds.Read(&r.Rounds)); err != nil {
			return err
		}
		return submit(r, why)
	})
}
