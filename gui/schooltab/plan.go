package schooltab

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/explain"
	"muster/domain/odds"
	"muster/domain/report"
	"muster/domain/school"
	"muster/gui/kit"
)

// openPlan shows the way to a subject, and what it should cost.
func (v *view) openPlan(p *school.Pupil, s school.Subject) {
	title := p.Sheet.Name + ": the way to " + s.Name
	path, err := p.PathTo(s)
	if err != nil {
		kit.Tell(v.Window, title, explain.Sentence("there is none: "+err.Error()))
		return
	}
	plan, columns := odds.Study(path), kit.Columns{kit.Rest, 64, 56, 56, 56}
	needs := kit.Paragraph("").Tinted(theme.ColorNameWarning)
	needs.SetOrHide(strings.Join(plan.Needs, "\n"))
	v.Ask(kit.Form{Title: title, Width: 580, Verb: "Close", Body: []fyne.CanvasObject{
		kit.Capped(260, kit.Tabulate(columns, report.StudySteps(plan))), kit.Capped(260, kit.Tabulate(columns, report.StudyCosts(plan))),
		kit.Paragraph(report.StudyOutlook(plan)), needs, kit.Paragraph(report.StudyAssumptions).Small().Tinted(kit.Muted),
	}})
}
