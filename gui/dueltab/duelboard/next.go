package duelboard

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/ask"
	"muster/domain/combat/duel"
	"muster/gui/widgets"
)

// nextCard is the one place to look for what to do next: buttons, or the questions waiting.
type nextCard struct {
	*view
	board         *board
	box, idle     *fyne.Container
	title, advice *widgets.Text
	questions     *widgets.Questions
	buttons       *widgets.Buttons
	thrown        *widgets.Tick
}

func newNextCard(v *view, b *board) *nextCard {
	c := &nextCard{view: v, board: b, title: widgets.Paragraph("").Serif(), advice: widgets.Paragraph("").Tinted(widgets.Muted), buttons: widgets.NewButtons()}
	c.questions = widgets.NewQuestions(v.Env, func(r ask.Replies) error { return v.AnswerFight(v.ID, r) }, func(r ask.Replies) error { return v.AnswerFightAndRollRest(v.ID, r) })
	c.thrown = widgets.NewTick("Throw real dice this round", func(on bool) { c.Try(c.ThrowRound(c.ID, on)) })
	c.idle = widgets.Down(c.buttons.Box, c.thrown, c.advice)
	c.box = widgets.Card(widgets.Down(c.title, c.questions.Box, c.idle))
	return c
}

func (c *nextCard) clear() { c.questions.Set(ask.Pending{}) }

func (c *nextCard) step() {
	switch d := c.duel(); {
	case d.Pending != nil:
		c.questions.Submit()
	case c.board.covered:
		c.board.lift()
	default:
		c.actions(d)[0].Do()
	}
}

func (c *nextCard) set(d *duel.Duel) {
	widgets.ShowIf(d.Pending != nil, c.questions.Box)
	widgets.ShowIf(d.Pending == nil, c.idle)
	if d.Pending != nil {
		c.title.SetOrHide(d.Doing())
		c.questions.Set(*d.Pending)
		return
	}
	var title string
	var tolls []string
	if !d.Fighting() {
		title = d.Verdict()
		for _, s := range duel.Sides() {
			tolls = append(tolls, d.Fighter(s).Name+": "+strings.Join(d.Toll(s), " "))
		}
	}
	actions := c.actions(d)
	// With no button here, a double click on "Lock in the plot" cannot lift the next player's cover.
	if c.board.covered {
		title, actions = "Waiting for "+d.Fighter(c.board.turn.side).Name, nil
	}
	c.title.SetOrHide(title)
	c.advice.SetOrHide(strings.Join(tolls, "\n"))
	c.buttons.Set(actions, true)
	c.thrown.Bind(d.State.Thrown)
	widgets.ShowIf(d.Fighting() && !c.board.covered && c.Campaign().Settings.DiceMode != ask.AllThrown, c.thrown)
}

// actions lists what can be done now, the likeliest first.
func (c *nextCard) actions(d *duel.Duel) []widgets.Action {
	try := func(label string, do func() error) widgets.Action {
		return widgets.Action{Label: label, Do: func() { c.Try(do()) }}
	}
	playOut := try("Let Muster play the duel out", func() error { return c.PlayOutFight(d.ID) })
	estimate := widgets.Action{Label: "Estimate who will win…", Do: c.estimate}
	switch doomed := d.Doomed(); {
	case d.Stage == duel.Applied:
		return c.Afterwards(c.print)
	case d.Stage == duel.Over && len(doomed) > 0:
		s := doomed[0]
		left := *d.Fighter(s).Countdown
		return []widgets.Action{
			try(fmt.Sprintf("One %s goes by (%d left)", left.Unit, left.Left), func() error { return c.WaitOnDying(d.ID, s, 1) }),
			try("Healed in time", func() error { return c.HealDying(d.ID, s) }),
			try("No help comes", func() error { return c.WaitOnDying(d.ID, s, left.Left) }),
		}
	case d.Stage == duel.Over:
		return []widgets.Action{c.Apply()}
	case d.Stage == duel.Adjusting && d.State.Reading.Aspect == "":
		var questions []widgets.Action
		for _, aspect := range duel.Aspects() {
			questions = append(questions, try("Ask the foe's "+string(aspect), func() error { return c.Enquire(d.ID, aspect) }))
		}
		return questions
	case d.Stage == duel.Adjusting:
		return []widgets.Action{try("Go on to the reveal", c.board.submit), playOut, estimate}
	case c.board.secret:
		return []widgets.Action{try("Lock in the plot", c.board.submit), playOut, estimate}
	}
	return []widgets.Action{try(fmt.Sprintf("Next: play round %d", d.State.Round), func() error { return c.PlayRound(d.ID, nil) }), playOut, estimate}
}
