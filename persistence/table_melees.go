package persistence

import (
	"muster/domain/ask"
	"muster/domain/campaign"
	"muster/domain/combat"
	"muster/domain/combat/melee"
	"muster/domain/entity"
)

type meleeRow struct {
	ID      entity.ID
	Name    string
	Date    string
	Stage   melee.Stage
	Listing jsonColumn[*listing]
	RuleSet *string
	Setup   jsonColumn[melee.Setup]
	State   jsonColumn[melee.State]
	Pending jsonColumn[*ask.Pending]
	Replay  jsonColumn[combat.Replay[melee.Snapshot]]
	// OtherRuleSet is the dueling rules.
	OtherRuleSet *string
}

func (meleeRow) TableName() string { return "melees" }

var melees = archiveOf(combat.OSRIC,
	func(c *campaign.Change) *campaign.ArchiveChange[melee.Melee] { return &c.Melees },
	mapping[melee.Melee, meleeRow]{
		toRow: func(tx session, f *melee.Melee) (meleeRow, error) {
			hashes, err := tx.putFightRules(f.Rules)
			return meleeRow{
				ID: f.ID, Name: f.Name, Date: f.Date, Stage: f.Stage, Listing: listingOf(f.Summary),
				RuleSet: hashes.osric, OtherRuleSet: hashes.duel,
				Setup: asJSON(f.Setup), State: asJSON(f.State), Pending: asJSON(f.Pending), Replay: asJSON(f.Replay),
			}, err
		},
		fromRow: func(tx session, r meleeRow) (*melee.Melee, error) {
			set, err := tx.getFightRules(fightRuleHashes{duel: r.OtherRuleSet, osric: r.RuleSet}, r.Setup.value.SouthSeas)
			return &melee.Melee{
				ID: r.ID, Name: r.Name, Date: r.Date, Stage: r.Stage, Rules: set, Setup: r.Setup.value, State: r.State.value,
				Pending: r.Pending.value, Replay: r.Replay.value,
			}, err
		},
	})
