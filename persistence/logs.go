package persistence

import (
	"muster/domain/ask"
	"muster/domain/battle"
	"muster/domain/campaign"
	"muster/domain/chronicle"
	"muster/domain/combat"
	"muster/domain/entity"
)

type fightLogRow struct {
	ID        entity.ID                `json:"id"`
	FightID   entity.ID                `json:"fight_id"`
	Round     int                      `json:"round"`
	Text      string                   `json:"text"`
	Lines     jsonColumn[[]string]     `json:"lines"`
	Note      string                   `json:"note"`
	Overruled bool                     `json:"overruled"`
	Rolls     jsonColumn[[]ask.Answer] `json:"rolls"`
}

func (fightLogRow) TableName() string { return "fight_log" }

var fightLog = mapping[combat.LogEntry, fightLogRow]{
	onDemand: true,
	delta:    func(c *campaign.Change) *entity.Delta[combat.LogEntry] { return &c.FightLog },
	toRow: func(_ session, e *combat.LogEntry) (fightLogRow, error) {
		return fightLogRow{ID: e.ID, FightID: e.Fight, Round: e.Round, Text: e.Text, Lines: asJSON(e.Lines), Note: e.Note, Overruled: e.Overruled, Rolls: asJSON(e.Rolls)}, nil
	},
	fromRow: func(_ session, r fightLogRow) (*combat.LogEntry, error) {
		return &combat.LogEntry{ID: r.ID, Fight: r.FightID, Round: r.Round, Text: r.Text, Lines: r.Lines.value, Note: r.Note, Overruled: r.Overruled, Rolls: r.Rolls.value}, nil
	},
}

// BattleLog reads one battle's log, oldest first.
func (s *Store) BattleLog(id entity.ID) (log []*battle.Entry, err error) {
	err = s.read(func(tx session) error {
		log, err = battleLog.find(tx, tx.Where("battle_id = ?", id))
		return err
	})
	return log, err
}

// Chronicle reads the latest so many entries of the chronicle, oldest first.
func (s *Store) Chronicle(latest int) (entries []*chronicle.Entry, err error) {
	err = s.read(func(tx session) error {
		entries, err = chronicleEntries.find(tx, tx.Where("id > coalesce((SELECT id FROM chronicle ORDER BY id DESC LIMIT 1 OFFSET ?), 0)", latest))
		return err
	})
	return entries, err
}

// FightLog reads one fight's log, oldest first.
func (s *Store) FightLog(id entity.ID) (log []*combat.LogEntry, err error) {
	err = s.read(func(tx session) error {
		log, err = fightLog.find(tx, tx.Where("fight_id = ?", id))
		return err
	})
	return log, err
}
