package desk

import (
	"errors"

	"muster/domain/army"
	"muster/domain/battle"
	"muster/domain/entity"
	"muster/domain/roster"
)

var errNoUnit = errors.New("that unit no longer exists")

func (tx *draft) putArmy(a *army.Army) error {
	if err := a.Normalise(); err != nil {
		return err
	}
	for _, id := range []entity.ID{a.Leader, a.Pay.Paymaster} {
		if id != 0 && tx.Characters.Get(id) == nil {
			return roster.ErrNotOnRoster
		}
	}
	if err := tx.ArmyNames().CheckUnique(a, tx.Armies.Get(a.ID)); err != nil {
		return err
	}
	tx.Armies.Put(a)
	return nil
}

// putUnit stores a unit that the GM has typed in or edited, and notes any change of numbers in its army's record.
func (tx *draft) putUnit(u army.Unit) error {
	gained := u.Living()
	if old := tx.Units.Get(u.ID); old != nil {
		gained -= old.Living()
	} else {
		u.MarkRaised(tx.rawUntil())
	}
	if err := tx.storeUnit(u); err != nil {
		return err
	}
	tx.recordMuster(u.Army, gained)
	return nil
}

// storeUnit stores a unit, unless it is unsound or has taken the name of another in its army.
func (tx *draft) storeUnit(u army.Unit) error {
	if tx.Armies.Get(u.Army) == nil {
		return army.ErrGone
	}
	if err := u.Normalise(tx.rules); err != nil {
		return err
	}
	if err := tx.UnitNames(u.Army).CheckUnique(&u, tx.Units.Get(u.ID)); err != nil {
		return err
	}
	tx.Units.Put(&u)
	return nil
}

// actOnArmy commits an action on an army that must exist.
func (d *Desk) actOnArmy(id entity.ID, action func(*draft, army.Force) (string, error)) error {
	return d.commit(func(tx *draft) (string, error) {
		f := tx.Force(id)
		if f.Army == nil {
			return "", army.ErrGone
		}
		return action(tx, f)
	})
}

// AddArmy raises an army with no units.
func (d *Desk) AddArmy(a army.Army) (id entity.ID, err error) {
	err = d.commit(func(tx *draft) (string, error) {
		a.ID = tx.newID()
		return "Raise " + entity.Tidy(a.Name), tx.putArmy(a.Clone())
	})
	return a.ID, err
}

// EditArmy changes an army. what names the change, as in "the leader".
func (d *Desk) EditArmy(id entity.ID, what string, edit func(*army.Army) error) error {
	return d.actOnArmy(id, func(tx *draft, f army.Force) (string, error) {
		a := f.Army.Clone()
		if err := edit(a); err != nil {
			return "", err
		}
		return "Change " + what + " of " + f.Army.Name, tx.putArmy(a)
	})
}

// DuplicateArmy copies an army and its units, but not its leader, its pay or its past battles.
func (d *Desk) DuplicateArmy(id entity.ID) (copyID entity.ID, err error) {
	err = d.actOnArmy(id, func(tx *draft, f army.Force) (string, error) {
		twin := f.Army.Clone()
		twin.ID = tx.newID()
		twin.Name = tx.ArmyNames().Unique(twin.Name)
		twin.Leader = 0
		twin.Pay = army.Pay{}
		twin.Record = nil
		tx.Armies.Put(twin)
		for _, original := range f.Units {
			u := *original
			u.ID = tx.newID()
			u.Army = twin.ID
			u.Service.Honours = nil
			tx.Units.Put(&u)
			tx.recordMuster(twin.ID, u.Living())
		}
		copyID = twin.ID
		return "Duplicate " + f.Army.Name, nil
	})
	return copyID, err
}

// RecoverWounded returns an army's wounded to the ranks.
func (d *Desk) RecoverWounded(id entity.ID) error {
	return d.refillUnits(id, "Return the wounded to ", (*army.Unit).RecoverWounded)
}

// Replenish brings every unit of an army to full strength.
func (d *Desk) Replenish(id entity.ID) error {
	return d.refillUnits(id, "Bring to full strength ", func(u *army.Unit) { u.SetPresent(u.Full) })
}

func (d *Desk) refillUnits(id entity.ID, verb string, fill func(*army.Unit)) error {
	return d.actOnArmy(id, func(tx *draft, f army.Force) (string, error) {
		for _, old := range f.Units {
			u := *old
			fill(&u)
			tx.Units.Put(&u)
			tx.recordMuster(id, u.Living()-old.Living())
		}
		return verb + f.Army.Name, nil
	})
}

// RemoveArmy disbands an army that is in no running battle. Past battles keep their snapshot.
func (d *Desk) RemoveArmy(id entity.ID) error {
	return d.actOnArmy(id, func(tx *draft, f army.Force) (string, error) {
		if err := tx.checkFree(tx.RunningPlaces(), id); err != nil {
			return "", err
		}
		for _, b := range tx.Battles.Where(func(b *battle.Battle) bool { return b.HasArmy(id) }) {
			b = b.Clone()
			if b.Phase == battle.Planning {
				b.Plan.DropAlly(id)
			}
			for s := range b.Plan.Sides {
				if b.Plan.Sides[s].Army == id {
					b.Plan.Sides[s].Army = 0
				}
			}
			tx.Battles.Put(b)
		}
		for _, u := range f.Units {
			tx.Units.Remove(u.ID)
		}
		tx.Armies.Remove(id)
		return "Disband " + f.Army.Name, nil
	})
}

// AddUnit adds a unit to an army.
func (d *Desk) AddUnit(armyID entity.ID, u army.Unit) (entity.ID, error) {
	err := d.actOnArmy(armyID, func(tx *draft, f army.Force) (string, error) {
		u.ID = tx.newID()
		u.Army = armyID
		return "Add " + entity.Tidy(u.Name) + " to " + f.Army.Name, tx.putUnit(u)
	})
	return u.ID, err
}

// EditUnit changes a unit. what names the change, as in "the armour".
func (d *Desk) EditUnit(id entity.ID, what string, edit func(*army.Unit) error) error {
	return d.commit(func(tx *draft) (string, error) {
		old := tx.Units.Get(id)
		if old == nil {
			return "", errNoUnit
		}
		u := *old
		if err := edit(&u); err != nil {
			return "", err
		}
		return "Change " + what + " of " + old.Name, tx.putUnit(u)
	})
}

// RemoveUnit deletes a unit that is in no running battle.
func (d *Desk) RemoveUnit(id entity.ID) error {
	return d.commit(func(tx *draft) (string, error) {
		u := tx.Units.Get(id)
		if u == nil {
			return "", errNoUnit
		}
		if err := tx.checkFree(tx.RunningPlaces(), id); err != nil {
			return "", err
		}
		tx.Units.Remove(id)
		tx.recordMuster(u.Army, -u.Living())
		return "Remove " + u.Name, nil
	})
}
