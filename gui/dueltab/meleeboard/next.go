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
	c := &nextCard{
		view: v, card: card, title: widgets.Paragraph("").Serif(), questions: v.NewQuestions(),
		first: widgets.NewButtons(), others: widgets.NewButtonGrid(3),
	}
	c.box = widgets.Card(widgets.VBox(c.title, c.questions.Box, c.first.Box, c.others.Box))
	return c
}

func (c *nextCard) step() {
	if m := c.melee(); m.Pending != nil {
		c.questions.Submit()
	} else {
		c.actions(m)[0].Do()
	}
}

func (c *nextCard) set(m *melee.Melee) {
	widgets.ShowIf(m.Pending != nil, c.questions.Box)
	widgets.ShowIf(m.Pending == nil, c.first.Box)
	widgets.ShowIf(m.Pending == nil && m.Fighting(), c.others.Box)
	if m.Pending != nil {
		c.title.SetOrHide(m.Doing())
		c.questions.Set(*m.Pending)
		return
	}
	c.questions.Set(ask.Pending{})
	var title string
	if !m.Fighting() {
		title = m.Verdict()
	}
	c.title.SetOrHide(title)
	c.first.Set(c.actions(m), true)
	c.others.Set([]widgets.Action{
		c.TryAction("Auto round", func() error { return c.PlayOutRound(m.ID) }),
		c.TryAction("Play it out", func() error { return c.PlayOutFight(m.ID) }),
		{Label: "Odds…", Do: func() {
			c.Estimate("Who would win?", "From here to the end, with Muster making every choice.", odds.MeleeTrial(m))
		}},
	}, false)
}

// actions lists what is most likely wanted now.
func (c *nextCard) actions(m *melee.Melee) []widgets.Action {
	switch m.Stage {
	case melee.Applied:
		return c.ActionsAfterApplying(c.Print)
	case melee.Over:
		return []widgets.Action{c.ApplyAction()}
	case melee.Ready:
		label := fmt.Sprintf("Next: play round %d", m.NextRound())
		return []widgets.Action{c.TryAction(label, func() error { return c.StartMeleeRound(m.ID) })}
	}
	likeliest := c.card.choices[0]
	return []widgets.Action{{Label: widgets.Clip("Next: "+explain.Lower(likeliest.Label), 42), Do: func() { c.choose(likeliest) }}}
}
