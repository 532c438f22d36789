package desk

import (
	"errors"

	"muster/domain/army"
	"muster/domain/battle"
	"muster/domain/entity"
	"muster/domain/roster"
)

var errNoUnit = errors.New("that unit no longer exists")

func (e *draft) putArmy(a *army.Army) error {
	if err := a.Settle(); err != nil {
		return err
	}
	if a.Leader != 0 && e.Characters.Get(a.Leader) == nil {
		return roster.ErrGone
	}
	if err := e.ArmyNames().CheckUnique(a, e.Armies.Get(a.ID)); err != nil {
		return err
	}
	e.Armies.Put(a)
	return nil
}

func (e *draft) putUnit(u army.Unit) error {
	if e.Armies.Get(u.Army) == nil {
		return army.ErrGone
	}
	if err := u.Settle(e.rules); err != nil {
		return err
	}
	if err := e.UnitNames(u.Army).CheckUnique(&u, e.Units.Get(u.ID)); err != nil {
		return err
	}
	e.Units.Put(&u)
	return nil
}

// actOnArmy commits an action on an army that must exist.
func (d *Desk) actOnArmy(id entity.ID, action func(*draft, army.Force) (string, error)) error {
	return d.commit(func(e *draft) (string, error) {
		f := e.Force(id)
		if f.Army == nil {
			return "", army.ErrGone
		}
		return action(e, f)
	})
}

// AddArmy raises an army with no units.
func (d *Desk) AddArmy(a army.Army) (id entity.ID, err error) {
	err = d.commit(func(e *draft) (string, error) {
		a.ID = e.newID()
		return "Raise " + entity.Tidy(a.Name), e.putArmy(a.Clone())
	})
	return a.ID, err
}

// EditArmy changes an army. what names the change, as in "the leader".
func (d *Desk) EditArmy(id entity.ID, what string, edit func(*army.Army) error) error {
	return d.actOnArmy(id, func(e *draft, f army.Force) (string, error) {
		a := f.Army.Clone()
		if err := edit(a); err != nil {
			return "", err
		}
		return "Change " + what + " of " + f.Army.Name, e.putArmy(a)
	})
}

// DuplicateArmy copies an army and its units, but not its leader.
func (d *Desk) DuplicateArmy(id entity.ID) (copyID entity.ID, err error) {
	err = d.actOnArmy(id, func(e *draft, f army.Force) (string, error) {
		a := f.Army.Clone()
		a.ID, a.Name, a.Leader = e.newID(), e.ArmyNames().Free(a.Name), 0
		e.Armies.Put(a)
		for _, original := range f.Units {
			u := *original
			u.ID, u.Army = e.newID(), a.ID
			e.Units.Put(&u)
		}
		copyID = a.ID
		return "Duplicate " + f.Army.Name, nil
	})
	return copyID, err
}

// RecoverWounded returns an army's wounded to the ranks.
func (d *Desk) RecoverWounded(id entity.ID) error {
	return d.refillUnits(id, "Return the wounded to ", (*army.Unit).Recover)
}

// Replenish brings every unit of an army to full strength.
func (d *Desk) Replenish(id entity.ID) error {
	return d.refillUnits(id, "Bring to full strength ", func(u *army.Unit) { u.SetPresent(u.Full) })
}

func (d *Desk) refillUnits(id entity.ID, verb string, fill func(*army.Unit)) error {
	return d.actOnArmy(id, func(e *draft, f army.Force) (string, error) {
		for _, old := range f.Units {
			u := *old
			fill(&u)
			e.Units.Put(&u)
		}
		return verb + f.Army.Name, nil
	})
}

// RemoveArmy disbands an army that is in no running battle. Past battles keep their snapshot.
func (d *Desk) RemoveArmy(id entity.ID) error {
	return d.actOnArmy(id, func(e *draft, f army.Force) (string, error) {
		for _, b := range e.Battles.Where(func(b *battle.Battle) bool { return b.HasArmy(id) }) {
			if b.Running() {
				return "", stillFighting(f.Army.Name, b)
			}
			b = b.Clone()
			for s := range b.Plan.Sides {
				if b.Plan.Sides[s].Army == id {
					b.Plan.Sides[s].Army = 0
				}
			}
			e.Battles.Put(b)
		}
		for _, u := range f.Units {
			e.Units.Remove(u.ID)
		}
		e.Armies.Remove(id)
		return "Disband " + f.Army.Name, nil
	})
}

// AddUnit adds a unit to an army.
func (d *Desk) AddUnit(armyID entity.ID, u army.Unit) (entity.ID, error) {
	err := d.actOnArmy(armyID, func(e *draft, f army.Force) (string, error) {
		u.ID, u.Army = e.newID(), armyID
		return "Add " + entity.Tidy(u.Name) + " to " + f.Army.Name, e.putUnit(u)
	})
	return u.ID, err
}

// EditUnit changes a unit. what names the change, as in "the armour".
func (d *Desk) EditUnit(id entity.ID, what string, edit func(*army.Unit) error) error {
	return d.commit(func(e *draft) (string, error) {
		old := e.Units.Get(id)
		if old == nil {
			return "", errNoUnit
		}
		u := *old
		if err := edit(&u); err != nil {
			return "", err
		}
		return "Change " + what + " of " + old.Name, e.putUnit(u)
	})
}

// RemoveUnit deletes a unit that is in no running battle.
func (d *Desk) RemoveUnit(id entity.ID) error {
	return d.commit(func(e *draft) (string, error) {
		u := e.Units.Get(id)
		if u == nil {
			return "", errNoUnit
		}
		for _, b := range e.Battles.AtHand().All() {
			if b.Running() && b.HasUnit(id) {
				return "", stillFighting(u.Name, b)
			}
		}
		e.Units.Remove(id)
		return "Remove " + u.Name, nil
	})
}
