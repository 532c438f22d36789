package duelboard

import (
	"fyne.io/fyne/v2"

	"muster/domain/combat/duel"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// adviceAction asks what a master would do, if the GM may. The answer rests on the foe's figures, so no player is offered it.
// After a reading it would show the reader's plot, which the GM sees only while using the board.
func (b *board) adviceAction(d *duel.Duel) []widgets.Action {
	if !b.awaited || b.PlayersLooking() || !b.inUse() && d.Stage != duel.Plotting {
		return nil
	}
	return []widgets.Action{{Label: "What would a master do?", Do: b.showAdvice}}
}

func (b *board) showAdvice() {
	d := b.duel()
	advice, err := d.Advise(b.turn.side)
	if !b.Try(err) {
		return
	}
	form := widgets.Form{Title: "A master, in the place of " + d.Fighter(b.turn.side).Name, Width: 600, Verb: "Close"}
	form.Body = []fyne.CanvasObject{widgets.Paragraph(advice.Summary).Bold().Tinted(widgets.SideColor(b.turn.side))}
	for _, reason := range advice.Reasons {
		form.Body = append(form.Body, widgets.Paragraph(reason))
	}
	const knows = "A master knows both fighters' figures and the plots revealed so far, and no secret plot."
	form.Body = append(form.Body, parts.Footnote(knows))
	if b.inUse() {
		form.Verb = "Put it on the board"
		form.Dismiss = "Close"
		form.Submit = func() error { return b.takeAdvice(d, advice) }
	}
	if advice.Question != "" {
		form.Verb = "Ask it"
	}
	b.Ask(form)
}

// takeAdvice asks the master's question, or else drafts the master's plot, which is still to be locked in.
func (b *board) takeAdvice(d *duel.Duel, advice duel.Advice) error {
	if advice.Question != "" {
		return b.AskAboutPlot(d.ID, advice.Question)
	}
	declared := d.Fighter(b.turn.side).Declared
	advised := declared
	advised.TakeAdvice(advice)
	if d.Stage == duel.Plotting && advised != declared {
		if err := b.Declare(d.ID, b.turn.side, func(c *duel.Declaration) { *c = advised }); err != nil {
			return err
		}
	}
	b.draft = advice.Plot
	b.guessing = true
	b.draftChanged()
	return nil
}
