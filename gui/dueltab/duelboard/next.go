package duelboard

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"muster/domain/ask"
	"muster/domain/combat/duel"
	"muster/gui/dueltab"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// nextCard is the one place to look for what to do next: buttons, or the questions waiting.
type nextCard struct {
	*view
	board                    *board
	box, idle                *fyne.Container
	title, advice            *widgets.Text
	questions                *widgets.Questions
	buttons                  *widgets.Buttons
	realDice                 *widgets.CheckBox
	join, slay, fallen, keep *widgets.Button
	spoils                   *dueltab.SpoilsPanel
}

func newNextCard(v *view, b *board) *nextCard {
	c := &nextCard{view: v, board: b, title: widgets.Paragraph("").Serif(), advice: parts.Advice(""), buttons: widgets.NewButtons()}
	c.questions = v.NewQuestions()
	c.realDice = widgets.NewCheckBox("Throw real dice this round", func(on bool) { c.Try(c.SetRoundThrownAtTable(c.ID, on)) })
	c.join = widgets.NewButton(joinLabel, v.askWhoJoins)
	c.slay = widgets.NewButton("", nil)
	c.fallen = widgets.MenuButton("Those who fell earlier", c.fallenMenu)
	c.keep = widgets.MenuButton("Prisoners and foes to keep", c.keepMenu)
	c.spoils = v.NewSpoilsPanel()
	c.idle = widgets.VBox(c.buttons.Box, c.join, c.realDice, c.advice, c.spoils.Box, c.keep, c.slay, c.fallen)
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
	var title, costs string
	if !d.Fighting() {
		title = d.Verdict()
		costs = describeCosts(d)
	}
	c.title.SetOrHide(title)
	c.advice.SetOrHide(costs)
	c.offerSlaying(d)
	c.spoils.Set()
	widgets.ShowIf(!d.Fighting() && !c.PlayersLooking() && c.keepMenu() != nil, c.keep)
	widgets.ShowIf(d.Stage == duel.Over && c.fallenMenu() != nil, c.fallen)
	widgets.ShowIf(d.Stage == duel.Plotting && !c.PlayersLooking(), c.join)
	c.buttons.Set(c.actions(d), true)
	c.realDice.Bind(d.State.Thrown)
	widgets.ShowIf(d.Fighting() && !c.PlayersLooking() && c.Campaign().Settings.DiceMode != ask.AllThrown, c.realDice)
}

// actions lists what can be done now, the likeliest first.
func (c *nextCard) actions(d *duel.Duel) []widgets.Action {
	var next widgets.Action
	switch {
	case d.Stage == duel.Applied:
		return c.spoils.WithSharing(c.ActionsAfterApplying(c.Print)...)
	case d.Stage == duel.Over:
		return c.endingActions(d)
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
	playOut := c.TryAction("Let Muster play the duel out", func() error { return c.PlayOutFight(d.ID) })
	return slices.Concat([]widgets.Action{next}, c.board.adviceAction(d), []widgets.Action{playOut})
}
