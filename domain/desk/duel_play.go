package desk

import (
	"slices"

	"muster/domain/ask"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/entity"
	"muster/domain/roster"
)

// Declare edits what a duelist announces for the round.
func (d *Desk) Declare(id entity.ID, s duel.Side, edit func(*duel.Declaration)) error {
	return duels.in(d, id, "Change a declaration", func(next *duel.Duel) error { return next.Declare(s, edit) })
}

// ChangeStyle has a duelist fight in another style, or in none.
func (d *Desk) ChangeStyle(id entity.ID, s duel.Side, style string) error {
	return duels.in(d, id, "Change a style", func(next *duel.Duel) error { return next.ChangeStyle(s, style) })
}

// ThrowRound says whether the dice of a duel's round are thrown at the table, whatever the campaign's setting.
func (d *Desk) ThrowRound(id entity.ID, thrown bool) error {
	return duels.in(d, id, "Change who rolls the round", func(next *duel.Duel) error { return next.Throw(thrown) })
}

// SetPlot sets a duelist's secret plot and, if it is the last, plays the round. The undo label tells nothing of the plot.
func (d *Desk) SetPlot(id entity.ID, s duel.Side, plot duel.Plot) error {
	return duels.with(d, id, func(_ *draft, next *duel.Duel) (string, error) {
		if err := next.SetPlot(s, plot); err != nil || next.Stage != duel.Plotting {
			return roundLabel(next), err
		}
		return "Set the plot of " + next.Fighter(s).Name, nil
	})
}

// PlayRound plays a round with any plots given, and Muster plotting for the rest.
// If the round waits for a reader, Muster reads for them, in the round's undo step.
func (d *Desk) PlayRound(id entity.ID, plots map[duel.Side]duel.Plot) error {
	return d.inRound(id, func(next *duel.Duel) error { return next.PlayRound(plots) })
}

// Enquire asks the one question that reading the opponent allows.
func (d *Desk) Enquire(id entity.ID, aspect duel.Aspect) error {
	return d.inRound(id, func(next *duel.Duel) error { return next.Enquire(aspect) })
}

// Adjust makes the one change that reading the opponent allows, or none.
func (d *Desk) Adjust(id entity.ID, guess, attack string) error {
	return d.inRound(id, func(next *duel.Duel) error { return next.Adjust(guess, attack) })
}

// AnswerDuel replies to a duel's open questions.
func (d *Desk) AnswerDuel(id entity.ID, replies ask.Replies) error {
	return duels.answer(d, id, replies, func(next *duel.Duel) (string, error) {
		if next.Pending == nil {
			return "", errNoQuestion
		}
		return roundLabel(next), nil
	})
}

// FinishRound is AnswerDuel, with Muster rolling and choosing whatever else the round asks.
// A person who reads the foe is still waited for.
func (d *Desk) FinishRound(id entity.ID, replies ask.Replies) error {
	return d.unattended(func() error { return d.AnswerDuel(id, replies) })
}

// PlayOutDuel has Muster plot, choose and roll for both sides until the duel is decided.
func (d *Desk) PlayOutDuel(id entity.ID) error {
	return d.unattended(func() error {
		return d.TogetherAs("Play out the duel", func() error {
			if old := d.now().Duels.Get(id); old != nil && old.Pending != nil {
				if err := d.AnswerDuel(id, nil); err != nil || !d.now().Duels.Get(id).Fighting() {
					return err
				}
			}
			return duels.in(d, id, "", (*duel.Duel).PlayOut)
		})
	})
}

// QuitDuel has a duelist yield or flee.
func (d *Desk) QuitDuel(id entity.ID, s duel.Side, fate d20.Fate) error {
	return duels.in(d, id, "End the duel", func(next *duel.Duel) error { return next.Quit(s, fate) })
}

// PartDuelists ends a duel with no winner.
func (d *Desk) PartDuelists(id entity.ID, why string) error {
	return duels.in(d, id, "Part the duelists", func(next *duel.Duel) error { return next.Part(why) })
}

// GiveAdvantage overrules who holds the advantage.
func (d *Desk) GiveAdvantage(id entity.ID, s duel.Side, why string) error {
	return duels.in(d, id, "Overrule the advantage", func(next *duel.Duel) error { return next.GiveAdvantage(s, why) })
}

// OverruleDuelist sets a duelist's figures and conditions.
func (d *Desk) OverruleDuelist(id entity.ID, s duel.Side, r d20.Ruling, why string) error {
	return duels.in(d, id, "Overrule a duelist", func(next *duel.Duel) error { return next.Overrule(s, r, why) })
}

// CureDuelist gives a duelist hit points back between rounds.
func (d *Desk) CureDuelist(id entity.ID, s duel.Side, hp int) error {
	return duels.in(d, id, "Heal a duelist", func(next *duel.Duel) error { return next.Cure(s, hp) })
}

// WaitOnDying lets rounds or hours go by for a dying duelist.
func (d *Desk) WaitOnDying(id entity.ID, s duel.Side, passed int) error {
	return duels.in(d, id, "Let the countdown run", func(next *duel.Duel) error { return next.Wait(s, passed) })
}

// HealDying saves a dying duelist.
func (d *Desk) HealDying(id entity.ID, s duel.Side) error {
	return duels.in(d, id, "Heal the dying", func(next *duel.Duel) error { return next.Heal(s) })
}

// ApplyDuel writes a duel's results on the roster and in the chronicle, once, and on the battle that it belongs to.
func (d *Desk) ApplyDuel(id entity.ID) error {
	return d.applyFight(id, func(end *ending) error {
		return duels.in(d, id, "", func(next *duel.Duel) error {
			if err := next.Close(); err != nil {
				return err
			}
			end.verdict, end.drawn = next.Verdict(), next.State.Outcome == duel.Draw
			for _, s := range duel.Sides() {
				end.fighters = append(end.fighters, outcome{
					Fighter: &next.Fighter(s).Fighter, won: s == next.State.Winner, foes: next.Fighter(s.Foe()).Name, toll: next.Toll(s),
					bestow: func(sheet *roster.Character) { next.ApplyResults(s, sheet) },
				})
			}
			return nil
		})
	})
}

// HealWound ends one of a character's lasting wounds.
func (d *Desk) HealWound(id entity.ID, condition string) error {
	return d.changeCharacter(id, "Heal a wound of ", func(c *roster.Character) error {
		c.Wounds = slices.DeleteFunc(c.Wounds, func(w roster.Wound) bool { return w.Condition == condition })
		return nil
	})
}
