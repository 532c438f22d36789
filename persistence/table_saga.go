package persistence

import (
	"muster/domain/ask"
	"muster/domain/campaign"
	"muster/domain/combat"
	"muster/domain/combat/skirmish"
	"muster/domain/entity"
	"muster/domain/saga"
)

type sagaSheetRow struct {
	ID      entity.ID
	MountID *entity.ID
	Profile jsonColumn[saga.Profile]
	Health  jsonColumn[saga.Health]
	Pending jsonColumn[*saga.PendingCare]
}

func (sagaSheetRow) TableName() string { return "saga_sheets" }

var sagaSheets = mapping[saga.Sheet, sagaSheetRow]{
	delta: func(c *campaign.Change) *entity.Delta[saga.Sheet] { return &c.SagaSheets },
	toRow: func(_ session, s *saga.Sheet) (sagaSheetRow, error) {
		return sagaSheetRow{
			ID: s.Character, MountID: toForeignKey(s.Mount), Profile: asJSON(s.Profile), Health: asJSON(s.Health),
			Pending: asJSON(s.Pending),
		}, nil
	},
	fromRow: func(_ session, r sagaSheetRow) (*saga.Sheet, error) {
		return &saga.Sheet{
			Character: r.ID, Mount: fromForeignKey(r.MountID), Profile: r.Profile.value, Health: r.Health.value,
			Pending: r.Pending.value,
		}, nil
	},
}

type groupRow struct {
	ID         entity.ID
	Name       string
	Members    jsonColumn[[]entity.ID]
	VanguardID *entity.ID
	LeaderID   *entity.ID
	Training   jsonColumn[saga.Training]
}

func (groupRow) TableName() string { return "bands" }

var groups = mapping[saga.Group, groupRow]{
	delta: func(c *campaign.Change) *entity.Delta[saga.Group] { return &c.Groups },
	toRow: func(_ session, b *saga.Group) (groupRow, error) {
		return groupRow{
			ID: b.ID, Name: b.Name, Members: asJSON(b.Members), VanguardID: toForeignKey(b.Vanguard),
			LeaderID: toForeignKey(b.Leader), Training: asJSON(b.Training),
		}, nil
	},
	fromRow: func(_ session, r groupRow) (*saga.Group, error) {
		return &saga.Group{
			ID: r.ID, Name: r.Name, Members: r.Members.value, Vanguard: fromForeignKey(r.VanguardID),
			Leader: fromForeignKey(r.LeaderID), Training: r.Training.value,
		}, nil
	},
}

type skirmishRow struct {
	ID      entity.ID
	Name    string
	Date    string
	Phase   combat.Phase
	Listing jsonColumn[*listing]
	RuleSet *string
	Setup   jsonColumn[skirmish.Setup]
	State   jsonColumn[skirmish.State]
	Pending jsonColumn[*ask.Pending]
	Replay  jsonColumn[combat.Replay[skirmish.Snapshot]]
}

func (skirmishRow) TableName() string { return "skirmishes" }

var skirmishes = archiveOf(combat.Saga,
	func(c *campaign.Change) *campaign.ArchiveChange[skirmish.Skirmish] { return &c.Skirmishes },
	mapping[skirmish.Skirmish, skirmishRow]{
		toRow: func(tx session, s *skirmish.Skirmish) (skirmishRow, error) {
			hash, err := tx.rules.saga.put(tx, s.Rules)
			return skirmishRow{
				ID: s.ID, Name: s.Name, Date: s.Date, Phase: s.Phase, RuleSet: hash, Listing: listingOf(s.Summary),
				Setup: asJSON(s.Setup), State: asJSON(s.State), Pending: asJSON(s.Pending), Replay: asJSON(s.Replay),
			}, err
		},
		fromRow: func(tx session, r skirmishRow) (*skirmish.Skirmish, error) {
			set, err := tx.rules.saga.get(tx, r.RuleSet)
			return &skirmish.Skirmish{
				ID: r.ID, Name: r.Name, Date: r.Date, Phase: r.Phase, Rules: set, Setup: r.Setup.value, State: r.State.value,
				Pending: r.Pending.value, Replay: r.Replay.value,
			}, err
		},
	})
