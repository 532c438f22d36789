package desk

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"muster/domain/army"
	"muster/domain/calendar"
	"muster/domain/entity"
	"muster/domain/explain"
)

// rawUntil is the day on which men who are raised today stop counting as recruits.
func (s *state) rawUntil() calendar.Day { return s.Settings.Calendar.AddMonths(s.Settings.Today, 1) }

// Recruit adds new men to a unit whose army is in no running battle.
func (d *Desk) Recruit(unit entity.ID, men int) error {
	return d.commit(func(tx *draft) (string, error) {
		old := tx.Units.Get(unit)
		if old == nil {
			return "", errNoUnit
		}
		u := *old
		if err := entity.FirstError(tx.checkFree(tx.RunningPlaces(), u.Army), u.Recruit(men, tx.rawUntil())); err != nil {
			return "", err
		}
		if err := tx.storeUnit(u); err != nil {
			return "", err
		}
		tx.record(u.Army, army.Entry{Kind: army.Recruited, Name: u.Name, Men: men})
		return fmt.Sprintf("Recruit %s for %s", army.CountMen(men), u.Name), nil
	})
}

// SplitArmy makes a new army of some of an army's fit men. It has the same place and paymaster, and its share of any wages owed.
func (d *Desk) SplitArmy(id entity.ID, name string, parts []army.Detachment) (newID entity.ID, err error) {
	err = d.actOnArmy(id, func(tx *draft, f army.Force) (string, error) {
		if err := tx.checkFree(tx.RunningPlaces(), id); err != nil {
			return "", err
		}
		offshoot := &army.Army{ID: tx.newID(), Name: name, Post: f.Army.Post, Pay: f.Army.Pay}
		if err := tx.putArmy(offshoot); err != nil {
			return "", err
		}
		men := 0
		for _, part := range parts {
			if err := tx.detach(f.Army, part, offshoot.ID); err != nil {
				return "", err
			}
			men += part.Men
		}
		if men == 0 {
			return "", entity.Refuse(ErrNothingToDo, "say how many men leave %s", f.Army.Name)
		}
		newID = offshoot.ID
		owed := explain.Share(f.Army.Pay.Owed, tx.Force(newID).Wages(tx.rules).Total(), f.Wages(tx.rules).Total())
		tx.record(id, army.Entry{Kind: army.SplitOff, Name: offshoot.Name, Men: -men}).Pay.Owed -= owed
		tx.record(newID, army.Entry{Kind: army.Formed, Name: f.Army.Name, Men: men}).Pay.Owed = owed
		return "Split " + offshoot.Name + " off from " + f.Army.Name, nil
	})
	return newID, err
}

// detach moves some fit men from one army to another. A unit that would have nobody left goes whole.
func (tx *draft) detach(from *army.Army, part army.Detachment, to entity.ID) error {
	old := tx.Units.Get(part.Unit)
	if old == nil || old.Army != from.ID {
		return fmt.Errorf("%w in %s", errNoUnit, from.Name)
	}
	if err := old.CheckFit(part.Men); err != nil || part.Men == 0 {
		return err
	}
	u := *old
	if part.Men == u.Living() {
		u.Army = to
		return tx.storeUnit(u)
	}
	leaving := u.Detach(part.Men)
	leaving.ID = tx.newID()
	leaving.Army = to
	if err := tx.storeUnit(u); err != nil {
		return err
	}
	return tx.storeUnit(leaving)
}

// MergeArmies has an army take in another's units, casters, notes and wages owed, and disbands the other.
// It keeps its own place and paymaster, and its leader if it has one.
func (d *Desk) MergeArmies(id, otherID entity.ID) error {
	return d.actOnArmy(id, func(tx *draft, f army.Force) (string, error) {
		other := tx.Force(otherID)
		switch {
		case other.Army == nil:
			return "", army.ErrGone
		case id == otherID:
			return "", entity.Refuse(ErrNothingToDo, "%s cannot merge with itself", f.Army.Name)
		}
		if err := tx.checkFree(tx.RunningPlaces(), id, otherID); err != nil {
			return "", err
		}
		a := f.Army.Clone()
		a.Leader = cmp.Or(a.Leader, other.Army.Leader)
		a.Casters = append(a.Casters, other.Army.Casters...)
		a.Pay.Owed += other.Army.Pay.Owed
		a.Notes = strings.Trim(a.Notes+"\n"+other.Army.Notes, "\n")
		if err := tx.putArmy(a); err != nil {
			return "", err
		}
		men := 0
		for _, u := range other.Units {
			if err := tx.takeIn(id, *u); err != nil {
				return "", err
			}
			men += u.Living()
		}
		tx.record(id, army.Entry{Kind: army.Merged, Name: other.Army.Name, Men: men})
		return "Merge " + other.Army.Name + " into " + a.Name, d.RemoveArmy(otherID)
	})
}

// takeIn moves a unit to an army. It joins a like unit there, and is otherwise numbered if its name is taken.
func (tx *draft) takeIn(armyID entity.ID, u army.Unit) error {
	units := tx.Force(armyID).Units
	tx.Units.Remove(u.ID)
	if i := slices.IndexFunc(units, u.IsLike); i >= 0 {
		joined := *units[i]
		joined.Absorb(&u, tx.rules.Characters.Healing.TroopDays)
		return tx.storeUnit(joined)
	}
	u.Army = armyID
	u.Name = tx.UnitNames(armyID).Unique(u.Name)
	return tx.storeUnit(u)
}
