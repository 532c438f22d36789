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

// AskFoes adds foes from a stat block, and gives their ids to then. The form starts with the clipboard, if that holds one.
func AskFoes(env *widgets.Env, then func(ids []entity.ID) error) {
	text := widgets.NewInput("").Lines(5).Hinted(exampleBlock)
	reading := widgets.Paragraph("").Tinted(widgets.Muted)
	text.OnChanged = func(string) { reading.Set(describeFoes(env, text.Text)) }
	form := widgets.Form{
		Title: "Foes from a stat block", Verb: "Add them", Width: 640,
		Body:   []fyne.CanvasObject{text, widgets.Reserved(150, widgets.ScrollPast(150, reading))},
		Submit: func() error { return addFoes(env, text.Text, then) },
	}
	copied := fyne.CurrentApp().Clipboard().Content()
	if _, err := exchange.PlanFoes(env.Desk, copied); err == nil {
		text.SetText(copied)
	} else {
		form.Fields = []*widgets.Field{text}
	}
	env.Ask(form)
}

func describeFoes(env *widgets.Env, text string) string {
	plan, err := exchange.PlanFoes(env.Desk, text)
	if err != nil {
		return ""
	}
	var lines []string
	for _, line := range plan.Lines[:min(len(plan.Lines), 20)] {
		lines = append(lines, strings.TrimPrefix(line.Name+": ", ": ")+line.Reading)
		for _, warning := range line.Warnings {
			lines = append(lines, "    "+explain.Sentence(warning))
		}
	}
	return strings.Join(lines, "\n")
}

func addFoes(env *widgets.Env, text string, then func(ids []entity.ID) error) error {
	plan, err := exchange.PlanFoes(env.Desk, text)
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
}
