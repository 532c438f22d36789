package desk

import (
	"fmt"

	"muster/domain/ask"
	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/roster"
)

// OpenRound rolls for a melee's next round, and plays it until a fighter needs an order.
func (d *Desk) OpenRound(id entity.ID) error {
	return frays.with(d, id, func(_ *draft, f *melee.Melee) (string, error) {
		return fmt.Sprintf("Play round %d", f.NextRound()), f.PlayRound()
	})
}

// Order has the fighter whose turn it is act.
func (d *Desk) Order(id entity.ID, o melee.Order) error {
	return frays.with(d, id, func(_ *draft, f *melee.Melee) (string, error) { return f.Command(o) })
}

// ApplyHazard has a spell, a trap or an accident befall a fighter.
func (d *Desk) ApplyHazard(id entity.ID, p melee.Hazard) error {
	return frays.with(d, id, func(_ *draft, f *melee.Melee) (string, error) {
		if err := f.ApplyHazard(p); err != nil {
			return "", err
		}
		return f.Doing(), nil
	})
}

// AnswerMelee replies to a melee's open questions. It shares an undo step with the action that raised them.
func (d *Desk) AnswerMelee(id entity.ID, replies ask.Replies) error {
	return frays.answer(d, id, replies, func(f *melee.Melee) (string, error) {
		if f.Pending == nil {
			return "", errNoQuestion
		}
		return f.Doing(), nil
	})
}

// FinishAction is AnswerMelee, with Muster rolling and choosing whatever else is asked before the next order.
func (d *Desk) FinishAction(id entity.ID, replies ask.Replies) error {
	return d.unattended(func() error { return d.AnswerMelee(id, replies) })
}

// PlayOutMelee has Muster choose and roll for everyone for so many rounds or, for 0, until the melee is decided.
func (d *Desk) PlayOutMelee(id entity.ID, rounds int) error {
	return d.unattended(func() error {
		return frays.with(d, id, func(_ *draft, f *melee.Melee) (string, error) {
			label := "Play out the melee"
			if rounds == 1 {
				label = fmt.Sprintf("Play out round %d", f.NextRound())
			}
			return label, entity.FirstError(entity.CheckRange("rounds", rounds, 0, 1000), f.PlayOut(rounds))
		})
	})
}

// SetHabits changes how a fighter in a melee is run.
func (d *Desk) SetHabits(id, who entity.ID, h melee.Habits) error {
	return frays.in(d, id, "Change how "+d.now().NameOf(who)+" is run", func(f *melee.Melee) error { return f.SetHabits(who, h) })
}

// QuitMelee has a fighter yield or flee.
func (d *Desk) QuitMelee(id, who entity.ID, fate d20.Fate) error {
	return frays.in(d, id, "Take "+d.now().NameOf(who)+" out of the fight", func(f *melee.Melee) error { return f.Quit(who, fate) })
}

// PartMelee ends a melee with no winner.
func (d *Desk) PartMelee(id entity.ID, why string) error {
	return frays.in(d, id, "End the melee", func(f *melee.Melee) error { return f.Part(why) })
}

// OverruleCombatant sets the figures and conditions of a fighter in a melee.
func (d *Desk) OverruleCombatant(id, who entity.ID, r d20.Ruling, why string) error {
	return frays.in(d, id, "Overrule a fighter", func(f *melee.Melee) error { return f.Overrule(who, r, why) })
}

// SpareDying says whether someone left dying at a melee's end is saved.
func (d *Desk) SpareDying(id, who entity.ID, saved bool) error {
	return frays.in(d, id, "Decide the fate of "+d.now().NameOf(who), func(f *melee.Melee) error { return f.Spare(who, saved) })
}

// ApplyMelee writes a melee's results on the roster and in the chronicle, once, and on the battle that it belongs to.
func (d *Desk) ApplyMelee(id entity.ID) error {
	return d.applyFight(id, func(end *ending) error {
		return frays.in(d, id, "", func(f *melee.Melee) error {
			if err := f.Close(); err != nil {
				return err
			}
			end.verdict, end.drawn = f.Verdict(), f.State.Outcome == melee.Draw
			for i := range f.State.Fighters {
				c := &f.State.Fighters[i]
				end.fighters = append(end.fighters, outcome{
					Fighter: &c.Fighter, won: c.Side == f.State.Winner, foes: f.SideName(1 - c.Side), toll: f.Toll(c),
					bestow: func(sheet *roster.Character) { f.ApplyResults(c, sheet) },
				})
			}
			return nil
		})
	})
}
