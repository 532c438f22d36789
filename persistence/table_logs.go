package persistence

import (
	"muster/domain/ask"
	"muster/domain/battle"
	"muster/domain/campaign"
	"muster/domain/chronicle"
	"muster/domain/combat"
	"muster/domain/entity"
	"muster/domain/event"
)

type fightLogRow struct {
	ID        entity.ID
	FightID   entity.ID
	Round     int
	Text      string
	Lines     jsonColumn[[]string]
	Note      string
	Overruled bool
	Rolls     jsonColumn[[]ask.Answer]
	Events    jsonColumn[[]event.Event]
}

func (fightLogRow) TableName() string { return "fight_log" }

var fightLog = mapping[combat.LogEntry, fightLogRow]{
	onDemand: true,
	delta:    func(c *campaign.Change) *entity.Delta[combat.LogEntry] { return &c.FightLog },
	toRow: func(_ session, e *combat.LogEntry) (fightLogRow, error) {
		return fightLogRow{
			ID: e.ID, FightID: e.Fight, Round: e.Round, Text: e.Text, Lines: asJSON(e.Lines), Note: e.Note,
			Overruled: e.Overruled, Rolls: asJSON(e.Rolls), Events: asJSON(e.Events),
		}, nil
	},
	fromRow: func(_ session, r fightLogRow) (*combat.LogEntry, error) {
		return &combat.LogEntry{
			ID: r.ID, Fight: r.FightID, Round: r.Round, Text: r.Text, Lines: r.Lines.value, Note: r.Note,
			Overruled: r.Overruled, Rolls: r.Rolls.value, Events: r.Events.value,
		}, nil
	},
}

// BattleLog reads one battle's log, oldest first.
func (s *Store) BattleLog(id entity.ID) ([]*battle.Entry, error) {
	return battleLog.read(s, "battle_id = ?", int64(id))
}

// Chronicle reads the latest so many entries of the chronicle, oldest first.
func (s *Store) Chronicle(latest int) ([]*chronicle.Entry, error) {
	return chronicleEntries.read(s, "id > coalesce((SELECT id FROM chronicle ORDER BY id DESC LIMIT 1 OFFSET ?), 0)", int64(latest))
}

// FightLog reads one fight's log, oldest first.
func (s *Store) FightLog(id entity.ID) ([]*combat.LogEntry, error) {
	return fightLog.read(s, "fight_id = ?", int64(id))
}

// read reads the entities whose rows meet an SQL condition with one argument.
func (m mapping[E, R]) read(s *Store, condition string, arg int64) ([]*E, error) {
	return readValue(s, func(tx session) ([]*E, error) { return m.find(tx, tx.Where(condition, arg)) })
}
