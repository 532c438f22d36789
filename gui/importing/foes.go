package importing

import (
	"errors"
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/gui/widgets"
	"muster/persistence/exchange"
)

// AskFoes is kit.Env's PasteFoes. The form starts with the clipboard, if that holds a stat block.
func AskFoes(env *widgets.Env, then func(ids []entity.ID) error) {
	text := widgets.NewInput("").Lines(5).Hinted("4 Orcs: AC 6; HD 1; hp 5, 7, 3, 4; #AT 1; D 1-8")
	reading := widgets.Paragraph("").Tinted(widgets.Muted)
	text.OnChanged = func(string) {
		var lines []string
		if plan, err := exchange.Foes(env.Desk, text.Text); err == nil {
			for _, line := range plan.Lines[:min(len(plan.Lines), 20)] {
				lines = append(lines, strings.TrimPrefix(line.Name+": ", ": ")+line.Reading)
				for _, warning := range line.Warnings {
					lines = append(lines, "    "+explain.Sentence(warning))
				}
			}
		}
		reading.Set(strings.Join(lines, "\n"))
	}
	form := widgets.Form{Title: "Foes from a stat block", Width: 640, Body: []fyne.CanvasObject{text, widgets.Reserved(150, widgets.Capped(150, reading))}, Verb: "Add them",
		Submit: func() error {
			plan, err := exchange.Foes(env.Desk, text.Text)
			if err != nil {
				return err
			}
			if len(plan.Characters) == 0 {
				return errors.New(plan.Lines[0].Reading)
			}
			return env.Together(func() error {
				ids, err := env.AddFoes(plan.Characters)
				if err != nil {
					return err
				}
				return then(ids)
			})
		}}
	copied := fyne.CurrentApp().Clipboard().Content()
	if _, err := exchange.Foes(env.Desk, copied); err == nil {
		text.SetText(copied)
	} else {
		form.Fields = []*widgets.Field{text}
	}
	env.Ask(form)
}
