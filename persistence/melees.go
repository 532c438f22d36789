package persistence

import (
	"muster/domain/ask"
	"muster/domain/campaign"
	"muster/domain/combat"
	"muster/domain/combat/melee"
	"muster/domain/entity"
)

type frayRow struct {
	ID      entity.ID                           `json:"id"`
	Name    string                              `json:"name"`
	Date    string                              `json:"date"`
	Stage   melee.Stage                         `json:"stage"`
	Listing nested[*listing]                    `json:"listing"`
	RuleSet *string                             `json:"rule_set"`
	Setup   nested[melee.Setup]                 `json:"setup"`
	State   nested[melee.State]                 `json:"state"`
	Pending nested[*ask.Pending]                `json:"pending"`
	Replay  nested[combat.Replay[melee.Moment]] `json:"replay"`
}

func (frayRow) TableName() string { return "melees" }

var frays = archiveOf(combat.OSRIC, func(c *campaign.Change) *campaign.Filing[melee.Melee] { return &c.Melees }, mapping[melee.Melee, frayRow]{
	toRow: func(tx session, f *melee.Melee) (frayRow, error) {
		hash, err := tx.rules.osric.put(tx, f.Rules)
		return frayRow{ID: f.ID, Name: f.Name, Date: f.Date, Stage: f.Stage, RuleSet: hash, Listing: listingOf(f.Summary), Setup: nest(f.Setup), State: nest(f.State), Pending: nest(f.Pending), Replay: nest(f.Replay)}, err
	},
	fromRow: func(tx session, r frayRow) (*melee.Melee, error) {
		set, err := tx.rules.osric.get(tx, r.RuleSet)
		return &melee.Melee{ID: r.ID, Name: r.Name, Date: r.Date, Stage: r.Stage, Rules: set, Setup: r.Setup.value, State: r.State.value, Pending: r.Pending.value, Replay: r.Replay.value}, err
	},
})
