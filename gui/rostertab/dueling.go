package rostertab

import (
	"fmt"

	"fyne.io/fyne/v2"

	"muster/domain/explain"
	"muster/domain/roster"
	"muster/gui/kit"
)

// dueling is what only a duel asks of a sheet, with the figures that follow.
func (s *sheet) dueling() []fyne.CanvasObject {
	rating, limbs := kit.NewFigure("The dueling proficiency, for reading a foe", kit.Words("")), kit.Line("").Tinted(kit.Muted)
	s.on(func(c *roster.Character) {
		f := s.env.Duelist(c.ID)
		rating.SetAs("Dueling "+explain.Number(f.Dueling.Total()), f.Dueling)
		kit.ShowIf(f.Dueling != nil, rating.Link)
		limbs.Set(fmt.Sprintf("Numbed by a blow over %d; useless if %d of it is hit points.", f.Numbed(), f.Useless()))
	})
	points := s.number("the dueling points", func(c *roster.Character) *int { return &c.Arms.DuelingPoints }, nil)
	return []fyne.CanvasObject{kit.Columns{130, kit.Rest}.Row(kit.Labelled("Dueling points bought", points), kit.Tight(rating.Link, limbs))}
}
