package duelboard

import (
	"fyne.io/fyne/v2"

	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/gui/parts"
	"muster/gui/widgets"
)

const joinLabel = "A third fighter joins…"

// askWhoJoins turns the duel into a South Seas melee, with one more fighter or with room for several.
func (v *view) askWhoJoins() {
	d := v.duel()
	bystanders := v.Campaign().FitToFight(func(c *roster.Character) bool { return !d.Has(c.ID) })
	var sides []widgets.Option[melee.Side]
	for s, name := range d.Summary(v.Campaign().NameOf).Sides {
		sides = append(sides, widgets.Option[melee.Side]{Value: melee.Side(s), Label: widgets.Clip(name, 22)})
	}
	side := widgets.NewSegments(sides, nil)
	side.Bind(0)
	var who *widgets.Picker[entity.ID]
	who = widgets.NewPicker(widgets.WithNone("Nobody yet: I will add them to the melee", widgets.CharacterOptions(bystanders)),
		func(id entity.ID) {
			who.Bind(id)
			// Whoever joins most likely sides with their own kind.
			first, second := v.isPC(d.Setup.Sides[0].Character), v.isPC(d.Setup.Sides[1].Character)
			switch {
			case first == second:
			case v.isPC(id) == first:
				side.Bind(0)
			default:
				side.Bind(1)
			}
		})
	advice := "The plot is for two, so the duel goes on as a South Seas melee, with its wounds, passes, styles and stunts."
	if d.Stage == duel.Plotting {
		advice += " This round's plots and declarations are dropped."
	}
	v.Ask(widgets.Form{
		Title: "Who joins the fight?", Verb: "Make it a melee",
		Body: []fyne.CanvasObject{widgets.Labelled("Who joins", who), widgets.Labelled("On the side of", side.Box), parts.Advice(advice)},
		Submit: func() error {
			if who.Value() == 0 {
				return v.LeavePlot(d.ID)
			}
			return v.EnterMelee(d.ID, side.Value(), who.Value())
		},
	})
}

func (v *view) isPC(id entity.ID) bool {
	c := v.Campaign().Characters.Get(id)
	return c != nil && c.Kind == roster.PC
}
