package rostertab

import (
	"fmt"

	"fyne.io/fyne/v2"

	"muster/domain/roster"
	"muster/gui/parts"
	"muster/gui/widgets"
)

type woundRow struct {
	parts.Row
	condition        string
	text             *widgets.Text
	heal, regenerate *widgets.Button
}

// wounds lists the lasting wounds, each with the button that ends it. It is hidden while there are none.
func (s *sheet) wounds(showIf func(bool)) fyne.CanvasObject {
	problem := s.Problem
	rows := widgets.NewRows(widgets.TightVBox(), func() *woundRow {
		r := &woundRow{text: widgets.Paragraph("")}
		r.heal = widgets.NewButton("Heal it", func() { problem.Report(s.env.HealWound(s.ID, r.condition)) })
		r.regenerate = widgets.NewButton("Regenerate", func() { problem.Report(s.env.Regenerate(s.ID, r.condition)) })
		r.Box = widgets.LeadRow(r.text, r.heal, r.regenerate)
		return r
	})
	box := widgets.Notice(widgets.TightVBox(widgets.Line("Lasting wounds").Bold(), rows.Box))
	s.OnShow(func(c *roster.Character) {
		wounds := s.env.Duelist(c.ID).Conditions
		rows.Show(len(wounds), func(i int, r *woundRow) {
			r.condition = wounds[i].ID
			core := s.env.Rules().SouthSeasFight().D20
			r.text.Set(wounds[i].Describe(core, 0))
			permanent := core.Condition(r.condition).IsPermanent()
			widgets.ShowIf(!permanent, r.heal)
			widgets.ShowIf(permanent, r.regenerate)
		})
		showIf(len(wounds) > 0)
	})
	return box
}

// subdual shows the damage that heals by the hour. It is hidden while there is none.
func (s *sheet) subdual(showIf func(bool)) fyne.CanvasObject {
	text := widgets.Paragraph("")
	hour := widgets.NewButton("An hour passes", func() { s.env.Try(s.env.RestHours(s.ID, 1)) })
	sleep := widgets.NewButton("Sleep it off", func() { s.env.Try(s.env.RestHours(s.ID, roster.MaxHP)) })
	box := widgets.Notice(widgets.LeadRow(text, hour, sleep))
	s.OnShow(func(c *roster.Character) {
		text.Set(fmt.Sprintf("Subdual damage: %d, back at 1 an hour.", c.Arms.Subdual))
		showIf(c.Arms.Subdual > 0)
	})
	return box
}
