package desk

import (
	"fmt"

	"muster/domain/army"
	"muster/domain/ask"
	"muster/domain/battle"
	"muster/domain/entity"
)

// EditBattleOrders edits a side's orders for the coming turn.
func (d *Desk) EditBattleOrders(id entity.ID, s battle.Side, edit func(*battle.Orders)) error {
	return d.editBattle(id, "Change the "+s.String()+"'s orders", func(b *battle.Battle) error { return b.EditOrders(s, edit) })
}

// TakeStance sets a character's stance for the coming turn.
func (d *Desk) TakeStance(id, hero entity.ID, to battle.Stance) error {
	return d.editHero(id, hero, "Change the stance of", func(b *battle.Battle) error { return b.TakeStance(hero, to) })
}

// LeaveFighting has a character retire or desert, as their streak allows.
func (d *Desk) LeaveFighting(id, hero entity.ID) error {
	return d.editHero(id, hero, "Withdraw", func(b *battle.Battle) error { return b.Leave(hero) })
}

// Challenge has a character call out a named foe or, with none, an enemy champion.
func (d *Desk) Challenge(id, hero, foe entity.ID) error {
	return d.editHero(id, hero, "Make a challenge with", func(b *battle.Battle) error {
		if err := b.Challenge(hero, foe); err != nil {
			return err
		}
		return d.current().checkFree(d.current().runningFights(), hero, foe)
	})
}

// ResolveEncounter records how an encounter or challenge ended.
// One that is on the board is refused, or its wounds would count twice.
func (d *Desk) ResolveEncounter(id entity.ID, number int, report battle.FightReport) error {
	return d.actInBattle(id, nil, func(tx *draft, b *battle.Battle) (string, error) {
		encounter, _ := b.WaitingFight(number)
		if open := tx.FightSummary(encounter.Board); open != nil {
			return "", entity.Refuse(ErrOnBoard, "that fight is on the board, as %s: finish it there, or delete it first", open.Name)
		}
		return "Record a fight", b.ResolveFight(number, report)
	})
}

// PlayTurn plays the next turn as far as it can go without the GM.
func (d *Desk) PlayTurn(id entity.ID) error {
	return d.actInBattle(id, nil, func(_ *draft, b *battle.Battle) (string, error) {
		err := b.NextTurn()
		return b.Doing(), err
	})
}

// AnswerBattle replies to a battle's open questions. It shares an undo step with
// the action that raised them.
func (d *Desk) AnswerBattle(id entity.ID, replies ask.Replies) error {
	return d.actInBattle(id, replies, func(tx *draft, b *battle.Battle) (string, error) {
		if b.Pending == nil {
			return "", ErrNoQuestion
		}
		tx.Joins = id
		return b.Doing(), nil
	})
}

// AnswerBattleAndRollRest replies to a battle's open questions, and has Muster roll and choose whatever else comes up.
func (d *Desk) AnswerBattleAndRollRest(id entity.ID, replies ask.Replies) error {
	return d.withMusterRolling(func() error { return d.AnswerBattle(id, replies) })
}

// PlayDay plays to the day's end with Muster rolling every die and taking its own proposals.
// It fights each encounter in its turn. Orders already given hold for the first of those turns.
func (d *Desk) PlayDay(id entity.ID) error { return d.playDay(id, dayPlan{}) }

// PlayDayUntilDanger is PlayDay, but stops after any turn whose blows and fights have put a PC in danger, as battle.DangersSince tells.
func (d *Desk) PlayDayUntilDanger(id entity.ID) error {
	return d.playDay(id, dayPlan{stopsAtDanger: true})
}

// PlayDayLeavingFights is PlayDay with every encounter left waiting.
func (d *Desk) PlayDayLeavingFights(id entity.ID) error {
	return d.playDay(id, dayPlan{leavesFights: true})
}

// dayPlan is how Muster plays the rest of a day.
type dayPlan struct{ leavesFights, stopsAtDanger bool }

func (d *Desk) playDay(id entity.ID, plan dayPlan) error {
	return d.withMusterRolling(func() error {
		return d.commit(func(tx *draft) (string, error) {
			before := tx.Battles.Get(id)
			for first := true; ; first = false {
				var err error
				switch b := tx.Battles.Get(id); {
				case b != nil && b.Pending != nil && b.Phase == battle.Fighting:
					err = d.AnswerBattle(id, nil)
				case !plan.leavesFights && len(d.DueEncounters(id)) > 0:
					err = d.PlayEncounters(id)
				case plan.stopsAtDanger && !first && b.State.Outcome == battle.Ongoing && len(b.DangersSince(before)) > 0:
					tx.Joins = 0
					return fmt.Sprintf("Play on through turn %d", b.State.Turn), nil
				case first || b.State.Outcome == battle.Ongoing:
					err = d.PlayTurn(id)
				default:
					tx.Joins = 0
					return fmt.Sprintf("Play out day %d", b.State.Day), nil
				}
				if err != nil {
					return "", err
				}
			}
		})
	})
}

// NextDay passes the night and opens another day of battle.
func (d *Desk) NextDay(id entity.ID, night battle.Night) error {
	return d.actInBattle(id, nil, func(tx *draft, b *battle.Battle) (string, error) {
		for _, s := range battle.Sides() {
			if err := tx.enlist(b.Plan.Sides[s].Army, &night.Reinforcements[s]); err != nil {
				return "", err
			}
		}
		err := b.NextDay(night)
		for _, f := range night.Reinforcements {
			if err == nil && f.Army != nil {
				err = tx.checkFree(tx.RunningPlaces().Except(id), f.Army.ID)
			}
		}
		return fmt.Sprintf("Begin day %d", b.State.Day), err
	})
}

// enlist gives an army the units of reinforcements that belong to none, so that their survivors stay with it.
func (tx *draft) enlist(armyID entity.ID, arriving *army.Force) error {
	if arriving.Army == nil || arriving.Army.ID != 0 {
		return nil
	}
	var enlisted []*army.Unit
	for _, typed := range arriving.Units {
		u := *typed
		u.ID = tx.newID()
		u.Army = armyID
		u.Name = tx.UnitNames(armyID).Unique(u.Name)
		if err := tx.putUnit(u); err != nil {
			return err
		}
		enlisted = append(enlisted, tx.Units.Get(u.ID))
	}
	arriving.Units = enlisted
	return nil
}

// ChangeBattleDice plays the last turn, or the aftermath, again with some dice
// changed. A blank change has Muster roll that die afresh.
func (d *Desk) ChangeBattleDice(id entity.ID, changes ask.Replies, why string) error {
	return d.actInBattle(id, changes, func(_ *draft, b *battle.Battle) (string, error) {
		return "Change the dice", b.Amend(changes, why)
	})
}

// OverruleSide sets a side's AP and morale.
func (d *Desk) OverruleSide(id entity.ID, s battle.Side, ap int, demoralised bool, why string) error {
	label := "Overrule the " + s.String() + "'s figures"
	return d.editBattle(id, label, func(b *battle.Battle) error { return b.OverruleSide(s, ap, demoralised, why) })
}

// OverruleHero sets a character's figures in a battle.
func (d *Desk) OverruleHero(id, hero entity.ID, to battle.HeroRuling, why string) error {
	return d.editHero(id, hero, "Overrule the figures of", func(b *battle.Battle) error { return b.OverruleHero(hero, to, why) })
}

// OverruleLeader puts a character in command of a side, or nobody if leader is 0.
func (d *Desk) OverruleLeader(id entity.ID, s battle.Side, leader entity.ID, why string) error {
	return d.actInBattle(id, nil, func(tx *draft, b *battle.Battle) (string, error) {
		if err := tx.checkFree(tx.RunningPlaces(), leader); err != nil && !b.Has(leader) {
			return "", err
		}
		return "Change the " + s.String() + "'s leader", b.OverruleLeader(s, tx.Characters.Get(leader), tx.rules.Characters, why)
	})
}

// OverruleOutcome ends the day as the GM says, or has the fighting go on.
func (d *Desk) OverruleOutcome(id entity.ID, o battle.Outcome, why string) error {
	return d.editBattle(id, "Overrule the outcome", func(b *battle.Battle) error { return b.OverruleOutcome(o, why) })
}
