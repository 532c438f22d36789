package desk

import (
	"muster/domain/battle"
	"muster/domain/combat"
	"muster/domain/entity"
)

// EndNow ends a running battle or fight as it stands and applies its results, which frees everyone in it.
// One that is undecided is a draw. Muster rolls and chooses whatever is still needed.
func (d *Desk) EndNow(id entity.ID) error {
	if b := d.current().Battles.Get(id); b != nil {
		return d.playOut("End "+b.Name, func() error { return d.endBattle(d.draft, id) })
	}
	if fight := d.current().FightSummary(id); fight != nil {
		return d.playOut("End "+fight.Name, func() error {
			if err := d.StopFight(id); err != nil {
				return err
			}
			return d.ApplyFight(id)
		})
	}
	return combat.ErrGone
}

func (d *Desk) endBattle(tx *draft, id entity.ID) error {
	for {
		var err error
		switch b := tx.Battles.Get(id); {
		case b == nil:
			return battle.ErrGone
		case b.Pending != nil:
			err = d.AnswerBattle(id, nil)
		case b.Phase != battle.Fighting:
			return d.ApplyAftermath(id)
		case b.State.Outcome == battle.Ongoing:
			err = d.OverruleOutcome(id, battle.Draw, "")
		default:
			err = d.ConcludeBattle(id)
		}
		if err != nil {
			return err
		}
	}
}

// StopFight leaves a fight decided as it stands, with its results still to be applied. Muster finishes whatever is part played.
func (d *Desk) StopFight(id entity.ID) error {
	return d.playOut("Stop the fight", func() error { return d.stopFight(d.draft, id) })
}

func (d *Desk) stopFight(tx *draft, id entity.ID) error {
	if _, err := d.catchUpFight(tx, id); err != nil {
		return err
	}
	// A melee can be ended before a new round's initiative, which would otherwise start the round.
	if m := tx.Melees.Get(id); tx.GetFight(id).Waiting() && (m == nil || !m.Interruptible()) {
		if err := d.AnswerFight(id, nil); err != nil {
			return err
		}
	}
	if tx.FightSummary(id).Phase != combat.Fighting {
		return nil
	}
	return d.PartFight(id, "")
}
