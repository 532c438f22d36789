package schooltab

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/explain"
	"muster/domain/odds"
	"muster/domain/report"
	"muster/domain/school"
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
	v.Ask(widgets.Form{Title: title, Width: 580, Verb: "Close", Body: []fyne.CanvasObject{
		widgets.ScrollPast(260, widgets.StaticTable(columns, report.StudySteps(plan))),
		widgets.ScrollPast(260, widgets.StaticTable(columns, report.StudyCosts(plan))),
		widgets.Paragraph(report.StudyOutlook(plan)), needs, note(report.StudyAssumptions).Small(),
	}})
}
