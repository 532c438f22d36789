package persistence

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"

	"muster/domain/rules"
)

// ruleSetRow is the rules that some fights began with, stored once. Rule sets
// are never removed, so undo and redo always find theirs.
type ruleSetRow struct {
	Hash string `gorm:"primaryKey"`
	Body string
}

func (ruleSetRow) TableName() string { return "rule_sets" }

// ruleCache spares encoding and decoding one game's rules for every fight.
type ruleCache[S rules.Stored] struct {
	rows map[S]ruleSetRow
	sets map[string]S
}

func newRuleCache[S rules.Stored]() ruleCache[S] {
	return ruleCache[S]{map[S]ruleSetRow{}, map[string]S{}}
}

// put stores a rule set if it is new, and returns its hash; nil for nil.
func (c ruleCache[S]) put(tx session, set S) (*string, error) {
	var none S
	if set == none {
		return nil, nil
	}
	row, known := c.rows[set]
	if !known {
		body, err := rules.StoredJSON(set)
		if err != nil {
			return nil, err
		}
		hash := sha256.Sum256(body)
		row = ruleSetRow{Hash: hex.EncodeToString(hash[:]), Body: string(body)}
		c.rows[set] = row
		c.sets[row.Hash] = set
	}
	var stored int64
	if err := tx.Model(&row).Where("hash = ?", row.Hash).Count(&stored).Error; err != nil || stored > 0 {
		return &row.Hash, err
	}
	return &row.Hash, tx.Create(&row).Error
}

// get reads a rule set, with sound figures in place of any that are out of bounds; nil for nil.
func (c ruleCache[S]) get(tx session, hash *string) (S, error) {
	var none S
	if hash == nil {
		return none, nil
	}
	if set, known := c.sets[*hash]; known {
		return set, nil
	}
	var row ruleSetRow
	if tx.rules.inMemory != nil {
		row = ruleSetRow{Hash: *hash, Body: string(tx.rules.inMemory[*hash])}
	} else if err := tx.Take(&row, "hash = ?", *hash).Error; err != nil {
		return none, err
	}
	var set S
	if err := decodeStrictly([]byte(row.Body), &set); err != nil {
		return none, err
	}
	if set == none {
		return none, errors.New("a rule set is empty")
	}
	if err := rules.MendStored(set); err != nil {
		return none, err
	}
	c.rows[set] = row
	c.sets[row.Hash] = set
	return set, nil
}

// ruleSets has a cache for each game.
type ruleSets struct {
	// inMemory, if set, holds the rule sets to read in place of the file's, as for a campaign being imported.
	inMemory map[string]json.RawMessage

	mass  ruleCache[*rules.MassBattle]
	duel  ruleCache[*rules.Duel]
	osric ruleCache[*rules.OSRIC]
	saga  ruleCache[*rules.Saga]
}

func newRuleSets() *ruleSets {
	return &ruleSets{
		mass: newRuleCache[*rules.MassBattle](), duel: newRuleCache[*rules.Duel](),
		osric: newRuleCache[*rules.OSRIC](), saga: newRuleCache[*rules.Saga](),
	}
}
