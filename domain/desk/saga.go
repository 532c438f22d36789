package desk

import (
	"errors"
	"fmt"

	"muster/domain/ask"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/saga"
)

func (s *state) body(sheet *saga.Sheet) saga.Body { return s.Body(sheet, s.rules.Saga) }

// copySagaSheet is a clone of a character's saga sheet.
func (s *state) copySagaSheet(id entity.ID) (*saga.Sheet, error) {
	if sheet := s.SagaSheets.Get(id); sheet != nil {
		return sheet.Clone(), nil
	}
	if c := s.Characters.Get(id); c != nil {
		return nil, fmt.Errorf("%s has no saga sheet", c.Name)
	}
	return nil, roster.ErrGone
}

// putSagaSheet stores a sheet with its Recovery rolls on the calendar. A Fatal Wound is death on the roster too, and the dead leave their group.
func (e *draft) putSagaSheet(sheet *saga.Sheet) error {
	if err := entity.FirstError(sheet.Settle(e.rules.Saga), e.checkMount(sheet)); err != nil {
		return err
	}
	old := e.SagaSheets.Get(sheet.Character)
	e.body(sheet).Schedule(e.Clock())
	e.SagaSheets.Put(sheet)
	if sheet.Horse == nil {
		e.dismountRider(sheet.Character)
	}
	if sheet.Health.Worst() < saga.Fatal || old != nil && old.Health.Worst() == saga.Fatal {
		return nil
	}
	e.leaveGroup(sheet.Character)
	c := e.Characters.Get(sheet.Character).Clone()
	c.Status = roster.Dead
	return e.putCharacter(c)
}

func (e *draft) checkMount(sheet *saga.Sheet) error {
	name := e.NameOf(sheet.Character)
	if b := e.BandOf(sheet.Character); b != nil && sheet.Horse != nil {
		return fmt.Errorf("%s is in the group %s, so cannot be a horse", name, b.Name)
	}
	horse := e.SagaSheets.Get(sheet.Mount)
	others := e.SagaSheets.Where(func(s *saga.Sheet) bool { return s.Mount == sheet.Mount && s.Character != sheet.Character })
	switch {
	case sheet.Mount == 0:
		return nil
	case sheet.Horse != nil:
		return errors.New("a horse cannot ride")
	case horse == nil || horse.Horse == nil || sheet.Mount == sheet.Character:
		return fmt.Errorf("%s can ride only someone whose saga sheet is a horse's", name)
	case len(others) > 0:
		return fmt.Errorf("%s already rides %s", e.NameOf(others[0].Character), e.NameOf(sheet.Mount))
	}
	return nil
}

func (e *draft) dismountRider(horse entity.ID) {
	for _, rider := range e.SagaSheets.Where(func(s *saga.Sheet) bool { return s.Mount == horse }) {
		rider = rider.Clone()
		rider.Mount = 0
		e.SagaSheets.Put(rider)
	}
}

// EditSagaSheet changes a character's saga sheet, which starts blank if they have none. what names the change, as in "the gear".
func (d *Desk) EditSagaSheet(id entity.ID, what string, edit func(*saga.Sheet) error) error {
	return d.commit(func(e *draft) (string, error) {
		if e.Characters.Get(id) == nil {
			return "", roster.ErrGone
		}
		label, sheet := "Give a saga sheet to ", &saga.Sheet{Character: id}
		if old := e.SagaSheets.Get(id); old != nil {
			label, sheet = "Change "+what+" of ", old.Clone()
		}
		if err := edit(sheet); err != nil {
			return "", err
		}
		return label + e.NameOf(id), e.putSagaSheet(sheet)
	})
}

// StockSagaSheet gives a character the figures of one of the rules' stock sheets. Their health stays as it is.
func (d *Desk) StockSagaSheet(id entity.ID, stock string) error {
	return d.EditSagaSheet(id, "the saga sheet", func(s *saga.Sheet) (err error) {
		s.Profile, err = saga.Stock(d.Rules().Saga, stock)
		return err
	})
}

// RemoveSagaSheet takes a character out of the saga, and leaves the rest of their sheet.
func (d *Desk) RemoveSagaSheet(id entity.ID) error {
	return d.commit(func(e *draft) (string, error) {
		if _, err := e.copySagaSheet(id); err != nil {
			return "", err
		}
		return "Remove the saga sheet of " + e.NameOf(id), e.leaveSaga(id)
	})
}

// leaveSaga removes any saga sheet that a character has, and everything that refers to it.
func (e *draft) leaveSaga(id entity.ID) error {
	if e.SagaSheets.Get(id) == nil {
		return nil
	}
	if err := e.checkNotInSkirmish(id, 0); err != nil {
		return err
	}
	e.leaveGroup(id)
	e.leaveSkirmishSetups(id)
	e.dismountRider(id)
	e.SagaSheets.Remove(id)
	return nil
}

// duplicateSagaSheet gives a duplicate the original's saga sheet, but not their horse.
func (e *draft) duplicateSagaSheet(from, to entity.ID) {
	if sheet, err := e.copySagaSheet(from); err == nil {
		sheet.Character, sheet.Mount, sheet.Pending = to, 0, nil
		e.SagaSheets.Put(sheet)
	}
}

// Nurse has a character rest for part of a day, or strain their wounds.
func (d *Desk) Nurse(id entity.ID, care saga.Care) error {
	return d.commit(func(e *draft) (string, error) {
		sheet, err := e.copySagaSheet(id)
		if err != nil {
			return "", err
		}
		if sheet.Pending != nil {
			return "", fmt.Errorf("a roll is waiting on the saga sheet of %s: make it or undo first", e.NameOf(id))
		}
		return d.playCare(e, sheet, saga.PendingCare{Care: care}, nil)
	})
}

// AnswerNursing replies to the questions that a rest or strain waits for, in its undo step.
func (d *Desk) AnswerNursing(id entity.ID, replies ask.Replies) error {
	return d.commit(func(e *draft) (string, error) {
		sheet, err := e.copySagaSheet(id)
		if err != nil || sheet.Pending == nil {
			return "", ErrNoQuestion
		}
		e.Joins = id
		return d.playCare(e, sheet, *sheet.Pending, replies)
	})
}

// FinishNursing is AnswerNursing, with Muster rolling whatever else comes up.
func (d *Desk) FinishNursing(id entity.ID, replies ask.Replies) error {
	return d.withMusterRolling(func() error { return d.AnswerNursing(id, replies) })
}

func (d *Desk) playCare(e *draft, sheet *saga.Sheet, p saga.PendingCare, replies ask.Replies) (string, error) {
	name := e.NameOf(sheet.Character)
	label, text := "Rest "+name, name+" rests for "+explain.Count(p.Care.Minutes, "minute", "minutes")
	if p.Care.Strain {
		label, text = "Strain the wounds of "+name, name+" does too much"
	}
	return label, d.withDice(e, replies, func(source ask.Source) error {
		after := sheet.Clone()
		var scene *saga.Scene
		waiting, err := ask.Step{Earlier: &p.Pending, Run: func(t *ask.Transcript) error {
			scene = saga.NewScene(t, "")
			return e.body(after).Tend(scene, p.Care)
		}}.Try(source)
		if waiting != nil {
			e.Opens = sheet.Character
			sheet.Pending = &saga.PendingCare{Care: p.Care, Pending: *waiting}
			return e.putSagaSheet(sheet)
		}
		// Edits made while the dice waited may have left nothing to roll for, which is no reason to refuse the answer.
		if err != nil && sheet.Pending == nil {
			return err
		}
		e.Opens, after.Pending = 0, nil
		return e.putRecovery(after, text, scene)
	})
}

// putRecovery stores a sheet after rest or Recovery rolls, and tells of them in the chronicle.
func (e *draft) putRecovery(sheet *saga.Sheet, text string, scene *saga.Scene) error {
	e.addEntryAbout(e.Characters.Get(sheet.Character), chronicle.Entry{
		Kind: chronicle.Fighting, Text: text + ": " + e.body(sheet).Condition() + ".", Lines: scene.Lines, Rolls: scene.Rolls,
	})
	return e.putSagaSheet(sheet)
}
