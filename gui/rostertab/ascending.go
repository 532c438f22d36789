package rostertab

import (
	"fmt"

	"fyne.io/fyne/v2"

	"muster/domain/roster"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// ascendingOffer appears under a typed armour class that was counted upwards, and converts it.
func (s *sheet) ascendingOffer() fyne.CanvasObject {
	problem := s.Problem
	var converted int
	why := parts.Footnote("")
	convert := widgets.NewButton("", func() {
		ac := converted
		problem.Report(s.Change("the armour class", func(c *roster.Character) { c.TypedAC = &ac }))
	})
	offer := widgets.LeadRow(why, convert)
	s.OnShow(func(c *roster.Character) {
		ac, isAscending := c.ConvertedAC(s.rules())
		if isAscending {
			converted = ac
			why.Set(fmt.Sprintf("AC %d looks ascending. Here, lower is better.", *c.TypedAC))
			convert.SetText(fmt.Sprintf("Use AC %d", ac))
		}
		widgets.ShowIf(isAscending, offer)
	})
	return offer
}
