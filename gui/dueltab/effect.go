package dueltab

import (
	"fyne.io/fyne/v2"

	"muster/domain/combat/d20"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// AskEffect lets the GM put an effect of their own on the fighters who are ticked.
func (v *View) AskEffect(whom *FighterTicks) {
	id := v.ID
	var effect d20.OwnEffect
	var numbers parts.Numbers
	var acBetterBy int
	rounds := 3
	label := widgets.NewInput("").Hinted("Such as War chant, or Potion of heroism")
	figures := widgets.EvenRow(
		widgets.Labelled("Rounds", numbers.Input(&rounds)), widgets.Labelled("To hit", numbers.Input(&effect.ToHit)),
		widgets.Labelled("Damage", numbers.Input(&effect.Damage)), widgets.Labelled("AC better by", numbers.Input(&acBetterBy)),
		widgets.Labelled("Saves", numbers.Input(&effect.Saves)))
	advice := parts.Footnote("The round being fought counts as its first. The players see it on a PC, and on nobody else.")
	v.Ask(widgets.Form{
		Title: "An effect of your own", Verb: "Add it", Width: 560, Fields: append([]*widgets.Field{label}, numbers.Fields...),
		Body: []fyne.CanvasObject{widgets.Labelled("Name", label), figures, whom.Box, advice},
		Submit: func() error {
			if err := numbers.Read(); err != nil {
				return err
			}
			effect.Label = label.Text
			effect.AC = -acBetterBy
			return v.AddEffect(id, effect, rounds, whom.Ticked()...)
		},
	})
}
