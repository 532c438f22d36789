package dueltab

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/ask"
	"muster/domain/chronicle"
	"muster/domain/combat/d20"
	"muster/domain/desk"
	"muster/domain/explain"
	"muster/domain/school"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// maxThieves bounds the onlookers offered for one pass; the Schools tab takes any other.
const maxThieves = 6

// theftEntries is more than a theft writes in the chronicle.
const theftEntries = 10

// Onlookers lists the passes that have been seen in the fight in view, and who could steal each.
// A theft is rolled here, so that the GM need not leave the fight.
type Onlookers struct {
	Box       *fyne.Container
	view      *View
	rows      *widgets.Rows[*sightingRow]
	list      *fyne.Container
	theft     *widgets.Text
	questions *widgets.Questions
}

type sightingRow struct {
	parts.Row
	title   *widgets.Text
	thieves *widgets.Buttons
	why     *widgets.Link
	barred  []string
}

func newSightingRow() *sightingRow {
	r := &sightingRow{title: widgets.Paragraph("").Bold(), thieves: widgets.NewButtons()}
	r.why = widgets.NewLink(widgets.Paragraph("").Small(), func() {
		widgets.PopOver(r.why, "Who cannot steal it", widgets.Paragraph(strings.Join(r.barred, "\n")))
	})
	r.Box = widgets.TightVBox(r.title, r.thieves.Box, r.why)
	return r
}

// NewOnlookers makes the panel, for a page to lay out.
func (v *View) NewOnlookers() *Onlookers {
	o := &Onlookers{view: v, rows: widgets.NewRows(widgets.VBox(), newSightingRow), theft: widgets.Paragraph("").Serif()}
	o.questions = widgets.NewQuestions(v.Env, o.answering(v.AnswerLearning), o.answering(v.AnswerLearningAndRollRest))
	o.list = widgets.ScrollPast(150, o.rows.Box)
	o.Box = widgets.Notice(widgets.VBox(o.list, o.theft, o.questions.Box))
	return o
}

// sighting is a pass that was made, with those who could steal it and why the others cannot.
type sighting struct {
	pass    string
	thieves []widgets.Action
	barred  []string
}

// sightings lists the passes that can be stolen before those that cannot, the latest of each first.
func (o *Onlookers) sightings() []sighting {
	var stealable, safe []sighting
	for _, use := range slices.Backward(o.view.PassesSeen(o.view.ID)) {
		s := sighting{pass: use.Pass}
		for _, w := range o.view.Witnesses(o.view.ID, use) {
			switch {
			case w.Refusal == "" && len(s.thieves) < maxThieves:
				s.thieves = append(s.thieves, widgets.Action{Label: widgets.Clip(w.Name, 24), Do: func() { o.steal(use, w) }})
			case w.Refusal != "" && w.Player:
				s.barred = append(s.barred, w.Name+": "+explain.Lower(w.Refusal))
			}
		}
		switch {
		case s.thieves != nil:
			stealable = append(stealable, s)
		case s.barred != nil:
			safe = append(safe, s)
		}
	}
	return append(stealable, safe...)
}

// waitingTheft is the theft from this fight that waits for a die, or nil.
func (o *Onlookers) waitingTheft() *school.PendingRequest {
	waiting := o.view.Campaign().Settings.Pending
	if waiting == nil || waiting.Request.Duel != o.view.ID || o.view.PlayersLooking() {
		return nil
	}
	return waiting
}

// Asking reports whether a theft waits for a die. Submit is then the page's next step.
func (o *Onlookers) Asking() bool { return o.waitingTheft() != nil }

// Submit sends the dice of the theft.
func (o *Onlookers) Submit() { o.questions.Submit() }

// Set refreshes the panel. It offers thefts only if the fight is at a pause, when it has the room.
func (o *Onlookers) Set(atPause bool) {
	waiting := o.waitingTheft()
	widgets.ShowIf(waiting != nil, o.theft, o.questions.Box)
	widgets.ShowIf(waiting == nil, o.list)
	if waiting != nil {
		widgets.ShowIf(true, o.Box)
		o.theft.Set(o.view.PendingLearning())
		o.questions.Set(waiting.Pending)
		return
	}
	o.questions.Set(ask.Pending{})
	seen := o.sightings()
	widgets.ShowIf(len(seen) > 0 && atPause && !o.view.PlayersLooking(), o.Box)
	o.rows.Show(len(seen), func(i int, r *sightingRow) {
		s := seen[i]
		title := s.pass + " was seen. Who tries to steal it?"
		why := "Why not the others?"
		if s.thieves == nil {
			title = ""
			why = "Nobody can steal " + s.pass + ". Why not?"
		}
		r.title.SetOrHide(title)
		r.thieves.Set(s.thieves, false)
		r.barred = s.barred
		r.why.Set(why)
		widgets.ShowIf(s.barred != nil, r.why)
	})
}

func (o *Onlookers) steal(use d20.PassUse, w desk.Witness) {
	v := o.view
	v.Try(o.playTheft(w.Name, use.Pass, func() error { return v.StealPass(v.ID, use, w.Character) }))
}

// answering wraps an answer to the dice of a theft, so that the GM is told what came of it.
func (o *Onlookers) answering(answer func(ask.Replies) error) func(ask.Replies) error {
	return func(replies ask.Replies) error {
		waiting := o.waitingTheft()
		if waiting == nil {
			return desk.ErrNoQuestion
		}
		thief := o.view.Campaign().NameOf(waiting.Request.Character)
		return o.playTheft(thief, waiting.Request.Subject, func() error { return answer(replies) })
	}
}

// playTheft runs a step of a theft and, if that is its last, tells the outcome.
func (o *Onlookers) playTheft(thief, pass string, step func() error) error {
	v := o.view
	before := v.History().LastID
	if err := step(); err != nil || v.PendingLearning() != "" {
		return err
	}
	entries, err := v.LatestChronicle(theftEntries)
	news := slices.DeleteFunc(entries, func(e *chronicle.Entry) bool { return e.ID <= before })
	v.AnnounceChronicle(thief+" watches "+pass, news, false)
	return err
}
