package desk

import (
	"muster/domain/ask"
	"muster/domain/campaign"
	"muster/domain/entity"
	"muster/domain/fight"
)

// played is a fight of any game, as the desk plays and keeps it.
type played[T entity.Entity] interface {
	*T
	Clone() *T
	// Proceed plays on until the fight needs the GM.
	Proceed(ask.Source) error
	// MidRound reports whether what has been played so far should share an undo step with what follows.
	MidRound() bool
	Settle() error
	TakeEntries() []fight.Entry
	Summary(name func(entity.ID) string) fight.Summary
}

// arena is where the fights of one game are kept.
type arena[T entity.Entity, P played[T]] struct {
	table func(*campaign.Campaign) *campaign.Archive[T]
	// gone is the error for an id that names none of them.
	gone error
}

// add opens the set-up of a new fight.
func (a arena[T, P]) add(d *Desk, create func(entity.ID) T) (id entity.ID, err error) {
	err = d.commit(func(e *draft) (string, error) {
		id = e.newID()
		next := create(id)
		err := a.put(e, &next)
		return "Set up " + P(&next).Summary(e.NameOf).Name, err
	})
	return id, err
}

// with commits an action on a clone of a fight, lets the fight proceed, and logs it.
func (a arena[T, P]) with(d *Desk, id entity.ID, replies ask.Replies, action func(*draft, *T) (string, error)) error {
	return d.commit(func(e *draft) (string, error) {
		old := a.table(&e.Campaign).Get(id)
		if old == nil {
			return "", a.gone
		}
		next := P(old).Clone()
		label, err := action(e, next)
		if err != nil {
			return "", err
		}
		if err := d.withDice(e, replies, P(next).Proceed); err != nil {
			return "", err
		}
		if e.Opens = 0; P(next).MidRound() && (!P(old).MidRound() || e.Joins == id) {
			e.Opens = id
		}
		return label, a.put(e, next)
	})
}

// in is with for an action that needs only the fight.
func (a arena[T, P]) in(d *Desk, id entity.ID, label string, action func(*T) error) error {
	return a.with(d, id, nil, func(_ *draft, next *T) (string, error) { return label, action(next) })
}

func (a arena[T, P]) put(e *draft, next *T) error {
	if err := P(next).Settle(); err != nil {
		return err
	}
	table, s := a.table(&e.Campaign), P(next).Summary(e.NameOf)
	if old := table.Get(s.ID); old == nil || entity.Fold(P(old).Summary(e.NameOf).Name) != entity.Fold(s.Name) {
		if err := e.FightNames().Admit(&s, nil); err != nil {
			return err
		}
	}
	for _, entry := range P(next).TakeEntries() {
		entry.ID, entry.Fight = e.newID(), s.ID
		e.logs.FightLog.Put = append(e.logs.FightLog.Put, &entry)
	}
	table.Put(next)
	return nil
}

// remove deletes a fight and its log.
func (a arena[T, P]) remove(d *Desk, id entity.ID) error {
	return d.commit(func(e *draft) (string, error) {
		old := a.table(&e.Campaign).Get(id)
		if old == nil {
			return "", a.gone
		}
		log, err := d.FightLog(id)
		for _, entry := range log {
			e.logs.FightLog.Removed = append(e.logs.FightLog.Removed, entry.ID)
		}
		a.table(&e.Campaign).Remove(id)
		return "Delete " + P(old).Summary(e.NameOf).Name, err
	})
}
