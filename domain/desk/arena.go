package desk

import (
	"slices"

	"muster/domain/ask"
	"muster/domain/campaign"
	"muster/domain/combat"
	"muster/domain/entity"
)

// played is a fight of any game, as the desk plays and keeps it.
type played[T entity.Entity] interface {
	*T
	Clone() *T
	// Proceed plays on until the fight needs the GM.
	Proceed(ask.Source) error
	// MidRound reports whether what has been played so far should share an undo step with what follows.
	MidRound() bool
	// Mark notes the fight as it stands, and Rewind returns to that.
	Mark()
	Rewind()
	LastRecording() *combat.Recording
	Forget()
	Settle() error
	TakeEntries() []combat.LogEntry
	Summary(name func(entity.ID) string) combat.Summary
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

// with commits an act of the GM's on a clone of a fight, lets the fight proceed, and logs it.
// What follows the act is a new take, whose dice can be changed until the next.
func (a arena[T, P]) with(d *Desk, id entity.ID, action func(*draft, *T) (string, error)) error {
	return a.play(d, id, nil, func(e *draft, next *T) (string, error) {
		label, err := action(e, next)
		if err != nil {
			return "", err
		}
		a.log(e, id, next)
		P(next).Mark()
		*P(next).LastRecording() = combat.Recording{Dice: e.Settings.Dice}
		return label, nil
	})
}

// answer replies to a fight's open questions, in the undo step and the take of the act that raised them.
// doing names that act, or says why there is nothing to answer.
func (a arena[T, P]) answer(d *Desk, id entity.ID, replies ask.Replies, doing func(*T) (string, error)) error {
	return a.play(d, id, replies, func(e *draft, next *T) (string, error) {
		e.Joins = id
		return doing(next)
	})
}

func (a arena[T, P]) play(d *Desk, id entity.ID, replies ask.Replies, prepare func(*draft, *T) (string, error)) error {
	return d.commit(func(e *draft) (string, error) {
		old := a.table(&e.Campaign).Get(id)
		if old == nil {
			return "", a.gone
		}
		next := P(old).Clone()
		label, err := prepare(e, next)
		if err != nil {
			return "", err
		}
		take := *P(next).LastRecording()
		if err := d.withDice(e, replies, func(source ask.Source) error {
			if source.Tape = &take.Tape; len(take.Tape.Played) == 0 && len(take.Tape.Cued) > 0 {
				source.Secret = new(take.Dice)
			}
			return P(next).Proceed(source)
		}); err != nil {
			return "", err
		}
		take.Entries = slices.Concat(take.Entries, a.log(e, id, next))
		if *P(next).LastRecording() = take; take.Tape.Full || !P(next).Summary(e.NameOf).Running() {
			P(next).Forget()
		}
		if e.Opens = 0; P(next).MidRound() && (!P(old).MidRound() || e.Joins == id) {
			e.Opens = id
		}
		return label, a.put(e, next)
	})
}

// log files what a fight has logged, and gives the entries' ids.
func (a arena[T, P]) log(e *draft, id entity.ID, next *T) (ids []entity.ID) {
	for _, entry := range P(next).TakeEntries() {
		ids = append(ids, e.logFight(id, entry))
	}
	return ids
}

func (e *draft) logFight(id entity.ID, entry combat.LogEntry) entity.ID {
	entry.ID, entry.Fight = e.newID(), id
	e.logs.FightLog.Put = append(e.logs.FightLog.Put, &entry)
	return entry.ID
}

// in is with for an action that needs only the fight.
func (a arena[T, P]) in(d *Desk, id entity.ID, label string, action func(*T) error) error {
	return a.with(d, id, func(_ *draft, next *T) (string, error) { return label, action(next) })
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
