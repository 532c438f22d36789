package desk

import (
	"muster/domain/battle"
	"muster/domain/campaign"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/fight"
)

// logs holds the logs that have been read, and keeps them up to date.
type logs struct {
	battles logbook[battle.Entry]
	fights  logbook[fight.Entry]
	annals  *entity.Table[chronicle.Entry]
}

func (l *logs) apply(change campaign.Logs) {
	l.battles.apply(change.BattleLog, func(e *battle.Entry) entity.ID { return e.Battle })
	l.fights.apply(change.FightLog, func(e *fight.Entry) entity.ID { return e.Fight })
	if l.annals != nil {
		l.annals.Apply(change.Chronicle)
	}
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
func (d *Desk) FightLog(id entity.ID) ([]*fight.Entry, error) {
	return d.logs.fights.read(id, d.store.FightLog)
}
