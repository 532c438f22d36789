package desk

import (
	"muster/domain/ask"
	"muster/domain/battle"
	"muster/domain/combat"
	"muster/domain/entity"
)

// actInBattle commits an action on a copy of a battle, and all that the battle then plays by itself.
func (d *Desk) actInBattle(id entity.ID, replies ask.Replies, action func(*draft, *battle.Battle) (string, error)) error {
	return d.commit(func(tx *draft) (string, error) {
		old := tx.Battles.Get(id)
		if old == nil {
			return "", battle.ErrGone
		}
		b := old.Clone()
		tx.followInBattle(b)
		label, err := action(tx, b)
		if err != nil {
			return "", err
		}
		if err := d.withDice(tx, replies, b.Proceed); err != nil {
			return "", err
		}
		tx.Opens = 0
		if b.Pending != nil && (old.Pending == nil || tx.Joins == id) {
			tx.Opens = id
		}
		return label, tx.putBattle(b)
	})
}

// editBattle commits an action that needs nothing but the battle.
func (d *Desk) editBattle(id entity.ID, label string, action func(*battle.Battle) error) error {
	return d.actInBattle(id, nil, func(_ *draft, b *battle.Battle) (string, error) { return label, action(b) })
}

// editHero commits an action in a battle whose undo step is named by a verb and a hero.
func (d *Desk) editHero(id, hero entity.ID, verb string, action func(*battle.Battle) error) error {
	return d.actInBattle(id, nil, func(_ *draft, b *battle.Battle) (string, error) {
		if err := action(b); err != nil {
			return "", err
		}
		return verb + " " + b.Hero(hero).Name, nil
	})
}

// putBattle stores a battle and its new log entries, unless it is unsound or has taken another battle's name.
func (tx *draft) putBattle(b *battle.Battle) error {
	if err := b.Normalise(); err != nil {
		return err
	}
	if old := tx.Battles.Get(b.ID); old == nil || entity.Fold(old.Name) != entity.Fold(b.Name) {
		if err := tx.BattleNames().CheckUnique(&combat.Summary{Name: b.Name}, nil); err != nil {
			return err
		}
	}
	for _, entry := range b.TakeEntries() {
		entry.ID = tx.newID()
		tx.logs.BattleLog.Put = append(tx.logs.BattleLog.Put, &entry)
	}
	tx.Battles.Put(b)
	return nil
}
