package arena

import (
	"fyne.io/fyne/v2"

	"muster/domain/ask"
	"muster/domain/entity"
	"muster/domain/melee"
	"muster/domain/rules"
	"muster/gui/kit"
)

func (t *tab) overrules() []*fyne.MenuItem {
	dice := kit.Item("The last dice…", len(t.LastTake(t.ID).Tape.Dice()) > 0, t.changeDice)
	return append([]*fyne.MenuItem{dice, fyne.NewMenuItemSeparator()}, t.shown.Overrules()...)
}

func (v *View) changeDice() {
	id := v.ID
	v.OverruleDice(v.LastTake(id).Tape.Dice(), func(changes ask.Replies, why string) error { return v.AmendFight(id, changes, why) })
}

// OverruleFighter opens the form for the GM's word on a fighter, who may be put back in the fight if they can rise.
func (v *View) OverruleFighter(f *melee.Fighter, m *rules.Melee, round int, canRise bool, submit func(r melee.Ruling, why string) error) {
	hp, dp, rounds := kit.NumberInput(f.HP), kit.NumberInput(f.DP), kit.NumberInput(1)
	add := kit.NewPicker(kit.WithNone("None", kit.OptionsOf(m.Conditions, func(c rules.Condition) (string, string) { return c.ID, c.Name })), nil)
	rearm, rise := kit.NewTick("Has every weapon back in hand", nil), kit.NewTick("Is back in the fight", nil)
	rise.Hidden = !canRise
	ticks, kept := kit.Tight(), make([]*kit.Tick, len(f.Conditions))
	for i, c := range f.Conditions {
		kept[i] = kit.NewTick(kit.Clip(c.Describe(m, round), 70), nil)
		kept[i].Bind(true)
		ticks.Add(kept[i])
	}
	v.Overrule(kit.Form{
		Title: "Overrule " + f.Name, Width: 520, Fields: []*kit.Field{hp, dp, rounds},
		Body: []fyne.CanvasObject{
			kit.Even(kit.Labelled("Hit points", hp), kit.Labelled("Defence pool", dp)), kit.Capped(200, ticks),
			kit.Columns{kit.Rest, 130}.Row(kit.Labelled("A new condition", add), kit.Labelled("Rounds after this one", rounds)), kit.Tight(rearm, rise),
		},
	}, func(why string) error {
		r := melee.Ruling{Add: add.Value(), Rearm: rearm.Checked, Rise: rise.Checked}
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
