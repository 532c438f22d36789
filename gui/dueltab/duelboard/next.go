package duelboard

import (
	"fmt"

	"fyne.io/fyne/v2"

	"muster/domain/ask"
	"muster/domain/combat/duel"
	"muster/gui/widgets"
)

// nextCard is the one place to look for what to do next: buttons, or the questions waiting.
type nextCard struct {
	*view
	board           *board
	box, idle, foot *fyne.Container
	title           *widgets.Text
	questions       *widgets.Questions
	buttons         *widgets.Buttons
	realDice        *widgets.CheckBox
	join            *widgets.Button
}

func newNextCard(v *view, b *board) *nextCard {
	c := &nextCard{view: v, board: b, title: widgets.Paragraph("").Serif(), buttons: widgets.NewButtons()}
	c.questions = v.NewQuestions()
	c.realDice = widgets.NewCheckBox("Throw real dice this round", func(on bool) { c.Try(c.SetRoundThrownAtTable(c.ID, on)) })
	c.join = widgets.NewButton(joinLabel, v.askWhoJoins)
	c.foot = widgets.LeadRow(c.join, widgets.NewButton("Play it out", func() { c.Try(c.PlayOutFight(c.ID)) }))
	c.idle = widgets.VBox(c.buttons.Box, c.foot, c.realDice)
	c.box = widgets.Card(widgets.VBox(c.title, c.questions.Box, c.idle))
	return c
}

func (c *nextCard) clear() { c.questions.Set(ask.Pending{}) }

func (c *nextCard) step() {
	switch d := c.duel(); {
	case c.board.holder == changingHands && c.board.playerIsNext():
		c.board.handTo(playerHolds)
	case c.board.holder == changingHands:
		// A player who presses the keys twice must not be shown the GM's view.
		c.Say("The GM takes the laptop, and clicks \"Show the GM's view\".", false)
	case d.Pending != nil:
		c.questions.Submit()
	default:
		c.actions(d)[0].Do()
	}
}

func (c *nextCard) set(d *duel.Duel) {
	// With no button here, a double click on "Lock in the plot" cannot lift the next player's cover.
	if c.board.holder == changingHands {
		widgets.ShowIf(false, c.questions.Box, c.idle)
		c.title.SetOrHide("Waiting for " + c.board.nextHolder())
		return
	}
	widgets.ShowIf(d.Pending != nil, c.questions.Box)
	widgets.ShowIf(d.Pending == nil, c.idle)
	if d.Pending != nil {
		c.title.SetOrHide(d.Doing())
		c.questions.Set(*d.Pending)
		return
	}
	c.title.SetOrHide("")
	widgets.ShowIf(!c.PlayersLooking(), c.foot)
	widgets.ShowIf(d.Stage == duel.Plotting, c.join)
	c.buttons.Set(c.actions(d), true)
	c.realDice.Bind(d.State.Thrown)
	widgets.ShowIf(!c.PlayersLooking() && c.Campaign().Settings.DiceMode != ask.AllThrown, c.realDice)
}

// actions lists what can be done now, the likeliest first.
func (c *nextCard) actions(d *duel.Duel) []widgets.Action {
	var next widgets.Action
	switch {
	case c.board.holder == gmKeeps:
		next = widgets.Action{Label: "Hand the laptop over", Do: func() { c.board.handTo(changingHands) }}
	case choosingQuestion(d):
		var questions []widgets.Action
		for _, aspect := range duel.Aspects() {
			questions = append(questions, c.TryAction("Ask the foe's "+string(aspect), func() error {
				return c.AskAboutPlot(d.ID, aspect)
			}))
		}
		return append(questions, c.board.adviceAction(d)...)
	case d.Stage == duel.Adjusting:
		next = c.TryAction("Go on to the reveal", c.board.submit)
	case c.board.inUse():
		next = c.TryAction("Lock in the plot", c.board.submit)
	default:
		next = c.TryAction(fmt.Sprintf("Next: play round %d", d.State.Round), func() error { return c.PlayDuelRound(d.ID, nil) })
	}
	if c.PlayersLooking() {
		return []widgets.Action{next, {Label: "Cover the screen", Do: func() { c.board.handTo(changingHands) }}}
	}
	return append([]widgets.Action{next}, c.board.adviceAction(d)...)
}
