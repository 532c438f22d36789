package meleeboard

import (
	"fmt"

	"fyne.io/fyne/v2"

	"muster/domain/combat/melee"
	"muster/domain/explain"
	"muster/gui/widgets"
)

// moraleItems call for a check by each side that can make one.
func (v *view) moraleItems() []*fyne.MenuItem {
	m := v.melee()
	var items []*fyne.MenuItem
	for side := range melee.Side(2) {
		label := fmt.Sprintf("Check the morale of %s, at %s", widgets.Clip(m.SideName(side), 40), explain.Signed(m.MoraleModifiers(side).Total()))
		if m.CanCheckMorale(side) {
			items = append(items, widgets.MenuItem(label, true, func() { v.Try(v.CheckMorale(m.ID, melee.MoraleCall{Side: side})) }))
		}
	}
	return items
}
