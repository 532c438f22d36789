package desk

import (
	"muster/domain/combat/duel"
	"muster/domain/entity"
)

// Declare edits what a duelist announces for the round.
func (d *Desk) Declare(id entity.ID, s duel.Side, edit func(*duel.Declaration)) error {
	return editFight(d, id, "Change a declaration", func(fight *duel.Duel) error { return fight.Declare(s, edit) })
}

// ChangeStyle has a duelist fight in another style, or in none.
func (d *Desk) ChangeStyle(id entity.ID, s duel.Side, style string) error {
	return editFight(d, id, "Change a style", func(fight *duel.Duel) error { return fight.ChangeStyle(s, style) })
}

// SetRoundThrownAtTable says whether the dice of a duel's round are thrown at the table, whatever the campaign's setting.
func (d *Desk) SetRoundThrownAtTable(id entity.ID, thrown bool) error {
	return editFight(d, id, "Change who rolls the round", func(fight *duel.Duel) error { return fight.SetThrownAtTable(thrown) })
}

// SetPlot sets a duelist's secret plot and, if it is the last, plays the round. The undo label tells nothing of the plot.
func (d *Desk) SetPlot(id entity.ID, s duel.Side, plot duel.Plot) error {
	return actInFight(d, id, func(_ *draft, fight *duel.Duel) (string, error) {
		if err := fight.SetPlot(s, plot); err != nil || fight.Stage != duel.Plotting {
			return fight.UndoLabel(), err
		}
		return "Set the plot of " + fight.Fighter(s).Name, nil
	})
}

// PlayDuelRound plays a round with any plots given, and Muster plotting for the rest.
// If the round waits for a reader, Muster reads for them, in the round's undo step.
func (d *Desk) PlayDuelRound(id entity.ID, plots map[duel.Side]duel.Plot) error {
	return d.continueRound(id, func(fight *duel.Duel) error { return fight.PlayRound(plots) })
}

// AskAboutPlot asks the one question that reading the opponent allows.
func (d *Desk) AskAboutPlot(id entity.ID, aspect duel.Aspect) error {
	return d.continueRound(id, func(fight *duel.Duel) error { return fight.AskAboutPlot(aspect) })
}

// AdjustPlot makes the one change that reading the opponent allows, or none.
func (d *Desk) AdjustPlot(id entity.ID, guess, attack string) error {
	return d.continueRound(id, func(fight *duel.Duel) error { return fight.AdjustPlot(guess, attack) })
}

// GiveAdvantage overrules who holds the advantage.
func (d *Desk) GiveAdvantage(id entity.ID, s duel.Side, why string) error {
	return editFight(d, id, "Overrule the advantage", func(fight *duel.Duel) error { return fight.GiveAdvantage(s, why) })
}

// CureDuelist gives a duelist hit points back between rounds.
func (d *Desk) CureDuelist(id entity.ID, s duel.Side, hp int) error {
	return editFight(d, id, "Heal a duelist", func(fight *duel.Duel) error { return fight.Cure(s, hp) })
}

// WaitOnDying lets rounds or hours go by for a dying duelist.
func (d *Desk) WaitOnDying(id entity.ID, s duel.Side, passed int) error {
	return editFight(d, id, "Let the countdown run", func(fight *duel.Duel) error { return fight.WaitOnDying(s, passed) })
}

// HealDying saves a dying duelist.
func (d *Desk) HealDying(id entity.ID, s duel.Side) error {
	return editFight(d, id, "Heal the dying", func(fight *duel.Duel) error { return fight.HealDying(s) })
}

// continueRound commits an action that carries on a duel's round, and shares the round's undo step.
func (d *Desk) continueRound(id entity.ID, action func(*duel.Duel) error) error {
	return actInFight(d, id, func(tx *draft, fight *duel.Duel) (string, error) {
		tx.Joins = id
		return fight.UndoLabel(), action(fight)
	})
}
