package persistence

import (
	"muster/domain/ask"
	"muster/domain/campaign"
	"muster/domain/entity"
	"muster/domain/fight"
	"muster/domain/fray"
)

type frayRow struct {
	ID      entity.ID                         `json:"id"`
	Name    string                            `json:"name"`
	Date    string                            `json:"date"`
	Stage   fray.Stage                        `json:"stage"`
	Listing nested[*listing]                  `json:"listing"`
	RuleSet *string                           `json:"rule_set"`
	Setup   nested[fray.Setup]                `json:"setup"`
	State   nested[fray.State]                `json:"state"`
	Pending nested[*ask.Sitting]              `json:"pending"`
	Replay  nested[fight.Replay[fray.Moment]] `json:"replay"`
}

func (frayRow) TableName() string { return "melees" }

var frays = archiveOf(fight.OSRIC, func(c *campaign.Change) *campaign.Filing[fray.Fray] { return &c.Frays }, mapping[fray.Fray, frayRow]{
	toRow: func(tx session, f *fray.Fray) (frayRow, error) {
		hash, err := tx.rules.osric.put(tx, f.Rules)
		return frayRow{ID: f.ID, Name: f.Name, Date: f.Date, Stage: f.Stage, RuleSet: hash, Listing: listingOf(f.Summary), Setup: nest(f.Setup), State: nest(f.State), Pending: nest(f.Pending), Replay: nest(f.Replay)}, err
	},
	fromRow: func(tx session, r frayRow) (*fray.Fray, error) {
		set, err := tx.rules.osric.get(tx, r.RuleSet)
		return &fray.Fray{ID: r.ID, Name: r.Name, Date: r.Date, Stage: r.Stage, Rules: set, Setup: r.Setup.value, State: r.State.value, Pending: r.Pending.value, Replay: r.Replay.value}, err
	},
})
