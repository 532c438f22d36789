package schooltab

import (
	"fmt"
	"slices"

	"muster/domain/ask"
	"muster/domain/chronicle"
	"muster/domain/school"
	"muster/gui/widgets"
)

// attempt runs a step of a request: its start, or an answer to its questions.
// If that ends the request, next shows the GM what came of it.
func (v *view) attempt(r school.Request, step func() error) (next func(), err error) {
	told := v.told
	if err := step(); err != nil || v.Learning() != "" {
		return v.Redraw, err
	}
	entries, err := v.Lately(pastShown)
	if len(entries) == pastShown && entries[0].ID > told {
		entries, err = v.Chronicle(0)
	}
	news := slices.DeleteFunc(entries, func(e *chronicle.Entry) bool { return e.ID <= told })
	return func() { v.conclude(r, news) }, err
}

// carryOut is attempt for a form or for Try.
func (v *view) carryOut(r school.Request, step func() error) error {
	next, err := v.attempt(r, step)
	if err != nil {
		return err
	}
	return widgets.Instead(next)
}

// advance is carryOut for the passing of time.
func (v *view) advance(step func() error) error {
	return v.carryOut(school.Request{Act: school.Advance}, step)
}

// answering is attempt for the panel of questions.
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

// conclude turns to a pass that the dice picked, and reads out what the players
// are waiting to hear: a new level, or the checks that time brought.
func (v *view) conclude(r school.Request, news []*chronicle.Entry) {
	p := v.Pupil(r.Character)
	switch {
	case r.Act == school.Begin && r.Subject == "" && p.Course() != nil:
		v.show(r.Character, p.Course().Name)
	case r.Act == school.Start && r.Subject == "":
		for _, study := range p.Where(school.Pass, school.Mastered) {
			v.show(r.Character, study.Name)
		}
	}
	v.Redraw()
	switch {
	case r.Act == school.LevelUp:
		v.ReadOut(fmt.Sprintf("%s is now level %d", p.Sheet.Name, p.Sheet.Level), news, false)
	case r.Act == school.CatchUp:
		v.ReadOut("The stolen passes of "+p.Sheet.Name, news, false)
	case r.Act == school.Advance && slices.ContainsFunc(news, func(e *chronicle.Entry) bool { return len(e.Rolls) > 0 }):
		v.ReadOut("It is now "+v.Campaign().Date(), news, true)
	}
}
