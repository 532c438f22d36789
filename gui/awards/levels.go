package awards

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/ask"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/school"
	"muster/gui/errand"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// mostNews is more than a round of levels writes in the chronicle.
const mostNews = 200

// levels takes some characters through the levels that they have earned, over whatever page is open.
type levels struct {
	env *widgets.Env
	// earners are those who have just gained XP.
	earners []entity.ID
	// lastOld is the highest id from before the levels in hand. The chronicle's later entries tell of them.
	lastOld entity.ID
}

// OfferLevels offers the next level to each of some characters who has the XP for it. It does nothing if none has.
func OfferLevels(env *widgets.Env, earners []entity.ID) {
	l := &levels{env: env, earners: earners}
	l.offer(nil)
}

// AskLevelUp offers one character their next level, earned or not, over whatever page is open.
func AskLevelUp(env *widgets.Env, id entity.ID) {
	l := &levels{env: env, earners: []entity.ID{id}}
	errand.AskLevelUp(env, env.Pupil(id), func(r school.Request) error { return l.carryOut(r) })
}

// offer asks who is to gain a level, below the news of any that have just been gained.
func (l *levels) offer(news []*chronicle.Entry) {
	due := l.env.LevelsDue(l.earners)
	if len(due) == 0 {
		if len(news) > 0 {
			l.env.AnnounceChronicle("New levels", news, false)
		}
		return
	}
	body := widgets.VBox()
	for _, entry := range news {
		body.Add(widgets.TightVBox(widgets.Paragraph(entry.Text).Bold(), widgets.Paragraph(strings.Join(entry.Lines, " "))))
	}
	ticks := map[entity.ID]*widgets.CheckBox{}
	for _, id := range due {
		p := l.env.Pupil(id)
		ticks[id] = widgets.NewCheckBox(widgets.Clip(p.Sheet.Name, 40)+": "+p.Sheet.NextLevelName(p.Rules.Characters), nil)
		ticks[id].Checked = true
		body.Add(widgets.TightVBox(ticks[id], widgets.Padded(0, 0, 32, 0, parts.Advice(strings.Join(p.AtNextLevel(), " ")))))
	}
	l.env.Ask(widgets.Form{
		Title: "Enough XP for a level", Width: 560, Verb: "Level up", Dismiss: "Later",
		Body: []fyne.CanvasObject{widgets.ScrollPast(380, body)},
		Submit: func() error {
			return l.give(slices.DeleteFunc(slices.Clone(due), func(id entity.ID) bool { return !ticks[id].Checked }))
		},
	})
}

// give gives each of some characters a level, as one undo step. The other earners are not asked about again.
func (l *levels) give(chosen []entity.ID) error {
	if len(chosen) == 0 {
		return nil
	}
	var requests []school.Request
	for _, id := range chosen {
		requests = append(requests, school.Request{Act: school.LevelUp, Character: id})
	}
	l.earners = chosen
	return l.carryOut(requests[0], requests[1:]...)
}

func (l *levels) carryOut(first school.Request, others ...school.Request) error {
	l.lastOld = l.env.History().LastID
	if err := l.env.Learn(first, others...); err != nil {
		return err
	}
	return widgets.SilentError(l.showNext)
}

// showNext asks for the dice that are waited for or, if there are none, tells what came of the levels.
func (l *levels) showNext() {
	if waiting := l.env.Campaign().Settings.Pending; waiting != nil {
		l.askDice(waiting.Pending)
		return
	}
	entries, err := l.env.LatestChronicle(mostNews)
	if l.env.Try(err) {
		l.offer(slices.DeleteFunc(entries, func(e *chronicle.Entry) bool { return e.ID <= l.lastOld }))
	}
}

func (l *levels) askDice(pending ask.Pending) {
	questions := widgets.NewQuestions(l.env, l.answering(l.env.AnswerLearning), l.answering(l.env.AnswerLearningAndRollRest))
	questions.Ask(l.env.PendingLearning(), pending)
}

// answering wraps an answer to a level's dice, so that it closes their dialog and goes on.
func (l *levels) answering(answer func(ask.Replies) error) func(ask.Replies) error {
	return func(replies ask.Replies) error {
		if err := answer(replies); err != nil {
			return err
		}
		widgets.Dismiss(l.env.Window.Canvas())
		l.showNext()
		return nil
	}
}
