package schooltab

import (
	"context"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/odds"
	"muster/domain/report"
	"muster/domain/school"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// openPlan shows the way to a subject, and what it should cost.
func (v *view) openPlan(p *school.Pupil, s school.Subject) {
	title := p.Sheet.Name + ": the way to " + s.Name
	path, err := p.PathTo(s)
	if err != nil {
		widgets.ShowMessage(v.Window, title, explain.Sentence("there is none: "+err.Error()))
		return
	}
	plan := odds.PlanStudy(path)
	columns := widgets.Columns{widgets.Rest, 64, 56, 56, 56}
	needs := widgets.Paragraph("").Tinted(theme.ColorNameWarning)
	needs.SetOrHide(strings.Join(plan.Needs, "\n"))
	var estimator widgets.Estimator[struct{}]
	v.Ask(widgets.Form{Title: title, Width: 580, Verb: "Close", OnClosed: estimator.Drop, Body: []fyne.CanvasObject{
		widgets.ScrollPast(260, widgets.StaticTable(columns, report.StudySteps(plan))),
		widgets.ScrollPast(260, widgets.StaticTable(columns, report.StudyCosts(plan))),
		widgets.Paragraph(report.StudyOutlook(plan)), needs, note(report.StudyAssumptions).Small(),
		widget.NewSeparator(), v.worthOfStudy(p, s, &estimator),
	}})
}

// worthOfStudy says what a subject does to the pupil's chance against a rival, whom the GM may change.
func (v *view) worthOfStudy(p *school.Pupil, s school.Subject, estimator *widgets.Estimator[struct{}]) fyne.CanvasObject {
	worth := widgets.Paragraph(" ").Bold()
	about := note("").Small()
	var picker *widgets.Picker[entity.ID]
	weigh := func(rival entity.ID) {
		picker.Bind(rival)
		estimator.Drop()
		rivalry, err := v.Rivalry(p.Sheet.ID, s, rival)
		if err != nil {
			worth.SetTinted(explain.Sentence(err.Error()), theme.ColorNameWarning)
			return
		}
		worth.SetTinted("Against "+rivalry.Rival+"…", widgets.Muted)
		about.Set(report.RivalryAssumptions(rivalry))
		estimator.Start(func(ctx context.Context, playings int, show func(func())) {
			showGain := func(gain odds.Gain) { worth.SetTinted(report.StudyWorth(rivalry, gain), theme.ColorNameForeground) }
			gain, err := rivalry.Weigh(ctx, playings, widgets.Progress(show, showGain))
			show(func() {
				if v.Try(err) {
					showGain(gain)
				}
			})
		})
	}
	champion := fmt.Sprintf("A level-%d champion, made up", p.Sheet.EffectiveLevel())
	picker = widgets.NewPicker(widgets.WithNone(champion, widgets.CharacterOptions(v.Rivals(p.Sheet.ID))), weigh)
	weigh(v.ProposeRival(p.Sheet.ID))
	return widgets.VBox(widgets.Columns{widgets.Fit, widgets.Rest}.Row(parts.SmallLabel("Its worth against"), picker), worth, about)
}
