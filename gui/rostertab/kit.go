package rostertab

import (
	"cmp"
	"strconv"

	"fyne.io/fyne/v2"

	"muster/domain/figure"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// sizes are those of a body. A shield has only the first three.
var sizes = []widgets.Option[string]{
	{Value: "S", Label: "Small"}, {Value: "", Label: "Medium"}, {Value: "L", Label: "Large"},
	{Value: "H", Label: "Huge"}, {Value: "G", Label: "Gargantuan"},
}

// kitAndBody is the finer points of a creature and its kit, which only some rules use.
func (s *sheet) kitAndBody() []fyne.CanvasObject {
	return []fyne.CanvasObject{s.kitRow(), s.kitTicks(), s.bodyRow(), s.natures(), s.undeadType()}
}

func (s *sheet) kitRow() fyne.CanvasObject {
	shieldSize := parts.Picker(&s.Editor, "the shield", sizes[:3], func(c *roster.Character) *string { return &c.Arms.ShieldSize })
	mount := parts.Picker(&s.Editor, "the mount", parts.MountOptions(s.env.Rules().OSRIC),
		func(c *roster.Character) *string { return &c.Arms.Mount })
	plus := s.captionedNumber("Weapon's plus", "the weapon's plus", func(c *roster.Character) *int { return &c.Arms.Plus })
	s.OnShow(func(c *roster.Character) { widgets.ShowIf(c.Arms.Weapon != "", plus) })
	return widgets.Columns{84, 74, 100, widgets.Rest}.Row(
		plus,
		s.captionedNumber("Shield's plus", "the shield's plus", func(c *roster.Character) *int { return &c.Arms.ShieldPlus }),
		widgets.Labelled("Shield size", shieldSize), widgets.Labelled("Rides", mount))
}

func (s *sheet) kitTicks() fyne.CanvasObject {
	buckler := s.armsTick("Only the boss is left", "the shield", func(c *roster.Character) *bool { return &c.Arms.Buckler })
	s.OnShow(func(c *roster.Character) { widgets.ShowIf(c.Shield && (c.Arms.Boss || c.Arms.Buckler), buckler) })
	return widgets.Grid(2,
		s.equipTick("Helm", roster.OnHead),
		s.armsTick("Silvered weapon", "the weapon", func(c *roster.Character) *bool { return &c.Arms.Silver }),
		s.armsTick("Encumbered", "the load", func(c *roster.Character) *bool { return &c.Arms.Encumbered }),
		s.armsTick("Shield has an iron boss", "the shield", func(c *roster.Character) *bool { return &c.Arms.Boss }),
		buckler)
}

func (s *sheet) bodyRow() fyne.CanvasObject {
	size := parts.Picker(&s.Editor, "the size", sizes, func(c *roster.Character) *string { return &c.Arms.Size })
	weight := s.NumberOrBlank("the weight", func(c *roster.Character) *int { return &c.Arms.Weight })
	s.OnShow(func(c *roster.Character) {
		if usual := strconv.Itoa(s.env.Rules().OSRIC.Weight[cmp.Or(c.Arms.Size, "M")]); weight.PlaceHolder != usual {
			weight.SetPlaceHolder(usual)
		}
	})
	natural := s.Parsed("the natural attacks", naturalAttacks, setNaturalAttacks).Hinted("Such as 1d3/1d3/2d4")
	return widgets.Columns{120, 80, widgets.Rest}.Row(
		widgets.Labelled("Body size", size), widgets.Labelled("Weight, lb", weight),
		widgets.Labelled("Claws, teeth and the like", natural))
}

func naturalAttacks(c *roster.Character) string { return figure.WriteDice(c.Arms.Natural) }

func setNaturalAttacks(c *roster.Character, text string) error {
	routine, err := figure.TypedDamage(text)
	c.Arms.Natural = routine.Dice()
	return err
}

func (s *sheet) natures() fyne.CanvasObject {
	choices := func(*roster.Character) []widgets.Option[rules.Nature] { return widgets.Options(rules.Natures()) }
	return tickMenu(s, "Nature", choices, func(c *roster.Character) *[]rules.Nature { return &c.Arms.Natures })
}
