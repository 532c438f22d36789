package rostertab

import (
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/combat/d20"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/gui/parts"
	"muster/gui/widgets"
)

type featRow struct {
	parts.Row
	feat         d20.MasteredTechnique
	name, figure *widgets.Text
	use          *widgets.Button
}

// kungFu lists the mastered techniques with their figures. Those that need a die outside a fight have a button.
func (s *sheet) kungFu(showIf func(bool)) fyne.CanvasObject {
	rows := widgets.NewRows(widgets.TightVBox(), func() *featRow {
		r := &featRow{name: widgets.Paragraph(""), figure: widgets.Paragraph("").Small()}
		r.use = widgets.NewButton("Use…", func() { s.askFeat(r.feat) })
		r.Box = widgets.Columns{140, widgets.Rest, widgets.Fit}.Row(r.name, r.figure, r.use)
		return r
	})
	box := widgets.TightVBox(widgets.Line("Kung-fu").Bold(), rows.Box)
	s.OnShow(func(c *roster.Character) {
		f := s.env.Combatant(c.ID)
		feats := f.MasteredTechniques(s.env.Rules().OSRICFight())
		rows.Show(len(feats), func(i int, r *featRow) {
			r.feat = feats[i]
			r.name.Set(r.feat.Name)
			r.figure.SetTinted(strings.TrimSpace(explain.Sentence(r.feat.Figure)+" "+r.feat.Bar), mutedIf(r.feat.Bar != ""))
			widgets.ShowIf(r.feat.Use == rules.UseMedicine || r.feat.Use == rules.UseStealth, r.use)
		})
		showIf(feats != nil)
	})
	return box
}

func (s *sheet) askFeat(feat d20.MasteredTechnique) {
	id := s.ID
	thrown := widgets.NewInput("").Hinted("Muster rolls it")
	patient := s.patientPicker()
	patientCell := widgets.Labelled("The patient", patient)
	patientCell.Hidden = feat.Use != rules.UseMedicine
	s.env.Ask(widgets.Form{
		Title: feat.Name, Verb: "Use it", Fields: []*widgets.Field{thrown},
		Body: []fyne.CanvasObject{
			widgets.Paragraph(explain.Sentence(feat.Figure)), patientCell, widgets.Labelled("The die, if thrown at the table", thrown),
		},
		Submit: func() (err error) {
			var result string
			switch {
			case feat.Use == rules.UseStealth:
				result, err = s.env.WalkLightly(id, thrown.Text)
			case patient.Value() == 0:
				err = errNobodyHurt
			default:
				result, err = s.env.Treat(id, patient.Value(), thrown.Text)
			}
			if err == nil {
				s.env.Say(result, false)
			}
			return err
		},
	})
}
