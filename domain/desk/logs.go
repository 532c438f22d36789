package desk

import (
	"slices"

	"muster/domain/battle"
	"muster/domain/campaign"
	"muster/domain/chronicle"
	"muster/domain/combat"
	"muster/domain/entity"
)

// logs holds the logs that have been read, and keeps them up to date.
type logs struct {
	battles logbook[battle.Entry]
	fights  logbook[combat.LogEntry]
	annals  annals
}

func (l *logs) apply(change campaign.Logs) {
	l.battles.apply(change.BattleLog, func(e *battle.Entry) entity.ID { return e.Battle })
	l.fights.apply(change.FightLog, func(e *combat.LogEntry) entity.ID { return e.Fight })
	l.annals.apply(change.Chronicle)
}

// annals is the end of the chronicle, as far back as has been asked for.
type annals struct {
	entries entity.Table[chronicle.Entry]
	whole   bool
}

// read gives at least the latest so many entries, if there are so many.
func (a *annals) read(latest int, store Store) ([]*chronicle.Entry, error) {
	if !a.whole && len(a.entries.All()) < latest {
		entries, err := store.Chronicle(latest)
		if err != nil {
			return nil, err
		}
		*a = annals{whole: len(entries) < latest}
		a.entries.Apply(entity.Delta[chronicle.Entry]{Put: entries})
	}
	return a.entries.All(), nil
}

func (a *annals) apply(change entity.Delta[chronicle.Entry]) {
	// An entry from before those held would leave a gap after it.
	held := a.entries.All()
	if !a.whole && slices.ContainsFunc(change.Put, func(e *chronicle.Entry) bool { return len(held) == 0 || e.ID < held[0].ID }) {
		*a = annals{}
		return
	}
	a.entries.Apply(change)
}

// logbook is the log that was read last, of one battle or fight.
type logbook[E entity.Entity] struct {
	of      entity.ID
	entries entity.Table[E]
}

func (b *logbook[E]) read(id entity.ID, load func(entity.ID) ([]*E, error)) ([]*E, error) {
	if b.of != id {
		entries, err := load(id)
		if err != nil {
			return nil, err
		}
		*b = logbook[E]{of: id}
		b.entries.Apply(entity.Delta[E]{Put: entries})
	}
	return b.entries.All(), nil
}

func (b *logbook[E]) apply(change entity.Delta[E], owner func(*E) entity.ID) {
	own := entity.Delta[E]{Removed: change.Removed}
	for _, e := range change.Put {
		if owner(e) == b.of {
			own.Put = append(own.Put, e)
		}
	}
	b.entries.Apply(own)
}

// BattleLog is a battle's log as saved, oldest first.
func (d *Desk) BattleLog(id entity.ID) ([]*battle.Entry, error) {
	return d.logs.battles.read(id, d.store.BattleLog)
}

// FightLog is the log of a duel or other fight as saved, oldest first.
func (d *Desk) FightLog(id entity.ID) ([]*combat.LogEntry, error) {
	return d.logs.fights.read(id, d.store.FightLog)
}
