package schooltab

import (
	"cmp"
	"errors"

	"muster/domain/explain"
	"muster/domain/school"
	"muster/gui/widgets"
)

// turnToPick turns to a pass that the dice have picked.
func (v *view) turnToPick(r school.Request) {
	p := v.Pupil(r.Character)
	switch {
	case r.Character != v.id:
		// The party board shows what was picked.
	case r.Act == school.Begin && r.Subject == "" && p.Course() != nil:
		v.show(r.Character, p.Course().Name)
	case r.Act == school.StartWith && r.Subject == "":
		for _, study := range p.StudiesIn(school.Pass, school.Mastered) {
			v.show(r.Character, study.Name)
		}
	}
}

// requestForAll carries out a request for each of several characters, as one step.
func (v *view) requestForAll(requests []school.Request) error {
	return v.rolls.CarryOut(requests[0], func() error { return v.Learn(requests[0], requests[1:]...) })
}

// request carries out a request, by default for the character in view. If rules bar it,
// the GM is told which, and offered to overrule them.
func (v *view) request(r school.Request) error {
	r.Character = cmp.Or(r.Character, v.id)
	return v.offeringOverrule(r, v.rolls.Learn)
}

// tryRequest is request for a button: it shows any error to the GM.
func (v *view) tryRequest(r school.Request) { v.Try(v.request(r)) }

func (v *view) offeringOverrule(r school.Request, do func(school.Request) error) error {
	err := do(r)
	refusals, refused := errors.AsType[school.Refusals](err)
	if !refused {
		return err
	}
	form := widgets.Form{Title: "The rules do not allow this"}
	for _, refusal := range refusals {
		form.Body = append(form.Body, widgets.Paragraph(explain.Sentence(refusal.Why)))
	}
	return widgets.SilentError(func() {
		v.Overrule(form, func(why string) error {
			r.Overrule = &why
			return do(r)
		})
	})
}
