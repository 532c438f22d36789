package rostertab

import (
	"fyne.io/fyne/v2"

	"muster/domain/combat"
	"muster/gui/widgets"
)

// leastColumn is the narrowest that a column of the sheet may be.
const leastColumn = 390

// body has the sections of the games that the campaign plays, in up to three columns. With room for only one, they are pages.
func (s *sheet) body() fyne.CanvasObject {
	games := s.env.Games()
	who := s.section("", s.identity)
	if !games.PlaysD20() {
		first := widgets.VBox(who, s.section("", s.fortune), s.section("", s.notes))
		return widgets.Halves(leastColumn, first, s.section("Possessions", s.possessions))
	}
	figures := widgets.VBox(
		s.section("Abilities", s.abilities),
		s.section("In a fight", s.combat),
		s.occasional(s.wounds),
		s.occasional(s.subdual),
		s.section("", s.attacks),
	)
	gear := widgets.VBox(
		s.section("", s.fortune),
		s.occasional(s.spells),
		s.occasional(s.kungFu),
		s.section("Weapons and proficiencies", s.weapons),
		s.section("Possessions", s.possessions),
	)
	details := widgets.VBox(s.section("", s.notes))
	if games.Plays(combat.SouthSeas) {
		details.Add(s.section("In a duel", s.dueling))
	}
	details.Add(s.section("Kit and body", s.kitAndBody))

	var spread *widgets.Spread
	var pages []widgets.SpreadPlan
	var turner *widgets.Segments[int]
	labels := []widgets.Option[int]{{Value: 0, Label: "Figures"}, {Value: 1, Label: "XP, spells and gear"}, {Value: 2, Label: "Details"}}
	turner = widgets.NewSegments(labels, func(page int) {
		turner.Bind(page)
		spread.Plans[0] = pages[page]
		s.env.Redraw()
	})
	turner.Bind(0)
	pages = []widgets.SpreadPlan{{{turner.Box, figures}}, {{turner.Box, gear}}, {{turner.Box, who, details}}}
	spread = widgets.NewSpread(leastColumn,
		pages[0],
		widgets.SpreadPlan{{who, figures}, {gear, details}},
		widgets.SpreadPlan{{who, figures}, {gear}, {details}})
	return widgets.Scrolled(spread.Box)
}
