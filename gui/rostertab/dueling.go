package rostertab

import (
	"fmt"

	"fyne.io/fyne/v2"

	"muster/domain/explain"
	"muster/domain/roster"
	"muster/gui/widgets"
)

// dueling is what only a duel asks of a sheet, with the figures that follow.
func (s *sheet) dueling() []fyne.CanvasObject {
	rating, limbs := widgets.NewFigure("The dueling proficiency, for reading a foe", widgets.Words("")), widgets.Line("").Tinted(widgets.Muted)
	s.on(func(c *roster.Character) {
		f := s.env.Duelist(c.ID)
		rating.SetAs("Dueling "+explain.Number(f.Dueling.Total()), f.Dueling)
		widgets.ShowIf(f.Dueling != nil, rating.Link)
		limbs.Set(fmt.Sprintf("Numbed by a blow over %d; useless if %d of it is hit points.", f.Numbed(), f.Useless()))
	})
	points := s.number("the dueling points", func(c *roster.Character) *int { return &c.Arms.DuelingPoints }, nil)
	return []fyne.CanvasObject{widgets.Columns{130, widgets.Rest}.Row(widgets.Labelled("Dueling points bought", points), widgets.Tight(rating.Link, limbs))}
}
