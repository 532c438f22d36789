package desk

import (
	"errors"
	"fmt"

	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/saga"
)

func (s *state) body(sheet *saga.Sheet) saga.Body { return s.Body(sheet, s.rules.Saga) }

// copySagaSheet is a copy of a character's saga sheet that is safe to edit.
func (s *state) copySagaSheet(id entity.ID) (*saga.Sheet, error) {
	if sheet := s.SagaSheets.Get(id); sheet != nil {
		return sheet.Clone(), nil
	}
	if c := s.Characters.Get(id); c != nil {
		return nil, entity.Refuse(ErrNotEligible, "%s has no saga sheet", c.Name)
	}
	return nil, roster.ErrNotOnRoster
}

// putSagaSheet stores a sheet with its Recovery rolls on the calendar.
// A Fatal Wound is death on the roster too, and the dead leave their group.
func (tx *draft) putSagaSheet(sheet *saga.Sheet) error {
	if err := sheet.Normalise(tx.rules.Saga); err != nil {
		return err
	}
	if err := tx.checkMount(sheet); err != nil {
		return err
	}
	old := tx.SagaSheets.Get(sheet.Character)
	tx.body(sheet).ScheduleRecovery(tx.Clock())
	tx.SagaSheets.Put(sheet)
	if sheet.Horse == nil {
		tx.dismountRider(sheet.Character)
	}
	wasDead := old != nil && old.Health.WorstWound() == saga.Fatal
	if sheet.Health.WorstWound() < saga.Fatal || wasDead {
		return nil
	}
	tx.leaveGroup(sheet.Character)
	c := tx.Characters.Get(sheet.Character).Clone()
	c.Status = roster.Dead
	return tx.putCharacter(c)
}

func (tx *draft) checkMount(sheet *saga.Sheet) error {
	name := tx.NameOf(sheet.Character)
	if group := tx.GroupOf(sheet.Character); group != nil && sheet.Horse != nil {
		return fmt.Errorf("%s is in the group %s, so cannot be a horse", name, group.Name)
	}
	horse := tx.SagaSheets.Get(sheet.Mount)
	others := tx.SagaSheets.Where(func(s *saga.Sheet) bool { return s.Mount == sheet.Mount && s.Character != sheet.Character })
	switch {
	case sheet.Mount == 0:
		return nil
	case sheet.Horse != nil:
		return errors.New("a horse cannot ride")
	case horse == nil || horse.Horse == nil || sheet.Mount == sheet.Character:
		return entity.Refuse(ErrNotEligible, "%s can ride only someone whose saga sheet is a horse's", name)
	case len(others) > 0:
		return fmt.Errorf("%s already rides %s", tx.NameOf(others[0].Character), tx.NameOf(sheet.Mount))
	}
	return nil
}

func (tx *draft) dismountRider(horse entity.ID) {
	for _, rider := range tx.SagaSheets.Where(func(s *saga.Sheet) bool { return s.Mount == horse }) {
		rider = rider.Clone()
		rider.Mount = 0
		tx.SagaSheets.Put(rider)
	}
}

// EditSagaSheet changes a character's saga sheet, which starts blank if they have none.
// what names the change, as in "the gear".
func (d *Desk) EditSagaSheet(id entity.ID, what string, edit func(*saga.Sheet) error) error {
	return d.commit(func(tx *draft) (string, error) {
		if tx.Characters.Get(id) == nil {
			return "", roster.ErrNotOnRoster
		}
		label := "Give a saga sheet to "
		sheet := &saga.Sheet{Character: id}
		if old := tx.SagaSheets.Get(id); old != nil {
			label = "Change " + what + " of "
			sheet = old.Clone()
		}
		if err := edit(sheet); err != nil {
			return "", err
		}
		return label + tx.NameOf(id), tx.putSagaSheet(sheet)
	})
}

// StockSagaSheet gives a character the figures of one of the rules' stock sheets. Their health stays as it is.
func (d *Desk) StockSagaSheet(id entity.ID, stock string) error {
	return d.EditSagaSheet(id, "the saga sheet", func(s *saga.Sheet) (err error) {
		s.Profile, err = saga.StockProfile(d.Rules().Saga, stock)
		return err
	})
}

// RemoveSagaSheet takes a character out of the saga, and leaves the rest of their sheet.
func (d *Desk) RemoveSagaSheet(id entity.ID) error {
	return d.commit(func(tx *draft) (string, error) {
		if _, err := tx.copySagaSheet(id); err != nil {
			return "", err
		}
		if err := tx.checkFree(tx.runningFights(), id); err != nil {
			return "", err
		}
		tx.leaveSaga(id)
		return "Remove the saga sheet of " + tx.NameOf(id), nil
	})
}

// leaveSaga removes any saga sheet that a character has, and everything that refers to it.
func (tx *draft) leaveSaga(id entity.ID) {
	if tx.SagaSheets.Get(id) == nil {
		return
	}
	tx.leaveGroup(id)
	tx.leaveSkirmishSetups(id)
	tx.dismountRider(id)
	tx.SagaSheets.Remove(id)
}

// duplicateSagaSheet gives a duplicate the original's saga sheet, but not their horse.
func (tx *draft) duplicateSagaSheet(from, to entity.ID) {
	if sheet, err := tx.copySagaSheet(from); err == nil {
		sheet.Character = to
		sheet.Mount = 0
		sheet.Pending = nil
		tx.SagaSheets.Put(sheet)
	}
}
