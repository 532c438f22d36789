package desk

import (
	"errors"

	"muster/domain/battle"
	"muster/domain/campaign"
	"muster/domain/chronicle"
	"muster/domain/combat"
	"muster/domain/entity"
)

// ErrStale is a Store's answer to a write from a revision that is no longer the latest.
var ErrStale = errors.New("the campaign was changed by another program")

// Store keeps a campaign and its history. Each write is all or nothing, and
// is refused with ErrStale unless it starts from the latest revision.
type Store interface {
	ImportExporter
	// Load returns the whole campaign as a change from nothing.
	Load() (campaign.Change, History, error)
	Revision() (int64, error)
	// Lock keeps other programs from writing until the next write or Unlock, and gives the revision.
	Lock() (int64, error)
	Unlock()
	// Backup makes a dated backup.
	Backup(why string) error
	Commit(revision int64, action Action) (History, error)
	Undo(revision int64) (campaign.Change, History, error)
	Redo(revision int64) (campaign.Change, History, error)
	BattleLog(id entity.ID) ([]*battle.Entry, error)
	FightLog(id entity.ID) ([]*combat.LogEntry, error)
	Chronicle(latest int) ([]*chronicle.Entry, error)
}

// History is where a campaign stands in its history.
type History struct {
	Revision int64
	// LastID is the highest id ever given out. Undo does not lower it.
	LastID entity.ID
	// Undo and Redo name the steps on either side, or are empty.
	Undo, Redo string
}

// Action is one action to be stored.
type Action struct {
	// Label names the undo step. An action with none cannot be undone.
	Label  string
	Change campaign.Change
	LastID entity.ID
	// Opens is the id of the battle, fight or sheet that this action leaves waiting for an answer.
	// If the very next action has the same id in Joins, the two are one undo step.
	Opens, Joins entity.ID
}
