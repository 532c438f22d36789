package duelboard

import (
	"fyne.io/fyne/v2"

	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/gui/widgets"
)

func (v *view) overruleMenu() []*fyne.MenuItem {
	d := v.duel()
	var items []*fyne.MenuItem
	for _, s := range duel.Sides() {
		name := widgets.Clip(d.Fighter(s).Name, 40)
		items = append(items,
			widgets.Item(name+": wounds and conditions…", true, func() {
				v.AskFighterRuling(&d.Fighter(s).Fighter, d.Rules.Melee, d.State.Round, d.Stage == duel.Over, func(r d20.Ruling, why string) error {
					return v.OverruleFighter(d.ID, d.Fighter(s).ID, r, why)
				})
			}),
			widgets.Item(name+" has the advantage…", d.Fighting(), func() {
				v.Overrule(widgets.Form{Title: "Give " + name + " the advantage"}, func(why string) error { return v.GiveAdvantage(d.ID, s, why) })
			}))
	}
	return append(items, widgets.Item("Part them, with no winner…", d.Fighting(), func() {
		v.Overrule(widgets.Form{
			Title: "Part the duelists", Body: []fyne.CanvasObject{widgets.Paragraph("The dueling rules are for two alone, so a third party who joins in ends the duel too.").Tinted(widgets.Muted)},
		}, func(why string) error { return v.PartFight(d.ID, why) })
	}))
}
