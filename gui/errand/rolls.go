// Package errand is what the Schools tab and the campaign's page can both do: ask for the dice of a lesson or
// an advance of time, give a level, and pay a ransom.
package errand

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/ask"
	"muster/domain/calendar"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/school"
	"muster/gui/widgets"
)

// newsRead is how much of the chronicle is read at first, in search of what a request has added to it.
const newsRead = 200

// Rolls carries out requests of learning and of time, asks for any dice that they wait for, and tells what came of them.
type Rolls struct {
	// Box is hidden while nothing waits.
	Box *fyne.Container
	// OnDone, if set, is told of each request that has come to its end.
	OnDone func(school.Request)

	env       *widgets.Env
	title     *widgets.Text
	questions *widgets.Questions
	// following is set from the start of a request to its end, and lastOldID is the highest id from before it.
	following bool
	lastOldID entity.ID
}

// NewRolls makes the panel, for a page to lay out.
func NewRolls(env *widgets.Env) *Rolls {
	r := &Rolls{env: env, title: widgets.Paragraph("").Serif()}
	r.questions = widgets.NewQuestions(env, r.answering(env.AnswerLearning), r.answering(env.AnswerLearningAndRollRest))
	r.Box = widgets.Card(widgets.VBox(r.title, r.questions.Box))
	return r
}

// Refresh shows the questions that wait, if any.
func (r *Rolls) Refresh() {
	c := r.env.Campaign()
	waiting := c.Settings.Pending
	widgets.ShowIf(waiting != nil, r.Box)
	if waiting == nil {
		r.following = false
		r.questions.Set(ask.Pending{})
		return
	}
	r.follow()
	if waiting.Request.Act == school.Advance {
		r.title.Set("Time stops on " + c.Date())
	} else {
		r.title.Set(r.env.PendingLearning())
	}
	r.questions.Set(waiting.Pending)
}

// follow notes where the chronicle stands, unless a request is being followed already.
func (r *Rolls) follow() {
	if !r.following {
		r.following = true
		r.lastOldID = r.env.History().LastID
	}
}

// Submit sends the waiting dice.
func (r *Rolls) Submit() { r.questions.Submit() }

// Keep saves the dice that have been typed so far.
func (r *Rolls) Keep() { r.questions.Keep() }

// CarryOut starts a request by running a step, from a form or a button, and then shows what came of it.
func (r *Rolls) CarryOut(request school.Request, step func() error) error {
	if r.env.PendingLearning() == "" {
		r.following = false
	}
	next, err := r.attempt(request, step)
	if err != nil {
		return err
	}
	return widgets.SilentError(next)
}

// Learn is CarryOut for a request that the desk takes as it is.
func (r *Rolls) Learn(request school.Request) error {
	return r.CarryOut(request, func() error { return r.env.Learn(request) })
}

// Advance is CarryOut for a step that lets time pass.
func (r *Rolls) Advance(step func() error) error {
	return r.CarryOut(school.Request{Act: school.Advance}, step)
}

// Step submits the waiting dice, or else advances to the next thing due. It never goes as far as distant dues unasked.
func (r *Rolls) Step(pace calendar.Pace) {
	env := r.env
	switch next, coming := env.NextStop(pace); {
	case env.PendingLearning() != "":
		r.Submit()
	case coming && next.Minor:
		date := env.Campaign().Settings.Calendar.Format(next.Day)
		env.Say("Nothing is due until "+date+". Choose how far to go on the campaign's page.", false)
	default:
		env.Try(r.Advance(func() error { return env.AdvanceToNext(pace) }))
	}
}

// answering wraps an answer to the waiting questions, so that the GM is shown what came of it.
func (r *Rolls) answering(answer func(ask.Replies) error) func(ask.Replies) error {
	return func(replies ask.Replies) error {
		waiting := r.env.Campaign().Settings.Pending
		if waiting == nil {
			return answer(replies)
		}
		next, err := r.attempt(waiting.Request, func() error { return answer(replies) })
		if err == nil {
			next()
		}
		return err
	}
}

// attempt runs a step of a request: its start, or an answer to its questions.
// If that ends the request, next shows the GM what came of it.
func (r *Rolls) attempt(request school.Request, step func() error) (next func(), err error) {
	r.follow()
	lastOldID := r.lastOldID
	if err := step(); err != nil || r.env.PendingLearning() != "" {
		return r.env.Redraw, err
	}
	entries, err := r.env.LatestChronicle(newsRead)
	if len(entries) == newsRead && entries[0].ID > lastOldID {
		entries, err = r.env.Chronicle(0)
	}
	news := slices.DeleteFunc(entries, func(e *chronicle.Entry) bool { return e.ID <= lastOldID })
	return func() { r.showOutcome(request, news) }, err
}

// showOutcome reads out what the players are waiting to hear: a level, a theft, or the checks and events that time brought.
// Any other news goes in the status line.
func (r *Rolls) showOutcome(request school.Request, news []*chronicle.Entry) {
	env := r.env
	if r.OnDone != nil {
		r.OnDone(request)
	}
	env.Redraw()
	isNotable := func(e *chronicle.Entry) bool { return len(e.Rolls) > 0 || e.Kind == chronicle.Occasion }
	switch c := env.Campaign(); {
	case request.Act == school.LevelUp:
		sheet := c.Characters.Get(request.Character)
		env.AnnounceChronicle(sheet.Name+" is now level "+sheet.LevelOrHitDice(), news, false)
	case request.Act == school.RollStolenPasses:
		env.AnnounceChronicle("Stolen passes", news, false)
	case request.Act == school.Advance && slices.ContainsFunc(news, isNotable):
		env.AnnounceChronicle("It is now "+c.Date(), news, true)
	default:
		env.Say(gist(news), false)
	}
}

// mostNewsSaid is how many entries the status line has room for.
const mostNewsSaid = 6

// gist is the news for the status line: all of it, or else the first entry and a count of the rest.
func gist(news []*chronicle.Entry) string {
	if len(news) > mostNewsSaid {
		return fmt.Sprintf("%s %d more lines are in the chronicle, behind the date.", news[0].Text, len(news)-1)
	}
	var texts []string
	for _, e := range news {
		texts = append(texts, e.Text)
	}
	return strings.Join(texts, " ")
}
