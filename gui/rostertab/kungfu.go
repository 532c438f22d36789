package rostertab

import (
	"errors"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/gui/widgets"
)

type featRow struct {
	box          *fyne.Container
	feat         melee.Feat
	name, figure *widgets.Text
	use          *widgets.Button
}

func (r *featRow) Content() fyne.CanvasObject { return r.box }

// kungFu lists the mastered techniques with their figures. Those that need a die outside a fight have a button.
func (s *sheet) kungFu() []fyne.CanvasObject {
	rows := widgets.NewRows(widgets.Tight(), func() *featRow {
		r := &featRow{name: widgets.Line(""), figure: widgets.Paragraph("").Small()}
		r.use = widgets.NewButton("Use…", func() { s.askFeat(r.feat) })
		r.box = widgets.Columns{160, widgets.Rest, widgets.Fit}.Row(r.name, r.figure, r.use)
		return r
	})
	box := widgets.Tight(widgets.Line("Kung-fu").Bold(), rows.Box)
	s.on(func(c *roster.Character) {
		f := s.env.Combatant(c.ID)
		feats := f.Feats(s.env.Rules().OSRIC)
		rows.Show(len(feats), func(i int, r *featRow) {
			r.feat = feats[i]
			r.name.Set(r.feat.Name)
			r.figure.SetTinted(strings.TrimSpace(explain.Sentence(r.feat.Figure)+" "+r.feat.Bar), map[bool]fyne.ThemeColorName{true: theme.ColorNameForeground, false: widgets.Muted}[r.feat.Bar == ""])
			widgets.ShowIf(r.feat.Use == rules.Medicine || r.feat.Use == rules.Stealth, r.use)
		})
		widgets.ShowIf(feats != nil, box)
	})
	return []fyne.CanvasObject{box}
}

func (s *sheet) askFeat(feat melee.Feat) {
	id, thrown := s.id, widgets.NewInput("").Hinted("Muster rolls it")
	hurt := s.env.Campaign().Characters.Where(func(c *roster.Character) bool { return c.HP < c.MaxHP && c.Status != roster.Dead })
	patient := widgets.NewPicker(widgets.OptionsOf(hurt, func(c *roster.Character) (entity.ID, string) {
		return c.ID, fmt.Sprintf("%s, %d/%d hp", c.Name, c.HP, c.MaxHP)
	}), nil).Hinted("Nobody is hurt")
	if len(hurt) > 0 {
		patient.Bind(hurt[0].ID)
	}
	patientCell := widgets.Labelled("The patient", patient)
	patientCell.Hidden = feat.Use != rules.Medicine
	s.env.Ask(widgets.Form{
		Title: feat.Name, Verb: "Use it", Fields: []*widgets.Field{thrown},
		Body: []fyne.CanvasObject{widgets.Paragraph(explain.Sentence(feat.Figure)), patientCell, widgets.Labelled("The die, if thrown at the table", thrown)},
		Submit: func() (err error) {
			var told string
			switch {
			case feat.Use == rules.Stealth:
				told, err = s.env.WalkLightly(id, thrown.Text)
			case len(hurt) == 0:
				err = errors.New("nobody is hurt")
			default:
				told, err = s.env.Treat(id, patient.Value(), thrown.Text)
			}
			if err == nil {
				s.env.Say(told, false)
			}
			return err
		},
	})
}

// subdual tells of damage that comes back by the hour. It is hidden while there is none.
func (s *sheet) subdual() []fyne.CanvasObject {
	text := widgets.Paragraph("")
	box := widgets.Notice(widgets.Lead(text, widgets.NewButton("An hour passes", func() { s.env.Try(s.env.RestHours(s.id, 1)) }),
		widgets.NewButton("Sleep it off", func() { s.env.Try(s.env.RestHours(s.id, roster.MaxHP)) })))
	s.on(func(c *roster.Character) {
		text.Set(fmt.Sprintf("Subdual damage: %d, back at 1 an hour.", c.Arms.Subdual))
		widgets.ShowIf(c.Arms.Subdual > 0, box)
	})
	return []fyne.CanvasObject{box}
}
