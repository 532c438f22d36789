package desk

import (
	"fmt"

	"muster/domain/combat/melee"
	"muster/domain/entity"
)

// StartMeleeRound rolls for a melee's next round, and plays it until a fighter needs an order.
func (d *Desk) StartMeleeRound(id entity.ID) error {
	return actInFight(d, id, func(_ *draft, f *melee.Melee) (string, error) {
		return fmt.Sprintf("Play round %d", f.NextRound()), f.PlayRound()
	})
}

// GiveMeleeOrder has the fighter whose turn it is act.
func (d *Desk) GiveMeleeOrder(id entity.ID, o melee.Order) error {
	return actInFight(d, id, func(_ *draft, f *melee.Melee) (string, error) { return f.GiveOrder(o) })
}

// ApplyHazard has a trap, an accident or a monster's power befall some fighters.
func (d *Desk) ApplyHazard(id entity.ID, hazard melee.Hazard) error {
	return actInFight(d, id, func(_ *draft, f *melee.Melee) (string, error) {
		if err := f.ApplyHazard(hazard); err != nil {
			return "", err
		}
		return f.Doing(), nil
	})
}

// SetHabits changes how a fighter in a melee is run.
func (d *Desk) SetHabits(id, who entity.ID, h melee.Habits) error {
	label := "Change how " + d.current().NameOf(who) + " is run"
	return editFight(d, id, label, func(f *melee.Melee) error { return f.SetHabits(who, h) })
}

// SetRank has fighters in a melee stand back or in front, before it begins or while it is fought.
func (d *Desk) SetRank(id entity.ID, back bool, who ...entity.ID) error {
	label := "Move to the front rank"
	if back {
		label = "Move to the back rank"
	}
	return editFight(d, id, label, func(f *melee.Melee) error { return f.SetRank(back, who...) })
}

// ChooseActor has another fighter of the same side and segment act before the one whose turn it is.
func (d *Desk) ChooseActor(id, who entity.ID) error {
	return editFight(d, id, d.current().NameOf(who)+" goes first", func(f *melee.Melee) error { return f.ChooseActor(who) })
}

// CheckMorale has a side of a melee check its morale now.
func (d *Desk) CheckMorale(id entity.ID, call melee.MoraleCall) error {
	return editFight(d, id, "Check morale", func(f *melee.Melee) error { return f.CallForMorale(call) })
}

// SetLeader says whether a fighter in a melee leads their side, whose morale their fall then shakes.
func (d *Desk) SetLeader(id, who entity.ID, leads bool) error {
	return editFight(d, id, "Change who leads", func(f *melee.Melee) error { return f.SetLeader(who, leads) })
}
