package errand

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/school"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// AskLevelUp lists what a character's next level brings, and gives it.
func (r *Rolls) AskLevelUp(p *school.Pupil) { AskLevelUp(r.env, p, r.Learn) }

// AskLevelUp is the same form for a page with no Rolls. give carries out its request.
func AskLevelUp(env *widgets.Env, p *school.Pupil, give func(school.Request) error) {
	if !env.Try(p.CheckCanLevelUp()) {
		return
	}
	hp := widgets.NewInput("").Hinted("Rolled")
	title := p.Sheet.Name + " reaches " + p.Sheet.NextLevelName(p.Rules.Characters)
	form := widgets.Form{Title: title, Width: 560, Verb: "Level up", Fields: []*widgets.Field{hp}}
	if class := p.Sheet.NextClass(p.Rules.Characters); !class.LevelDue() && class.Level > 0 {
		why := "The class's table ends before this level."
		if need, possible := p.Sheet.NextLevelXP(p.Rules.Characters); possible {
			why = fmt.Sprintf("The level needs %s XP, and the sheet has %s.", explain.Number(need), explain.Number(p.Sheet.XP))
		}
		form.Body = append(form.Body, widgets.Notice(widgets.Paragraph(why+" You may grant it all the same.")))
	}
	form.Body = append(form.Body, widgets.Paragraph("• "+strings.Join(p.AtNextLevel(), "\n• ")),
		widgets.Columns{70, widgets.Rest}.Row(hp,
			parts.Advice("Leave this blank to roll, or type the hit points gained, CON bonus included.")))
	form.Submit = func() error {
		gain, err := widgets.ReadOptional(hp.Text)
		if err != nil {
			return err
		}
		return give(school.Request{Act: school.LevelUp, Character: p.Character, HP: gain})
	}
	env.Ask(form)
}

// AskRansom asks who pays for a captive.
func AskRansom(env *widgets.Env, captive *roster.Character) {
	payer := widgets.NewPicker(widgets.OptionsOf(env.Campaign().PartyFirst(), func(c *roster.Character) (entity.ID, string) {
		return c.ID, c.Name + " (" + chronicle.FormatGold(c.Gold) + ")"
	}), nil)
	payer.Bind(captive.ID)
	env.Ask(widgets.Form{
		Title: fmt.Sprintf("Who pays %s gp for %s?", explain.Number(captive.Ransom), captive.Name),
		Verb:  "Pay " + explain.Number(captive.Ransom) + " gp", Body: []fyne.CanvasObject{payer},
		Submit: func() error { return env.PayRansom(captive.ID, payer.Value()) },
	})
}
