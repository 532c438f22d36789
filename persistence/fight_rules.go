package persistence

import (
	"cmp"
	"errors"
	"sync"

	"muster/domain/rules"
)

// fightRuleHashes are the columns that give a duel's or a melee's rules: those of its table's game, and the other game's.
type fightRuleHashes struct{ duel, osric *string }

// format1Rules stand in for the other game's tables in a fight of format 1, which stored only its own.
// They are never stored, and are copies so as not to be taken for the rules that a new fight begins with.
var format1Rules = sync.OnceValues(func() (rules.Fight, error) {
	standard, err := rules.Standard()
	if err != nil {
		return rules.Fight{}, err
	}
	return rules.Fight{Duel: new(*standard.Duel), OSRIC: new(*standard.OSRIC)}, nil
})

// putFightRules stores the rules of a duel or a melee, which has none until it begins.
func (tx session) putFightRules(r *rules.Fight) (hashes fightRuleHashes, err error) {
	standIn, err := format1Rules()
	if r == nil || err != nil {
		return hashes, err
	}
	if r.Duel != standIn.Duel {
		hashes.duel, err = tx.rules.duel.put(tx, r.Duel)
	}
	if r.OSRIC != standIn.OSRIC && err == nil {
		hashes.osric, err = tx.rules.osric.put(tx, r.OSRIC)
	}
	return hashes, err
}

// getFightRules reads what putFightRules stored.
func (tx session) getFightRules(hashes fightRuleHashes, southSeas bool) (*rules.Fight, error) {
	duel, duelErr := tx.rules.duel.get(tx, hashes.duel)
	osric, osricErr := tx.rules.osric.get(tx, hashes.osric)
	standIn, err := format1Rules()
	if err := errors.Join(duelErr, osricErr, err); err != nil || duel == nil && osric == nil {
		return nil, err
	}
	return rules.NewFight(southSeas, cmp.Or(duel, standIn.Duel), cmp.Or(osric, standIn.OSRIC)), nil
}
