package schooltab

import (
	"cmp"
	"errors"
	"slices"

	"muster/domain/ask"
	"muster/domain/chronicle"
	"muster/domain/explain"
	"muster/domain/school"
	"muster/gui/widgets"
)

// attempt runs a step of a request: its start, or an answer to its questions.
// If that ends the request, next shows the GM what came of it.
func (v *view) attempt(r school.Request, step func() error) (next func(), err error) {
	lastSeen := v.lastSeen
	if err := step(); err != nil || v.PendingLearning() != "" {
		return v.Redraw, err
	}
	entries, err := v.LatestChronicle(pastShown)
	if len(entries) == pastShown && entries[0].ID > lastSeen {
		entries, err = v.Chronicle(0)
	}
	news := slices.DeleteFunc(entries, func(e *chronicle.Entry) bool { return e.ID <= lastSeen })
	return func() { v.showOutcome(r, news) }, err
}

// carryOut runs a step of a request from a form or a button, and then shows what came of it.
func (v *view) carryOut(r school.Request, step func() error) error {
	next, err := v.attempt(r, step)
	if err != nil {
		return err
	}
	return widgets.SilentError(next)
}

// advance lets time pass, and then shows what came of it.
func (v *view) advance(step func() error) error {
	return v.carryOut(school.Request{Act: school.Advance}, step)
}

// answering wraps an answer to the waiting questions, so that the GM is shown what came of it.
func (v *view) answering(answer func(ask.Replies) error) func(ask.Replies) error {
	return func(replies ask.Replies) error {
		waiting := v.Campaign().Settings.Pending
		if waiting == nil {
			return answer(replies)
		}
		next, err := v.attempt(waiting.Request, func() error { return answer(replies) })
		if err == nil {
			next()
		}
		return err
	}
}

// showOutcome turns to a pass that the dice picked, and reads out what the players
// are waiting to hear: a new level, or the checks that time brought.
func (v *view) showOutcome(r school.Request, news []*chronicle.Entry) {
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
	v.Redraw()
	switch {
	case r.Act == school.LevelUp:
		v.AnnounceChronicle(p.Sheet.Name+" is now level "+p.Sheet.LevelOrHitDice(), news, false)
	case r.Act == school.RollStolenPasses:
		v.AnnounceChronicle("Stolen passes", news, false)
	case r.Act == school.Advance && slices.ContainsFunc(news, func(e *chronicle.Entry) bool { return len(e.Rolls) > 0 }):
		v.AnnounceChronicle("It is now "+v.Campaign().Date(), news, true)
	}
}

// requestForAll carries out a request for each of several characters, as one step.
func (v *view) requestForAll(requests []school.Request) error {
	return v.carryOut(requests[0], func() error { return v.Learn(requests[0], requests[1:]...) })
}

// request carries out a request, by default for the character in view. If rules bar it,
// the GM is told which, and offered to overrule them.
func (v *view) request(r school.Request) error {
	r.Character = cmp.Or(r.Character, v.id)
	return v.offeringOverrule(r, func(r school.Request) error {
		return v.carryOut(r, func() error { return v.Learn(r) })
	})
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
