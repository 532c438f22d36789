package dueltab

import (
	"slices"

	"fyne.io/fyne/v2"

	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/gui/widgets"
)

// KeepItems are the ways in which a fighter of the fight in view can come to the roster: kept, or as a prisoner.
func (v *View) KeepItems(who entity.ID) []*fyne.MenuItem {
	id, own := v.ID, v.Campaign().Belongings(v.ID)
	var items []*fyne.MenuItem
	if slices.Contains(v.PossiblePrisoners(id), who) {
		items = append(items, widgets.MenuItem("Take prisoner", true, func() { v.Try(v.TakePrisoner(id, who)) }))
	}
	if own.HasFoe(who) {
		items = append(items, widgets.MenuItem("Keep on the roster", true, func() { v.Try(v.KeepFoe(id, who)) }))
	}
	return items
}

// KeepItemsOf are the KeepItems of several fighters, each under their name.
func (v *View) KeepItemsOf(fighters []*d20.Fighter) (items []*fyne.MenuItem) {
	for _, f := range fighters {
		for _, item := range v.KeepItems(f.ID) {
			item.Label = widgets.Clip(f.Name, 24) + ": " + explain.Lower(item.Label)
			items = append(items, item)
		}
	}
	return items
}
