package desk

import (
	"slices"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/saga"
)

func (tx *draft) putGroup(group *saga.Group) error {
	if err := group.Normalise(tx.rules.Saga, tx.Clock()); err != nil {
		return err
	}
	old := tx.Groups.Get(group.ID)
	if err := tx.GroupNames().CheckUnique(group, old); err != nil {
		return err
	}
	anyJoined := false
	for _, id := range group.Members {
		if old != nil && slices.Contains(old.Members, id) {
			continue
		}
		if err := tx.checkMayJoinGroup(id); err != nil {
			return err
		}
		anyJoined = true
	}
	// Scores must be close when a group forms. If they drift apart later, the GM is only warned.
	if err := tx.Troop(group, tx.rules.Saga).Mismatch(); anyJoined && err != nil {
		return err
	}
	tx.Groups.Put(group)
	return nil
}

func (s *state) checkMayJoinGroup(id entity.ID) error {
	sheet, err := s.copySagaSheet(id)
	switch other := s.GroupOf(id); {
	case err != nil:
		return err
	case sheet.Horse != nil:
		return entity.Refuse(ErrNotEligible, "%s is a horse, and comes with its rider", s.NameOf(id))
	case other != nil:
		return entity.Refuse(ErrNotEligible, "%s is already in the group %s", s.NameOf(id), other.Name)
	}
	return nil
}

// leaveGroup takes a character out of any group that they are in.
func (tx *draft) leaveGroup(id entity.ID) {
	if group := tx.GroupOf(id); group != nil {
		group = group.Clone()
		group.Dismiss(id)
		tx.Groups.Put(group)
	}
}

// AddGroup forms one of the saga's groups. Its first member is vanguard and leader until others are named.
func (d *Desk) AddGroup(name string, members ...entity.ID) (id entity.ID, err error) {
	err = d.commit(func(tx *draft) (string, error) {
		id = tx.newID()
		return "Form " + entity.Tidy(name), tx.putGroup(&saga.Group{ID: id, Name: name, Members: slices.Clone(members)})
	})
	return id, err
}

// addStockNPCs puts so many NPCs on the roster, each with a stock sheet.
func (d *Desk) addStockNPCs(stock string, count, most int) (ids []entity.ID, err error) {
	if err := entity.CheckRange("the number of NPCs", count, 1, most); err != nil {
		return nil, err
	}
	for range count {
		name := d.current().CharacterNames().Unique(explain.Capital(stock) + " 1")
		id, err := d.AddCharacter(roster.New(name, roster.NPC))
		if err != nil {
			return nil, err
		}
		if err := d.StockSagaSheet(id, stock); err != nil {
			return nil, err
		}
		ids = append(ids, id)
	}
	return ids, nil
}

// RaiseGroup puts so many NPCs on the roster, each with a stock sheet, and forms them into a group.
func (d *Desk) RaiseGroup(name, stock string, count int) (id entity.ID, err error) {
	err = d.Together(func() error {
		members, err := d.addStockNPCs(stock, count, d.Rules().Saga.Group.Most)
		if err != nil {
			return err
		}
		id, err = d.AddGroup(name, members...)
		return err
	})
	return id, err
}

// EditGroup changes a group. what names the change, as in "the leader".
func (d *Desk) EditGroup(id entity.ID, what string, edit func(*saga.Group)) error {
	return d.commit(func(tx *draft) (string, error) {
		old := tx.Groups.Get(id)
		if old == nil {
			return "", saga.ErrNoGroup
		}
		group := old.Clone()
		edit(group)
		return "Change " + what + " of " + old.Name, tx.putGroup(group)
	})
}

// RemoveGroup disbands a group. Its members stay on the roster.
func (d *Desk) RemoveGroup(id entity.ID) error {
	return d.commit(func(tx *draft) (string, error) {
		group := tx.Groups.Get(id)
		if group == nil {
			return "", saga.ErrNoGroup
		}
		tx.leaveSkirmishSetups(id)
		tx.Groups.Remove(id)
		return "Disband " + group.Name, nil
	})
}
