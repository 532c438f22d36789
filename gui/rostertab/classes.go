package rostertab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/importplan"
	"muster/domain/roster"
	"muster/gui/widgets"
)

// otherClasses is the field for the classes of a multi-class character, after the first.
func (s *sheet) otherClasses() *widgets.Field {
	write := func(c *roster.Character) string { return c.OtherClassesText(s.rules()) }
	read := func(c *roster.Character, text string) error { return importplan.ReadOtherClasses(s.rules(), c, text) }
	return s.Parsed("the other classes", write, read).Hinted("Such as thief 4")
}

// classXP has a field for the XP of each class. It is hidden while there is only one.
func (s *sheet) classXP() fyne.CanvasObject {
	var cells []fyne.CanvasObject
	for place := range roster.MaxClasses {
		cells = append(cells, s.xpOfClass(place))
	}
	row := container.NewGridWithColumns(3, cells...)
	s.OnShow(func(c *roster.Character) { widgets.ShowIf(c.IsMultiClass(), row) })
	return row
}

func (s *sheet) xpOfClass(place int) fyne.CanvasObject {
	caption := widgets.Caption("")
	field := widgets.NewField(s.Problem, func(text string) error {
		adjustment, err := entity.ReadAdjustment(text)
		if err != nil {
			return err
		}
		return s.Save(s.ID, "the XP", func(c *roster.Character) error { return c.AdjustClassXP(place, adjustment) })
	})
	next := widgets.Line("").Small().Tinted(widgets.Muted)
	cell := widgets.TightVBox(caption, field, next)
	s.OnShow(func(c *roster.Character) {
		classes := c.Classes(s.rules())
		widgets.ShowIf(place < len(classes), cell)
		if place >= len(classes) {
			return
		}
		class := classes[place]
		caption.Set("XP as " + class.WithArticle())
		field.Bind(c.ID, entity.AdjustableText(class.XP))
		next.Set("")
		if need, possible := class.NextLevelXP(); possible {
			next.Set("Level " + explain.Number(class.Level+1) + " at " + explain.Number(need))
		}
	})
	return cell
}
