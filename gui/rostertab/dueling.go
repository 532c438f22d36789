package rostertab

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"

	"muster/domain/explain"
	"muster/domain/roster"
	"muster/gui/kit"
)

// dueling is what only a duel asks of a sheet, with the figures that follow.
func (s *sheet) dueling() []fyne.CanvasObject {
	problem := s.problem
	sizes := []kit.Option[string]{{Value: "S", Label: "Small"}, {Value: "", Label: "Medium"}, {Value: "L", Label: "Large"}}
	helm := kit.NewTick("Helm", func(on bool) { problem.Report(s.change("the helm", func(c *roster.Character) { c.Arms.Helm = on })) })
	specialist := kit.NewTick("", func(on bool) {
		problem.Report(s.change("the specialisation", func(c *roster.Character) {
			if c.Arms.Specialty, c.Arms.Specialised = c.Arms.Weapon, 0; on {
				c.Arms.Specialised = 1
			}
		}))
	})
	rating, limbs := kit.NewFigure("The dueling proficiency, for reading a foe", kit.Words("")), kit.Line("").Tinted(kit.Muted)
	s.on(func(c *roster.Character) {
		f := s.env.Duelist(c.ID)
		helm.Bind(c.Arms.Helm)
		specialist.Bind(c.Arms.Specialised > 0)
		if label := "Specialist: " + cmp.Or(c.Arms.Specialty, c.Arms.Weapon); specialist.Text != label {
			specialist.SetText(label)
		}
		kit.ShowIf(c.Arms.Specialty+c.Arms.Weapon != "", specialist)
		rating.SetAs("Dueling "+explain.Number(f.Dueling.Total()), f.Dueling)
		kit.ShowIf(f.Dueling != nil, rating.Link)
		limbs.Set(fmt.Sprintf("Numbed by a blow over %d; useless if %d of it is hit points.", f.Numbed(), f.Useless()))
	})
	return []fyne.CanvasObject{
		kit.Even(
			kit.Labelled("Body size", choose(s, "the size", sizes, func(c *roster.Character) *string { return &c.Arms.Size })),
			kit.Labelled("Shield size", choose(s, "the shield", sizes, func(c *roster.Character) *string { return &c.Arms.ShieldSize })),
			kit.Labelled("Weapon's magic plus", s.number("the weapon's plus", func(c *roster.Character) *int { return &c.Arms.Plus }, nil)),
			kit.Labelled("Dueling points bought", s.number("the dueling points", func(c *roster.Character) *int { return &c.Arms.DuelingPoints }, nil)),
		),
		kit.Across(helm, specialist), kit.Columns{kit.Fit, kit.Rest}.Row(rating.Link, limbs),
	}
}
