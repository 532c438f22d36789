package dueltab

import (
	"fyne.io/fyne/v2"

	"muster/domain/duel"
	"muster/domain/entity"
	"muster/domain/melee"
	"muster/domain/rules"
	"muster/gui/kit"
)

func (v *view) overruleMenu() []*fyne.MenuItem {
	d := v.duel()
	var items []*fyne.MenuItem
	for _, s := range duel.Sides() {
		name := kit.Clip(d.Fighter(s).Name, 40)
		items = append(items,
			kit.Item(name+": wounds and conditions…", true, func() { v.overruleDuelist(s) }),
			kit.Item(name+" has the advantage…", d.Fighting(), func() {
				v.Overrule(kit.Form{Title: "Give " + name + " the advantage"}, func(why string) error { return v.GiveAdvantage(d.ID, s, why) })
			}))
	}
	return append(items, kit.Item("Part them, with no winner…", d.Fighting(), func() {
		v.Overrule(kit.Form{
			Title: "Part the duelists", Body: []fyne.CanvasObject{kit.Paragraph("The dueling rules are for two alone, so a third party who joins in ends the duel too.").Tinted(kit.Muted)},
		}, func(why string) error { return v.PartDuelists(d.ID, why) })
	}))
}

func (v *view) overruleDuelist(s duel.Side) {
	d := v.duel()
	f, m := d.Fighter(s), d.Rules.Melee
	hp, dp, rounds := kit.NumberInput(f.HP), kit.NumberInput(f.DP), kit.NumberInput(1)
	add := kit.NewPicker(kit.WithNone("None", kit.OptionsOf(m.Conditions, func(c rules.Condition) (string, string) { return c.ID, c.Name })), nil)
	rearm, rise := kit.NewTick("Has every weapon back in hand", nil), kit.NewTick("Is back in the fight", nil)
	rise.Hidden = d.Stage != duel.Over
	ticks, kept := kit.Tight(), make([]*kit.Tick, len(f.Conditions))
	for i, c := range f.Conditions {
		kept[i] = kit.NewTick(kit.Clip(c.Describe(m, d.State.Round), 70), nil)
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
		return v.OverruleDuelist(d.ID, s, r, why)
	})
}
