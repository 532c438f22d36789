package desk

import (
	"cmp"
	"slices"

	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/dice"
	"muster/domain/entity"
)

// editFight commits an action of the GM's that needs nothing but the fight.
func editFight[F combat.Fight](d *Desk, id entity.ID, label string, action func(F) error) error {
	return actInFight(d, id, func(_ *draft, fight F) (string, error) { return label, action(fight) })
}

// actInFight commits an action of the GM's on a copy of a fight, and lets the fight proceed.
// What follows the action is recorded, so that its dice can be changed until the GM's next action.
func actInFight[F combat.Fight](d *Desk, id entity.ID, action func(*draft, F) (label string, err error)) error {
	return d.playFight(id, nil, func(tx *draft, found combat.Fight) (string, error) {
		fight, rightGame := found.(F)
		if !rightGame {
			return "", combat.ErrWrongGame
		}
		label, err := action(tx, fight)
		if err != nil {
			return "", err
		}
		tx.recordAfresh(fight)
		return label, nil
	})
}

// recordAfresh gives a fight a new recording, which starts here.
func (tx *draft) recordAfresh(fight combat.Fight) {
	*fight.LastRecording() = tx.startRecording(fight, tx.Settings.Dice)
}

// startRecording marks a fight as it stands, so that what has been played so far can no longer be changed.
func (tx *draft) startRecording(fight combat.Fight, generator dice.Generator) combat.Recording {
	tx.saveLog(fight)
	fight.Mark()
	return combat.Recording{Dice: generator}
}

// playFight commits a change to a copy of a fight, and all that the fight then plays by itself.
func (d *Desk) playFight(id entity.ID, replies ask.Replies, change func(*draft, combat.Fight) (string, error)) error {
	return d.commit(func(tx *draft) (string, error) {
		fight := tx.CopyFight(id)
		if fight == nil {
			return "", combat.ErrGone
		}
		wasMidRound := fight.MidRound()
		label, err := change(tx, fight)
		if err != nil {
			return "", err
		}
		if tx.followInFight(fight) {
			tx.recordAfresh(fight)
		}
		if err := d.proceed(tx, fight, replies); err != nil {
			return "", err
		}
		tx.Opens = 0
		if fight.MidRound() && (!wasMidRound || tx.Joins == id) {
			tx.Opens = id
		}
		return label, tx.putFight(fight)
	})
}

// proceed lets a fight play on, and adds the dice and log entries to its recording.
// A recording that has grown long gives way to a new one, so the last dice can be changed however many came before.
func (d *Desk) proceed(tx *draft, fight combat.Fight, replies ask.Replies) error {
	recording := *fight.LastRecording()
	recording.Tape = recording.Tape.Clone()
	replaying := len(recording.Tape.Played) == 0 && len(recording.Tape.Cued) > 0
	err := d.withDice(tx, replies, func(source ask.Source) error {
		source.Tape = &recording.Tape
		if replaying {
			source.Secret = new(recording.Dice)
		}
		source.BeforeStep = func(next *ask.Step) {
			if !fight.IsMarked() || recording.Tape.IsSpent(next) {
				recording = tx.startRecording(fight, *cmp.Or(source.Secret, source.Dice))
			}
		}
		return fight.Proceed(source)
	})
	if err != nil {
		return err
	}
	recording.Entries = slices.Concat(recording.Entries, tx.saveLog(fight))
	*fight.LastRecording() = recording
	if !tx.summary(fight).Running() {
		fight.Forget()
	}
	return nil
}

// saveLog moves a fight's new entries to its stored log, and gives their ids.
func (tx *draft) saveLog(fight combat.Fight) (ids []entity.ID) {
	for _, entry := range fight.TakeEntries() {
		ids = append(ids, tx.logFight(fight.Key(), entry))
	}
	return ids
}

func (tx *draft) logFight(id entity.ID, entry combat.LogEntry) entity.ID {
	entry.ID = tx.newID()
	entry.Fight = id
	tx.logs.FightLog.Put = append(tx.logs.FightLog.Put, &entry)
	return entry.ID
}

func (s *state) summary(fight combat.Fight) combat.Summary { return fight.Summary(s.NameOf) }

// putFight stores a fight, unless it is unsound or has taken another fight's name.
func (tx *draft) putFight(fight combat.Fight) error {
	if err := fight.Normalise(); err != nil {
		return err
	}
	summary := tx.summary(fight)
	if old := tx.FightSummary(summary.ID); old == nil || entity.Fold(old.Name) != entity.Fold(summary.Name) {
		if err := tx.FightNames().CheckUnique(&summary, nil); err != nil {
			return err
		}
	}
	tx.PutFight(fight)
	return nil
}

// LastRecording holds the dice rolled lately in a running fight, which can still be changed.
func (d *Desk) LastRecording(id entity.ID) combat.Recording {
	if fight := d.current().GetFight(id); fight != nil && fight.IsMarked() {
		return *fight.LastRecording()
	}
	return combat.Recording{}
}

// ChangeFightDice plays a fight's last recording again, with some dice changed and the rest kept.
// A blank change has Muster roll that die afresh. In the log, the new outcome replaces the old.
func (d *Desk) ChangeFightDice(id entity.ID, changes ask.Replies, why string) error {
	return d.playFight(id, nil, func(tx *draft, fight combat.Fight) (string, error) {
		if !tx.summary(fight).Running() {
			return "", ErrNotRunning
		}
		if !fight.IsMarked() {
			return "", ask.ErrNoSuchDie
		}
		log, err := d.FightLog(id)
		if err := entity.FirstError(err, entity.CheckText("a note", why)); err != nil {
			return "", err
		}
		recording := fight.LastRecording()
		entry := combat.LogEntry{Text: "The GM changes the dice.", Note: why, Overruled: true}
		err = d.withDice(tx, nil, func(source ask.Source) (err error) {
			entry.Lines, err = recording.Tape.ChangeDice(changes, source.Dice)
			return err
		})
		if err != nil {
			return "", err
		}
		// The note belongs to the round of the first entry that it replaces or, with none, of the last that stays.
		for _, old := range log {
			entry.Round = old.Round
			if slices.Contains(recording.Entries, old.ID) {
				break
			}
		}
		tx.logs.FightLog.Removed = append(tx.logs.FightLog.Removed, recording.Entries...)
		recording.Entries = nil
		tx.logFight(id, entry)
		fight.Rewind()
		return "Change the dice", nil
	})
}
