package desk

import (
	"errors"

	"muster/domain/battle"
	"muster/domain/campaign"
	"muster/domain/chronicle"
	"muster/domain/combat"
	"muster/domain/entity"
)

// ErrLent refuses whatever needs the campaign's file while a twin of the desk has it.
var ErrLent = errors.New("a long save is under way: wait for it to finish")

// Lend hands the store to a twin of the desk, on which another goroutine can make a slow change. Until takeBack is called,
// which must be after that has finished, this desk shows the campaign as it was and refuses every action.
func (d *Desk) Lend() (twin *Desk, takeBack func()) {
	twin = &Desk{
		store: d.store, standard: d.standard, saved: d.saved, history: d.history,
		bestiary: d.bestiary, onChange: func() {},
	}
	d.store = lentStore{}
	return twin, func() {
		twin.onChange = d.onChange
		*d = *twin
		d.onChange()
	}
}

// lentStore stands in for a store that has been lent.
type lentStore struct{}

func (lentStore) Export() ([]byte, error)                { return nil, ErrLent }
func (lentStore) Unpack([]byte) (*CampaignImport, error) { return nil, ErrLent }
func (lentStore) Load() (campaign.Change, History, error) {
	return campaign.Change{}, History{}, ErrLent
}
func (lentStore) Revision() (int64, error)                       { return 0, ErrLent }
func (lentStore) Lock() (int64, error)                           { return 0, ErrLent }
func (lentStore) Unlock()                                        {}
func (lentStore) Backup(string) error                            { return ErrLent }
func (lentStore) Commit(int64, Action) (History, error)          { return History{}, ErrLent }
func (s lentStore) Undo(int64) (campaign.Change, History, error) { return s.Load() }
func (s lentStore) Redo(int64) (campaign.Change, History, error) { return s.Load() }
func (lentStore) BattleLog(entity.ID) ([]*battle.Entry, error)   { return nil, ErrLent }
func (lentStore) FightLog(entity.ID) ([]*combat.LogEntry, error) { return nil, ErrLent }
func (lentStore) Chronicle(int) ([]*chronicle.Entry, error)      { return nil, ErrLent }
