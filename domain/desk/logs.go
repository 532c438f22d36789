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
	battles   logCache[battle.Entry]
	fights    logCache[combat.LogEntry]
	chronicle chronicleCache
}

func (l *logs) apply(change campaign.Logs) {
	l.battles.apply(change.BattleLog, func(e *battle.Entry) entity.ID { return e.Battle })
	l.fights.apply(change.FightLog, func(e *combat.LogEntry) entity.ID { return e.Fight })
	l.chronicle.apply(change.Chronicle)
}

// chronicleCache is the end of the chronicle, as far back as has been asked for.
type chronicleCache struct {
	entries  entity.Table[chronicle.Entry]
	complete bool
}

// read gives at least the latest so many entries, if there are so many.
func (a *chronicleCache) read(latest int, store Store) ([]*chronicle.Entry, error) {
	if !a.complete && len(a.entries.All()) < latest {
		entries, err := store.Chronicle(latest)
		if err != nil {
			return nil, err
		}
		*a = chronicleCache{complete: len(entries) < latest}
		a.entries.Apply(entity.Delta[chronicle.Entry]{Put: entries})
	}
	return a.entries.All(), nil
}

func (a *chronicleCache) apply(change entity.Delta[chronicle.Entry]) {
	// An entry from before those held would leave a gap after it.
	held := a.entries.All()
	if !a.complete && slices.ContainsFunc(change.Put, func(e *chronicle.Entry) bool { return len(held) == 0 || e.ID < held[0].ID }) {
		*a = chronicleCache{}
		return
	}
	a.entries.Apply(change)
}

// logCache is the log that was read last, of one battle or fight.
type logCache[E entity.Entity] struct {
	owner   entity.ID
	entries entity.Table[E]
}

func (b *logCache[E]) read(id entity.ID, load func(entity.ID) ([]*E, error)) ([]*E, error) {
	if b.owner != id {
		entries, err := load(id)
		if err != nil {
			return nil, err
		}
		*b = logCache[E]{owner: id}
		b.entries.Apply(entity.Delta[E]{Put: entries})
	}
	return b.entries.All(), nil
}

func (b *logCache[E]) apply(change entity.Delta[E], owner func(*E) entity.ID) {
	own := entity.Delta[E]{Removed: change.Removed}
	for _, e := range change.Put {
		if owner(e) == b.owner {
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
