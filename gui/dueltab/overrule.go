package dueltab

import (
	"fyne.io/fyne/v2"

	"muster/domain/duel"
	"muster/domain/melee"
	"muster/gui/kit"
)

func (v *view) overruleMenu() []*fyne.MenuItem {
	d := v.duel()
	var items []*fyne.MenuItem
	for _, s := range duel.Sides() {
		name := kit.Clip(d.Fighter(s).Name, 40)
		items = append(items,
			kit.Item(name+": wounds and conditions…", true, func() {
				v.OverruleFighter(&d.Fighter(s).Fighter, d.Rules.Melee, d.State.Round, d.Stage == duel.Over, func(r melee.Ruling, why string) error {
					return v.OverruleDuelist(d.ID, s, r, why)
				})
			}),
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
