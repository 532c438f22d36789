package duelboard

import (
	"fyne.io/fyne/v2"

	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/gui/dueltab"
	"muster/gui/widgets"
)

// OverruleItems implements dueltab.Page.
func (v *view) OverruleItems() []*fyne.MenuItem {
	d := v.duel()
	var items []*fyne.MenuItem
	for _, s := range duel.Sides() {
		name := widgets.Clip(d.Fighter(s).Name, 40)
		items = append(items,
			widgets.MenuItem(name+": wounds and conditions…", true, func() {
				v.OverruleWounds(&d.Fighter(s).Fighter, d.Rules.D20, d.State.Round, d.Stage == duel.Over)
			}),
			widgets.MenuItem(name+" has the advantage…", d.Fighting(), func() {
				form := widgets.Form{Title: "Give " + name + " the advantage"}
				v.Overrule(form, func(why string) error { return v.GiveAdvantage(d.ID, s, why) })
			}))
	}
	items = append(items, widgets.MenuItem("An effect of your own…", d.Stage == duel.Plotting, func() {
		v.AskEffect(dueltab.NewFighterTicks([2][]*d20.Fighter{{&d.Fighter(0).Fighter}, {&d.Fighter(1).Fighter}}, nil))
	}))
	return append(items, widgets.MenuItem("Part them, with no winner…", d.Fighting(), func() {
		form := widgets.Form{Title: "Part the duelists"}
		v.Overrule(form, func(why string) error { return v.PartFight(d.ID, why) })
	}))
}
