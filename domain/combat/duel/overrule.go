package duel

import (
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
)

// Overrule sets a duelist's figures. One who rises takes a decided duel up again.
func (d *Duel) Overrule(who entity.ID, r d20.Ruling, why string) error {
	s, err := d.SideOf(who)
	if err := entity.FirstError(err, d.requireStage(d.Running())); err != nil {
		return err
	}
	f := d.Fighter(s)
	a := d20.NewGMAction(d.Rules.D20, d.State.Round)
	resumes := r.Rise && d.Stage == Over
	if resumes {
		// The round in which the duel was decided never came to its end.
		a.ExpireConditions(&d.Fighter(0).Fighter)
		a.ExpireConditions(&d.Fighter(1).Fighter)
	}
	if err := a.Overrule(&f.Fighter, r); err != nil {
		return err
	}
	err = d.logOverrule("The GM overrules the figures of "+f.Name+".", a.Lines, why)
	if resumes {
		d.Stage = opening
		d.State.Outcome, d.State.Winner = Ongoing, 0
	}
	d.endIfDecided()
	return err
}

func (d *Duel) logOverrule(text string, lines []string, why string) error {
	d.addEntry(combat.LogEntry{Text: text, Lines: lines, Note: why, Overruled: true})
	return entity.CheckText("a note", why)
}

// Cure gives a duelist hit points back in mid-duel, as by a spell or a potion.
func (d *Duel) Cure(s Side, hp int) error {
	inRange := entity.CheckRange("the hit points healed", hp, 1, roster.MaxHP)
	if err := entity.FirstError(d.requireStage(d.Stage == Plotting), inRange); err != nil {
		return err
	}
	f := d.Fighter(s)
	if f.HP == f.MaxHP {
		return d20.Forbid("%s has lost no hit points", f.Name)
	}
	a := d20.NewGMAction(d.Rules.D20, d.State.Round)
	healed := a.Heal(&f.Fighter, explain.Of("", hp))
	a.SetHeadline(f.Event(d20.Healed).With(d20.HP, healed))
	d.addEntry(a.Entry(Wordings, d20.GM(d.NameOf)))
	return nil
}
