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
	ID      entity.ID                 `json:"id"`
	MountID *entity.ID                `json:"mount_id"`
	Profile nested[saga.Profile]      `json:"profile"`
	Health  nested[saga.Health]       `json:"health"`
	Pending nested[*saga.PendingCare] `json:"pending"`
}

func (sagaSheetRow) TableName() string { return "saga_sheets" }

var sagaSheets = mapping[saga.Sheet, sagaSheetRow]{
	delta: func(c *campaign.Change) *entity.Delta[saga.Sheet] { return &c.SagaSheets },
	toRow: func(_ session, s *saga.Sheet) (sagaSheetRow, error) {
		return sagaSheetRow{ID: s.Character, MountID: reference(s.Mount), Profile: nest(s.Profile), Health: nest(s.Health), Pending: nest(s.Pending)}, nil
	},
	fromRow: func(_ session, r sagaSheetRow) (*saga.Sheet, error) {
		return &saga.Sheet{Character: r.ID, Mount: referent(r.MountID), Profile: r.Profile.value, Health: r.Health.value, Pending: r.Pending.value}, nil
	},
}

type bandRow struct {
	ID         entity.ID             `json:"id"`
	Name       string                `json:"name"`
	Members    nested[[]entity.ID]   `json:"members"`
	VanguardID *entity.ID            `json:"vanguard_id"`
	LeaderID   *entity.ID            `json:"leader_id"`
	Training   nested[saga.Training] `json:"training"`
}

func (bandRow) TableName() string { return "bands" }

var bands = mapping[saga.Group, bandRow]{
	delta: func(c *campaign.Change) *entity.Delta[saga.Group] { return &c.Groups },
	toRow: func(_ session, b *saga.Group) (bandRow, error) {
		return bandRow{ID: b.ID, Name: b.Name, Members: nest(b.Members), VanguardID: reference(b.Vanguard), LeaderID: reference(b.Leader), Training: nest(b.Training)}, nil
	},
	fromRow: func(_ session, r bandRow) (*saga.Group, error) {
		return &saga.Group{ID: r.ID, Name: r.Name, Members: r.Members.value, Vanguard: referent(r.VanguardID), Leader: referent(r.LeaderID), Training: r.Training.value}, nil
	},
}

type skirmishRow struct {
	ID      entity.ID                              `json:"id"`
	Name    string                                 `json:"name"`
	Date    string                                 `json:"date"`
	Phase   combat.Phase                           `json:"phase"`
	Listing nested[*listing]                       `json:"listing"`
	RuleSet *string                                `json:"rule_set"`
	Setup   nested[skirmish.Setup]                 `json:"setup"`
	State   nested[skirmish.State]                 `json:"state"`
	Pending nested[*ask.Pending]                   `json:"pending"`
	Replay  nested[combat.Replay[skirmish.Moment]] `json:"replay"`
}

func (skirmishRow) TableName() string { return "skirmishes" }

var skirmishes = archiveOf(combat.Saga, func(c *campaign.Change) *campaign.Filing[skirmish.Skirmish] { return &c.Skirmishes }, mapping[skirmish.Skirmish, skirmishRow]{
	toRow: func(tx session, s *skirmish.Skirmish) (skirmishRow, error) {
		hash, err := tx.rules.saga.put(tx, s.Rules)
		return skirmishRow{ID: s.ID, Name: s.Name, Date: s.Date, Phase: s.Phase, RuleSet: hash, Listing: listingOf(s.Summary), Setup: nest(s.Setup), State: nest(s.State), Pending: nest(s.Pending), Replay: nest(s.Replay)}, err
	},
	fromRow: func(tx session, r skirmishRow) (*skirmish.Skirmish, error) {
		set, err := tx.rules.saga.get(tx, r.RuleSet)
		return &skirmish.Skirmish{ID: r.ID, Name: r.Name, Date: r.Date, Phase: r.Phase, Rules: set, Setup: r.Setup.value, State: r.State.value, Pending: r.Pending.value, Replay: r.Replay.value}, err
	},
})
