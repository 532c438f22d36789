package rostertab

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/entity"
	"muster/domain/roster"
	"muster/gui/widgets"
)

// fullHitPoints is the field for full hit points. Left blank, it shows the average in grey.
func (s *sheet) fullHitPoints() fyne.CanvasObject {
	field := widgets.NewField(s.Problem, func(text string) error {
		return s.Save(s.ID, "the full hit points", func(c *roster.Character) error {
			if strings.TrimSpace(text) == "" {
				c.UseAverageHP(s.rules())
				return nil
			}
			adjustment, err := entity.ReadAdjustment(text)
			if err == nil {
				c.AdjustMaxHP(adjustment)
			}
			return err
		})
	})
	const title = "Average hit points (type a figure to replace them, or clear it for the average)"
	average := widgets.NewFigure(title, widgets.Line("").Small())
	s.OnShow(func(c *roster.Character) {
		working := c.AverageHP(s.rules())
		typed := &c.MaxHP
		if c.HasAverageHP(s.rules()) {
			typed = nil
		}
		field.BindOptional(c.ID, typed, strconv.Itoa(working.Total()))
		average.SetAs("Full hp", working)
	})
	return widgets.TightVBox(average.Link, field)
}
