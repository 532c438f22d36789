package desk

import (
	"muster/domain/ask"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/event"
	"muster/domain/saga"
)

// GiveSagaCare has a character rest for part of a day, or strain their wounds.
func (d *Desk) GiveSagaCare(id entity.ID, care saga.Care) error {
	return d.commit(func(tx *draft) (string, error) {
		sheet, err := tx.copySagaSheet(id)
		if err != nil {
			return "", err
		}
		if sheet.Pending != nil {
			return "", entity.Refuse(ErrRollWaiting, "a roll is waiting on the saga sheet of %s: make it or undo first", tx.NameOf(id))
		}
		return d.playCare(tx, sheet, saga.PendingCare{Care: care}, nil)
	})
}

// AnswerSagaCare replies to the questions that a rest or strain waits for, in its undo step.
func (d *Desk) AnswerSagaCare(id entity.ID, replies ask.Replies) error {
	return d.commit(func(tx *draft) (string, error) {
		sheet, err := tx.copySagaSheet(id)
		if err != nil || sheet.Pending == nil {
			return "", ErrNoQuestion
		}
		tx.Joins = id
		return d.playCare(tx, sheet, *sheet.Pending, replies)
	})
}

// AnswerSagaCareAndRollRest replies to a rest or strain's questions, and has Muster roll whatever else comes up.
func (d *Desk) AnswerSagaCareAndRollRest(id entity.ID, replies ask.Replies) error {
	return d.withMusterRolling(func() error { return d.AnswerSagaCare(id, replies) })
}

// playCare plays a rest or a strain until it is done or waits for dice.
func (d *Desk) playCare(tx *draft, sheet *saga.Sheet, pending saga.PendingCare, replies ask.Replies) (label string, err error) {
	name := tx.NameOf(sheet.Character)
	label = "Rest " + name
	care := chronicle.Public(chronicle.Rested).With(chronicle.Minutes, pending.Care.Minutes)
	if pending.Care.Strain {
		label = "Strain the wounds of " + name
		care = chronicle.Public(chronicle.Strained)
	}
	return label, d.withDice(tx, replies, func(source ask.Source) error {
		after := sheet.Clone()
		var scene *saga.Scene
		step := ask.Step{Earlier: &pending.Pending, Run: func(t *ask.Transcript) error {
			scene = saga.NewScene(t, "")
			return tx.body(after).ApplyCare(scene, pending.Care)
		}}
		waiting, err := step.Try(source)
		if waiting != nil {
			tx.Opens = sheet.Character
			sheet.Pending = &saga.PendingCare{Care: pending.Care, Pending: *waiting}
			return tx.putSagaSheet(sheet)
		}
		// Edits made while the dice waited may have left nothing to roll for, which is no reason to refuse the answer.
		if err != nil && sheet.Pending == nil {
			return err
		}
		tx.Opens = 0
		after.Pending = nil
		return tx.putRecovery(after, care, scene)
	})
}

// putRecovery stores a sheet after rest or Recovery rolls, and tells of them in the chronicle.
func (tx *draft) putRecovery(sheet *saga.Sheet, care event.Event, scene *saga.Scene) error {
	tx.addEntryAbout(tx.Characters.Get(sheet.Character), chronicle.Entry{
		Kind: chronicle.Fighting, Events: []event.Event{care.About(tx.body(sheet).Condition())},
		Lines: scene.Lines, Rolls: scene.Rolls,
	})
	return tx.putSagaSheet(sheet)
}
