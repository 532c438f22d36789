package schooltab

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/domain/explain"
	"muster/domain/school"
	"muster/gui/widgets"
)

// detailCard says all about the picked subject, and offers what can be done about it.
type detailCard struct {
	*view
	box                                           fyne.CanvasObject
	name, about, effect, standing, more, refusals *widgets.Text
	actions                                       *widgets.Buttons
	plan                                          *widgets.Button
}

func newDetailCard(v *view) *detailCard {
	c := &detailCard{
		view:     v,
		name:     widgets.Paragraph("").Serif(),
		about:    note("").Small(),
		effect:   widgets.Paragraph(""),
		standing: widgets.Paragraph("").Bold(),
		more:     widgets.Paragraph("").Small(),
		refusals: widgets.Paragraph("").Small().Tinted(theme.ColorNameWarning),
		actions:  widgets.NewButtons(),
		plan:     widgets.NewButton("Plan the way to it…", nil),
	}
	text := widgets.VBox(widgets.TightVBox(c.name, c.about), c.effect, widget.NewSeparator(), c.standing, c.more, c.refusals)
	c.box = widgets.Card(container.NewBorder(nil, widgets.VBox(c.actions.Box, c.plan), nil, nil, widgets.Scrolled(text)))
	return c
}

func (c *detailCard) set(p *school.Pupil) {
	s, err := school.FindSubject(p.Rules, c.subject)
	if !c.Try(err) {
		return
	}
	study := p.Study(s.Name)
	c.name.Set(s.Name)
	c.about.Set(s.About)
	c.effect.Set(s.Effect)
	c.more.Set(strings.Join(p.Details(s), "\n"))
	standing := ""
	if study != nil {
		standing = p.ProgressText(study)
	}
	c.standing.SetOrHide(standing)
	var refusals []string
	if study == nil || study.State == school.Locked || study.State == school.Lapsed {
		for _, refusal := range p.Refusals(s) {
			refusals = append(refusals, explain.Sentence(refusal.Why))
		}
	}
	c.refusals.SetOrHide(strings.Join(refusals, "\n"))
	c.plan.OnTapped = func() { c.openPlan(p, s) }
	widgets.ShowIf(s.Kind != school.Style && !p.Knows(s.Name), c.plan)
	isOpen := refusals == nil && (study == nil || study.Paused() || study.State == school.Lapsed)
	canPay := p.MayStartOutKnowing(s) || p.PriceOf(school.Request{Act: school.Begin, Subject: s.Name}).Affordable()
	c.actions.Set(c.actionsFor(p, s, study), isOpen && canPay)
}

func (c *detailCard) actionsFor(p *school.Pupil, s school.Subject, study *school.Study) []widgets.Action {
	act := func(label string, a school.Act) widgets.Action {
		return widgets.Action{Label: label, Do: func() { c.tryRequest(school.Request{Act: a, Subject: s.Name}) }}
	}
	known := act("Already knows this", school.RecordKnown)
	strike := act("Strike it out", school.StrikeOut)
	switch {
	case study == nil || study.State == school.Locked:
		label := "Begin the course…"
		if s.Kind == school.Style {
			label = "Learn it…"
		}
		actions := []widgets.Action{{Label: label, Do: func() { c.askCourse(s) }}}
		if p.MayStartOutKnowing(s) {
			startWith := func() { c.tryPaidRequest("A starting pass", school.Request{Act: school.StartWith, Subject: s.Name}) }
			actions = append([]widgets.Action{{Label: "Start out knowing it", Do: startWith}}, actions...)
		}
		if s.Kind == school.Pass {
			actions = append(actions, widgets.Action{Label: "Saw it used…", Do: func() { c.askStealPass(s.Name) }})
		}
		return append(actions, known)
	case study.Interrupted:
		return []widgets.Action{act("Mark as back", school.ComeBack), act("Give it up", school.StrikeOut)}
	case study.Paused():
		return []widgets.Action{act("Resume", school.Resume), act("Give it up", school.StrikeOut)}
	case study.IsCourse():
		return []widgets.Action{act("Pause", school.Pause), act("Give it up", school.StrikeOut), known}
	case study.State == school.Lapsed:
		return []widgets.Action{act("Retrain", school.Begin), known, strike}
	case study.State != school.Mastered:
		return []widgets.Action{known, act("Give it up", school.StrikeOut)}
	case s.Kind == school.Technique:
		return []widgets.Action{act("Lapse", school.Lapse), strike}
	case s.Kind == school.Pass && !study.AnySword:
		return []widgets.Action{act("Use any sword, for a slot", school.UseAnySword), strike}
	}
	return []widgets.Action{strike}
}
