package meleeboard

import (
	"fmt"

	"fyne.io/fyne/v2"

	"muster/domain/ask"
	"muster/domain/combat/melee"
	"muster/domain/explain"
	"muster/domain/odds"
	"muster/gui/widgets"
)

// nextCard is the one place to look for what to do next: buttons, or the questions waiting.
type nextCard struct {
	*view
	card      *actionCard
	box       *fyne.Container
	title     *widgets.Text
	questions *widgets.Questions
	first     *widgets.Buttons
	others    *widgets.Buttons
}

func newNextCard(v *view, card *actionCard) *nextCard {
	c := &nextCard{view: v, card: card, title: widgets.Paragraph("").Serif(), first: widgets.NewButtons(), others: widgets.NewButtonGrid(3)}
	c.questions = widgets.NewQuestions(v.Env, func(r ask.Replies) error { return v.AnswerFight(v.ID, r) }, func(r ask.Replies) error { return v.AnswerFightAndRollRest(v.ID, r) })
	c.box = widgets.Card(widgets.Down(c.title, c.questions.Box, c.first.Box, c.others.Box))
	return c
}

func (c *nextCard) step() {
	if f := c.fray(); f.Pending != nil {
		c.questions.Submit()
	} else {
		c.actions(f)[0].Do()
	}
}

func (c *nextCard) set(f *melee.Melee) {
	widgets.ShowIf(f.Pending != nil, c.questions.Box)
	widgets.ShowIf(f.Pending == nil, c.first.Box)
	widgets.ShowIf(f.Pending == nil && f.Fighting(), c.others.Box)
	if f.Pending != nil {
		c.title.SetOrHide(f.Doing())
		c.questions.Set(*f.Pending)
		return
	}
	c.questions.Set(ask.Pending{})
	if c.title.SetOrHide(""); !f.Fighting() {
		c.title.SetOrHide(f.Verdict())
	}
	c.first.Set(c.actions(f), true)
	c.others.Set([]widgets.Action{
		{Label: "Auto round", Do: func() { c.Try(c.PlayOutRound(f.ID)) }},
		{Label: "Play it out", Do: func() { c.Try(c.PlayOutFight(f.ID)) }},
		{Label: "Odds…", Do: func() {
			c.Estimate("Who would win?", "From here to the end, with Muster making every choice.", odds.Melee(f))
		}},
	}, false)
}

// actions lists what is most likely wanted now.
func (c *nextCard) actions(f *melee.Melee) []widgets.Action {
	switch f.Stage {
	case melee.Applied:
		return c.Afterwards(c.print)
	case melee.Over:
		return []widgets.Action{c.Apply()}
	case melee.Ready:
		return []widgets.Action{{Label: fmt.Sprintf("Next: play round %d", f.NextRound()), Do: func() { c.Try(c.OpenRound(f.ID)) }}}
	}
	likeliest := c.card.choices[0]
	return []widgets.Action{{Label: widgets.Clip("Next: "+explain.Lower(likeliest.Label), 42), Do: func() { c.choose(likeliest) }}}
}
