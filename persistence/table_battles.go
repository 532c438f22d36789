package persistence

import (
	"muster/domain/ask"
	"muster/domain/battle"
	"muster/domain/campaign"
	"muster/domain/entity"
	"muster/domain/event"
)

type battleRow struct {
	ID         entity.ID
	Name       string
	Date       string
	Notes      string
	Phase      battle.Phase
	AttackerID *entity.ID
	DefenderID *entity.ID
	Listing    jsonColumn[*listing]
	RuleSet    *string
	Setup      jsonColumn[battle.Plan]
	Opening    jsonColumn[battle.Opening]
	State      jsonColumn[battle.State]
	Pending    jsonColumn[*battle.PendingProcedure]
	Replay     jsonColumn[*battle.Replay]
	Aftermath  jsonColumn[battle.Aftermath]
	Passages   jsonColumn[battle.Passages]
}

func (battleRow) TableName() string { return "battles" }

var battles = archiveOf("",
	func(c *campaign.Change) *campaign.ArchiveChange[battle.Battle] { return &c.Battles },
	mapping[battle.Battle, battleRow]{
		toRow: func(tx session, b *battle.Battle) (battleRow, error) {
			hash, err := tx.rules.mass.put(tx, b.Rules)
			return battleRow{
				ID: b.ID, Name: b.Name, Date: b.Date, Notes: b.Notes, Phase: b.Phase, RuleSet: hash, Listing: listingOf(b.Summary),
				AttackerID: toForeignKey(b.Plan.Sides[battle.Attacker].Army),
				DefenderID: toForeignKey(b.Plan.Sides[battle.Defender].Army),
				Setup:      asJSON(b.Plan), Opening: asJSON(b.Opening), State: asJSON(b.State),
				Pending: asJSON(b.Pending), Replay: asJSON(b.Replay), Aftermath: asJSON(b.Aftermath), Passages: asJSON(b.Passages),
			}, err
		},
		fromRow: func(tx session, r battleRow) (*battle.Battle, error) {
			mass, err := tx.rules.mass.get(tx, r.RuleSet)
			b := &battle.Battle{
				ID: r.ID, Name: r.Name, Date: r.Date, Notes: r.Notes, Phase: r.Phase, Rules: mass,
				Plan: r.Setup.value, Opening: r.Opening.value, State: r.State.value,
				Pending: r.Pending.value, Replay: r.Replay.value, Aftermath: r.Aftermath.value, Passages: r.Passages.value,
			}
			b.Plan.Sides[battle.Attacker].Army = fromForeignKey(r.AttackerID)
			b.Plan.Sides[battle.Defender].Army = fromForeignKey(r.DefenderID)
			return b, err
		},
	})

type battleLogRow struct {
	ID         entity.ID
	BattleID   entity.ID
	Day        int
	Turn       int
	Kind       battle.EntryKind
	AttackerAP int
	DefenderAP int
	Text       string
	Lines      jsonColumn[[]string]
	Note       string
	Rolls      jsonColumn[[]ask.Answer]
	Record     jsonColumn[*battle.Turn]
	Events     jsonColumn[[]event.Event]
}

func (battleLogRow) TableName() string { return "battle_log" }

var battleLog = mapping[battle.Entry, battleLogRow]{
	onDemand: true,
	delta:    func(c *campaign.Change) *entity.Delta[battle.Entry] { return &c.BattleLog },
	toRow: func(_ session, e *battle.Entry) (battleLogRow, error) {
		return battleLogRow{
			ID: e.ID, BattleID: e.Battle, Day: e.Day, Turn: e.Turn, Kind: e.Kind, AttackerAP: e.AP[battle.Attacker],
			DefenderAP: e.AP[battle.Defender], Text: e.Text, Lines: asJSON(e.Lines), Note: e.Note, Rolls: asJSON(e.Rolls),
			Record: asJSON(e.Record), Events: asJSON(e.Events),
		}, nil
	},
	fromRow: func(_ session, r battleLogRow) (*battle.Entry, error) {
		return &battle.Entry{
			ID: r.ID, Battle: r.BattleID, Day: r.Day, Turn: r.Turn, Kind: r.Kind, AP: [2]int{r.AttackerAP, r.DefenderAP},
			Text: r.Text, Lines: r.Lines.value, Note: r.Note, Rolls: r.Rolls.value, Record: r.Record.value,
			Events: r.Events.value,
		}, nil
	},
}
